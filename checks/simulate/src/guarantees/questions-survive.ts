import { deploysOf, nameOf, resends, restartsOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';
import { hostOf } from '../system/tree.ts';

/** An answer that the asking server took has come first. One that a server above it took may still be too late. */
function* answersLostToExpiry(ledger: Ledger): Iterable<string> {
  for (const told of ledger.all('told').filter(({ text, isEarlier }) => !isEarlier && text.includes('in time'))) {
    const isAskedOnce =
      [...resends(ledger, told), ...deploysOf(ledger, told), ...restartsOf(ledger, told.job)].length === 0;
    const direct = ledger
      .about('decided', told.job, [told.node])
      .filter(({ by, node }) => by === 'manager' || hostOf(node) === ledger.root);
    if (isAskedOnce && direct.some(({ topic, verdict }) => topic === 'approval' && verdict === 'taken'))
      yield `${nameOf(told)} expired, though its answer was taken.`;
  }
}

export function* questionsSurvive(ledger: Ledger): Iterable<string> {
  for (const task of ledger.tasks.all()) {
    if (task.node === ledger.root && isOpen(task))
      yield `${nameOf(task)} is still ${task.state}, though every question that was shown has been answered.`;
  }

  yield* answersLostToExpiry(ledger);

  // An answer that is lost shows as the same thing being asked, and answered, again.
  const taken = ledger.all('decided').filter(({ verdict }) => verdict === 'taken');
  const own = taken.filter(({ topic }) => topic === 'approval' || topic === 'seat');
  for (const [name, answers] of Map.groupBy(own, nameOf)) {
    const call = answers[0]!;
    const asked = new Set(answers.map(({ questionId }) => questionId)).size;
    const reasons = [...resends(ledger, call), ...deploysOf(ledger, call), ...restartsOf(ledger, call.job)];
    if (asked > 1 + reasons.length) yield `${name} was answered ${asked} times.`;
  }
}
