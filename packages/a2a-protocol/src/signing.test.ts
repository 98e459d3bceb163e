import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { canonicalizeCard, signCard, verifyCard } from './index.ts';
import { readCard, writeCardForAll } from './wire/index.ts';

const card = readCard({
  name: 'Café',
  supportedInterfaces: [{ url: 'https://agent.example', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  securitySchemes: { key: { apiKeySecurityScheme: { location: 'header', name: 'X-Key' } } },
});
const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const signer = { key: privateKey, alg: 'ES256', kid: 'k' };
const jwk = { ...publicKey.export({ format: 'jwk' }), kid: 'k' };

test('empty required fields and set optional ones stay; other defaults and unknown fields go', () => {
  const given = {
    name: 'A',
    description: '',
    capabilities: { streaming: false, extensions: [] },
    skills: [],
    securitySchemes: {},
    signatures: [{}],
    other: 1,
  };
  expect(canonicalizeCard(given)).toBe('{"capabilities":{"streaming":false},"description":"","name":"A","skills":[]}');
  expect(canonicalizeCard(given, 'pruned')).toBe('{"capabilities":{"streaming":false},"name":"A"}');
});

test('text stays unescaped, and keys sort by UTF-16 unit', () => {
  const extensions = [{ params: { '\uFF01': 1, '\u{1F600}': 2, 9: 3, 10: 4 } }];
  expect(canonicalizeCard({ name: 'Café', capabilities: { extensions } })).toBe(
    '{"capabilities":{"extensions":[{"params":{"10":4,"9":3,"\u{1F600}":2,"\uFF01":1}}]},"name":"Café"}',
  );
});

test('security schemes are covered, in whichever form the card was served', async () => {
  expect(canonicalizeCard(readCard(writeCardForAll(card, '0.3')))).toBe(canonicalizeCard(card));
  const signed = await signCard(card, signer);
  await expect(verifyCard({ ...signed, securitySchemes: undefined }, { keys: [jwk] })).rejects.toThrow(
    /no valid signature/,
  );
});

test('says which form matched, and passes over signatures that it cannot use', async () => {
  const signed = await signCard(card, signer);
  const junk = { protected: '!', signature: '' };
  expect(await verifyCard(signed, { keys: [jwk] })).toEqual({ kid: 'k', form: 'specified' });
  expect(await verifyCard({ ...card, signatures: [junk, signed.signatures![1]] }, { keys: [jwk] })).toEqual({
    kid: 'k',
    form: 'pruned',
  });
});

test("a signer's own key set is fetched only from a trusted origin", async () => {
  const signed = await signCard(card, { ...signer, jku: 'https://keys.example/jwks.json' });
  const fetched = [];
  const fetch = async (url) => (fetched.push(url), Response.json({ keys: [jwk] }));
  await expect(verifyCard(signed, { fetch, origins: ['https://other.example'] })).rejects.toThrow(/trusted key/);
  expect(fetched).toEqual([]);
  expect((await verifyCard(signed, { fetch, origins: ['https://keys.example'] })).kid).toBe('k');
});

test('unsigned cards, expired and revoked keys, and unlisted algorithms are refused', async () => {
  await expect(verifyCard(card, { keys: [jwk] })).rejects.toThrow(/not signed/);
  const signed = await signCard(card, signer);
  for (const trust of [
    { keys: [{ ...jwk, exp: 1 }] },
    { keys: [{ ...jwk, revoked: true }] },
    { keys: [jwk], algorithms: ['EdDSA'] },
  ]) {
    await expect(verifyCard(signed, trust)).rejects.toThrow(/trusted key/);
  }
});
