import type { Task } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { taskOf } from '../log.ts';
import { owned, taskNotFound } from './scope.ts';
import type { TaskRecord } from '../store/contract.ts';

/** A task as it stood after `seq` events. */
export interface TaskSnapshot {
  task: Task;
  seq: number;
}

/** Without the history, this costs only what the log has gained since it was last read. */
export async function readTask(core: Core, record: TaskRecord, needsHistory: boolean): Promise<TaskSnapshot> {
  if (needsHistory) {
    const { events, seq } = owned(await core.store.load(record.id), record.owner, record.id);
    return { task: taskOf(events), seq };
  }
  const snapshot = await core.summaries.readTask(record);
  if (!snapshot) throw taskNotFound(record.id);
  return snapshot;
}
