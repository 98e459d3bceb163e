import type { Json } from '@ferrule/core';
import { exactNumber } from '@ferrule/core/internal';

/** Thrown when the text ends where more must follow. One instance each, as they are thrown often and need no stack. */
export const UNFINISHED: Error = new Error('unfinished');
export const MALFORMED: Error = new Error('malformed');

const MAX_DEPTH = 128;
const GEMMA_QUOTE = '<|"|>';
const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”' };
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  f: '\f',
  '/': '/',
  '\\': '\\',
  '"': '"',
  "'": "'",
};
const WORDS = new Map<string, Json>(
  Object.entries({ true: true, True: true, false: false, False: false, null: null, None: null }),
);

/**
 * Reads text that may still be growing. Its values are JSON with the slips that leave no doubt: other quotes, bare keys,
 * trailing commas, comments, raw line breaks and Python's constants. It never supplies what is missing.
 */
export class Cursor {
  readonly text: string;
  /** No more text will come. */
  readonly final: boolean;
  at: number;

  constructor(text: string, at: number, final: boolean) {
    this.text = text;
    this.at = at;
    this.final = final;
  }

  /** Takes a run of characters, which may be empty. */
  run(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [found = ''] = pattern.exec(this.text) ?? [];
    this.at += found.length;
    if (this.at === this.text.length && !this.final) throw UNFINISHED;
    return found;
  }

  /** Whether the marker comes next, after any space. */
  sees(marker: string): boolean {
    this.run(/\s*/y);
    const next = this.text.slice(this.at, this.at + marker.length);
    if (!this.final && next.length < marker.length && marker.startsWith(next)) throw UNFINISHED;
    return next === marker;
  }

  take(marker: string): boolean {
    const seen = this.sees(marker);
    if (seen) this.at += marker.length;
    return seen;
  }

  expect(marker: string): void {
    if (this.take(marker)) return;
    throw marker.startsWith(this.text.slice(this.at, this.at + marker.length)) ? UNFINISHED : MALFORMED;
  }

  /** The text up to the marker, which is taken too. */
  until(marker: string): string {
    const end = this.text.indexOf(marker, this.at);
    if (end < 0) throw UNFINISHED;
    const found = this.text.slice(this.at, end);
    this.at = end + marker.length;
    return found;
  }

  word(): string {
    this.run(/\s*/y);
    const word = this.run(/[\p{L}\p{N}_$.+-]*/uy);
    if (this.at === this.text.length) throw UNFINISHED;
    if (word === '') throw MALFORMED;
    return word;
  }

  /** Reads items up to the closing mark. */
  list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    for (;;) {
      this.#skipComments();
      if (this.take(close)) return items;
      items.push(item());
      this.#skipComments();
      if (this.take(',')) continue;
      this.expect(close);
      return items;
    }
  }

  value(depth = 0): Json {
    if (depth > MAX_DEPTH) throw MALFORMED;
    this.#skipComments();
    if (this.take('[')) return this.list(']', () => this.value(depth + 1));
    if (this.take('{')) return Object.fromEntries(this.list('}', () => this.entry(':', depth + 1)));
    const text = this.#string();
    if (text !== undefined) return text;
    const word = this.word();
    if (WORDS.has(word)) return WORDS.get(word)!;
    if (!/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(word) || !Number.isFinite(Number(word))) throw MALFORMED;
    return exactNumber(word);
  }

  key(): string {
    this.#skipComments();
    return this.#string() ?? this.word();
  }

  entry(separator: string, depth = 0): [string, Json] {
    const key = this.key();
    this.expect(separator);
    return [key, this.value(depth)];
  }

  #skipComments(): void {
    for (;;) {
      if (this.take('//')) this.until('\n');
      else if (this.take('/*')) this.until('*/');
      else return;
    }
  }

  #string(): string | undefined {
    if (this.take(GEMMA_QUOTE)) return this.until(GEMMA_QUOTE);
    const close = CLOSING_QUOTES[this.text.charAt(this.at)];
    if (!close) return undefined;
    let value = '';
    for (let at = this.at + 1; at < this.text.length; at++) {
      const character = this.text.charAt(at);
      if (character === close) {
        this.at = at + 1;
        return value;
      }
      if (character !== '\\') value += character;
      else if (/^u[\da-f]{4}/i.test(this.text.slice(at + 1, at + 6))) {
        value += String.fromCharCode(Number.parseInt(this.text.slice(at + 2, at + 6), 16));
        at += 5;
      } else {
        // An unknown escape, as in a regular expression, keeps its backslash.
        const next = this.text.charAt(++at);
        value += ESCAPES[next] ?? `\\${next}`;
      }
    }
    throw UNFINISHED;
  }
}
