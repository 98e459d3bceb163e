// Helpers for reading JSON whose shape is not yet known.

/** Of parts and the other lists in a request or an artifact. */
export const MAX_LIST_LENGTH = 100_000;

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

/** A copy without the members that are undefined or null. */
export function compact<T extends object>(value: T): T {
  const copy: Fields = {};
  for (const [key, member] of Object.entries(value)) if (member != null && key !== '__proto__') copy[key] = member;
  return copy as T;
}

export function mapValues<T, U>(record: Record<string, T>, change: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
