import { isOrphan, isWrittenOff, nameOf, resends, restartsOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';

/** Once nothing has gone wrong for a while, a question anywhere in the tree shows at the top. */
export function watchHiddenQuestions(ledger: Ledger): void {
  const asking = ledger.tasks.all().filter((task) => isOpen(task) && task.state === 'TASK_STATE_INPUT_REQUIRED');
  for (const { job, node, stateAt } of asking) {
    const call = { job: job!, node };
    const isShown = asking.some((task) => task.job === job && task.node === ledger.root);
    const isLetGo = isOrphan(ledger, call) || isWrittenOff(ledger, call) || resends(ledger, call).length > 0;
    // Each parent polls a waiting task at least once a minute, and the tree is at most three hops deep.
    if (!isShown && !isLetGo && Date.now() - stateAt > 200_000)
      ledger.violate('Parents hold their children', `${nameOf(call)} asks, and the customer is not shown it.`);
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
