import { A2AError, type SecurityScheme } from '@ferrule/a2a-protocol';
import type { JSONWebKeySet, JWTPayload, JWTVerifyGetKey } from 'jose';
import type { Json } from '../json.ts';
import type { Authenticator } from './authenticator.ts';
import { invalidOption } from '../invalid-option.ts';
import { checkNames } from './option-names.ts';

export interface JwtOptions {
  /** Who issues the tokens, as their `iss` claim has it. */
  issuer: string;
  /** This agent, as tokens name it. */
  audience: string | string[];
  /** The key set or its URL. By default it is found through the issuer's OpenID configuration. */
  jwks?: string | JSONWebKeySet;
  /** The scopes that a token must have, in `scope` or `scp`. Default none. */
  scopes?: string[];
  /**
   * The claims that together name a caller, such as `['org_id', 'sub']`, where one `sub` can stand for two people.
   * The id is their values, percent-encoded and joined by `/`. By default it is `sub`, or else `client_id`.
   */
  idClaims?: string[];
  /** Declares OAuth client credentials in the card. Default none. */
  tokenUrl?: string;
  /** The signing algorithms to accept. By default, any that the key allows. Shared secrets are never accepted. */
  algorithms?: string[];
  /** How far the issuer's clock may differ from this one. 30 seconds by default. */
  clockToleranceMs?: number;
  /** Fetches the key set. By default the global `fetch`. */
  fetch?: typeof fetch;
}

const DISCOVERY_TIMEOUT_MS = 10_000;

type Jose = typeof import('jose');

let jose: Promise<Jose> | undefined;
/** Loaded on first use, as many servers take no tokens. */
const loadJose = (): Promise<Jose> => (jose ??= import('jose'));

const discoveryUrl = (issuer: string): string => `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;

async function findKeys({ jwks, issuer, fetch: request = fetch }: JwtOptions): Promise<JWTVerifyGetKey> {
  const { createLocalJWKSet, createRemoteJWKSet, customFetch } = await loadJose();
  if (typeof jwks === 'object') return createLocalJWKSet(jwks);
  let url = jwks;
  if (url === undefined) {
    const response = await request(discoveryUrl(issuer), { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    url = ((await response.json()) as { jwks_uri: string }).jwks_uri;
  }
  return createRemoteJWKSet(new URL(url), { [customFetch]: request });
}

function schemeOf({ jwks, issuer, tokenUrl, scopes = [] }: JwtOptions): SecurityScheme {
  if (tokenUrl) {
    const clientCredentials = { tokenUrl, scopes: Object.fromEntries(scopes.map((scope) => [scope, scope])) };
    return { oauth2SecurityScheme: { flows: { clientCredentials } } };
  }
  if (jwks) return { httpAuthSecurityScheme: { scheme: 'Bearer', bearerFormat: 'JWT' } };
  return { openIdConnectSecurityScheme: { openIdConnectUrl: discoveryUrl(issuer) } };
}

/** False when the fault lies with the key set, which says nothing about the token. */
function isBadToken(error: unknown, errors: Jose['errors']): boolean {
  const ours = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !ours.includes(error.code);
}

/** Undefined if the token lacks one of them, since it would then share its id with others. */
function joinClaims(claims: JWTPayload, names: string[]): string | undefined {
  const values = names.map((name) => claims[name]);
  const isUsable = (value: unknown): value is string | number =>
    (typeof value === 'string' && value !== '') || typeof value === 'number';
  return values.every(isUsable)
    ? values.map((value) => encodeURIComponent(String(value).toWellFormed())).join('/')
    : undefined;
}

/**
 * Accepts bearer JWTs, as OAuth and OpenID Connect issue them.
 *
 * @example
 * await serve(agent, { authenticate: jwtAuth({ issuer: 'https://login.example', audience: 'support' }) });
 */
export function jwtAuth(options: JwtOptions): Authenticator {
  checkNames('jwtAuth', options, [
    'issuer',
    'audience',
    'jwks',
    'scopes',
    'idClaims',
    'tokenUrl',
    'algorithms',
    'clockToleranceMs',
    'fetch',
  ]);
  const { issuer, audience, algorithms, idClaims, scopes = [], clockToleranceMs = 30_000 } = options;
  if (!issuer || !audience) throw invalidOption('jwtAuth needs an `issuer` and an `audience`.');
  if (idClaims !== undefined && !(Array.isArray(idClaims) && idClaims.length > 0))
    throw invalidOption('`idClaims` must list at least one claim.');
  const checks = { issuer, audience, algorithms, clockTolerance: clockToleranceMs / 1000, requiredClaims: ['exp'] };
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const loadKeys = (): Promise<JWTVerifyGetKey> =>
    (keys ??= findKeys(options).catch((error: unknown) => {
      keys = undefined;
      throw error;
    }));

  const keyFor: JWTVerifyGetKey = async (header, token) => (await loadKeys())(header, token);

  const authenticate: Authenticator = async ({ headers }) => {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (!token) return undefined;
    const { jwtVerify, errors } = await loadJose();
    let claims: JWTPayload;
    try {
      claims = (await jwtVerify(token, keyFor, checks)).payload;
    } catch (cause) {
      if (isBadToken(cause, errors)) return undefined;
      throw new A2AError('UNAVAILABLE', "The agent cannot reach its token issuer's keys.", { cause });
    }
    const id = idClaims ? joinClaims(claims, idClaims) : (claims.sub ?? claims.client_id);
    if (typeof id !== 'string' || id === '') return undefined;
    const granted = [claims.scope ?? claims.scp]
      .flat()
      .flatMap((each) => (typeof each === 'string' ? each.split(' ') : []));
    const missing = scopes.find((scope) => !granted.includes(scope));
    if (missing !== undefined) throw new A2AError('PERMISSION_DENIED', `The token lacks the scope ${missing}.`);
    return { id, claims: claims as Json };
  };
  authenticate.securitySchemes = { jwt: schemeOf(options) };
  authenticate.securityRequirements = [{ schemes: { jwt: { list: scopes } } }];
  if (/^https?:\/\//i.test(issuer)) authenticate.oauth = { issuer, scopes };
  return authenticate;
}
