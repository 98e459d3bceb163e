// Every caller's tasks, with their private state, for whoever operates the server.
import type { Task, TaskState } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import type { Json } from '../json.ts';
import { taskOf } from '../log.ts';
import { handOut } from '../state/capture.ts';
import type { TaskRecord } from '../store/contract.ts';
import { ownerPrefixOf, readOwner } from './scope.ts';

export interface TaskFacts {
  id: string;
  contextId: string;
  callerId: string | undefined;
  tenant: string | undefined;
  state: TaskState;
  /** When its status last changed. */
  updatedAt: Date;
}

export interface TaskDetails extends TaskFacts {
  task: Task;
  savedState: Json | undefined;
  /** Whether its cancel hook has yet to succeed. */
  isCanceling: boolean;
}

export interface OverviewFilter {
  state?: TaskState;
  /** In any tenant. */
  callerId?: string;
  updatedBefore?: Date;
  /** The last id of the page before. */
  afterId?: string;
  limit: number;
}

/** It checks nobody's rights: that is for the routes which offer it. */
export interface Overview {
  /** Newest first. */
  list(filter: OverviewFilter): Promise<TaskFacts[]>;
  get(taskId: string): Promise<TaskDetails | undefined>;
  /** The task that holds this message, among those of the given task's owner. */
  findMessage(taskId: string, messageId: string): Promise<string | undefined>;
  /** Whether no task was created after this one in its context. */
  isLatest(taskId: string): Promise<boolean>;
  /** Deletes a task with its events, files, state, mail, message ids and pushes. False while it is open or being cancelled. */
  delete(taskId: string): Promise<boolean>;
}

function factsOf({ id, contextId, owner, state, statusTimeMs }: TaskRecord): TaskFacts {
  return { id, contextId, ...readOwner(owner), state, updatedAt: new Date(statusTimeMs) };
}

async function getDetails({ store, states }: Core, taskId: string): Promise<TaskDetails | undefined> {
  const [stored, progress] = await Promise.all([store.load(taskId), store.peek(taskId)]);
  if (!stored) return undefined;
  const saved = await store.unlessDeleted(taskId, () => states.read(taskId, stored.savedState));
  // If the task ended between the two reads, nothing is known of its hook yet.
  const isCanceling = progress?.hasCancel === true || progress?.state !== stored.state;
  return {
    ...factsOf(stored),
    task: taskOf(stored.events),
    savedState: saved && (handOut(saved.value) as Json),
    isCanceling,
  };
}

/** Undefined for a store without the ability `overview`. */
export function createOverview(core: Core): Overview | undefined {
  const { store, states, summaries } = core;
  const { connection } = store;
  if (!store.has('overview')) return undefined;
  return {
    async list({ state, callerId, updatedBefore, afterId, limit }) {
      const ownerPrefix = callerId === undefined ? undefined : ownerPrefixOf(callerId);
      const query = { state, ownerPrefix, beforeMs: updatedBefore?.getTime(), beforeId: afterId, limit };
      return ((await connection.listAll?.(query)) ?? []).map(factsOf);
    },
    get: (taskId) => getDetails(core, taskId),
    async findMessage(taskId, messageId) {
      const task = await store.get(taskId);
      return task && connection.findMessage(task.owner, messageId);
    },
    async isLatest(taskId) {
      const task = await store.get(taskId);
      const [latest] = task ? await connection.earlier({ ...task, ordinal: Number.MAX_SAFE_INTEGER }, 1) : [];
      return latest?.id === taskId;
    },
    async delete(taskId) {
      const isDeleted = (await connection.deleteTask?.(taskId)) === true;
      if (isDeleted) for (const cache of [states, summaries]) cache.forget(taskId);
      return isDeleted;
    },
  };
}
