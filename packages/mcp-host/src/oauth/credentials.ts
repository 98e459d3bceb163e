import { readState, type Json, type Scope } from '@ferrule/core';
import {
  computeScopeUnion,
  createPrivateKeyJwtAuth,
  extractWWWAuthenticateParams,
  fetchToken,
  isStrictScopeSuperset,
  OAuthError,
  refreshAuthorization,
  withDpop,
  type AddClientAuthentication,
  type DpopSession,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthTokens,
} from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';
import type { McpOAuthOptions, McpRemoteServer } from '../options.ts';
import type { Runtime } from '../runtime.ts';
import type { Fetch } from '../transport/http.ts';
import { discoverAuthority, guardedFetch, signInFailure, type Authority } from './authority.ts';
import { openDpopSession } from './dpop.ts';
import { grantFields, isUnattended } from './unattended.ts';

const FORMAT = { format: 'mcp-credentials', version: 1 };

/** Bound to the issuer: neither the client nor the tokens are ever shown to another. */
export type Grant = {
  issuer: string;
  /** Absent when the client is configured, so that its secret is not stored. */
  client?: OAuthClientInformationMixed;
  tokens?: OAuthTokens;
  expiresAt?: number;
};

const needsSignIn = (): Failure => new Failure('sign-in', 'authentication', 'it needs you to sign in');

/** One caller's tokens for one server, and the fetch that uses and renews them. */
export class Credentials {
  readonly key: string;
  readonly options: McpOAuthOptions;
  readonly serverUrl: string;
  /** For requests to the authorization server. */
  readonly fetchFn: Fetch;
  /** What the server last demanded, and has not been given since. */
  challenge?: { scope?: string };
  readonly #config: McpRemoteServer;
  readonly #scope: Scope;
  readonly #runtime: Runtime;
  #dpop?: Promise<DpopSession>;
  #grant?: Grant;
  #loaded?: Promise<unknown>;
  #renewing?: Promise<void>;
  #resourceMetadataUrl?: URL;

  constructor(key: string, config: McpRemoteServer, scope: Scope, runtime: Runtime) {
    this.key = key;
    this.options = { ...runtime.options.oauth, ...(config.oauth || undefined) };
    this.serverUrl = config.url;
    this.#config = config;
    this.#scope = scope;
    this.#runtime = runtime;
    const given = runtime.options.fetch;
    this.fetchFn = guardedFetch((url, init) => (given ?? fetch)(url, init), config.url);
  }

  get #tokens(): OAuthTokens | undefined {
    return this.#grant?.tokens;
  }

  get addClientAuthentication(): AddClientAuthentication | undefined {
    const { clientId: id, privateKey: key } = this.options;
    return id && key
      ? createPrivateKeyJwtAuth({ issuer: id, subject: id, privateKey: key.pem, alg: key.algorithm })
      : undefined;
  }

  async dpop(): Promise<DpopSession | undefined> {
    if (!this.options.dpop) return undefined;
    return (this.#dpop ??= openDpopSession(this.#runtime.store, this.key).catch((error: unknown) => {
      this.#dpop = undefined;
      throw error;
    }));
  }

  /** Reads the store again, as another process may have signed in or refreshed. */
  async load(): Promise<Grant | undefined> {
    const stored = await this.#runtime.store.get(`credentials/${this.key}`);
    return (this.#grant = readState<typeof FORMAT & Grant>(stored, FORMAT));
  }

  async save({ issuer, client }: Grant, tokens?: OAuthTokens): Promise<void> {
    const expiresAt = tokens?.expires_in ? Date.now() + tokens.expires_in * 1000 : undefined;
    const grant = { ...FORMAT, issuer, client, tokens, expiresAt };
    await this.#runtime.store.set(`credentials/${this.key}`, JSON.parse(JSON.stringify(grant)) as Json);
    this.#grant = grant;
    if (tokens) this.challenge = undefined;
  }

  async forget(): Promise<void> {
    await this.#renewing?.catch(() => {});
    await this.#runtime.store.delete(`credentials/${this.key}`);
    this.#grant = undefined;
  }

  async discover(): Promise<Authority> {
    const authority = await discoverAuthority(this.#config, this.#resourceMetadataUrl, this.fetchFn);
    const before = this.#grant?.issuer;
    if (this.options.clientId && !this.options.issuer && before && before !== authority.issuer) {
      const message = `its authorization server changed from ${before} to ${authority.issuer}; if that is right, sign out first`;
      throw new Failure('refused', 'authentication', message);
    }
    return authority;
  }

  configuredClient(): OAuthClientInformationMixed | undefined {
    const { clientId, clientSecret } = this.options;
    return clientId ? { client_id: clientId, ...(clientSecret && { client_secret: clientSecret }) } : undefined;
  }

  /** What was granted before is asked for again, or a step-up would lose it. */
  scopeFor(authority: Authority): string | undefined {
    const granted = this.#grant?.issuer === authority.issuer ? this.#grant.tokens?.scope : undefined;
    return (
      computeScopeUnion(this.options.scopes?.join(' '), granted, this.challenge?.scope) ??
      (authority.scopes?.join(' ') || undefined)
    );
  }

  /** Loads the tokens on first use, and renews them once they have expired. */
  async #prepare(): Promise<void> {
    await (this.#loaded ??= this.load().catch((error: unknown) => {
      this.#loaded = undefined;
      throw error;
    }));
    const { tokens, expiresAt = Infinity } = this.#grant ?? {};
    // If this fails, the server's own answer decides what happens next.
    if (tokens?.refresh_token && Date.now() >= expiresAt) await this.#renew(tokens.access_token).catch(() => {});
  }

  /** An authorization server that knows no DPoP gives a plain token, which is sent as one. */
  async #sendWith(
    tokens: OAuthTokens | undefined,
    send: Fetch,
    url: string | URL,
    init: RequestInit,
  ): Promise<Response> {
    const session = tokens?.token_type.toLowerCase() === 'dpop' && (await this.dpop());
    if (session) return withDpop(session, () => tokens.access_token)(send)(url, init);
    const headers = new Headers(init.headers);
    if (tokens) headers.set('authorization', `Bearer ${tokens.access_token}`);
    return send(url, { ...init, headers });
  }

  async fetch(send: Fetch, url: string | URL, init: RequestInit = {}): Promise<Response> {
    await this.#prepare();
    for (const refusals = new Set<number>(); ;) {
      const token = this.#tokens?.access_token;
      const response = await this.#sendWith(this.#tokens, send, url, init);
      if (response.status !== 401 && response.status !== 403) return response;
      const { scope, resourceMetadataUrl, error } = extractWWWAuthenticateParams(response);
      const stepUp = error === 'insufficient_scope' && isStrictScopeSuperset(scope, this.#tokens?.scope);
      const renewed = refusals.has(response.status);
      refusals.add(response.status);
      const unattended = isUnattended(this.options);
      if ((response.status === 403 && !stepUp) || (renewed && unattended) || init.method === 'DELETE') return response;
      void response.body?.cancel().catch(() => {});
      this.challenge = { scope: computeScopeUnion(this.challenge?.scope, scope) };
      this.#resourceMetadataUrl = resourceMetadataUrl ?? this.#resourceMetadataUrl;
      if (renewed) throw needsSignIn();
      await this.#renew(token, stepUp);
    }
  }

  /** Refresh tokens are often good for one use, so all requests share one renewal. */
  #renew(rejected: string | undefined, stepUp = false): Promise<void> {
    const { store } = this.#runtime;
    const obtain = (): Promise<void> => this.#obtain(rejected, stepUp);
    return (this.#renewing ??= (store.lock && rejected ? store.lock(`credentials/${this.key}`, obtain) : obtain())
      .catch((error: unknown) => Promise.reject(signInFailure(error)))
      .finally(() => (this.#renewing = undefined)));
  }

  async #hasNewer(rejected: string | undefined): Promise<boolean> {
    const token = (await this.load())?.tokens?.access_token;
    if (token === undefined || token === rejected) return false;
    this.challenge = undefined;
    return true;
  }

  async #obtain(rejected: string | undefined, stepUp: boolean): Promise<void> {
    if (await this.#hasNewer(rejected)) return;
    const authority = await this.discover();
    if (isUnattended(this.options)) return this.#obtainUnattended(authority);
    const grant = this.#grant;
    const clientInformation = this.configuredClient() ?? grant?.client;
    const refreshToken = grant?.tokens?.refresh_token;
    if (stepUp || !refreshToken || !clientInformation || grant.issuer !== authority.issuer) throw needsSignIn();
    const { metadata, resource } = authority;
    const { addClientAuthentication, fetchFn } = this;
    const dpop = await this.dpop();
    try {
      const request = { metadata, resource, clientInformation, refreshToken, addClientAuthentication, dpop, fetchFn };
      await this.save(grant, { scope: grant.tokens?.scope, ...(await refreshAuthorization(authority.url, request)) });
    } catch (error) {
      if (!(error instanceof OAuthError) || signInFailure(error).code === 'unavailable') throw error;
      // Another process may have spent the refresh token, so what is stored is never deleted here.
      if (await this.#hasNewer(rejected)) return;
      if (error.code.endsWith('client')) await this.save({ issuer: grant.issuer });
      throw needsSignIn();
    }
  }

  async #obtainUnattended(authority: Authority): Promise<void> {
    const client = this.configuredClient();
    if (!client && !this.options.assertion)
      throw new Failure('refused', 'invalid-option', 'the client-credentials grant needs oauth.clientId');
    const fields = await grantFields(
      this.options,
      { ...authority, resource: authority.resource ?? this.serverUrl },
      this.#scope,
    );
    const scope = this.scopeFor(authority);
    // `fetchToken` reads only these members of a provider.
    const provider: Partial<OAuthClientProvider> = {
      clientMetadata: { redirect_uris: [] },
      clientInformation: () => client && { ...client, issuer: authority.issuer },
      prepareTokenRequest: () => new URLSearchParams({ ...fields, ...(scope && { scope }) }),
      addClientAuthentication: this.addClientAuthentication,
      dpop: () => this.dpop(),
    };
    const { metadata, resource, issuer } = authority;
    const tokens = await fetchToken(provider as OAuthClientProvider, authority.url, {
      metadata,
      resource,
      fetchFn: this.fetchFn,
    });
    await this.save({ issuer }, { scope, ...tokens });
  }
}
