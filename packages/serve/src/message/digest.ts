import { hash } from 'node:crypto';
import { isObject } from '@ferrule/core/internal';

function withSortedKeys(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** The same for the same JSON, whatever the order of its keys. Digests are stored, so their form must not change. */
export function digestOf(value: unknown, encoding: 'base64url' | 'hex' = 'base64url'): string {
  return hash('sha256', JSON.stringify(value, withSortedKeys), encoding);
}
