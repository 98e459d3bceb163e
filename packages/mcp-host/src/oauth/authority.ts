import {
  checkResourceAllowed,
  discoverOAuthServerInfo,
  OAuthError,
  type AuthorizationServerMetadata,
} from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';
import type { McpRemoteServer } from '../options.ts';
import type { Fetch } from '../transport/http.ts';
import { isLoopback, messageOf } from '../util.ts';

/** The authorization server that an MCP server names. */
export interface Authority {
  url: string;
  issuer: string;
  metadata?: AuthorizationServerMetadata;
  /** RFC 8707: what the tokens are for. */
  resource?: string;
  scopes?: string[];
}

const TIMEOUT_MS = 30_000;

/** These addresses come from the server, which must not steer the host or a browser to plain HTTP or into this machine. */
export function checkAddress(address: string | URL, server: string): void {
  const [url, origin] = [new URL(address), new URL(server)];
  const local = isLoopback(url);
  const secure = url.protocol === 'https:' || (url.protocol === 'http:' && (local || url.origin === origin.origin));
  if (secure && (!local || isLoopback(origin))) return;
  throw new Failure(
    'refused',
    'authentication',
    `its sign-in address ${url.protocol}//${url.host} is not a public HTTPS one`,
  );
}

export function guardedFetch(fetch: Fetch, server: string): Fetch {
  return async (url, init) => {
    checkAddress(url, server);
    return fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  };
}

/** Gives only the error's code, as its description may quote a token. */
export function signInFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const transient =
    error instanceof TypeError ||
    (error instanceof OAuthError && /^(server_error|temporarily_unavailable|too_many_requests)$/.test(error.code));
  const reason =
    error instanceof OAuthError ? `the authorization server said ${JSON.stringify(error.code)}` : messageOf(error);
  return new Failure('refused', transient ? 'unavailable' : 'authentication', `sign-in failed: ${reason}`);
}

export async function discoverAuthority(
  config: McpRemoteServer,
  resourceMetadataUrl: URL | undefined,
  fetchFn: Fetch,
): Promise<Authority> {
  const refuse = (message: string): Failure => new Failure('refused', 'authentication', message);
  const found = await discoverOAuthServerInfo(config.url, { resourceMetadataUrl, fetchFn });
  const { authorizationServerMetadata: metadata, resourceMetadata } = found;
  // Revision 2025-03-26 allows default endpoints with no metadata, but far more often the server just wants a key.
  if (!metadata && !config.oauth) throw refuse('it offers no OAuth sign-in; check the credentials in its headers');
  const resource = resourceMetadata?.resource;
  if (resource && !checkResourceAllowed({ requestedResource: config.url, configuredResource: resource })) {
    throw refuse(`its OAuth metadata is for another server, ${resource}`);
  }
  const url = String(found.authorizationServerUrl);
  const issuer = metadata?.issuer ?? url;
  const pinned = config.oauth ? config.oauth.issuer : undefined;
  if (pinned && pinned.replace(/\/$/, '') !== issuer.replace(/\/$/, '')) {
    throw refuse(`it names the authorization server ${issuer}, not ${pinned}`);
  }
  return { url, issuer, metadata, resource, scopes: resourceMetadata?.scopes_supported };
}
