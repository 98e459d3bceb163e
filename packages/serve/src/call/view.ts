// One call of a served tool, as it stands now. MCP and plain HTTP show its view. Chat shows its stage, and folds the
// task's log for the rest. A2A shows the task itself.
import {
  isInterrupted,
  isTerminal,
  readQuestions,
  textOf,
  toContent,
  TOOL_EXTENSION,
  type Message,
  type Metadata,
  type Task,
  type TaskState,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { Content, Question } from '@ferrule/core';

const PARTLY_DONE = 'Some of its steps had already run, and are not undone.';

/** Each face has its own words for these on the wire. */
export type CallStage =
  | 'working'
  /** It goes on by itself at a set time. */
  | 'sleeping'
  /** It goes on by itself once an audience has decided. */
  | 'awaiting-decision'
  /** It has questions for its caller. */
  | 'asking'
  | 'completed'
  | 'failed'
  | 'canceled';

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

export function stageOf(state: TaskState, message: Message | undefined): CallStage {
  if (state === 'TASK_STATE_COMPLETED') return 'completed';
  if (isTerminal(state)) return state === 'TASK_STATE_CANCELED' ? 'canceled' : 'failed';
  const { waiting } = statusDataOf(message);
  if (!isInterrupted(state)) return waiting ? 'sleeping' : 'working';
  return waiting && readQuestions(message).length === 0 ? 'awaiting-decision' : 'asking';
}

export function viewOf(task: Task): CallView {
  const { id } = task;
  const { state, message } = task.status;
  const stage = stageOf(state, message);
  const { until, audiences: awaiting } = statusDataOf(message).waiting ?? {};
  if (stage === 'working' || stage === 'sleeping') return { id, status: 'working', until };
  if (stage === 'asking' || stage === 'awaiting-decision')
    return { id, status: 'waiting', questions: readQuestions(message) as Question[], awaiting };
  if (stage === 'completed') return { id, status: 'completed', content: resultOf(task) };
  const { code, partlyDone } = statusDataOf(task);
  // What ran is remembered: a bare error would invite the caller's model to make the whole call again.
  const error = [textOf(message?.parts), partlyDone && PARTLY_DONE].filter(Boolean).join('\n');
  if (stage === 'canceled') return { id, status: 'canceled', error };
  return { id, status: 'failed', error, code };
}
