// The key to which a person's tokens are bound (RFC 9449).
import { generateKeyPairSync, hash } from 'node:crypto';
import { readState } from '@ferrule/core';
import { DpopSession } from '@modelcontextprotocol/client';
import type { McpStore } from '../store.ts';

const FORMAT = { format: 'mcp-dpop-key', version: 1 };
const CURVE = { name: 'ECDSA', namedCurve: 'P-256' };

type Key = { crv: string; kty: string; x: string; y: string; d: string };

async function storedKey(store: McpStore, name: string): Promise<Key> {
  const stored = readState<typeof FORMAT & { key: Key }>(await store.get(name), FORMAT);
  if (stored) return stored.key;
  const key = generateKeyPairSync('ec', { namedCurve: CURVE.namedCurve }).privateKey.export({ format: 'jwk' }) as Key;
  await store.set(name, { ...FORMAT, key });
  return key;
}

/** The key is stored, since the tokens are useless without it after a restart and in another process. */
export async function openDpopSession(store: McpStore, credentialsKey: string): Promise<DpopSession> {
  const name = `dpop-key/${credentialsKey}`;
  // Under the lock, only one process makes it.
  await store.lock?.(name, async () => {
    await storedKey(store, name);
  });
  const key = await storedKey(store, name);
  // RFC 7638 hashes these members, in this order.
  const publicJwk = { crv: key.crv, kty: key.kty, x: key.x, y: key.y };
  return DpopSession.create({
    keyPair: {
      alg: 'ES256',
      publicJwk,
      thumbprint: hash('sha256', JSON.stringify(publicJwk), 'base64url'),
      publicKey: await crypto.subtle.importKey('jwk', publicJwk, CURVE, true, ['verify']),
      privateKey: await crypto.subtle.importKey('jwk', key, CURVE, false, ['sign']),
    },
  });
}
