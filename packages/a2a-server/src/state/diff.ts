// Finds what changed between two private copies. They never change, so the same node in both needs no visit.
import { isJsonObject, type Json, type JsonObject } from '../json.ts';
import type { Change, Path } from './changes.ts';

/** How far ahead a list is searched for the place where it matches again, after a removal or an insertion. */
const LOOK_AHEAD = 16;
/** A shorter string is written whole when it grows. */
const MIN_APPENDED_TO = 64;

const areSameKeys = (a: string[], b: string[]): boolean =>
  a.length === b.length && a.every((key, index) => key === b[index]);

/** How many of the first items are the very same nodes. Comparing nothing but objects keeps this loop quick. */
function sharedNodes(a: Json[], b: Json[]): number {
  const length = Math.min(a.length, b.length);
  let count = 0;
  while (count < length && typeof a[count] === 'object' && a[count] === b[count]) count++;
  return count;
}

function areEqualLists(a: Json[], b: Json[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = sharedNodes(a, b); index < a.length; index++) if (!areEqual(a[index], b[index])) return false;
  return true;
}

/** The order of keys counts, as a state must come back as the same text. */
function areEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && areEqualLists(a, b);
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  const keys = Object.keys(a);
  return areSameKeys(keys, Object.keys(b)) && keys.every((key) => areEqual(a[key], b[key]));
}

function diffObjects(before: JsonObject, after: JsonObject, at: Path, changes: Change[]): void {
  const oldKeys = Object.keys(before);
  const newKeys = Object.keys(after);
  const keepsKeys = areSameKeys(oldKeys, newKeys);
  const added: string[] = [];
  for (const key of newKeys) {
    const value = after[key] as Json;
    if (!keepsKeys && !Object.hasOwn(before, key)) {
      added.push(key);
      changes.push({ at: [...at, key], set: value });
    } else if (before[key] !== value) diffValues(before[key] as Json, value, [...at, key], changes);
  }
  if (keepsKeys) return;
  const dropped = oldKeys.filter((key) => !Object.hasOwn(after, key));
  if (dropped.length > 0) changes.push({ at, drop: dropped });
  // Keys that are indexes sort themselves. The others stay in the order in which they were set.
  const replayed = [...oldKeys.filter((key) => Object.hasOwn(after, key)), ...added];
  if (areSameKeys(replayed, newKeys)) return;
  const sorted = Object.keys(Object.fromEntries(replayed.map((key) => [key, null])));
  if (!areSameKeys(sorted, newKeys)) changes.push({ at, order: newKeys });
}

/** How many items after `from` the list holds `item`, or 0 if it is not near. */
function distanceTo(item: Json | undefined, list: Json[], from: number, end: number): number {
  const last = Math.min(from + LOOK_AHEAD, end - 1);
  for (let index = from + 1; index <= last; index++) if (areEqual(item, list[index])) return index - from;
  return 0;
}

function diffLists(before: Json[], after: Json[], at: Path, changes: Change[]): void {
  const start = sharedNodes(before, after);
  let oldEnd = before.length;
  let newEnd = after.length;
  while (oldEnd > start && newEnd > start && areEqual(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    newEnd--;
  }
  // The changes so far have made the list equal to `after` up to `from`. The rest of it is `before` from `old` on.
  let old = start;
  let from = start;
  while (old < oldEnd && from < newEnd) {
    if (areEqual(before[old], after[from])) {
      old++;
      from++;
      continue;
    }
    // If the next items match, this one was edited, even though its new value may be found further on.
    const isEdit = old + 1 < oldEnd && from + 1 < newEnd && areEqual(before[old + 1], after[from + 1]);
    const removed = isEdit ? 0 : distanceTo(after[from], before, old, oldEnd);
    const inserted = isEdit || removed > 0 ? 0 : distanceTo(before[old], after, from, newEnd);
    if (removed + inserted > 0) {
      changes.push({ at, from, remove: removed, insert: after.slice(from, from + inserted) });
      old += removed;
      from += inserted;
    } else {
      diffValues(before[old] as Json, after[from] as Json, [...at, from], changes);
      old++;
      from++;
    }
  }
  if (old < oldEnd || from < newEnd)
    changes.push({ at, from, remove: oldEnd - old, insert: after.slice(from, newEnd) });
}

function diffValues(before: Json, after: Json, at: Path, changes: Change[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, at, changes);
  if (isJsonObject(before) && isJsonObject(after)) return diffObjects(before, after, at, changes);
  const areStrings = typeof before === 'string' && typeof after === 'string';
  if (areStrings && before.length >= MIN_APPENDED_TO && after.startsWith(before))
    changes.push({ at, append: after.slice(before.length) });
  else changes.push({ at, set: after });
}

export function diff(before: Json, after: Json): Change[] {
  const changes: Change[] = [];
  diffValues(before, after, [], changes);
  return changes;
}
