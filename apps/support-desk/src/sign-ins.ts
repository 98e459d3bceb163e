// Stands in for an identity provider. Its tokens are real JWTs, but anyone who asks gets one.
import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { jwtVerify, SignJWT, type JSONWebKeySet } from 'jose';

const ISSUER = 'urn:ferrule:support-desk:demo';
const AUDIENCE = 'support-desk';

export const ACCOUNTS = [
  { id: 'customer-1', role: 'customer' },
  { id: 'customer-2', role: 'customer' },
  { id: 'manager-1', role: 'manager' },
  { id: 'manager-2', role: 'manager' },
  { id: 'operator-1', role: 'operator' },
];

export interface SignIns {
  /** What a server needs to check the tokens. With a real provider, `jwks` is its address. */
  jwt: { issuer: string; audience: string; jwks: JSONWebKeySet };
  /** Undefined for an unknown account. */
  tokenFor(id: string): Promise<string | undefined>;
  /** None for a token that is not valid. */
  rolesIn(token: string): Promise<string[]>;
}

/** The key is kept in a file, so that an open page stays signed in through a restart. */
export function openSignIns(keyFile: string): SignIns {
  if (!existsSync(keyFile)) {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(keyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 });
  }
  const privateKey = createPrivateKey(readFileSync(keyFile));
  const publicKey = createPublicKey(privateKey);
  return {
    jwt: { issuer: ISSUER, audience: AUDIENCE, jwks: { keys: [publicKey.export({ format: 'jwk' })] } },
    async tokenFor(id) {
      const account = ACCOUNTS.find((each) => each.id === id);
      if (!account) return undefined;
      return new SignJWT({ iss: ISSUER, aud: AUDIENCE, sub: id, roles: [account.role] })
        .setProtectedHeader({ alg: 'ES256' })
        .setExpirationTime('12h')
        .sign(privateKey);
    },
    rolesIn: (token) =>
      jwtVerify<{ roles: string[] }>(token, publicKey, { issuer: ISSUER, audience: AUDIENCE }).then(
        ({ payload }) => payload.roles,
        () => [],
      ),
  };
}
