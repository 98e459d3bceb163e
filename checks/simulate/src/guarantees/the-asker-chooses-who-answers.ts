import { nameOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { hostOf, isParent } from '../system/tree.ts';

/** Those who try to answer in another's place are in `people/manager.ts`. */
export function* theAskerChoosesWhoAnswers(ledger: Ledger): Iterable<string> {
  for (const decision of ledger.all('decided')) {
    const { node, topic, by } = decision;
    if (isParent(node)) continue;
    if ((topic === 'approval' || topic === 'seat') && by !== node.answerer)
      yield `${nameOf(decision)} asked the ${node.answerer}, and the ${by} was shown the question.`;
    const isOwnDoubt = topic === 'interrupted' && node.link === 'local';
    if (isOwnDoubt && by === 'caller' && hostOf(node).hosting!.doubtsGoTo === 'manager')
      yield `${nameOf(decision)} was interrupted, and the caller was asked in the manager's place.`;
  }
}
