import { withDefaults } from '../limits.ts';
import type { TaskStore } from './contract.ts';
import { localStore } from './local-store.ts';
import { MemoryStorage } from './memory/storage.ts';

export interface MemoryStoreOptions {
  /** How long a finished task is kept. One hour by default. */
  retentionMs?: number;
  /** Past either, the tasks that finished first are dropped. By default 10,000 tasks and 256 MiB. */
  limits?: { finishedTasks?: number; finishedBytes?: number };
}

/**
 * Keeps tasks until the process ends. Unfinished tasks, and those with work left to do, never expire.
 *
 * @example
 * await createA2AServer({ card, handler, store: memoryStore({ retentionMs: 60_000 }) });
 */
export function memoryStore({ retentionMs, limits }: MemoryStoreOptions = {}): TaskStore {
  const defaults = { retentionMs: 3_600_000, finishedTasks: 10_000, finishedBytes: 256 * 1024 * 1024 };
  return localStore(new MemoryStorage(withDefaults(defaults, { ...limits, retentionMs })));
}
