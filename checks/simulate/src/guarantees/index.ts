import type { Guarantee } from '../ledger/facts.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { absentIsNotGone } from './absent-is-not-gone.ts';
import { aSaveCostsWhatChanged } from './a-save-costs-what-changed.ts';
import { noSilentRepeat } from './no-silent-repeat.ts';
import { oneAnswerOneQuestion } from './one-answer-one-question.ts';
import { parentsHoldTheirChildren } from './parents-hold-their-children.ts';
import { privateDelegation } from './private-delegation.ts';
import { questionsSurvive } from './questions-survive.ts';
import { stoppingIsNotCancelling } from './stopping-is-not-cancelling.ts';
import { theAskerChoosesWhoAnswers } from './the-asker-chooses-who-answers.ts';
import { waitingIsFree } from './waiting-is-free.ts';
import { whatRanIsRemembered } from './what-ran-is-remembered.ts';

/** Each check reads the ledger of a seed that has ended, and yields what is wrong. */
const CHECKS: Record<Exclude<Guarantee, 'No process dies by itself'>, (ledger: Ledger) => Iterable<string>> = {
  'Questions survive': questionsSurvive,
  'No silent repeat': noSilentRepeat,
  'One answer, one question': oneAnswerOneQuestion,
  'Parents hold their children': parentsHoldTheirChildren,
  'Stopping is not cancelling': stoppingIsNotCancelling,
  'Private delegation': privateDelegation,
  'Absent is not gone': absentIsNotGone,
  'What ran is remembered': whatRanIsRemembered,
  'Waiting is free': waitingIsFree,
  'The asker chooses who answers': theAskerChoosesWhoAnswers,
  'A save costs what changed': aSaveCostsWhatChanged,
};

export function checkGuarantees(ledger: Ledger): void {
  for (const [guarantee, check] of Object.entries(CHECKS))
    for (const detail of check(ledger)) ledger.violate(guarantee as Guarantee, detail);
}
