import { isObject, type Json } from './json.ts';
import type { Pause, Result } from './tool.ts';

/** A failure that is meant for the caller, or for the model, to read. */
export function errorResult(text: string): Result {
  return { type: 'result', content: [{ type: 'text', text }], isError: true };
}

export function isOutcome(value: unknown): value is Result | Pause {
  if (!isObject(value)) return false;
  return value.type === 'result'
    ? Array.isArray(value.content)
    : value.type === 'pause' && Array.isArray(value.questions);
}

/** The round trip makes the value what a store would give back, so that a resumed run sees the same. */
export function jsonResult(value: unknown): Result {
  const json = JSON.parse(JSON.stringify(value)) as Json;
  return { type: 'result', content: [{ type: 'json', value: json }] };
}
