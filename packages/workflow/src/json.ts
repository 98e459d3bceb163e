import { FerruleError, type Json } from '@ferrule/core';

const MAX_NESTING = 128;

class NotJson extends Error {}

function kindOf(value: unknown): string {
  if (typeof value === 'object') return `a ${(value as object).constructor?.name ?? 'class instance'}`;
  return typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
}

function copy(value: unknown, path: string, depth: number): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return value as Json;
  if (depth > MAX_NESTING) throw new NotJson(`it holds itself, or nests deeper than ${MAX_NESTING} levels`);
  if (Array.isArray(value)) return Array.from(value, (item, index) => copy(item, `${path}[${index}]`, depth + 1));
  const isPlain =
    typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);
  if (!isPlain) throw new NotJson(`${path.replace(/^\./, '') || 'it'} is ${kindOf(value)}`);
  const fields = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return Object.fromEntries(fields.map(([key, item]) => [key, copy(item, `${path}.${key}`, depth + 1)]));
}

/**
 * A copy to store. A value that would come back as another type, as a `Date` would, is refused: the code after the
 * step would work on the first entry and break on the next. `what` begins the error's sentence.
 */
export function toStorable(value: unknown, what: string): Json {
  try {
    return copy(value, '', 0);
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
    throw new FerruleError('invalid-output', `${what} is not JSON: ${error.message}.`);
  }
}
