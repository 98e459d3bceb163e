import type { SecurityRequirement, SecurityScheme } from '@ferrule/a2a-protocol';
import type { Json } from '../json.ts';

export interface Caller {
  /** Tasks belong to this. */
  id: string;
  /** Stored while a turn runs, so keep secrets out. */
  claims?: Json;
}

/** By lower-case name, or by `get` in any case. */
export type RequestHeaders = Record<string, string | undefined> & { get(name: string): string | null };

export interface AuthenticationRequest {
  headers: RequestHeaders;
  method: string;
  /** The path under the agent's URL, with the query. For gRPC, the method's path. */
  url: string;
  remoteAddress: string | undefined;
}

/** Gives the caller, or undefined for HTTP 401. It may throw an `A2AError`, such as PERMISSION_DENIED. */
export interface Authenticator {
  (request: AuthenticationRequest): Caller | undefined | Promise<Caller | undefined>;
  /** These two go into the card. */
  securitySchemes?: Record<string, SecurityScheme>;
  securityRequirements?: SecurityRequirement[];
  /** The `WWW-Authenticate` value of a refusal. `Bearer` by default. */
  challenge?: string;
  /** Where its tokens come from. The server then tells OAuth clients how to sign in (RFC 9728). */
  oauth?: { issuer: string; scopes: string[] };
}
