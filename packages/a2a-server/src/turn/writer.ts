import type { Json } from '../json.ts';
import type { SavedState } from '../state/journal.ts';
import type { SavedStates } from '../state/saved-states.ts';
import type { TaskRecord, TaskWrite, WriteResult } from '../store/contract.ts';
import type { ServerStore } from '../store/server-store.ts';
import type { StatusChange } from './events.ts';

const MAX_PENDING_EVENTS = 256;
const MAX_PENDING_SIZE = 1024 * 1024;
/** Below this, stepping over a write's artifacts saves less than storing its other events twice costs. */
const MIN_OUTLINED_SIZE = 2048;

/** The end of a turn. */
export interface Ending extends Pick<TaskWrite, 'cancel' | 'post' | 'withdraw' | 'ifMailCount'> {
  turn: NonNullable<TaskWrite['turn']>;
  change?: StatusChange;
  /** What is written instead if a message has been queued behind the turn. */
  ifQueued?: () => StatusChange | undefined;
  /** It ends the task, so if mail keeps it from being written, its state is not written either. */
  isFinal?: boolean;
}

/** What is tried, in order, when mail or a queued message stands in an ending's way. If the fence has moved, all conflict. */
function alternativesTo(ending: Ending): Ending[] {
  const { ifMailCount, ifQueued, isFinal, post, withdraw } = ending;
  const wakeNow = { type: 'end' as const, wakeAtMs: Date.now() };
  const next = { type: 'end', next: true } as const;
  if (isFinal) {
    const despiteQueue = ifQueued ? [{ ...ending, change: ifQueued(), ifQueued: undefined }] : [];
    return ifMailCount === undefined ? despiteQueue : [...despiteQueue, { turn: next }, { turn: wakeNow }];
  }
  const handOver: Ending = { turn: next, change: ifQueued?.(), post, withdraw };
  if (ifMailCount === undefined) return ifQueued ? [handOver] : [];
  return [{ ...ending, turn: wakeNow, ifMailCount: undefined }, handOver];
}

interface Batch {
  events: string[];
  /** The events that are not artifacts. */
  outline: string[];
  size: number;
  status: TaskWrite['status'];
  hasState: boolean;
  ending: Ending | undefined;
  /** Made only when someone waits. */
  committed: PromiseWithResolvers<void> | undefined;
}

export interface WriterHooks {
  /** The fence has moved. Must end in a call of `stop`. */
  onConflict(): Promise<void>;
  /** Must end in a call of `stop`. */
  onError(error: unknown): void;
}

/** Gathers what a turn emits into few writes, one at a time and in order, each under the turn's fence. */
export class TurnWriter {
  /** Why nothing more can be written. */
  stopped: Error | undefined;
  /** A private copy of the latest state, which may not be stored yet. */
  state: Json | undefined;
  readonly #core: { store: ServerStore; states: SavedStates };
  readonly #task: TaskRecord;
  readonly #hooks: WriterHooks;
  #saved: SavedState | undefined;
  #next: Batch | undefined;
  #isWriting = false;
  #immediate: NodeJS.Immediate | undefined;
  #answersAsTask = false;
  #onAnswersAsTask: (() => void) | undefined;

  constructor(core: { store: ServerStore; states: SavedStates }, task: TaskRecord, hooks: WriterHooks) {
    this.#core = core;
    this.#task = task;
    this.#hooks = hooks;
  }

  /** Says what the store holds, so that the first save costs only what changed. */
  resumeFrom(saved: SavedState | undefined): void {
    this.#saved = saved;
    this.state = saved?.value;
  }

  /** Calls the listener once the turn's first events are known to be no direct message, before they are stored. */
  whenAnswersAsTask(listener: () => void): void {
    if (this.#answersAsTask) listener();
    else this.#onAnswersAsTask = listener;
  }

  /** Waits only when much is pending. */
  addStatus({ event, status }: StatusChange): Promise<void> | undefined {
    const batch = this.#batch();
    batch.outline.push(event);
    batch.status = status;
    return this.#addEvent(batch, event);
  }

  /** Waits only when much is pending. */
  addArtifact(event: string): Promise<void> | undefined {
    return this.#addEvent(this.#batch(), event);
  }

  save(state: Json): Promise<void> {
    return this.#commit(this.#batch(), state);
  }

  end(ending: Ending, state?: Json): Promise<void> {
    const batch = this.#batch();
    batch.ending = ending;
    return this.#commit(batch, state);
  }

  stop(reason: Error): void {
    this.stopped ??= reason;
    clearImmediate(this.#immediate);
    this.#next?.committed?.reject(this.stopped);
    this.#next = undefined;
  }

  #batch(): Batch {
    if (this.stopped) throw this.stopped;
    return (this.#next ??= {
      events: [],
      outline: [],
      size: 0,
      status: undefined,
      hasState: false,
      ending: undefined,
      committed: undefined,
    });
  }

  #addEvent(batch: Batch, event: string): Promise<void> | undefined {
    batch.events.push(event);
    batch.size += event.length;
    if (batch.events.length >= MAX_PENDING_EVENTS || batch.size >= MAX_PENDING_SIZE) return this.#commit(batch);
    this.#schedule();
    return undefined;
  }

  #commit(batch: Batch, state?: Json): Promise<void> {
    if (state !== undefined) {
      this.state = state;
      batch.hasState = true;
    }
    const { promise } = (batch.committed ??= Promise.withResolvers());
    this.#schedule();
    return promise;
  }

  /** All but the ending wait for the event loop, so that a tight loop in a handler cannot starve other requests. */
  #schedule(): void {
    if (this.#isWriting || !this.#next) return;
    if (this.#next.ending) void this.#flush();
    else this.#immediate ??= setImmediate(() => void this.#flush());
  }

  async #flush(): Promise<void> {
    const batch = this.#next;
    clearImmediate(this.#immediate);
    this.#immediate = this.#next = undefined;
    if (!batch) return;
    this.#isWriting = true;
    if (!batch.ending?.change?.direct) {
      this.#answersAsTask = true;
      this.#onAnswersAsTask?.();
      this.#onAnswersAsTask = undefined;
    }
    try {
      if ((await this.#store(batch)).type === 'written') batch.committed?.resolve();
      else await this.#hooks.onConflict();
    } catch (error) {
      this.#hooks.onError(error);
    }
    if (this.stopped) batch.committed?.reject(this.stopped);
    this.#isWriting = false;
    this.#schedule();
  }

  async #store(batch: Batch): Promise<WriteResult> {
    const { store, states } = this.#core;
    const { ending } = batch;
    let save = batch.hasState ? states.plan(this.#saved, this.state as Json) : undefined;
    let result = await store.write(this.#writeOf(batch, ending, save?.fields));
    for (const alternative of result.type === 'conflict' && ending ? alternativesTo(ending) : []) {
      if (ending?.isFinal && !alternative.isFinal) save = undefined;
      result = await store.write(this.#writeOf(batch, alternative, save?.fields));
      if (result.type !== 'conflict') break;
    }
    if (save && result.type === 'written') {
      this.#saved = save.saved;
      states.remember(this.#task.id, save.saved);
    }
    return result;
  }

  #writeOf(
    batch: Batch,
    ending: Ending | undefined,
    stateFields: Pick<TaskWrite, 'state' | 'journal'> = {},
  ): TaskWrite {
    const { id: taskId, owner, fence } = this.#task;
    const last = ending?.change;
    const status = last?.status ?? batch.status;
    const withLast = (events: string[]): string[] => (last ? [...events, last.event] : events);
    // An outline lets ListTasks leave the artifacts on the disk.
    const isOutlined = batch.outline.length < batch.events.length && (!status || batch.size >= MIN_OUTLINED_SIZE);
    return {
      taskId,
      owner,
      fence,
      events: withLast(batch.events),
      outline: isOutlined ? withLast(batch.outline) : undefined,
      status,
      state: stateFields.state,
      journal: stateFields.journal,
      turn: ending?.turn,
      cancel: ending?.cancel,
      ifNoneQueued: ending?.ifQueued && true,
      ifMailCount: ending?.ifMailCount,
      post: ending?.post,
      withdraw: ending?.withdraw,
    };
  }
}
