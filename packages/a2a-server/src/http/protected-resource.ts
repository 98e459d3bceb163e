// How an OAuth client, such as an MCP host, learns where to sign in (RFC 9728).
import type { Authenticator } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import { agentUrl } from '../service/card.ts';
import { jsonReply, type HttpReply, type HttpRequest } from './request-reply.ts';

const METADATA_PATH = '/.well-known/oauth-protected-resource';

const authenticatorsOf = ({ options }: Core): Authenticator[] => [options.authenticate ?? []].flat();

/** The metadata of each path under the agent's URL is at that path under the well-known one. */
export function isMetadataPath(core: Core, path: string): boolean {
  return `${path}/`.startsWith(`${METADATA_PATH}/`) && authenticatorsOf(core).some(({ oauth }) => oauth);
}

export function metadataReply(core: Core, request: HttpRequest): HttpReply {
  const servers = authenticatorsOf(core).flatMap(({ oauth }) => oauth ?? []);
  const scopes = [...new Set(servers.flatMap((server) => server.scopes))];
  return jsonReply({
    resource: agentUrl(core, request) + request.path.slice(METADATA_PATH.length),
    authorization_servers: [...new Set(servers.map(({ issuer }) => issuer))],
    bearer_methods_supported: ['header'],
    ...(scopes.length > 0 && { scopes_supported: scopes }),
  });
}

/** Undefined if the agent's URL is not known, as for a request with no valid Host header. */
function metadataUrl(core: Core, request: HttpRequest): string | undefined {
  try {
    const { href } = new URL(agentUrl(core, request) + METADATA_PATH + request.path.replace(/^\/$/, ''));
    // It stands in a quoted string.
    return href.replace(/["\\]/g, encodeURIComponent);
  } catch {
    return undefined;
  }
}

/** The `WWW-Authenticate` values of a refusal (§5.1). */
export function challengesFor(core: Core, request: HttpRequest): string[] {
  const challenges = authenticatorsOf(core).map(({ challenge, oauth }) => {
    const url = oauth && metadataUrl(core, request);
    return challenge ?? (url ? `Bearer resource_metadata="${url}"` : 'Bearer');
  });
  // A client reads the first challenge of a scheme, so a bare one must not hide the one that says more.
  const hasMetadata = challenges.some((challenge) => challenge.startsWith('Bearer resource_metadata='));
  return [...new Set(challenges)].filter((challenge) => !hasMetadata || challenge !== 'Bearer');
}
