// Takes large strings out of JSON text, and puts them back.
import { hash } from 'node:crypto';
import type { StoredBlob, TaskWrite } from './contract.ts';

/** A string literal of this length or more is stored by itself. */
export const MIN_BLOB_SIZE = 8192;

/**
 * A reference is the string literal `"\/blob:KEY"`, where a key is a digest, a dot and the blob's length.
 * `JSON.stringify` never escapes a slash, so no caller's text can
 * look like one, and the text around it is still JSON.
 */
const REFERENCE_START = '"\\/blob:';
const REFERENCE = /"\\\/blob:([\w-]{43}\.(\d+))"/g;

export function hasReference(text: string): boolean {
  // JSON has many quotes and few backslashes, so the first search is much the quicker.
  return text.includes('\\') && text.includes(REFERENCE_START);
}

export function keysIn(texts: string[]): string[] {
  return [...new Set(texts.flatMap((text) => Array.from(text.matchAll(REFERENCE), ([, key]) => key as string)))];
}

export function sizeOfBlobsIn(text: string): number {
  return Array.from(text.matchAll(REFERENCE)).reduce((sum, [, , size]) => sum + Number(size), 0);
}

export function restore(text: string, blobs: Map<string, string>): string {
  return text.replace(REFERENCE, (reference, key: string) => blobs.get(key) ?? reference);
}

/** The place just after the string literal that opens at `start`. */
function endOfLiteral(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** With the owner in the key, nobody can learn from timing what another has stored. */
function keyOf(owner: string, text: string): string {
  return `${hash('sha256', hash('sha256', text) + owner, 'base64url')}.${text.length}`;
}

const isLarge = (text: string | undefined): boolean => text !== undefined && text.length >= MIN_BLOB_SIZE;

/** Gathers the blobs of one write. */
class Extraction {
  readonly blobs = new Map<string, StoredBlob>();
  readonly #owner: string;
  /** A message is both an event and a turn's input, and comparing is much cheaper than hashing again. */
  readonly #lastOfLength = new Map<number, StoredBlob>();

  constructor(owner: string) {
    this.#owner = owner;
  }

  shrink(text: string, isInJournal = false): string {
    if (!isLarge(text)) return text;
    const pieces: string[] = [];
    let copied = 0;
    for (let start = text.indexOf('"'); start >= 0;) {
      const end = endOfLiteral(text, start);
      if (end - start >= MIN_BLOB_SIZE) {
        pieces.push(text.slice(copied, start), `${REFERENCE_START}${this.#add(text.slice(start, end), isInJournal)}"`);
        copied = end;
      }
      start = text.indexOf('"', end);
    }
    return copied === 0 ? text : [...pieces, text.slice(copied)].join('');
  }

  #add(text: string, isInJournal: boolean): string {
    const last = this.#lastOfLength.get(text.length);
    const key = last?.text === text ? last.key : keyOf(this.#owner, text);
    const blob = this.blobs.get(key) ?? { key, text, isInJournal };
    blob.isInJournal &&= isInJournal;
    this.blobs.set(key, blob);
    this.#lastOfLength.set(text.length, blob);
    return key;
  }
}

/** Gives the write with references in place of its large strings. */
export function withBlobs(write: TaskWrite): TaskWrite {
  const { events, outline, turn, enqueue, journal, mail } = write;
  const input = turn?.type === 'start' ? turn.input : enqueue;
  if (!events.some(isLarge) && !isLarge(input) && !isLarge(journal?.text)) return write;
  const extraction = new Extraction(write.owner);
  const shrink = (text: string): string => extraction.shrink(text);
  const shrunk: TaskWrite = {
    ...write,
    events: events.map(shrink),
    outline: outline?.map(shrink),
    turn: turn?.type === 'start' ? { type: 'start', input: shrink(turn.input) } : turn,
    enqueue: enqueue && shrink(enqueue),
    // A reply is also kept with its posting, where no blob is looked up.
    mail: mail && write.closes === undefined ? shrink(mail) : mail,
    journal: journal && { ...journal, text: extraction.shrink(journal.text, true) },
  };
  return { ...shrunk, blobs: [...extraction.blobs.values()] };
}
