import type { AgentCard } from '@ferrule/a2a-protocol';
import { fieldsOf } from '@ferrule/a2a-protocol/wire/client';
import { untilStopped } from '@ferrule/core';
import type { ClientLimits } from './binding.ts';
import { A2AClientError, notSent } from './error.ts';
import { parseJson, readBody } from './http.ts';

export interface ClientCredentials {
  /** Where tokens come from. It is never taken from the card, which could send the secret anywhere. */
  tokenUrl: string;
  /** Your client's id at the authorization server. */
  clientId: string;
  /** Its secret, which goes only to `tokenUrl`. */
  clientSecret: string;
  /** The scopes to ask for. Default none. */
  scopes?: string[];
  /** Names the agent, for authorization servers that need it. Default none. */
  audience?: string;
  /** Where the secret goes: in a Basic header (the default), or in the form. */
  method?: 'basic' | 'body';
}

export interface ClientAuth {
  /** A bearer token. A function is called for each request, with `refresh` after the agent refused its last token. */
  bearer?: string | ((context: { refresh: boolean }) => string | Promise<string>);
  /** An API key. Default none. */
  apiKey?: string;
  /** By default the key goes where the card says: in a header, a cookie or the query. Or else in `X-API-Key`. */
  apiKeyHeader?: string;
  /** Gets bearer tokens by OAuth's client credentials grant, and renews them. Default none. */
  clientCredentials?: ClientCredentials;
  /** More origins that may get these credentials and the `headers` option, besides that of the URL given to `connect`. */
  origins?: string[];
}

export interface CredentialSettings {
  auth: ClientAuth;
  headers: Record<string, string>;
  url: string | undefined;
  fetch: typeof fetch;
  limits: ClientLimits;
}

/** Best first: a query ends up in the logs of proxies. */
const KEY_LOCATIONS = ['header', 'cookie', 'query'];
const TOKEN_BYTES = 1024 * 1024;
const RENEW_AT = 0.9;

/** A gRPC address is often a bare host and port. */
function originOf(url: string): string | undefined {
  const full = /^\w+:\/\//.test(url) ? url : `${url.endsWith(':443') ? 'https' : 'http'}://${url}`;
  const origin = URL.parse(full)?.origin;
  return origin === 'null' ? url : origin;
}

/** Holds a client's secrets, and gives them only to the origins that they are for. */
export class Credentials {
  readonly #settings: CredentialSettings;
  readonly #origins: (string | undefined)[];
  #keyPlace = { location: 'header', name: 'x-api-key' };
  #token: { value: Promise<string>; renewAtMs: number } | undefined;
  #wasRefused = false;
  #refreshing: Promise<string> | undefined;
  /** Counts the tokens that were dropped. */
  generation = 0;

  constructor(settings: CredentialSettings) {
    this.#settings = settings;
    if (settings.auth.apiKeyHeader) this.#keyPlace.name = settings.auth.apiKeyHeader;
    this.#origins = [settings.url ?? [], settings.auth.origins ?? []].flat().map(originOf).filter(Boolean);
  }

  readCard({ securitySchemes = {} }: AgentCard): void {
    if (this.#settings.auth.apiKeyHeader) return;
    const offered = Object.values(securitySchemes).flatMap((each) => each.apiKeySecurityScheme ?? []);
    const [best] = KEY_LOCATIONS.flatMap((location) =>
      offered.filter((each) => each.location === location && each.name),
    );
    this.#keyPlace = best ?? this.#keyPlace;
  }

  /** Adds a key that belongs in the query at the last moment, so that no URL which errors or spans quote holds it. */
  withQueryKey(send: typeof fetch): typeof fetch {
    const { apiKey } = this.#settings.auth;
    const { location, name } = this.#keyPlace;
    if (!apiKey || location !== 'query') return send;
    return async (input, init) => {
      const url = new URL(input instanceof Request ? input.url : input);
      // A redirect may have copied the query.
      if (this.areWithheldFrom(url.href)) url.searchParams.delete(name, apiKey);
      else url.searchParams.set(name, apiKey);
      return send(url.href, { ...init, redirect: 'manual' }).catch((error: unknown) => {
        // Some fetch functions quote the URL. These fields are enough to tell whether the request left.
        const { code, syscall } = fieldsOf(fieldsOf(error).cause ?? error);
        throw Object.assign(new Error('fetch failed'), { code, syscall });
      });
    };
  }

  /** Whether there are credentials that this URL does not get. */
  areWithheldFrom(url: string): boolean {
    const { auth, headers } = this.#settings;
    const exist = !!(auth.bearer ?? auth.apiKey ?? auth.clientCredentials) || Object.keys(headers).length > 0;
    return exist && !this.#origins.includes(originOf(url));
  }

  /** Drops the token, unless another request has since `generation`. Says whether asking again could do better. */
  refresh(generation: number): boolean {
    const { bearer, clientCredentials } = this.#settings.auth;
    if (generation === this.generation) {
      this.generation++;
      this.#token = undefined;
      this.#wasRefused = true;
    }
    return typeof bearer === 'function' || clientCredentials !== undefined;
  }

  async headersFor(url: string, signal: AbortSignal): Promise<Record<string, string>> {
    if (this.areWithheldFrom(url)) return {};
    const { auth, headers } = this.#settings;
    const token = await untilStopped(this.#bearer(), signal);
    const all = Object.entries(headers);
    const { location, name: keyName } = this.#keyPlace;
    if (auth.apiKey && location === 'header') all.push([keyName, auth.apiKey]);
    if (auth.apiKey && location === 'cookie') {
      const others = all.filter(([name]) => name.toLowerCase() === 'cookie').map(([, value]) => value);
      all.push(['cookie', [...others, `${keyName}=${auth.apiKey}`].join('; ')]);
    }
    if (token) all.push(['authorization', `Bearer ${token}`]);
    try {
      return Object.fromEntries(
        new Headers(Object.fromEntries(all.map(([name, value]) => [name.toLowerCase(), value]))),
      );
    } catch {
      // The original error quotes the secret.
      throw new A2AClientError('invalid-option', 'A credential holds characters that a header cannot carry.', {
        outcome: 'not-sent',
      });
    }
  }

  async #bearer(): Promise<string | undefined> {
    const { bearer, clientCredentials } = this.#settings.auth;
    if (typeof bearer === 'function') {
      if (!this.#wasRefused) return this.#refreshing ?? bearer({ refresh: false });
      this.#wasRefused = false;
      // Other requests wait for this, or they would be given the refused token again.
      return (this.#refreshing = Promise.resolve(bearer({ refresh: true })).finally(
        () => (this.#refreshing = undefined),
      ));
    }
    if (!clientCredentials) return bearer;
    if (!this.#token || this.#token.renewAtMs <= Date.now()) {
      const fetched = this.#fetchToken(clientCredentials);
      const token = { value: fetched.then(({ value }) => value), renewAtMs: Infinity };
      fetched.then(
        ({ lifeMs }) => (token.renewAtMs = Date.now() + lifeMs * RENEW_AT),
        () => (token.renewAtMs = 0),
      );
      this.#token = token;
    }
    return this.#token.value;
  }

  /** RFC 6749 §4.4. */
  async #fetchToken({
    tokenUrl,
    clientId,
    clientSecret,
    scopes,
    audience,
    method,
  }: ClientCredentials): Promise<{ value: string; lifeMs: number }> {
    const { fetch: send, limits } = this.#settings;
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      ...(scopes?.length && { scope: scopes.join(' ') }),
      ...(audience && { audience }),
      ...(method === 'body' && { client_id: clientId, client_secret: clientSecret }),
    });
    const basic = `Basic ${btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`)}`;
    const headers = { accept: 'application/json', ...(method !== 'body' && { authorization: basic }) };
    let status: number;
    let text: string;
    try {
      const response = await send(tokenUrl, {
        method: 'POST',
        headers,
        body,
        redirect: 'error',
        signal: AbortSignal.timeout(limits.timeoutMs),
      });
      status = response.status;
      text = await readBody(response, TOKEN_BYTES);
    } catch (cause) {
      throw notSent('Could not reach the token endpoint.', cause);
    }
    const { access_token: value, expires_in: seconds, error } = fieldsOf(parseJson(text));
    if (status === 200 && typeof value === 'string')
      return { value, lifeMs: Number(seconds) > 0 ? Number(seconds) * 1000 : Infinity };
    const problem = `The token endpoint gave no token: HTTP ${status}${typeof error === 'string' ? `, ${error.slice(0, 100)}` : ''}.`;
    throw status >= 500
      ? notSent(problem)
      : new A2AClientError('authentication', problem, { outcome: 'not-sent', status });
  }
}
