import { FerruleError } from '@ferrule/core';
import { malformedCall, refusal, type RawReply } from './reply.ts';

/** What a provider's stop reason means. */
export type Ending = 'stop' | 'length' | 'paused' | 'blocked' | 'malformed' | 'unfinished';

export function unfinished(reason: string): FerruleError {
  return new FerruleError('invalid-output', `The provider stopped before the reply was finished (${reason}).`);
}

export function lookUp<Value>(table: Record<string, Value>, key: unknown): Value | undefined {
  return typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Throws unless the reply can be used. A reason that is not in the table is never taken for success. */
export function finishOf(endings: Record<string, Ending>, reason: string): RawReply['finish'] {
  return finishFor(lookUp(endings, reason) ?? 'unfinished', reason);
}

/** Throws unless the reply can be used. */
export function finishFor(ending: Ending, reason: string): RawReply['finish'] {
  if (ending === 'blocked') throw refusal(`the reply was blocked (${reason}).`);
  if (ending === 'malformed') throw malformedCall(reason);
  if (ending === 'unfinished') throw unfinished(reason);
  return ending;
}
