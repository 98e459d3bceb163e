import type { StoreConnection, TaskRecord, TaskWrite } from '../store/contract.ts';

const MAX_PENDING_EVENTS = 256;
const MAX_PENDING_SIZE = 1024 * 1024;
/** Below this, stepping over a write's artifacts saves less than storing its other events twice costs. */
const MIN_OUTLINED_SIZE = 2048;

type Change = Pick<TaskWrite, 'status' | 'state' | 'turn' | 'cancel'> & { event?: string; isArtifact?: boolean };

interface Batch {
  write: TaskWrite;
  size: number;
  /** The events that are not artifacts. */
  outline: string[];
  /** Made only when someone waits. */
  committed?: PromiseWithResolvers<void>;
}

export interface WriterHooks {
  /** The fence has moved. Must end in a call of `stop`. */
  onConflict(): Promise<void>;
  /** Must end in a call of `stop`. */
  onError(error: unknown): void;
}

/** Lets ListTasks leave the artifacts on the disk. */
function outlineOf({ write: { events, status }, size, outline }: Batch): string[] | undefined {
  if (status && size < MIN_OUTLINED_SIZE) return undefined;
  return outline.length < events.length ? outline : undefined;
}

/** Gathers what a turn emits into few writes, one at a time and in order, each under the turn's fence. */
export class TurnWriter {
  /** Why nothing more can be written. */
  stopped: Error | undefined;
  readonly #store: StoreConnection;
  readonly #task: TaskRecord;
  readonly #hooks: WriterHooks;
  #next: Batch | undefined;
  #isWriting = false;
  #immediate: NodeJS.Immediate | undefined;

  constructor(store: StoreConnection, task: TaskRecord, hooks: WriterHooks) {
    this.#store = store;
    this.#task = task;
    this.#hooks = hooks;
  }

  /** Waits only when much is pending. */
  add(change: Change): Promise<void> | undefined {
    const batch = this.#merge(change);
    const isFull = batch.write.events.length >= MAX_PENDING_EVENTS || batch.size >= MAX_PENDING_SIZE;
    const committed = isFull ? (batch.committed ??= Promise.withResolvers()).promise : undefined;
    this.#schedule();
    return committed;
  }

  commit(change: Change): Promise<void> {
    const { promise } = (this.#merge(change).committed ??= Promise.withResolvers());
    this.#schedule();
    return promise;
  }

  stop(reason: Error): void {
    this.stopped ??= reason;
    clearImmediate(this.#immediate);
    this.#next?.committed?.reject(this.stopped);
    this.#next = undefined;
  }

  #merge({ event, isArtifact, status, state, turn, cancel }: Change): Batch {
    if (this.stopped) throw this.stopped;
    const { id: taskId, owner, fence } = this.#task;
    const batch = (this.#next ??= {
      write: { taskId, owner, fence, events: [], outline: undefined, status, state, turn },
      size: 0,
      outline: [],
    });
    const { write } = batch;
    if (event !== undefined) {
      write.events.push(event);
      batch.size += event.length;
      if (!isArtifact) batch.outline.push(event);
    }
    write.status = status ?? write.status;
    write.state = state ?? write.state;
    write.turn = turn ?? write.turn;
    write.cancel = cancel;
    return batch;
  }

  /** All but the ending wait for the event loop, so that a tight loop in a handler cannot starve other requests. */
  #schedule(): void {
    if (this.#isWriting || !this.#next) return;
    if (this.#next.write.turn) void this.#write();
    else this.#immediate ??= setImmediate(() => void this.#write());
  }

  async #write(): Promise<void> {
    const batch = this.#next;
    clearImmediate(this.#immediate);
    this.#immediate = this.#next = undefined;
    if (!batch) return;
    this.#isWriting = true;
    batch.write.outline = outlineOf(batch);
    try {
      const result = await this.#store.write(batch.write);
      if (result.type === 'written') batch.committed?.resolve();
      else await this.#hooks.onConflict();
    } catch (error) {
      this.#hooks.onError(error);
    }
    if (this.stopped) batch.committed?.reject(this.stopped);
    this.#isWriting = false;
    this.#schedule();
  }
}
