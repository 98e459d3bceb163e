// What a turn may read of the tasks before its own.
import type { Task } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { taskOf } from '../log.ts';
import { handOut } from '../state/capture.ts';
import type { TaskRecord } from '../store/contract.ts';

const DEFAULT_LIMIT = 20;

export async function earlierTasks({ store }: Core, task: TaskRecord, limit: number = DEFAULT_LIMIT): Promise<Task[]> {
  if (!Number.isSafeInteger(limit) || limit < 0) throw new TypeError('`limit` must be a whole number.');
  const tasks = await store.wholeTasks(await store.connection.earlier(task, limit));
  return tasks.map(({ events }) => taskOf(events));
}

export async function earlierStates(
  core: Core,
  task: TaskRecord,
  limit?: number,
): Promise<{ task: Task; state: unknown }[]> {
  const { store, states } = core;
  const stateOf = async ({ id }: Task): Promise<unknown> => {
    const text = (await store.peek(id))?.savedState;
    const saved = await store.unlessDeleted(id, () => states.read(id, text));
    return saved && handOut(saved.value);
  };
  const tasks = await earlierTasks(core, task, limit);
  return Promise.all(tasks.map(async (each) => ({ task: each, state: await stateOf(each) })));
}
