// A gateway may route or authorize by an argument's `Mcp-Param-*` header, so the two must agree (SEP-2243).
// The MCP library checks this only for its high-level server.
import type { JsonSchema } from '@ferrule/core';

const ENCODED = /^=\?base64\?(.*)\?=$/;

function agrees(header: string | null, value: unknown): boolean {
  if (header === null) return false;
  const base64 = ENCODED.exec(header)?.[1];
  const text = base64 === undefined ? header : Buffer.from(base64, 'base64').toString();
  // Node's decoder passes over bad characters, which another reader may take differently.
  if (base64 !== undefined && Buffer.from(text).toString('base64') !== base64) return false;
  if (typeof value === 'number') return /^-?\d+(\.\d+)?$/.test(text) && Number(text) === value;
  return typeof value !== 'object' && text === String(value as string | boolean);
}

/** The name of the first header that is missing, or says something other than its argument. */
export function mismatchedHeader(schema: JsonSchema, value: unknown, headers: Headers): string | undefined {
  if (value === undefined || value === null) return undefined;
  const declared = schema['x-mcp-header'];
  if (typeof declared === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(declared)) {
    const name = `Mcp-Param-${declared}`;
    if (!agrees(headers.get(name), value)) return name;
  }
  for (const [key, field] of Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>)) {
    if (!field || !Object.hasOwn(value, key)) continue;
    const name = mismatchedHeader(field, (value as Record<string, unknown>)[key], headers);
    if (name) return name;
  }
  return undefined;
}
