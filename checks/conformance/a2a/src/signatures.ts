// Signed cards must verify across SDKs, in both directions.
import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { signCard, verifyCard, type AgentCard } from '@ferrule/a2a-protocol';
import { readCard } from '@ferrule/a2a-protocol/wire';
import type { Driver } from './driver.ts';

/** Has what SDKs have disagreed on: text beyond ASCII, key order, empty values and security schemes. */
const CARD: AgentCard = {
  name: 'Café',
  description: '',
  version: '1',
  supportedInterfaces: [{ url: 'https://agent.example', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  capabilities: { streaming: false, extensions: [{ uri: 'urn:example', params: { '\u{1F600}': 'a', '\uFF01': 'b' } }] },
  securitySchemes: { key: { apiKeySecurityScheme: { location: 'header', name: 'X-API-Key' } } },
  securityRequirements: [{ schemes: { key: { list: [] } } }],
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [],
};

export async function checkSignatures(drive: Driver): Promise<void> {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const ours = await signCard(CARD, { key: privateKey, alg: 'ES256', kid: 'ours' });
  const key = publicKey.export({ type: 'spki', format: 'pem' }).toString();
  await drive({ op: 'verify', card: ours, key });
  await assert.rejects(drive({ op: 'verify', card: { ...ours, name: 'Cafe' }, key }));

  const [theirs] = await drive({
    op: 'sign',
    card: CARD,
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  });
  const trust = { keys: [publicKey.export({ format: 'jwk' })] };
  assert.equal((await verifyCard(readCard(theirs), trust)).kid, 'peer');
  await assert.rejects(verifyCard({ ...readCard(theirs), name: 'Cafe' }, trust));
}
