import { deploysOf, nameOf, resends, restartsOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';

export function* questionsSurvive(ledger: Ledger): Iterable<string> {
  for (const task of ledger.tasks.all()) {
    if (task.node === ledger.root && isOpen(task))
      yield `${nameOf(task)} is still ${task.state}, though every question that was shown has been answered.`;
  }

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
