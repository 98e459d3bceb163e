import { isTerminal, type TaskState } from '@ferrule/a2a-protocol';
import { hasReference, keysIn, restore, sizeOfBlobsIn, withBlobs } from './blobs.ts';
import type {
  ListedTask,
  StoreAbility,
  StoreConnection,
  StoredTask,
  TaskNotice,
  TaskProgress,
  TaskRecord,
  TaskWrite,
  WriteResult,
} from './contract.ts';

/** A store with no `probe` is held to be failing for this long after a write has failed. */
const FAILING_MS = 10_000;
const BACKLOG_SIZE = 8 * 1024 * 1024;
const PAGE_BLOBS_SIZE = 1024 * 1024;

/** The task, or the snapshot that used the blob, was deleted after the text that refers to it had been read. */
export class MissingBlobError extends Error {}

export function lacking(ability: StoreAbility): Error {
  return new Error(`This task was stored with the ability "${ability}", which the store does not offer now.`);
}

/** A store as the server uses it: texts are whole, whether or not the store keeps their large strings apart. */
export class ServerStore {
  /** Its texts may hold references to blobs. */
  readonly connection: StoreConnection;
  /** Told of each task that this server ends. */
  onEnding: ((state: TaskState) => void) | undefined;
  readonly #abilities: ReadonlySet<StoreAbility>;
  #failure: { cause: unknown; atMs: number } | undefined;
  #pendingBlobsSize = 0;
  #probing: Promise<void> | undefined;

  constructor(connection: StoreConnection) {
    this.connection = connection;
    this.#abilities = new Set(connection.abilities);
  }

  has(ability: StoreAbility): boolean {
    return this.#abilities.has(ability);
  }

  /** Whether large writes are waiting in line, each with its text in memory. */
  get isBacklogged(): boolean {
    return this.#pendingBlobsSize > BACKLOG_SIZE;
  }

  async write(whole: TaskWrite): Promise<WriteResult> {
    const write = this.has('blobs') ? withBlobs(whole) : whole;
    const size = write.blobs?.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
    this.#pendingBlobsSize += size;
    try {
      const result = await this.connection.write(write);
      if (result.type === 'written' && write.status && isTerminal(write.status.state))
        this.onEnding?.(write.status.state);
      return result;
    } catch (cause) {
      this.#failure = { cause, atMs: Date.now() };
      throw cause;
    } finally {
      this.#pendingBlobsSize -= size;
    }
  }

  get(taskId: string): Promise<TaskRecord | undefined> {
    return this.connection.get(taskId);
  }

  peek(taskId: string): Promise<TaskProgress | undefined> {
    return this.connection.peek ? this.connection.peek(taskId) : this.connection.load(taskId);
  }

  /** With `owner`, another's task counts as absent, and its blobs are not read. */
  async load(taskId: string, owner?: string): Promise<(StoredTask & { savedState: string | undefined }) | undefined> {
    const task = await this.connection.load(taskId);
    if (!task || (owner !== undefined && task.owner !== owner)) return undefined;
    return task.events.some(hasReference) ? this.#wholeTask(task) : task;
  }

  async events(taskId: string, afterSeq: number): Promise<string[]> {
    const page = await this.connection.events(taskId, afterSeq);
    if (!page.some(hasReference)) return page;
    // The store has bounded the page without its blobs.
    let end = 0;
    for (let size = 0; end < page.length && size < PAGE_BLOBS_SIZE; end++) size += sizeOfBlobsIn(page[end] as string);
    return this.whole(page.slice(0, end));
  }

  /** A notice whose events hold references loses them, so the watcher reads the store. */
  watch(taskId: string, listener: (notice?: TaskNotice) => void): () => void {
    return this.connection.watch(taskId, (notice) =>
      listener(notice?.events?.some(hasReference) ? { ...notice, events: undefined } : notice),
    );
  }

  /** Puts the blobs back in. */
  async whole(texts: string[]): Promise<string[]> {
    const keys = keysIn(texts.filter(hasReference));
    if (keys.length === 0) return texts;
    if (!this.connection.readBlobs) throw lacking('blobs');
    const found = await this.connection.readBlobs(keys);
    if (found.includes(undefined)) throw new MissingBlobError('A large string of the task is no longer stored.');
    const blobs = new Map(keys.map((key, index) => [key, found[index] as string]));
    return texts.map((text) => restore(text, blobs));
  }

  /** Leaves out a task that has been deleted since it was read. */
  async wholeTasks<T extends ListedTask>(tasks: T[]): Promise<T[]> {
    if (!tasks.some(({ events }) => events.some(hasReference))) return tasks;
    const whole = await Promise.all(tasks.map((task) => this.#wholeTask(task)));
    return whole.filter((task) => task !== undefined);
  }

  #wholeTask<T extends ListedTask>(task: T): Promise<T | undefined> {
    return this.unlessDeleted(task.id, async () => ({ ...task, events: await this.whole(task.events) }));
  }

  /** For reads in several steps, between which the task may expire. */
  async unlessDeleted<T>(taskId: string, read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (await this.connection.get(taskId)) throw error;
      return undefined;
    }
  }

  /** Rejects while the store cannot be read, or cannot be written. */
  async checkHealth(): Promise<void> {
    await this.connection.get('health');
    const failure = this.#failure;
    if (!failure) return;
    if (this.connection.probe)
      await (this.#probing ??= this.connection.probe().finally(() => (this.#probing = undefined)));
    else if (Date.now() < failure.atMs + FAILING_MS) throw failure.cause;
    if (this.#failure === failure) this.#failure = undefined;
  }
}
