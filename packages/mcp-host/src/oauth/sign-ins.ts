import { randomBytes } from 'node:crypto';
import { FerruleError, readState, type Json } from '@ferrule/core';
import {
  computeScopeUnion,
  exchangeAuthorization,
  isStrictScopeSuperset,
  registerClient,
  startAuthorization,
  validateAuthorizationResponseIssuer,
  type OAuthClientInformationFull,
  type OAuthClientInformationMixed,
} from '@modelcontextprotocol/client';
import type { Supervisor } from '../connection/supervisor.ts';
import type { Pool } from '../connection/pool.ts';
import { Failure, publicError } from '../failure.ts';
import { personOf, type Person } from '../person.ts';
import type { Runtime } from '../runtime.ts';
import { checkAddress, signInFailure, type Authority } from './authority.ts';
import { listenForCallback, type Callback } from './callback.ts';
import type { Credentials } from './credentials.ts';

const FORMAT = { format: 'mcp-sign-in', version: 1 };

/** A sign-in that has begun. It is kept in the store, one for each server and person, and never in a pause. */
type Flow = typeof FORMAT &
  Person & {
    /** The OAuth `state`: the credentials' key, a dot, and a random part. */
    id: string;
    server: string;
    url: string;
    redirectUrl: string;
    expiresAt: number;
    scope?: string;
    authority: Authority;
    client?: OAuthClientInformationMixed;
    verifier: string;
    error?: string;
  };

export type Progress = { state: 'pending' | 'over' | 'expired' } | { state: 'failed'; error: string };

const keyOf = (id: string): string => `sign-in/${id.split('.')[0]}`;

/** The authorization code flow, from the address that a person opens to the tokens. */
export class SignIns {
  readonly #runtime: Runtime;
  readonly #pool: Pool;
  readonly #callbacks = new Map<string, Promise<Callback>>();
  readonly #beginning = new Map<string, Promise<Flow>>();
  readonly #finishing = new Map<string, Promise<void>>();

  constructor(runtime: Runtime, pool: Pool) {
    this.#runtime = runtime;
    this.#pool = pool;
  }

  /** Calls that need the same sign-in share one. */
  begin(supervisor: Supervisor): Promise<{ id: string; url: string }> {
    const { credentials } = supervisor;
    if (!credentials) return Promise.reject(new Failure('refused', 'invalid-option', 'it does not use OAuth'));
    const { key } = credentials;
    if (!this.#beginning.has(key)) {
      const flow = this.#begin(supervisor, credentials).catch((error: unknown) => Promise.reject(signInFailure(error)));
      this.#beginning.set(
        key,
        flow.finally(() => this.#beginning.delete(key)),
      );
    }
    return this.#beginning.get(key)!;
  }

  /** `over` means finished, or replaced by another: the next request shows which. */
  async progress(supervisor: Supervisor, id: string): Promise<Progress> {
    const flow = await this.#read(id);
    if (flow?.id !== id) return { state: 'over' };
    if (flow.error) return { state: 'failed', error: flow.error };
    const heard =
      flow.redirectUrl === supervisor.credentials?.options.redirectUrl || (await this.#listening(flow.redirectUrl));
    return { state: heard && Date.now() < flow.expiresAt ? 'pending' : 'expired' };
  }

  async finish(url: string | URL): Promise<void> {
    const params = URL.parse(String(url), 'http://localhost')?.searchParams;
    const id = params?.get('state') ?? '';
    // A code is good for one exchange, and browsers do repeat requests.
    if (!this.#finishing.has(id))
      this.#finishing.set(
        id,
        this.#finish(id, params!).finally(() => this.#finishing.delete(id)),
      );
    await this.#finishing.get(id);
  }

  async close(): Promise<void> {
    for (const callback of this.#callbacks.values()) (await callback.catch(() => undefined))?.close();
  }

  async #read(id: string): Promise<Flow | undefined> {
    return readState<Flow>(await this.#runtime.store.get(keyOf(id)), FORMAT);
  }

  #write(flow: Flow): Promise<void> {
    return this.#runtime.store.set(keyOf(flow.id), JSON.parse(JSON.stringify(flow)) as Json);
  }

  async #listening(url: string): Promise<boolean> {
    const callbacks = await Promise.allSettled(this.#callbacks.values());
    return callbacks.some((callback) => callback.status === 'fulfilled' && callback.value.url === url);
  }

  async #redirectUrl({ options }: Credentials): Promise<string> {
    if (options.redirectUrl) return options.redirectUrl;
    const address = options.callbackUrl ?? 'http://127.0.0.1:0/callback';
    if (!this.#callbacks.has(address)) {
      const callback = listenForCallback(address, (url) => this.finish(url));
      this.#callbacks.set(address, callback);
      callback.catch(() => this.#callbacks.delete(address));
    }
    return (await this.#callbacks.get(address)!).url;
  }

  /** The client, unless one is configured: a metadata document if the server reads them, or else a registration. */
  async #client(
    credentials: Credentials,
    authority: Authority,
    redirectUrl: string,
    scope?: string,
  ): Promise<OAuthClientInformationMixed> {
    const { metadata, issuer } = authority;
    const { clientMetadataUrl } = credentials.options;
    if (clientMetadataUrl && metadata?.client_id_metadata_document_supported) return { client_id: clientMetadataUrl };
    const grant = await credentials.load();
    const known = grant?.issuer === issuer ? (grant.client as OAuthClientInformationFull | undefined) : undefined;
    if (known?.redirect_uris?.includes(redirectUrl) && !isStrictScopeSuperset(scope, known.scope ?? scope))
      return known;
    if (metadata && !metadata.registration_endpoint) {
      throw new Failure(
        'refused',
        'authentication',
        'its authorization server registers no clients; set oauth.clientId',
      );
    }
    const clientMetadata = {
      client_name: this.#runtime.clientInfo.name,
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      application_type: redirectUrl.startsWith('https:') ? 'web' : 'native',
      ...(metadata?.token_endpoint_auth_methods_supported?.includes('none') && { token_endpoint_auth_method: 'none' }),
    };
    return registerClient(authority.url, { metadata, clientMetadata, scope, fetchFn: credentials.fetchFn });
  }

  async #begin(supervisor: Supervisor, credentials: Credentials): Promise<Flow> {
    await credentials.load();
    const authority = await credentials.discover();
    const { metadata, resource } = authority;
    const redirectUrl = await this.#redirectUrl(credentials);
    const wanted = credentials.scopeFor(authority);
    const scope =
      wanted && metadata?.scopes_supported?.includes('offline_access')
        ? computeScopeUnion(wanted, 'offline_access')
        : wanted;
    const open = await this.#read(credentials.key);
    const fits =
      open?.redirectUrl === redirectUrl &&
      open.authority.issuer === authority.issuer &&
      !isStrictScopeSuperset(scope, open.scope);
    if (fits && !open.error && Date.now() < open.expiresAt) return open;

    const configured = credentials.configuredClient();
    const client = configured ? undefined : await this.#client(credentials, authority, redirectUrl, scope);
    const id = `${credentials.key}.${randomBytes(24).toString('base64url')}`;
    const request = { metadata, resource, scope, redirectUrl, state: id, clientInformation: (configured ?? client)! };
    const { authorizationUrl, codeVerifier: verifier } = await startAuthorization(authority.url, request);
    checkAddress(authorizationUrl, credentials.serverUrl);
    const expiresAt = Date.now() + this.#runtime.limits.questionTimeoutMs;
    const flow = {
      ...FORMAT,
      id,
      server: supervisor.name,
      ...personOf(supervisor.scope),
      url: authorizationUrl.href,
      redirectUrl,
      expiresAt,
      scope,
      authority,
      client,
      verifier,
    };
    await this.#write(flow);
    return flow;
  }

  async #finish(id: string, params: URLSearchParams): Promise<void> {
    const flow = await this.#read(id);
    if (flow?.id !== id || flow.error || Date.now() >= flow.expiresAt) {
      throw new FerruleError('not-found', 'This sign-in is not open: it has expired or is already over. Start again.');
    }
    const supervisor = this.#pool.supervisor(flow.server, personOf(flow));
    try {
      if (supervisor.credentials?.key !== id.split('.')[0]) throw new Error("the server's settings have changed");
      await redeemCode(flow, params, supervisor.credentials!);
    } catch (error) {
      const failure = signInFailure(error);
      await this.#write({ ...flow, verifier: '', error: failure.message });
      throw publicError(flow.server, failure);
    }
    await this.#runtime.store.delete(keyOf(id));
    await supervisor.ready().catch(() => {});
  }
}

async function redeemCode(flow: Flow, params: URLSearchParams, credentials: Credentials): Promise<void> {
  const { url, issuer, metadata, resource } = flow.authority;
  const iss = params.get('iss') ?? undefined;
  // RFC 9207: not even an error is believed from the wrong issuer.
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  const authorizationCode = params.get('code');
  if (!authorizationCode)
    throw new Error(`the authorization server said ${JSON.stringify(params.get('error')?.slice(0, 100) ?? 'nothing')}`);
  const tokens = await exchangeAuthorization(url, {
    metadata,
    resource,
    iss,
    authorizationCode,
    clientInformation: (credentials.configuredClient() ?? flow.client)!,
    codeVerifier: flow.verifier,
    redirectUri: flow.redirectUrl,
    addClientAuthentication: credentials.addClientAuthentication,
    dpop: await credentials.dpop(),
    fetchFn: credentials.fetchFn,
  });
  await credentials.save({ issuer, client: flow.client }, { scope: flow.scope, ...tokens });
}
