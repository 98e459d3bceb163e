import type { Ledger } from '../ledger/ledger.ts';
import { PRIVATE } from '../system/marks.ts';
import { hostOf } from '../system/tree.ts';

/** The instructions, the customer's note and the customer's name all bear the mark. */
export function watchRequest(ledger: Ledger, { from, to, text }: { from: string; to: string; text: string }): void {
  ledger.trace(`${from} sends ${to}${text}`);
  if (from !== 'people' && text.includes(PRIVATE))
    ledger.violate('Private delegation', `${from} sent ${to} something private: ${text.slice(0, 300)}`);
}

/** Behind a hop each customer has an id of their own, and another at each server. */
export function* privateDelegation(ledger: Ledger): Iterable<string> {
  const customers = new Map(ledger.all('requested').map(({ job, customer }) => [job, customer]));
  const remote = ledger.all('acted').filter(({ node }) => hostOf(node) !== ledger.root);
  for (const [endUser, runs] of Map.groupBy(remote, (run) => run.endUser)) {
    const owners = new Set(runs.map(({ job, node }) => `${customers.get(job)} at ${hostOf(node).id}`));
    if (endUser === undefined || owners.size > 1) yield `The end user ${endUser} stands for ${[...owners].join(', ')}.`;
  }
}
