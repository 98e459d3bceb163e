import { isTerminal } from '@ferrule/a2a-protocol';
import { withDefaults } from '../limits.ts';
import type {
  CancelJob,
  PushProgress,
  PushTarget,
  StoredTask,
  TaskQuery,
  TaskRecord,
  TaskStore,
  TaskWrite,
  TurnJob,
} from './contract.ts';
import { localStore } from './local-store.ts';
import { PAGE_SIZE, type Applied, type Lane, type Storage } from './storage.ts';

export interface MemoryStoreOptions {
  /** How long a finished task is kept. One hour by default. */
  retentionMs?: number;
  /** Past either, the tasks that finished first are dropped. By default 10,000 tasks and 256 MiB. */
  limits?: { finishedTasks?: number; finishedBytes?: number };
}

interface Entry extends StoredTask {
  savedState: string | undefined;
  messageIds: string[];
  size: number;
  /** Whether it is in the queue of tasks that may expire. */
  retired: boolean;
  turn: { input: string; attempt: number; releases: number } | undefined;
  cancel: { input: string; attempt: number } | undefined;
  push: Map<string, PushTarget> | undefined;
}

/** Keeps tasks until the process ends. Unfinished tasks, and those with work left to do, never expire. */
export function memoryStore({ retentionMs, limits }: MemoryStoreOptions = {}): TaskStore {
  const defaults = { retentionMs: 3_600_000, finishedTasks: 10_000, finishedBytes: 256 * 1024 * 1024 };
  return localStore(new MemoryStorage(withDefaults(defaults, { ...limits, retentionMs })));
}

function recordOf({ id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }: Entry): TaskRecord {
  return { id, owner, contextId, ordinal, state, statusTimeMs, seq, fence };
}

const storedOf = (entry: Entry): StoredTask => ({ ...recordOf(entry), events: [...entry.events] });
const keyOf = (owner: string, id: string): string => (owner ? `${owner}\n${id}` : id);
type Place = NonNullable<TaskQuery['after']>;
const latestFirst = (a: Place, b: Place): number => b.statusTimeMs - a.statusTimeMs || b.ordinal - a.ordinal;
const lagging = ({ push, seq }: Entry): PushTarget[] =>
  push ? [...push.values()].filter((each) => each.seq < seq) : [];

class MemoryStorage implements Storage {
  readonly #limits: { retentionMs: number; finishedTasks: number; finishedBytes: number };
  readonly #tasks = new Map<string, Entry>();
  readonly #messages = new Map<string, string>();
  readonly #owners = new Map<string, Set<Entry>>();
  /** Each in order of creation. */
  readonly #contexts = new Map<string, Entry[]>();
  /** A queue in order of finishing, whose head is at `#expired`. */
  #finished: (Entry | undefined)[] = [];
  #expired = 0;
  #finishedBytes = 0;
  #ordinal = 0;
  #group: Promise<void> | undefined;

  constructor(limits: { retentionMs: number; finishedTasks: number; finishedBytes: number }) {
    this.#limits = limits;
  }

  open(): void {}
  async close(): Promise<void> {}

  /** In groups, as on disk: requests that take each step together share warm caches, and their replies one wake-up. */
  commit<T>(change: () => T): Promise<T> {
    this.#group ??= new Promise((resolve) => setImmediate(() => resolve((this.#group = undefined))));
    return this.#group.then(change);
  }

  write(write: TaskWrite, claim: boolean): Applied {
    const { taskId, messageId, turn, status } = write;
    const taken = messageId === undefined ? undefined : this.findMessage(write.owner, messageId);
    if (taken !== undefined) return { type: 'duplicate', taskId: taken };
    let entry = this.#tasks.get(taskId);
    if (write.create ? entry : entry?.fence !== write.fence) return { type: 'conflict' };
    entry ??= this.#create(write);
    if (write.push) this.putPush(taskId, write.push);
    if (messageId !== undefined) {
      this.#messages.set(keyOf(entry.owner, messageId), taskId);
      entry.messageIds.push(messageId);
    }
    for (const event of write.events) {
      entry.seq = entry.events.push(event);
      entry.size += event.length;
    }
    if (status) {
      entry.state = status.state;
      entry.statusTimeMs = status.timeMs;
    }
    if (write.state !== undefined) entry.savedState = write.state;
    if (write.cancel !== undefined) entry.cancel = { input: write.cancel, attempt: 0 };
    if (turn) entry.fence++;
    if (turn?.type === 'start') entry.turn = { input: turn.input, attempt: 0, releases: 0 };
    else if (turn?.type === 'end') entry.turn = undefined;
    else if (turn && entry.turn) entry.turn.releases++;
    const claimed = claim && turn?.type === 'start' ? this.claimTurn(taskId) : undefined;
    const pushTargetIds = lagging(entry).map(({ id }) => id);
    this.#retireIfDone(entry);
    return { type: 'written', task: claimed?.task ?? recordOf(entry), pushTargetIds, claimed };
  }

  #create({ taskId: id, owner, create }: TaskWrite): Entry {
    const entry: Entry = {
      id,
      owner,
      contextId: create?.contextId ?? '',
      ordinal: ++this.#ordinal,
      state: 'TASK_STATE_SUBMITTED',
      statusTimeMs: 0,
      seq: 0,
      fence: 0,
      events: [],
      savedState: undefined,
      messageIds: [],
      size: 0,
      retired: false,
      turn: undefined,
      cancel: undefined,
      push: undefined,
    };
    this.#tasks.set(id, entry);
    this.#owners.set(owner, (this.#owners.get(owner) ?? new Set<Entry>()).add(entry));
    const key = keyOf(owner, entry.contextId);
    const context = this.#contexts.get(key);
    if (context) context.push(entry);
    else this.#contexts.set(key, [entry]);
    return entry;
  }

  #retireIfDone(entry: Entry): void {
    if (!isTerminal(entry.state) || entry.cancel || entry.retired || lagging(entry).length > 0) return;
    entry.retired = true;
    entry.size += entry.savedState?.length ?? 0;
    this.#finishedBytes += entry.size;
    this.#finished.push(entry);
  }

  /** Runs before reads and new messages, so no timer is needed. */
  #expire(): void {
    const { retentionMs, finishedTasks, finishedBytes } = this.#limits;
    const cutOff = Date.now() - retentionMs;
    for (let entry; (entry = this.#finished[this.#expired]);) {
      const isFull = this.#finished.length - this.#expired > finishedTasks || this.#finishedBytes > finishedBytes;
      if (!isFull && entry.statusTimeMs > cutOff) break;
      this.#finished[this.#expired++] = undefined;
      this.#finishedBytes -= entry.size;
      this.#tasks.delete(entry.id);
      const owned = this.#owners.get(entry.owner);
      if (owned?.delete(entry) && owned.size === 0) this.#owners.delete(entry.owner);
      for (const messageId of entry.messageIds) this.#messages.delete(keyOf(entry.owner, messageId));
      const key = keyOf(entry.owner, entry.contextId);
      const context = this.#contexts.get(key) ?? [];
      if (context.length === 1) this.#contexts.delete(key);
      else context.splice(context.indexOf(entry), 1);
    }
    if (this.#expired * 2 > this.#finished.length) {
      this.#finished = this.#finished.slice(this.#expired);
      this.#expired = 0;
    }
  }

  #find(taskId: string): Entry | undefined {
    this.#expire();
    return this.#tasks.get(taskId);
  }

  get(taskId: string): TaskRecord | undefined {
    const entry = this.#find(taskId);
    return entry && recordOf(entry);
  }

  load(taskId: string): ReturnType<Storage['load']> {
    const entry = this.#find(taskId);
    return entry && { ...storedOf(entry), savedState: entry.savedState };
  }

  events(taskId: string, afterSeq: number): string[] {
    const events = this.#tasks.get(taskId)?.events ?? [];
    let end = afterSeq;
    for (let size = 0; end < events.length && size < PAGE_SIZE; end++) size += events[end]?.length ?? 0;
    return events.slice(afterSeq, end);
  }

  list({ owner, contextId, state, sinceMs = -Infinity, after, limit }: TaskQuery): ReturnType<Storage['list']> {
    this.#expire();
    const candidates = contextId === undefined ? this.#owners.get(owner) : this.#contexts.get(keyOf(owner, contextId));
    const matching = [...(candidates ?? [])].filter(
      (entry) => entry.owner === owner && entry.statusTimeMs >= sinceMs && (!state || entry.state === state),
    );
    const rest = after ? matching.filter((entry) => latestFirst(after, entry) < 0) : matching;
    return { tasks: rest.sort(latestFirst).slice(0, limit).map(storedOf), total: matching.length };
  }

  earlier({ owner, contextId, ordinal }: TaskRecord, limit: number): StoredTask[] {
    const context = this.#contexts.get(keyOf(owner, contextId)) ?? [];
    const end = context.findLastIndex((entry) => entry.ordinal < ordinal) + 1;
    return context.slice(Math.max(0, end - limit), end).map(storedOf);
  }

  findMessage(owner: string, messageId: string): string | undefined {
    this.#expire();
    return this.#messages.get(keyOf(owner, messageId));
  }

  claimTurn(taskId: string): TurnJob | undefined {
    const entry = this.#tasks.get(taskId);
    if (!entry?.turn) return undefined;
    entry.fence++;
    const { input, releases } = entry.turn;
    return { task: recordOf(entry), state: entry.savedState, input, attempt: ++entry.turn.attempt, releases };
  }

  claimCancel(taskId: string): CancelJob | undefined {
    const cancel = this.#tasks.get(taskId)?.cancel;
    return cancel && { taskId, input: cancel.input, attempt: ++cancel.attempt };
  }

  finishCancel(taskId: string): void {
    this.#change(taskId, (entry) => (entry.cancel = undefined));
  }

  pendingLanes(): Lane[] {
    return [...this.#tasks.values()].flatMap((entry) => [
      ...(entry.turn || entry.cancel ? [{ taskId: entry.id }] : []),
      ...lagging(entry).map(({ id }) => ({ taskId: entry.id, targetId: id })),
    ]);
  }

  #change(taskId: string, change: (entry: Entry) => void): void {
    const entry = this.#tasks.get(taskId);
    if (!entry) return;
    change(entry);
    this.#retireIfDone(entry);
  }

  putPush(taskId: string, { id, config }: { id: string; config: string }): void {
    this.#change(taskId, (entry) => {
      entry.push ??= new Map();
      entry.push.set(id, { id, config, seq: entry.push.get(id)?.seq ?? entry.seq, failures: 0, dueMs: 0 });
    });
  }

  deletePush(taskId: string, targetId: string): void {
    this.#change(taskId, (entry) => entry.push?.delete(targetId));
  }

  pushTargets(taskId: string): PushTarget[] {
    return [...(this.#tasks.get(taskId)?.push?.values() ?? [])].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  advancePush(taskId: string, targetId: string, progress: PushProgress): void {
    this.#change(taskId, ({ push }) => {
      const target = push?.get(targetId);
      if (target && target.seq <= progress.seq) push?.set(targetId, { ...target, ...progress });
    });
  }
}
