// The real SQLite and memory stores, opened one layer down, where every commit can be the process's last.
// That layer is imported by path on purpose: an export would be a promise to users, and only the simulation needs it.
import type { TaskStore, TaskWrite } from '@ferrule/a2a-server';
import { localStore } from '../../../../packages/a2a-server/src/store/local-store.ts';
import { MemoryStorage } from '../../../../packages/a2a-server/src/store/memory/storage.ts';
import { SqliteStorage } from '../../../../packages/a2a-server/src/store/sqlite/storage.ts';
import type { Storage } from '../../../../packages/a2a-server/src/store/storage.ts';
import { never, Process } from './process.ts';

export type CrashPoint = 'before a commit' | 'after a commit';

export interface DiskHooks {
  /** Asked at each commit. */
  crashPoint(): CrashPoint | undefined;
  crash(point: CrashPoint): void;
  onWrite(write: TaskWrite): void;
}

function openStorage(isDurable: boolean): Storage {
  const storage: Storage = isDurable
    ? new SqliteStorage({ path: ':memory:', durability: 'kill', retentionMs: Infinity, busyTimeoutMs: 5000 })
    : new MemoryStorage({ retentionMs: Infinity, finishedTasks: Infinity, finishedBytes: Infinity });
  Process.outside(() => storage.open(undefined));
  return storage;
}

/** A durable disk is a database that outlives its processes. Any other is new for each of them. */
export class Disk {
  readonly #isDurable: boolean;
  readonly #hooks: DiskHooks;
  #storage: Storage | undefined;

  constructor(isDurable: boolean, hooks: DiskHooks) {
    this.#isDurable = isDurable;
    this.#hooks = hooks;
  }

  /** The tasks that have a turn or a cancel hook to run now, as opposed to those that sleep or ask. */
  busyTasks(): string[] {
    return this.#storage?.pendingLanes().map(({ taskId }) => taskId) ?? [];
  }

  async close(): Promise<void> {
    await this.#storage?.close();
  }

  storeFor(process: Process): TaskStore {
    if (!this.#isDurable || !this.#storage) this.#storage = openStorage(this.#isDurable);
    const storage = this.#storage;
    const own: Partial<Storage> = {
      durable: this.#isDurable,
      open() {},
      close: async () => {},
      commit: (change) => this.#commit(storage, process, change),
      write: (write, claim) => {
        const applied = storage.write(write, claim);
        if (applied.type === 'written') this.#hooks.onWrite(write);
        return applied;
      },
    };
    const get = (_own: unknown, name: keyof Storage): unknown =>
      own[name] ?? (storage[name] as () => unknown).bind(storage);
    return localStore(new Proxy<Storage>(storage, { get }));
  }

  async #commit<T>(storage: Storage, process: Process, change: () => T): Promise<T> {
    const hooks = this.#hooks;
    function changeOrCrash(): T | undefined {
      if (!process.isAlive) return undefined;
      const point = hooks.crashPoint();
      const result = point === 'before a commit' ? undefined : change();
      if (point) hooks.crash(point);
      return result;
    }
    if (!process.isAlive) return never();
    const result = await Process.outside(() => storage.commit(changeOrCrash));
    return process.isAlive ? (result as T) : never();
  }
}
