// The names under which an agent knows a person and a conversation. They are digests, and show nothing of either.
import type { Scope } from '@ferrule/core';
import type { Remote } from './remote.ts';

export async function digestOf(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return Array.from(new Uint8Array(digest, 0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** It differs for each agent, so that two of them cannot match their users by it. */
export async function endUserFor({ url }: Remote, { caller, tenant, endUser }: Scope): Promise<string | undefined> {
  if (!caller && !tenant && !endUser) return undefined;
  return digestOf(['end-user', url, caller?.id, tenant || undefined, endUser]);
}

/** One context for each person's conversation. A plain caller's keeps the name that earlier releases gave it. */
export function sharedContextId({ caller, tenant, endUser, conversationId }: Scope): Promise<string> {
  const person = tenant || endUser ? [tenant || undefined, endUser] : [];
  return digestOf([caller?.id, conversationId, ...person]);
}
