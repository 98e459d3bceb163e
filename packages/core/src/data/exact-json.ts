// JSON from outside may hold 64-bit ids, and a rounded id names another thing.
import type { Json } from './json.ts';

/** @internal */
export const LONG_INTEGER: RegExp = /^(-?\d{16,})(?:\.0+)?$/;

/** The number that a literal stands for, or its digits as a string if a number would change them. @internal */
export function exactNumber(literal: string): number | string {
  const digits = LONG_INTEGER.exec(literal)?.[1];
  return digits === undefined || String(Number(digits)) === digits ? Number(literal) : digits;
}

function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && context?.source ? exactNumber(context.source) : value;
}

/** `JSON.parse`, but an integer that a number would round becomes a string of its digits. @internal */
export function parseExactJson(text: string): Json {
  return JSON.parse(text, /\d{16}/.test(text) ? keepDigits : undefined) as Json;
}
