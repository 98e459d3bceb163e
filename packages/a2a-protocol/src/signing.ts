// Detached JWS signatures on Agent Cards (§8.4).
import type { CryptoKey, JSONWebKeySet, JWK, KeyObject } from 'jose';
import { canonicalizeCard, type CanonicalForm } from './canonical-card.ts';
import type { AgentCard, AgentCardSignature } from './card.ts';
import { A2AError } from './error.ts';

export interface CardSigningKey {
  /** A private key. */
  key: CryptoKey | KeyObject | JWK;
  /** The JWS algorithm, such as `EdDSA` or `ES256`. */
  alg: string;
  /** The key's id, by which a verifier finds its public half. */
  kid: string;
  /** Where the public key set is published. */
  jku?: string;
}

export interface CardTrust {
  /** Pinned public keys, found by `kid`. A key with a past `exp`, or with `revoked`, is not used. */
  keys?: JWK[];
  /** Origins whose key sets a signature may name in `jku`. */
  origins?: string[];
  /** By default, the asymmetric algorithms of JWS. */
  algorithms?: string[];
  /** Fetches key sets. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** Stops those fetches. */
  signal?: AbortSignal;
}

/** Loaded on first use, as most programs sign and verify no card. */
const loadJose = (): Promise<typeof import('jose')> => import('jose');

const ALGORITHMS = [
  'EdDSA',
  'Ed25519',
  ...['ES', 'RS', 'PS'].flatMap((name) => [256, 384, 512].map((bits) => name + bits)),
];
const MAX_SIGNATURES = 16;
const KEY_SET_TIMEOUT_MS = 10_000;

/**
 * Adds a signature for each canonical form that differs, so that the card verifies by the specification and in the
 * SDKs.
 *
 * @example
 * const signed = await signCard(card, { key: privateKey, alg: 'EdDSA', kid: '2026' });
 */
export async function signCard(card: AgentCard, { key, alg, kid, jku }: CardSigningKey): Promise<AgentCard> {
  const { FlattenedSign, importJWK } = await loadJose();
  const signatures = [...(card.signatures ?? [])];
  // jose freezes a JWK that it is handed.
  const privateKey = 'kty' in key ? await importJWK(key, alg) : key;
  for (const payload of new Set([canonicalizeCard(card), canonicalizeCard(card, 'pruned')])) {
    const signed = await new FlattenedSign(new TextEncoder().encode(payload))
      .setProtectedHeader({ alg, kid, typ: 'JOSE', ...(jku && { jku }) })
      .sign(privateKey);
    signatures.push({ protected: signed.protected ?? '', signature: signed.signature });
  }
  return { ...card, signatures };
}

async function trustedKeys(signature: AgentCardSignature, trust: CardTrust): Promise<JWK[]> {
  const { kid, jku } = (await loadJose()).decodeProtectedHeader(signature);
  let keys = trust.keys?.filter((key) => key.kid === undefined || key.kid === kid) ?? [];
  // The signer chooses `jku`, so it proves nothing unless its origin is trusted.
  if (keys.length === 0 && jku && trust.origins?.some((origin) => new URL(origin).origin === new URL(jku).origin)) {
    const signal = AbortSignal.any([AbortSignal.timeout(KEY_SET_TIMEOUT_MS), ...(trust.signal ? [trust.signal] : [])]);
    const response = await (trust.fetch ?? fetch)(jku, { redirect: 'error', signal });
    keys = ((await response.json()) as JSONWebKeySet).keys;
  }
  return keys
    .filter(
      (key: JWK & { exp?: number; revoked?: unknown }) => !key.revoked && (key.exp ?? Infinity) * 1000 > Date.now(),
    )
    .map((key) => ({ kid, ...key }));
}

/**
 * Says which key signed which form of the card, or throws INVALID_AGENT_RESPONSE.
 *
 * @example
 * await verifyCard(signed, { keys: [publicKey.export({ format: 'jwk' })] });
 */
export async function verifyCard(card: AgentCard, trust: CardTrust): Promise<{ kid?: string; form: CanonicalForm }> {
  const { base64url, createLocalJWKSet, flattenedVerify } = await loadJose();
  const algorithms = trust.algorithms ?? ALGORITHMS;
  let cause: unknown;
  for (const signature of card.signatures?.slice(0, MAX_SIGNATURES) ?? []) {
    const keys = await trustedKeys(signature, trust).catch((error: unknown) => ((cause = error), []));
    for (const form of keys.length > 0 ? (['specified', 'pruned'] as const) : []) {
      const jws = { protected: signature.protected, signature: signature.signature };
      const payload = base64url.encode(canonicalizeCard(card, form));
      try {
        const { protectedHeader } = await flattenedVerify({ ...jws, payload }, createLocalJWKSet({ keys }), {
          algorithms,
        });
        return { kid: protectedHeader?.kid, form };
      } catch (error) {
        cause = error;
      }
    }
  }
  const problem = card.signatures?.length ? 'has no valid signature by a trusted key' : 'is not signed';
  throw new A2AError('INVALID_AGENT_RESPONSE', `The Agent Card ${problem}.`, { cause });
}
