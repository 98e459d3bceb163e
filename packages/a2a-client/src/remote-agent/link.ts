import { untilAborted } from '../abort.ts';
import type { A2AClient } from '../client.ts';
import { A2AClientError } from '../error.ts';
import type { Traits } from './card.ts';

/** One remote agent, as the parts of `remoteAgent` share it. */
export interface Link extends Traits {
  client: A2AClient;
  unreachableMs: number;
  attachments: boolean;
  keepContext: boolean;
}

const FIRST_DELAY_MS = 50;
const LONGEST_DELAY_MS = 2000;

export function refused(error: unknown, ...reasons: string[]): boolean {
  return error instanceof A2AClientError && error.outcome === 'refused' && reasons.includes(error.reason ?? '');
}

/** The agent is down, busy or restarting, as opposed to having said no. */
export function isPassing(error: unknown): boolean {
  return error instanceof A2AClientError && error.code !== 'limit' && (error.outcome === 'unknown' || error.retryable);
}

/** Waits longer with each attempt, counted from 0. */
export function backOff(attempt: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 1.5 ** attempt));
  return untilAborted(promise, signal).finally(() => clearTimeout(timer));
}
