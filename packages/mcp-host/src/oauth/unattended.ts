// The grants that need no browser.
import type { Scope } from '@ferrule/core';
import { Failure } from '../failure.ts';
import type { McpOAuthOptions } from '../options.ts';
import type { Authority } from './authority.ts';

export function isUnattended({ grant, assertion }: McpOAuthOptions): boolean {
  return grant === 'client-credentials' || assertion !== undefined;
}

/** The fields of the token request: RFC 7523 §2.1 with an assertion, and else RFC 6749 §4.4. */
export async function grantFields(
  { assertion }: McpOAuthOptions,
  { issuer, resource }: Authority & { resource: string },
  scope: Scope,
): Promise<Record<string, string>> {
  if (!assertion) return { grant_type: 'client_credentials' };
  let jwt: unknown;
  try {
    jwt = await assertion({ audience: issuer, resource }, scope);
  } catch {
    // The application's own message may quote a token.
    throw new Failure('refused', 'authentication', 'sign-in failed: oauth.assertion threw an error');
  }
  if (typeof jwt !== 'string' || !jwt)
    throw new Failure('refused', 'invalid-option', 'oauth.assertion must give a JWT');
  return { grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion: jwt };
}
