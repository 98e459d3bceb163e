import { createHash } from 'node:crypto';
import type { Json } from '@ferrule/core';
import { exactNumber, LONG_INTEGER, parseExactJson } from '@ferrule/core/internal';

export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

export function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Whether the value holds an integer that `exactNumber` keeps as a string. */
export function holdsLongInteger(value: Json): boolean {
  if (typeof value === 'string') return LONG_INTEGER.test(value) && typeof exactNumber(value) === 'string';
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsLongInteger);
}

/** Undefined when the text is not JSON. An integer that a number would round becomes a string of its digits. */
export function parseJson(text: string): Json | undefined {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}

/** Replaces each half of a character in the strings of a JSON value. What needs no change is not copied. */
export function wellFormed<T>(value: T): T {
  if (typeof value === 'string') return value.toWellFormed() as T;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  const mended = entries.map(([key, item]) => [key.toWellFormed(), wellFormed(item as unknown)] as const);
  if (mended.every(([key, item], index) => key === entries[index]![0] && Object.is(item, entries[index]![1])))
    return value;
  return (Array.isArray(value) ? mended.map(([, item]) => item) : Object.fromEntries(mended)) as T;
}

export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as T;
}

/** Objects merge and null removes a field. Anything else is replaced. RFC 7396. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(asObject(target)));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** Letters and digits that depend on the text alone. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
