// The endings that the server writes itself, and what the `describeStop` option adds to them.
import type { Core } from '../core.ts';
import type { Json } from '../json.ts';
import { handOut } from '../state/capture.ts';
import type { SavedState } from '../state/journal.ts';
import type { TaskRecord } from '../store/contract.ts';
import { statusChange, type StatusChange } from './events.ts';

interface Stop {
  taskState: 'TASK_STATE_CANCELED' | 'TASK_STATE_FAILED';
  /** The server's private copy of the task's last state. */
  state: Json | undefined;
  reason?: string;
}

/** A state that cannot be read must not keep its task from ending. */
export async function readForStop(
  core: Core,
  taskId: string,
  text: string | undefined,
): Promise<SavedState | undefined> {
  if (!core.options.describeStop) return undefined;
  return core.states.read(taskId, text).catch((err: unknown) => {
    core.options.logger?.error({ err, taskId }, 'The state for describeStop could not be read');
    return undefined;
  });
}

export function stopChange({ options }: Core, task: TaskRecord, { taskState, state, reason }: Stop): StatusChange {
  try {
    const description = options.describeStop?.({ taskState, state: state === undefined ? undefined : handOut(state) });
    const parts = [...(reason === undefined ? [] : [{ text: reason }]), ...(description?.parts ?? [])];
    return statusChange(task, taskState, parts.length > 0 ? parts : undefined, { metadata: description?.metadata });
  } catch (err) {
    options.logger?.error({ err, taskId: task.id }, 'describeStop threw, or gave invalid parts');
    return statusChange(task, taskState, reason);
  }
}
