import { decisions, deploysOf, nameOf, restartsOf } from '../ledger/excuses.ts';
import type { Entry } from '../ledger/facts.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isParent } from '../system/tree.ts';
import { hasReasonToCancel } from './stopping-is-not-cancelling.ts';

type Cause = (ledger: Ledger, told: Entry<'told'>) => boolean;

/** All that may end a call in an error. An outage is not among them. */
const CAUSES: Record<string, Cause> = {
  'a person declined': (ledger, { job, node }) => decisions(ledger, job, [node], 'decline').length > 0,
  'a person gave up': (ledger, { job, node }) => decisions(ledger, job, [node], 'give-up').length > 0,
  'its approval expired': (_ledger, { node, text }) => !isParent(node) && !!node.expiresInMs && /in time/.test(text),
  'its model failed, or it threw': (ledger, { job, node }) => ledger.about('failed', job, [node]).length > 0,
  'it met the limit of crashes': (_ledger, { text }) => text.includes('cut off by a crash'),
  'a deploy made its input invalid': (ledger, told) =>
    !isParent(told.node) && told.node.gainsField && deploysOf(ledger, told).length > 0,
  'it was cancelled before a retry': (ledger, told) =>
    restartsOf(ledger, told.job).length > 0 && hasReasonToCancel(ledger, told) && /cancel|withdrew/.test(told.text),
};

export function* absentIsNotGone(ledger: Ledger): Iterable<string> {
  for (const told of ledger.all('told').filter(({ isError, isEarlier }) => isError && !isEarlier)) {
    if (!Object.values(CAUSES).some((explains) => explains(ledger, told)))
      yield `${nameOf(told)} ended in an error with no cause: ${told.text}`;
  }
  for (const { job, node, state, statusText } of ledger.tasks.all()) {
    if (node !== ledger.root || state !== 'TASK_STATE_FAILED' || statusText.includes('cut off by a crash')) continue;
    if (ledger.about('failed', job!, [node]).length === 0) yield `${job} failed with no cause: ${statusText}`;
  }
}
