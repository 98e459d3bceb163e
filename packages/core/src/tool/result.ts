import { FerruleError } from '../error.ts';
import { isObject, type Json } from '../data/json.ts';
import type { Pause, Result } from './tool.ts';

/** For a pause that has neither a question nor a time. */
export const DEFAULT_RETRY_MS = 1000;

export function textResult(text: string): Result {
  return { type: 'result', content: [{ type: 'text', text }] };
}

/**
 * A failure that is meant for the caller, or for the model, to read.
 *
 * @example
 * if (!order) return errorResult('There is no such order.');
 */
export function errorResult(text: string): Result {
  return { ...textResult(text), isError: true };
}

export function isOutcome(value: unknown): value is Result | Pause {
  if (!isObject(value)) return false;
  return value.type === 'result'
    ? Array.isArray(value.content)
    : value.type === 'pause' && Array.isArray(value.questions);
}

/** The round trip makes the value what a store would give back, so that a resumed run sees the same. */
export function jsonResult(value: unknown, tool: string): Result {
  try {
    return { type: 'result', content: [{ type: 'json', value: JSON.parse(JSON.stringify(value)) as Json }] };
  } catch (cause) {
    // It must not read as a failure of the action, which a model would try again.
    const message = `${tool} ran, and must not be run again, but its result is not JSON: ${(cause as Error).message}`;
    throw new FerruleError('invalid-output', message, { cause });
  }
}

export function withText(result: Result, text: string): Result {
  return { ...result, content: [...result.content, { type: 'text', text }] };
}
