// Connections, sign-ins and remembered approvals belong to a person: a caller, within a tenant, for an end user.
import type { Scope } from '@ferrule/core';
import { defined } from './util.ts';

export type Person = Pick<Scope, 'caller' | 'tenant' | 'endUser'>;

export function personOf({ caller, tenant, endUser }: Scope = {}): Person {
  return defined({ caller, tenant: tenant || undefined, endUser: endUser || undefined });
}

/** What tells people apart in a key. A plain caller's is only their id, under which earlier releases stored tokens. */
export function personKey(scope: Scope | undefined): (string | null)[] {
  const { caller, tenant, endUser } = personOf(scope);
  const id = caller?.id ?? null;
  return tenant || endUser ? [id, tenant ?? null, endUser ?? null] : [id];
}

export function isSomeone(scope: Scope | undefined): boolean {
  return personKey(scope).some((part) => part !== null);
}
