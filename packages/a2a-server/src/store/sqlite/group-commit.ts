import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { isBusy } from './file.ts';

const BUSY_POLL_MS = 10;

interface Pending {
  change(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  busySinceMs?: number;
}

export interface GroupHooks {
  /** Runs last in each transaction. */
  beforeCommit(): void;
  afterRollback(): void;
}

/** Puts all the changes of one event-loop turn in one transaction. A lone change waits for no timer. */
export class GroupCommit {
  readonly #database: DatabaseSync;
  readonly #begin: StatementSync;
  readonly #commit: StatementSync;
  readonly #busyTimeoutMs: number;
  readonly #hooks: GroupHooks;
  #queue: Pending[] = [];

  constructor(database: DatabaseSync, busyTimeoutMs: number, hooks: GroupHooks) {
    this.#database = database;
    this.#begin = database.prepare('BEGIN IMMEDIATE');
    this.#commit = database.prepare('COMMIT');
    this.#busyTimeoutMs = busyTimeoutMs;
    this.#hooks = hooks;
  }

  run<T>(change: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#queue.push({ change, resolve, reject }) === 1) setImmediate(this.#flush);
    });
  }

  /** Resolves when everything queued so far has been committed or refused. */
  async drain(): Promise<void> {
    if (this.#queue.length > 0) await Promise.allSettled([this.run(() => {})]);
  }

  readonly #flush = (): void => {
    const group = this.#queue;
    this.#queue = [];
    try {
      this.#transact(group);
    } catch (error) {
      if (isBusy(error)) this.#waitForLock(group, error);
      else this.#isolate(group);
    }
  };

  #transact(group: Pending[]): void {
    this.#begin.run();
    try {
      const results = group.map((pending) => pending.change());
      this.#hooks.beforeCommit();
      this.#commit.run();
      group.forEach((pending, index) => pending.resolve(results[index]));
    } catch (error) {
      this.#hooks.afterRollback();
      try {
        this.#database.exec('ROLLBACK');
      } catch {
        // After a full disk or an I/O error, SQLite has rolled back by itself.
      }
      throw error;
    }
  }

  /** One change that does not fit on the disk must not fail those that do. */
  #isolate(group: Pending[]): void {
    for (const pending of group) {
      try {
        this.#transact([pending]);
      } catch (error) {
        pending.reject(error);
      }
    }
  }

  #waitForLock(group: Pending[], error: unknown): void {
    const now = performance.now();
    for (const pending of group) {
      if (now - (pending.busySinceMs ??= now) >= this.#busyTimeoutMs) pending.reject(error);
      else this.#queue.push(pending);
    }
    if (this.#queue.length > 0) setTimeout(this.#flush, BUSY_POLL_MS);
  }
}
