import { A2AError } from '@ferrule/a2a-protocol';
import type { Caller } from '@ferrule/a2a-server';
import type { Json } from '@ferrule/core';

/** A caller with no claims has `{}`, so that `caller.claims.roles` needs no check. */
export type Person = Caller & { claims: Record<string, Json> };

/** Gives the audiences that a person belongs to. The tenant is the one that their request names, so check it too. */
export type Roles = (this: void, caller: Person, context: { tenant: string | undefined }) => unknown;

/** Claims are often a list, and sometimes one name or missing. A text is one role, never a list of its letters. */
export async function rolesOf(roles: Roles, caller: Caller | undefined, tenant: string | undefined): Promise<string[]> {
  if (!caller) throw new A2AError('PERMISSION_DENIED', 'This needs a caller who has signed in.');
  const given = await roles({ ...caller, claims: caller.claims ?? {} } as Person, { tenant });
  return (given instanceof Set ? [...given] : [given].flat()).filter((role) => typeof role === 'string');
}
