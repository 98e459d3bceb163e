import { isWrittenOff, nameOf, resends } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isParent } from '../system/tree.ts';
import { followsRestart, silentRepeats } from './no-silent-repeat.ts';

export function* whatRanIsRemembered(ledger: Ledger): Iterable<string> {
  for (const run of silentRepeats(ledger))
    if (followsRestart(ledger, run)) yield `${nameOf(run)} ran again after a follow-up or a retry.`;

  for (const told of ledger.all('told').filter(({ node }) => !isParent(node))) {
    const hadRun = ledger.about('acted', told.job, [told.node]).some(({ place }) => place < told.place);
    if (!told.isError && !hadRun && !isWrittenOff(ledger, told)) yield `${nameOf(told)} is said to have run.`;
    // A request that was sent again speaks for itself, and not for the first one.
    if (hadRun && /did not run|was not sent/.test(told.text) && resends(ledger, told).length === 0)
      yield `${nameOf(told)} had run, and its parent was told: ${told.text}`;
  }
}
