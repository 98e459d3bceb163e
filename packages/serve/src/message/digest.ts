import { hash } from 'node:crypto';
import { sortedJson } from '@ferrule/core/internal';

/** The same for the same JSON, whatever the order of its keys. Digests are stored, so their form must not change. */
export function digestOf(value: unknown, encoding: 'base64url' | 'hex' = 'base64url'): string {
  return hash('sha256', sortedJson(value), encoding);
}
