import type { JsonSchema } from '@ferrule/core';

/** A schema's local references count from its own root, which is now at this pointer of a larger document. */
export function nestedAt(pointer: string, schema: JsonSchema): JsonSchema {
  const rebase = (key: string, value: unknown): unknown =>
    key === '$ref' && typeof value === 'string' && /^#(\/|$)/.test(value) ? `${pointer}${value.slice(1)}` : value;
  return JSON.parse(JSON.stringify(schema, rebase)) as JsonSchema;
}
