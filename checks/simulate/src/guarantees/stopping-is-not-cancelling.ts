import { isTerminal } from '@ferrule/a2a-protocol';
import { decisions, isOrphan, isWrittenOff, nameOf, type Call } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';
import { hostOf, lineOf } from '../system/tree.ts';

/** Someone cancelled or gave up, or a parent failed. */
export function hasReasonToCancel(ledger: Ledger, { job, node }: Call): boolean {
  const line = lineOf(node);
  const hasFailed = ledger.tasks
    .all()
    .some((task) => task.job === job && line.includes(task.node) && task.state === 'TASK_STATE_FAILED');
  const reasons = [
    ...ledger.about('cancelled', job, line),
    ...ledger.about('failed', job, line),
    ...decisions(ledger, job, line, 'give-up'),
  ];
  return hasFailed || reasons.length > 0;
}

function* tasksEndAsTheyShould(ledger: Ledger): Iterable<string> {
  for (const task of ledger.tasks.all()) {
    const { job, node, state } = task;
    if (!job) continue;
    const call = { job, node };
    if (state === 'TASK_STATE_CANCELED' && !hasReasonToCancel(ledger, call))
      yield `${nameOf(call)} was cancelled, and nobody had asked for that.`;
    if (isOpen(task) && node !== ledger.root && !isOrphan(ledger, call) && !isWrittenOff(ledger, call))
      yield `${nameOf(call)} is still ${state}, though its job has ended.`;
  }
}

export function* stoppingIsNotCancelling(ledger: Ledger): Iterable<string> {
  yield* tasksEndAsTheyShould(ledger);
  for (const run of ledger.all('acted')) {
    const { job, node, at } = run;
    const tasks = ledger.tasks.all().filter((task) => task.job === job && task.node === hostOf(node));
    if (tasks.every(({ state, stateAt }) => isTerminal(state) && stateAt < at))
      yield `${nameOf(run)} ran after its task had ended.`;

    if (node.kind !== 'hold' || isOrphan(ledger, run) || isWrittenOff(ledger, run)) continue;
    const isKept = ledger.about('acted', job, [node]).some(({ round }) => round === 1);
    if (!isKept && ledger.about('released', job, [node]).length === 0) yield `${nameOf(run)} was never released.`;
  }
  for (const release of ledger.all('released'))
    if (!hasReasonToCancel(ledger, release)) yield `${nameOf(release)} was released, and nobody had cancelled.`;
}
