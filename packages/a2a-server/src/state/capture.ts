// The server's private copy of a handler's state. Nothing ever changes such a copy, so copies can share their parts.
import { isJsonObject, setMember, type Json, type JsonObject } from '../json.ts';
import { createTag } from './tag.ts';

/** An own, non-enumerable property that promises that nothing under its object ever changes. */
const IMMUTABLE = Symbol.for('ferrule.immutable');

/** The copy of each immutable node. Such a copy is immutable too, and is its own copy. */
const copies = createTag<Json>();

/** What each copy of an immutable list was made from. */
const originals = createTag<unknown[]>();

function isImmutable(node: object): boolean {
  return Object.hasOwn(node, IMMUTABLE) && !Object.prototype.propertyIsEnumerable.call(node, IMMUTABLE);
}

/** Dates, class instances and the like are left to `JSON.stringify`, which knows their rules. */
function throughText(value: unknown): Json | undefined {
  const text = JSON.stringify(value) as string | undefined;
  return text === undefined ? undefined : (JSON.parse(text) as Json);
}

function isPlainObject(node: object): node is Record<string, unknown> {
  const prototype: unknown = Object.getPrototypeOf(node);
  // `JSON.rawJSON` makes objects that have no prototype.
  return prototype === Object.prototype || (prototype === null && !('rawJSON' in node));
}

/** A list that grew, or had an item replaced, has the other items where they were, which saves looking them up. */
function copyList(list: unknown[], before: Json | undefined): Json[] {
  const earlier = Array.isArray(before) ? before : [];
  const original = originals.get(earlier) ?? [];
  const { length } = list;
  const shared = Math.min(length, original.length);
  const copy = earlier.slice(0, shared);
  for (let index = 0; index < shared; index++)
    if (list[index] !== original[index]) copy[index] = copyValue(list[index], earlier[index]) ?? null;
  for (let index = shared; index < length; index++) copy.push(copyValue(list[index], earlier[index]) ?? null);
  return copy;
}

function copyNode(node: object, before: Json | undefined): Json | undefined {
  if (typeof (node as { toJSON?: unknown }).toJSON === 'function') return throughText(node);
  if (Array.isArray(node)) return copyList(node, before);
  if (!isPlainObject(node)) return throughText(node);
  const object: JsonObject = {};
  const earlier = isJsonObject(before) ? before : undefined;
  for (const key of Object.keys(node)) {
    const member = copyValue(node[key], earlier?.[key]);
    if (member !== undefined) setMember(object, key, member);
  }
  return object;
}

/** `before` is what stood in the value's place in an earlier copy. */
function copyValue(value: unknown, before: Json | undefined): Json | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null || value === undefined) return value;
  // Adding zero turns -0 into 0, as JSON does.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object') return throughText(value);
  const known = copies.get(value);
  if (known !== undefined) return known;
  const copy = copyNode(value, before);
  if (typeof copy !== 'object' || copy === null || !isImmutable(value)) return copy;
  copies.set(value, copy);
  copies.set(copy, copy);
  if (Array.isArray(copy) && Array.isArray(value) && !('toJSON' in value)) originals.set(copy, value);
  return copy;
}

/**
 * Gives what `JSON.parse(JSON.stringify(state))` would. An immutable node is visited only the first time. With
 * `before`, the copy of the last state, it is quicker.
 */
export function capture(state: unknown, before?: Json): Json {
  let copy: Json | undefined;
  try {
    copy = copyValue(state, before);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The stack overflowed, most likely in a circle, which `JSON.stringify` names.
    JSON.stringify(state);
    throw error;
  }
  if (copy === undefined) throw new TypeError("A turn's state must be a JSON value.");
  return copy;
}

/** A copy that a handler may change. It shares the immutable nodes, so the next save skips them. */
export function handOut(copy: Json): Json {
  if (typeof copy !== 'object' || copy === null || copies.get(copy)) return copy;
  if (!isJsonObject(copy)) return copy.map(handOut);
  const object: JsonObject = {};
  for (const key of Object.keys(copy)) setMember(object, key, handOut(copy[key] as Json));
  return object;
}
