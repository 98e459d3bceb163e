// A private state in a store: whole while it is small, and then as a snapshot with the changes since.
import { randomUUID } from 'node:crypto';
import type { Json } from '../json.ts';
import type { JournalEntry, TaskWrite } from '../store/contract.ts';
import { applyChanges, type Change } from './changes.ts';
import { diff } from './diff.ts';

/** A smaller state costs no more to write whole than a change does. */
const MIN_JOURNALED_SIZE = 4096;
/** What an entry costs to read beyond its text, so that many tiny changes also lead to a snapshot. */
const ENTRY_OVERHEAD = 64;
/** Measuring a state visits all of it, so that is done again only once its journal has grown by this factor. */
const CHECK_GROWTH = 1.25;
/** This is not JSON, so a release that knows no journal refuses the state instead of misreading it. */
const JOURNAL_PREFIX = 'journal:';

export interface JournalPlace {
  /** Of the last entry. */
  number: number;
  snapshotSize: number;
  changesSize: number;
}

/** A task's state as the store holds it. */
export interface SavedState {
  /** A private copy, which nothing may change. */
  value: Json;
  /** The store's `savedState`: the value's JSON, or a name that no other journal has. */
  text: string;
  journal?: JournalPlace;
}

export const namesJournal = (text: string): boolean => text.startsWith(JOURNAL_PREFIX);

function placeAfter(place: JournalPlace | undefined, { number, text, isSnapshot }: JournalEntry): JournalPlace {
  if (isSnapshot) return { number, snapshotSize: text.length, changesSize: 0 };
  if (place?.number !== number - 1) throw new Error("The task's journal lacks an entry.");
  return { number, snapshotSize: place.snapshotSize, changesSize: place.changesSize + text.length + ENTRY_OVERHEAD };
}

/** Brings a state up to date with the entries that follow it. Without a state, they must begin with a snapshot. */
export function replay(name: string, known: SavedState | undefined, entries: JournalEntry[]): SavedState {
  let journal = known?.journal;
  for (const entry of entries) journal = placeAfter(journal, entry);
  if (!journal) throw new Error("The task's journal is empty.");
  const [first] = entries;
  const start = first?.isSnapshot ? (JSON.parse(first.text) as Json) : (known?.value as Json);
  const changes = entries.flatMap(({ text, isSnapshot }) => (isSnapshot ? [] : (JSON.parse(text) as Change[])));
  return { value: applyChanges(start, changes), text: name, journal };
}

/** The fields of the write that stores a state, and what the store holds once that has been committed. */
export interface Save {
  fields: Pick<TaskWrite, 'state' | 'journal'>;
  saved: SavedState;
}

/** No more than the length of the value's JSON, and much quicker to find. */
function leastSizeOf(value: Json): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 1;
  let size = 1;
  if (Array.isArray(value)) for (const item of value) size += leastSizeOf(item) + 1;
  else for (const key of Object.keys(value)) size += key.length + 4 + leastSizeOf(value[key] as Json);
  return size;
}

/** 0 until the changes outweigh the snapshot, and one more each time that the journal has grown by `CHECK_GROWTH`. */
function checksDue({ snapshotSize, changesSize }: JournalPlace): number {
  if (changesSize <= snapshotSize) return 0;
  return 1 + Math.floor(Math.log((snapshotSize + changesSize) / (2 * snapshotSize)) / Math.log(CHECK_GROWTH));
}

/** A state that only grows is about as large as its journal, so a snapshot would write it all again for nothing. */
function needsSnapshot(before: JournalPlace, after: JournalPlace, value: Json): boolean {
  if (checksDue(after) === checksDue(before)) return false;
  return (after.snapshotSize + after.changesSize) * CHECK_GROWTH > 2 * leastSizeOf(value);
}

function nextEntry(before: Json, place: JournalPlace, value: Json): JournalEntry | undefined {
  const changes = diff(before, value);
  if (changes.length === 0) return undefined;
  const number = place.number + 1;
  const entry = { number, text: JSON.stringify(changes), isSnapshot: false };
  if (!needsSnapshot(place, placeAfter(place, entry), value)) return entry;
  return { number, text: JSON.stringify(value), isSnapshot: true };
}

export function planSave(before: SavedState | undefined, value: Json, hasJournal: boolean): Save {
  if (hasJournal && before?.journal) {
    const entry = nextEntry(before.value, before.journal, value);
    const journal = entry ? placeAfter(before.journal, entry) : before.journal;
    return { fields: { journal: entry }, saved: { value, text: before.text, journal } };
  }
  const text = JSON.stringify(value);
  if (!hasJournal || text.length < MIN_JOURNALED_SIZE) return { fields: { state: text }, saved: { value, text } };
  const name = JOURNAL_PREFIX + randomUUID();
  const entry = { number: 1, text, isSnapshot: true };
  return {
    fields: { state: name, journal: entry },
    saved: { value, text: name, journal: placeAfter(undefined, entry) },
  };
}
