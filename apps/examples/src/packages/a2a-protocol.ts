// Signs an Agent Card, and catches a copy that was changed on the way.
import { generateKeyPairSync } from 'node:crypto';
import { signCard, verifyCard, type AgentCard } from '@ferrule/a2a-protocol';

const card: AgentCard = {
  name: 'Sourcing',
  description: 'Finds suppliers',
  version: '1.0.0',
  supportedInterfaces: [{ url: 'https://sourcing.example', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [{ id: 'find', name: 'Find', description: 'Finds suppliers', tags: ['sourcing'] }],
};
const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const signed = await signCard(card, { key: privateKey, alg: 'EdDSA', kid: 'first' });

for (const [label, copy] of Object.entries({ Original: signed, Changed: { ...signed, name: 'Payments' } })) {
  const verdict = await verifyCard(copy, { keys: [publicKey.export({ format: 'jwk' })] }).then(
    () => 'trusted',
    (error: Error) => `refused. ${error.message}`,
  );
  console.log(`${label}: ${verdict}`);
}
