import { createHash } from 'node:crypto';
import type { AuthenticationRequest, Authenticator } from './authenticator.ts';
import { invalidOption } from '../invalid-option.ts';
import { checkNames } from './option-names.ts';

export interface ApiKeyOptions {
  /** Each caller's id, with its key or keys. */
  keys: Record<string, string | string[]>;
  /** The header that holds the key. `X-API-Key` by default. With `Authorization`, the key is read as a bearer token. */
  header?: string;
  /** The name of a query parameter to read instead. Proxies often log queries. */
  query?: string;
}

/** Keys are looked up by their hash, so the time taken says nothing about them. */
const hash = (key: string): string => createHash('sha256').update(key).digest('base64');

/**
 * Names each caller by their API key, and declares the scheme in the card.
 *
 * @example
 * await serve(agent, { authenticate: apiKeyAuth({ keys: { shop: process.env.SHOP_KEY! } }) });
 */
export function apiKeyAuth(options: ApiKeyOptions): Authenticator {
  checkNames('apiKeyAuth', options, ['keys', 'header', 'query']);
  const { keys, header = 'X-API-Key', query } = options;
  if (query && options.header) throw invalidOption('apiKeyAuth takes `header` or `query`. For both, list two of them.');
  // A list or a string would make each index a caller, and each character a key.
  if (typeof keys !== 'object' || keys === null || Array.isArray(keys))
    throw invalidOption('apiKeyAuth needs `keys`: an object of caller ids and their keys.');
  const callers = new Map<string, string>();
  for (const [id, given] of Object.entries(keys)) {
    for (const key of [given].flat()) {
      if (typeof key !== 'string' || key === '') throw invalidOption(`The API key of "${id}" is empty.`);
      if (callers.has(hash(key))) throw invalidOption(`The API key of "${id}" is given twice.`);
      callers.set(hash(key), id);
    }
  }
  const isBearer = header.toLowerCase() === 'authorization';
  const read = ({ headers, url }: AuthenticationRequest): string | null =>
    query ? new URLSearchParams(/\?.*/.exec(url)?.[0]).get(query) : headers.get(header);
  const authenticate: Authenticator = (request) => {
    const value = read(request) ?? '';
    const id = callers.get(hash(isBearer ? value.replace(/^Bearer +/i, '') : value));
    return id === undefined ? undefined : { id };
  };
  const name = isBearer ? 'bearerKey' : query ? 'queryKey' : 'apiKey';
  authenticate.securitySchemes = {
    [name]: isBearer
      ? { httpAuthSecurityScheme: { scheme: 'Bearer' } }
      : { apiKeySecurityScheme: query ? { location: 'query', name: query } : { location: 'header', name: header } },
  };
  authenticate.securityRequirements = [{ schemes: { [name]: { list: [] } } }];
  authenticate.challenge = isBearer ? 'Bearer' : query ? `ApiKey query="${query}"` : `ApiKey header="${header}"`;
  return authenticate;
}
