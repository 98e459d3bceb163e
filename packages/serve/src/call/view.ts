// One call of a served tool, as every face but A2A sees it. The faces hold no state: each call is a task in the store.
import {
  isInterrupted,
  isSettled,
  readQuestions,
  textOf,
  toContent,
  TOOL_EXTENSION,
  type Metadata,
  type Task,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { Content, Question } from '@ferrule/core';

const PARTLY_DONE = 'Some of its steps had already run, and are not undone.';

export type CallView = { id: string } &
  /** With `until`, it sleeps to that ISO time. */
  (
    | { status: 'working'; until?: string }
    /** With no question it waits for the decision of the audiences in `awaiting`, and goes on by itself. */
    | { status: 'waiting'; questions: Question[]; awaiting?: string[] }
    | { status: 'completed'; content: Content[] }
    | { status: 'failed'; error: string; code?: string }
    /** `error` tells which approved actions had run. It may be empty. */
    | { status: 'canceled'; error: string }
  );

/** What `serve` says on a status event, in its message, or in an ended task's metadata. */
export function statusDataOf(holder: { metadata?: Metadata } | undefined): ToolExtension['status'] {
  return holder?.metadata?.[TOOL_EXTENSION] ?? {};
}

export function resultOf(task: Task): Content[] {
  return (task.artifacts ?? []).flatMap(({ parts }) => parts.map(toContent));
}

export function viewOf(task: Task): CallView {
  const { id } = task;
  const { state, message } = task.status;
  const { until, audiences: awaiting } = statusDataOf(message).waiting ?? {};
  if (isInterrupted(state)) return { id, status: 'waiting', questions: readQuestions(message) as Question[], awaiting };
  if (!isSettled(state)) return { id, status: 'working', until };
  if (state === 'TASK_STATE_COMPLETED') return { id, status: 'completed', content: resultOf(task) };
  const { code, partlyDone } = statusDataOf(task);
  // What ran is remembered: a bare error would invite the caller's model to make the whole call again.
  const error = [textOf(message?.parts), partlyDone && PARTLY_DONE].filter(Boolean).join('\n');
  if (state === 'TASK_STATE_CANCELED') return { id, status: 'canceled', error };
  return { id, status: 'failed', error, code };
}
