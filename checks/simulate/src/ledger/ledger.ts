import { createHash } from 'node:crypto';
import { START } from '../machine/clock.ts';
import { idIn, nodesOf, type TreeNode } from '../system/tree.ts';
import type { Entry, Fact, Guarantee, Told } from './facts.ts';
import { Tasks } from './tasks.ts';

export type Violation = { guarantee: Guarantee; detail: string };

const describe = ({ type, node, ...rest }: Fact): string => `${node.id} ${type} ${JSON.stringify(rest)}`;

/** The record of one seed, which the guarantees are checked against. */
export class Ledger {
  readonly root: TreeNode;
  readonly tasks = new Tasks(this);
  readonly violations: Violation[] = [];
  readonly #entries = new Map<Fact['type'], Entry[]>();
  readonly #told = new Set<string>();
  readonly #digest = createHash('sha1');
  readonly #prints: boolean;
  #places = 0;

  constructor(root: TreeNode, prints: boolean) {
    this.root = root;
    this.#prints = prints;
  }

  /** Each line goes into the fingerprint, which two runs of one seed must share. */
  trace(text: string): void {
    const line = `${((Date.now() - START) / 1000).toFixed(3)} ${text}`;
    this.#digest.update(line);
    if (this.#prints) console.log(line.slice(0, 600));
  }

  fingerprint(): string {
    return this.#digest.copy().digest('hex').slice(0, 12);
  }

  add<Given extends Fact>(fact: Given): Given {
    this.trace(describe(fact));
    const entries = this.#entries.get(fact.type) ?? [];
    this.#entries.set(fact.type, entries);
    entries.push(Object.assign(fact as Fact, { at: Date.now(), place: this.#places++ }));
    return fact;
  }

  /** A parent reads a result on each of its entries, and only the first counts. */
  tell(told: Omit<Told, 'type'>): void {
    const key = `${told.job} ${told.node.id} ${told.isEarlier} ${told.text}`;
    if (!this.#told.has(key)) this.add({ type: 'told', ...told });
    this.#told.add(key);
  }

  violate(guarantee: Guarantee, detail: string): void {
    this.trace(`VIOLATION ${guarantee}: ${detail}`);
    this.violations.push({ guarantee, detail });
  }

  all<Type extends Fact['type']>(type: Type): Entry<Type>[] {
    return (this.#entries.get(type) ?? []) as Entry<Type>[];
  }

  /** The facts of one job that concern any of these nodes. */
  about<Type extends Fact['type']>(type: Type, job: string, nodes: TreeNode[]): Entry<Type>[] {
    return this.all(type).filter((fact: Entry) => nodes.includes(fact.node) && (!('job' in fact) || fact.job === job));
  }

  /** The node that a tool's name, or a question's text, is about. */
  nodeNamed(text: string): TreeNode {
    const node = nodesOf(this.root).find(({ id }) => id === idIn(text));
    if (!node) throw new Error(`No node is named in: ${text}`);
    return node;
  }
}
