import { isOrphan, isWrittenOff, nameOf, resends, restartsOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';
import { lineOf } from '../system/tree.ts';

/**
 * Once nothing has gone wrong for a while, a question anywhere in the tree has a person asked at a server above it.
 * `withManagers` are the ids of the tasks whose questions a manager has read and not yet answered.
 */
export function watchHiddenQuestions(ledger: Ledger, withManagers: string[]): void {
  const asking = ledger.tasks.all().filter((task) => isOpen(task) && task.state === 'TASK_STATE_INPUT_REQUIRED');
  const showing = [
    ...asking.filter(({ node }) => node === ledger.root),
    ...withManagers.map((id) => ledger.tasks.get(id)),
  ];
  for (const { job, node, stateAt } of asking) {
    const call = { job: job!, node };
    const isShown = showing.some((task) => task.job === job && lineOf(node).includes(task.node));
    const isLetGo = isOrphan(ledger, call) || isWrittenOff(ledger, call) || resends(ledger, call).length > 0;
    // Each parent polls a waiting task at least once a minute, and the tree is at most three hops deep.
    if (!isShown && !isLetGo && Date.now() - stateAt > 200_000)
      ledger.violate('Parents hold their children', `${nameOf(call)} asks, and nobody is shown a question.`);
  }
}

/** A parent that lost hold of a child would start it again. */
export function* parentsHoldTheirChildren(ledger: Ledger): Iterable<string> {
  const below = ledger.tasks.all().filter(({ job, node }) => job && node !== ledger.root);
  for (const [name, tasks] of Map.groupBy(below, nameOf)) {
    const call = { job: tasks[0]!.job!, node: tasks[0]!.node };
    const reasons = [...resends(ledger, call), ...restartsOf(ledger, call.job)];
    if (tasks.length > 1 + reasons.length) yield `${name} was given ${tasks.length} tasks.`;
  }
}
