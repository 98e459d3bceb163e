import { textOf, type RunEvent } from '@ferrule/core';
import { cutText } from './trail.ts';

/**
 * Which inner steps callers see. `true` shows each call with its input, result, timing and tokens, and the reasoning.
 * `'names'` shows only which tool runs, and how it ended. A function gets what `true` would show, and gives true to show
 * it, a changed event, or anything else to hide it.
 */
export type ShareSteps = boolean | 'names' | ((event: RunEvent) => RunEvent | boolean | undefined);

const MAX_SHARED_CHARS = 20_000;

/** An exception is for the operator alone, and files come with the task's result. */
function withoutPrivateParts(event: RunEvent): RunEvent {
  if (event.type !== 'call-end') return event;
  const { exception: _exception, error, result, ...ending } = event;
  if ('exception' in event) return { ...ending, error: 'It failed with an internal error.' };
  const text = result && textOf(result);
  const isSmall = text !== undefined && text.length <= MAX_SHARED_CHARS && result!.every(({ type }) => type !== 'file');
  return {
    ...ending,
    ...(error !== undefined && { error: cutText(error, MAX_SHARED_CHARS) }),
    ...(text !== undefined && { result: isSmall ? result : [{ type: 'text', text: cutText(text, MAX_SHARED_CHARS) }] }),
  };
}

function namesOnly(event: RunEvent): RunEvent | undefined {
  if (event.type === 'call-start') return { ...event, input: null };
  if (event.type !== 'call-end') return undefined;
  const { type, path, callId, outcome, durationMs, declined } = event;
  return { type, path, callId, outcome, durationMs, declined };
}

/** The step as its caller may see it, if at all. */
export function sharedStep(event: RunEvent, shareSteps: ShareSteps): RunEvent | undefined {
  if (!shareSteps) return undefined;
  if (shareSteps === 'names') return namesOnly(event);
  const shared = withoutPrivateParts(event);
  const verdict = shareSteps === true || shareSteps(shared);
  if (verdict === true) return shared;
  return verdict && typeof verdict.type === 'string' ? verdict : undefined;
}
