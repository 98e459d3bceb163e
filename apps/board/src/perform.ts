import { changingOperations } from './items/changing.ts';
import { releaseLapsedClaims } from './items/life.ts';
import { readingOperations } from './items/reading.ts';
import { withKey } from './keys.ts';
import { adminOperations, memberOperations, memberWithToken } from './members.ts';
import { Refusal } from './model.ts';
import { parse, ROLES, type Operation } from './operation.ts';
import type { Store } from './store.ts';

const keyed = Object.entries(changingOperations).map(([name, operation]) => [name, withKey(name, operation)] as const);

export const TOOLS: Record<string, Operation> = {
  ...readingOperations,
  ...Object.fromEntries(keyed),
  ...memberOperations,
};
const OPERATIONS = new Map(Object.entries({ ...TOOLS, ...adminOperations }));

/** The one way in, for MCP and the page alike. A change and its record are stored together or not at all. */
export function perform(store: Store, token: string, name: string, input: unknown): object {
  const operation = OPERATIONS.get(name);
  if (!operation) throw new Refusal('not-found', 'There is no such operation.');
  return store.transaction(() => {
    // Read here, as the member may have been shut out while the request's body was on its way.
    const member = memberWithToken(store, token);
    if (!member) throw new Refusal('forbidden', 'This token has been revoked or replaced.');
    const allowed = ROLES.slice(ROLES.indexOf(operation.role));
    if (!allowed.includes(member.role)) {
      const why = `${member.name} has the role ${member.role}, and ${name} needs ${allowed.join(' or ')}.`;
      throw new Refusal('forbidden', why);
    }
    releaseLapsedClaims(store);
    return operation.run(parse(operation.input, input), member, store);
  });
}
