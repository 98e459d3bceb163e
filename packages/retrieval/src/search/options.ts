import { FerruleError } from '@ferrule/core';

export interface SearchOptions {
  /** The most results. Default 5. */
  limit?: number;
  /** Stops the search. */
  signal?: AbortSignal;
}

/** A request may be a whole pasted document, and each of its words costs a look-up. */
const MAX_QUERY_CHARS = 4000;

export function checkCount(name: string, value: number, least: number): number {
  if (value >= least && (Number.isInteger(value) || value === Infinity)) return value;
  throw new FerruleError('invalid-option', `${name} must be a whole number, ${least} or more, not ${value}.`);
}

/** A long query keeps its two ends, as the question comes before or after what was pasted. */
export function readSearch(query: string, { limit = 5, signal }: SearchOptions = {}): { text: string; limit: number } {
  if (typeof query !== 'string') throw new FerruleError('invalid-input', 'The query must be a string.');
  signal?.throwIfAborted();
  const half = MAX_QUERY_CHARS / 2;
  const text = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query;
  return { text: text.trim().toWellFormed(), limit: checkCount('limit', limit, 0) };
}
