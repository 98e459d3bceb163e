import type { Part } from './types.ts';

/** The text parts, one to a line. */
export function textOf(parts: readonly Part[] = []): string {
  return parts
    .filter((part) => part.text !== undefined)
    .map((part) => part.text)
    .join('\n');
}
