import { textOf, type Content } from '@ferrule/core';
import type { Items, Placed, TextItem } from './items.ts';

/** The text and reasoning of a task's model replies, from the events that streamed them. */
export class Replies {
  readonly #items: Items;
  /** The items that have not been withdrawn, oldest first. */
  readonly #standing: Placed<TextItem>[] = [];
  #number = 0;
  /** The text items that hold what the result's artifact holds now. */
  #inArtifact: Placed<TextItem>[] = [];

  constructor(items: Items) {
    this.#items = items;
  }

  /** A reply under a number that was seen before is being written again. */
  start(number: number): void {
    this.end();
    while ((this.#standing.at(-1)?.reply ?? -1) >= number) this.#withdraw(this.#standing.at(-1)!);
    this.#number = number;
    this.#inArtifact = [];
  }

  addReasoning(text: string): void {
    this.#append('reasoning', text);
  }

  addText(text: string): void {
    const item = this.#append('text', text);
    if (item && item !== this.#inArtifact.at(-1)) this.#inArtifact.push(item);
  }

  /** The artifact is replaced. What it held stays shown only if the new text goes on from it. */
  replaceText(text: string): void {
    const shown = this.#inArtifact.map((item) => item.text).join('');
    if (text.startsWith(shown)) return this.addText(text.slice(shown.length));
    for (const item of this.#inArtifact.splice(0)) this.#withdraw(item);
    this.addText(text);
  }

  cite(result: Content[]): void {
    const citations = result.flatMap((part) => (part.type === 'text' ? (part.citations ?? []) : []));
    const last = this.#inArtifact.at(-1);
    if (last && citations.length > 0) this.#items.change(last, { citations });
  }

  /** Whatever is written next is an item of its own. */
  end(): void {
    const last = this.#standing.at(-1);
    if (last?.state === 'writing') this.#items.change(last, { state: 'written' });
  }

  #append(type: TextItem['type'], text: string): Placed<TextItem> | undefined {
    if (!text) return undefined;
    const last = this.#standing.at(-1);
    if (last?.state === 'writing' && last.type === type) {
      this.#items.change(last, { text: last.text + text });
      return last;
    }
    this.end();
    const item = this.#items.add<TextItem>({ type, text, reply: this.#number, state: 'writing' });
    this.#standing.push(item);
    return item;
  }

  #withdraw(item: Placed<TextItem>): void {
    this.#standing.splice(this.#standing.lastIndexOf(item), 1);
    this.#items.change(item, { state: 'withdrawn', text: '' });
  }
}

export function wordsOf(content: Content[]): string {
  return textOf(content.filter(({ type }) => type === 'text'));
}
