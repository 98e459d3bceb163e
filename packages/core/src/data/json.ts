export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** JSON Schema 2020-12, unless its `$schema` names an older draft. */
export type JsonSchema = { [keyword: string]: unknown };

/** @internal */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equality that ignores key order, which stores do not always keep. @internal */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameJson(a[key], b[key]));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** The same text for equal JSON, whatever its key order. Digests of it are stored, so it must not change. @internal */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}

/**
 * Copies arrays and plain objects, and leaves alone what a schema may have made of them, such as a `URL`.
 * @internal
 */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key of Object.keys(copy)) copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** A record of state as a store would give it back: without its undefined fields. @internal */
export function withoutUndefined<T extends object>(record: T): T & Json {
  const kept: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) kept[key] = record[key];
  return kept as T & Json;
}
