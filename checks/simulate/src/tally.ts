import type { Entry } from './ledger/facts.ts';
import type { Ledger } from './ledger/ledger.ts';

/** What a run of many seeds must have gone through at least once. */
const ESSENTIALS = [
  'acted: charge',
  'acted: step',
  'answers taken: approval, from the caller',
  'answers taken: approval, from the manager',
  'answers taken: interrupted, from the caller',
  'approvals expired',
  'cancelled',
  'followed up',
  'redeployed',
  'retried',
  'tasks over a2a',
  'tasks over mcp',
];

/** What the seeds of a run went through. A run that did little has shown little. */
export class Tally {
  readonly #counts = new Map<string, number>();

  get(what: string): number {
    return this.#counts.get(what) ?? 0;
  }

  add(ledger: Ledger): void {
    const count = (what: string): unknown => this.#counts.set(what, this.get(what) + 1);
    const plain = ['crashed', 'stopped', 'redeployed', 'requested', 'cancelled', 'followed up', 'retried'] as const;
    for (const { type } of plain.flatMap((each): Entry[] => ledger.all(each))) count(type);
    for (const { how } of ledger.all('crashed')) count(`crashed ${how}`);
    for (const { node } of ledger.all('acted')) count(`acted: ${node.kind}`);
    for (const { node } of ledger.all('failed')) count(`failed: ${node.kind}`);
    for (const { topic, by, verdict } of ledger.all('decided'))
      count(verdict === 'taken' ? `answers taken: ${topic}, from the ${by}` : 'answers not taken');
    for (const { text } of ledger.all('told')) if (text.includes('in time')) count('approvals expired');
    for (const { node, state } of ledger.tasks.all())
      count(node.parent ? `tasks over ${node.link}` : `tasks at the root: ${state.slice(11).toLowerCase()}`);
  }

  missing(): string[] {
    return ESSENTIALS.filter((what) => this.get(what) === 0);
  }

  print(): void {
    console.table(Object.fromEntries([...this.#counts].sort(([a], [b]) => a.localeCompare(b))));
  }
}
