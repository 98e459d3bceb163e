import type { TaskState } from './types.ts';

/** In the order of their protobuf numbers, which stores also use. */
export const TASK_STATES: readonly TaskState[] = [
  'TASK_STATE_UNSPECIFIED',
  'TASK_STATE_SUBMITTED',
  'TASK_STATE_WORKING',
  'TASK_STATE_COMPLETED',
  'TASK_STATE_FAILED',
  'TASK_STATE_CANCELED',
  'TASK_STATE_INPUT_REQUIRED',
  'TASK_STATE_REJECTED',
  'TASK_STATE_AUTH_REQUIRED',
];

/** Completed, failed, cancelled or rejected: the task never changes again. */
export function isTerminal(state: TaskState): boolean {
  return (
    state === 'TASK_STATE_COMPLETED' ||
    state === 'TASK_STATE_FAILED' ||
    state === 'TASK_STATE_CANCELED' ||
    state === 'TASK_STATE_REJECTED'
  );
}

/** The task waits for input or for authorisation. */
export function isInterrupted(state: TaskState): boolean {
  return state === 'TASK_STATE_INPUT_REQUIRED' || state === 'TASK_STATE_AUTH_REQUIRED';
}

/** Terminal or interrupted: where a blocking send returns (§3.2.2). */
export function isSettled(state: TaskState): boolean {
  return isTerminal(state) || isInterrupted(state);
}

/** A2A has no transition table. Ours: a live task may go anywhere but back to the start, and the first end wins. */
export function canTransition(from: TaskState, to: TaskState): boolean {
  if (isTerminal(from) || to === 'TASK_STATE_UNSPECIFIED') return false;
  return to !== 'TASK_STATE_SUBMITTED' || from === to || from === 'TASK_STATE_UNSPECIFIED';
}
