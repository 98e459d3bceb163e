// A task's log: one JSON text for each event.
import {
  TaskFold,
  type Message,
  type StreamResponse,
  type Task,
  type TaskArtifactUpdateEvent,
  type TaskState,
  type TaskStatus,
  type TaskStatusUpdateEvent,
} from '@ferrule/a2a-protocol';

/** @internal */
export type WithoutIds<Update> = Omit<Update, 'taskId' | 'contextId'>;

/**
 * The first entry is the task. A `message` is a later message of the caller: part of the history, but of no stream.
 * Updates are stored without the task's ids, which would be half the size of a small chunk.
 * `direct` marks the ending of a task whose whole answer is the message in that status.
 */
export interface LogEntry extends Pick<StreamResponse, 'task' | 'message'> {
  statusUpdate?: WithoutIds<TaskStatusUpdateEvent>;
  artifactUpdate?: WithoutIds<TaskArtifactUpdateEvent>;
  direct?: true;
}

export interface TaskView {
  historyLength?: number;
  /** True by default. */
  includeArtifacts?: boolean;
}

export const readEntry = (text: string): LogEntry => JSON.parse(text) as LogEntry;

/** Undefined for an entry that no stream or push carries. */
export function eventOf(text: string, taskId: string, contextId: string): StreamResponse | undefined {
  const { task, statusUpdate, artifactUpdate } = readEntry(text);
  if (statusUpdate) return { statusUpdate: { taskId, contextId, ...statusUpdate } };
  if (artifactUpdate) return { artifactUpdate: { taskId, contextId, ...artifactUpdate } };
  return task && { task };
}

/** A fold that has its task takes no ids from an update. */
export function applyEntry(fold: TaskFold, entry: LogEntry): void {
  fold.apply(entry as StreamResponse);
}

export function taskOf(events: string[], view: TaskView = {}): Task {
  const fold = new TaskFold();
  for (const text of events) {
    const entry = readEntry(text);
    if (view.includeArtifacts !== false || !entry.artifactUpdate) applyEntry(fold, entry);
  }
  return limitHistory(fold.task as Task, view.historyLength);
}

/** §3.2.4. Changes the task. */
export function limitHistory(task: Task, length: number | undefined): Task {
  if (length === 0) delete task.history;
  else if (length !== undefined) task.history = task.history?.slice(-length);
  return task;
}

/** The answer as a Message that refers to no task, if the entry is such an ending. */
export function directReply(entry: LogEntry): Message | undefined {
  if (!entry.direct || !entry.statusUpdate?.status.message) return undefined;
  const { taskId: _, ...message } = entry.statusUpdate.status.message;
  return message;
}

let last = { timeMs: 0, timestamp: '' };

/** A status for now, in the two forms that an event and a store need. */
export function stamp(
  state: TaskState,
  message?: Message,
): { status: TaskStatus; row: { state: TaskState; timeMs: number } } {
  const timeMs = Date.now();
  if (timeMs !== last.timeMs) last = { timeMs, timestamp: new Date(timeMs).toISOString() };
  return { status: { state, message, timestamp: last.timestamp }, row: { state, timeMs } };
}
