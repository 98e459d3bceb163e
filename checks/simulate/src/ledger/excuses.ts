// What people decided, and the stated limits of the guarantees. Several checks share them.
import { hostOf, lineOf, type TreeNode } from '../system/tree.ts';
import type { Entry } from './facts.ts';
import type { Ledger } from './ledger.ts';

export type Call = { job: string; node: TreeNode };

/** The decisions that no server refused, one for each question. */
export function decisions(ledger: Ledger, job: string, nodes: TreeNode[], ...choices: string[]): Entry<'decided'>[] {
  const made = ledger
    .about('decided', job, nodes)
    .filter(({ choice, verdict }) => choices.includes(choice) && verdict !== 'refused');
  return made.filter((each, index) => made.findIndex(({ questionId }) => questionId === each.questionId) === index);
}

/** A person said to send a request again over a hop, so everything beneath that hop may start afresh. */
export function resends(ledger: Ledger, { job, node }: Call): Entry<'decided'>[] {
  const hops = lineOf(node).filter(({ hosting }) => hosting);
  return decisions(ledger, job, hops, 'run-again');
}

/** A memory store above the node lost its task, and with it the only record of the calls that it had made. */
export function isOrphan(ledger: Ledger, { job, node }: Call): boolean {
  return ledger.about('forgot', job, lineOf(node)).length > 0;
}

/** A person said that an interrupted request had been carried out, so nobody follows it any more. */
export function isWrittenOff(ledger: Ledger, { job, node }: Call): boolean {
  return decisions(ledger, job, lineOf(node), 'already-happened').length > 0;
}

/** A person said that an interrupted A2A message had arrived. If it was an answer and had not, its question is still open. */
export function answersWrittenOff(ledger: Ledger, { job, node }: Call): Entry<'decided'>[] {
  const hops = lineOf(node).filter(({ link, parent }) => parent && link === 'a2a');
  return decisions(ledger, job, hops, 'already-happened');
}

export function deploysOf(ledger: Ledger, { job, node }: Call): Entry<'redeployed'>[] {
  return ledger.about('redeployed', job, [hostOf(node)]);
}

/** The job's later tasks at the root: the customer's follow-ups, and the operator's retries. */
export function restartsOf(ledger: Ledger, job: string): Entry[] {
  return [...ledger.about('followed up', job, [ledger.root]), ...ledger.about('retried', job, [ledger.root])];
}

export const nameOf = ({ job, node }: Partial<Call>): string => `${job} ${node?.id}`;
