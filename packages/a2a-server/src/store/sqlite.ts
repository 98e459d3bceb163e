import { withDefaults } from '../limits.ts';
import type { TaskStore } from './contract.ts';
import { localStore } from './local-store.ts';
import { SqliteStorage } from './sqlite/storage.ts';
import { invalidOption } from '../invalid-option.ts';

export interface SqliteStoreOptions {
  /**
   * What an acknowledged write survives. `kill`, the default, covers the death of the process; a power loss may undo
   * the last commits but leaves the file sound. `power-loss` covers both, and waits for the disk on each commit.
   */
  durability?: 'kill' | 'power-loss';
  /** Deletes finished tasks after this long. By default nothing is ever deleted. */
  retentionMs?: number;
  /** How long a write waits while another program holds the database's lock. Five seconds by default. */
  busyTimeoutMs?: number;
}

/**
 * Keeps tasks in one SQLite file, which is opened with the server. A second process on the same file is refused.
 *
 * @example
 * await serve(agent, { store: sqliteStore('tasks.db', { retentionMs: 30 * 86_400_000 }) });
 */
export function sqliteStore(path: string, options: SqliteStoreOptions = {}): TaskStore {
  const { durability = 'kill', ...times } = options;
  if (typeof path !== 'string' || path === '') throw invalidOption('sqliteStore needs the path of a database file.');
  if (durability !== 'kill' && durability !== 'power-loss') {
    throw invalidOption('`durability` must be "kill" or "power-loss".');
  }
  const settings = withDefaults({ retentionMs: Infinity, busyTimeoutMs: 5000 }, times);
  return localStore(new SqliteStorage({ path, durability, ...settings }));
}
