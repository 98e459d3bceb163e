import { isTerminal } from '@ferrule/a2a-protocol';
import type {
  CancelJob,
  Census,
  OverviewQuery,
  StoredPosting,
  JournalEntry,
  PushProgress,
  PushTarget,
  StoredTask,
  TaskProgress,
  TaskQuery,
  TaskRecord,
  TaskWrite,
  TurnJob,
} from '../contract.ts';
import { PAGE_SIZE, type Applied, type Lane, type Storage } from '../storage.ts';
import { MemoryBlobs } from './blobs.ts';
import { applyContent, applyTurn, isAllowed, lagging, newEntry, recordOf, storedOf, type Entry } from './entry.ts';
import { countOpen, listAll } from './overview.ts';
import { MemoryPostings } from './postings.ts';
import { Sleepers } from './sleepers.ts';

export interface MemoryLimits {
  retentionMs: number;
  finishedTasks: number;
  finishedBytes: number;
}

const keyOf = (owner: string, id: string): string => (owner ? `${owner}\n${id}` : id);
type Place = NonNullable<TaskQuery['after']>;
const latestFirst = (a: Place, b: Place): number => b.statusTimeMs - a.statusTimeMs || b.ordinal - a.ordinal;

export class MemoryStorage implements Storage {
  readonly durable = false;
  readonly #limits: MemoryLimits;
  readonly #blobs = new MemoryBlobs();
  readonly #postings = new MemoryPostings();
  readonly #sleepers = new Sleepers();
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

  constructor(limits: MemoryLimits) {
    this.#limits = limits;
  }

  open(): void {}
  async close(): Promise<void> {}
  probe(): void {}

  /** In groups, as on disk: requests that take each step together share warm caches, and their replies one wake-up. */
  commit<T>(change: () => T): Promise<T> {
    this.#group ??= new Promise((resolve) => setImmediate(() => resolve((this.#group = undefined))));
    return this.#group.then(change);
  }

  write(write: TaskWrite, claim: boolean): Applied {
    const { taskId, messageId, turn } = write;
    const taken = messageId === undefined ? undefined : this.findMessage(write.owner, messageId);
    if (taken !== undefined) return { type: 'duplicate', taskId: taken };
    const existing = this.#tasks.get(taskId);
    if (!isAllowed(existing, write) || !this.#postings.allows(write)) return { type: 'conflict' };
    const entry = existing ?? this.#create(write);
    if (write.push) this.putPush(taskId, write.push);
    if (messageId !== undefined) {
      this.#messages.set(keyOf(entry.owner, messageId), taskId);
      entry.messageIds.push(messageId);
    }
    applyContent(entry, write);
    this.#blobs.apply(write);
    this.#postings.apply(write);
    if (turn) {
      if (entry.turn?.wakeAtMs !== undefined) this.#sleepers.remove(taskId, entry.turn.wakeAtMs);
      applyTurn(entry, turn);
      if (entry.turn?.wakeAtMs !== undefined) this.#sleepers.add(taskId, entry.turn.wakeAtMs);
    }
    const claimed = claim && turn?.type === 'start' ? this.claimTurn(taskId) : undefined;
    const pushTargetIds = lagging(entry).map(({ id }) => id);
    this.#retireIfDone(entry);
    return { type: 'written', task: claimed?.task ?? recordOf(entry), pushTargetIds, claimed };
  }

  #create(write: TaskWrite): Entry {
    const entry = newEntry(write, ++this.#ordinal);
    const { id, owner } = entry;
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
    entry.size += (entry.savedState?.length ?? 0) + this.#blobs.sizeOf(entry.id);
    for (const { text } of entry.journal ?? []) entry.size += text.length;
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
      if (this.#tasks.get(entry.id) === entry) this.#remove(entry);
    }
    if (this.#expired * 2 > this.#finished.length) {
      this.#finished = this.#finished.slice(this.#expired);
      this.#expired = 0;
    }
  }

  #remove(entry: Entry): void {
    this.#tasks.delete(entry.id);
    this.#blobs.removeTask(entry.id);
    this.#postings.removeTask(entry.id);
    const owned = this.#owners.get(entry.owner);
    if (owned?.delete(entry) && owned.size === 0) this.#owners.delete(entry.owner);
    for (const messageId of entry.messageIds) this.#messages.delete(keyOf(entry.owner, messageId));
    const key = keyOf(entry.owner, entry.contextId);
    const context = this.#contexts.get(key) ?? [];
    if (context.length === 1) this.#contexts.delete(key);
    else context.splice(context.indexOf(entry), 1);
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

  peek(taskId: string): TaskProgress | undefined {
    const entry = this.#find(taskId);
    if (!entry) return undefined;
    const { savedState, turn, queue } = entry;
    return {
      ...recordOf(entry),
      savedState,
      sleptIn: turn?.attempt ? turn.sleptIn : undefined,
      queued: queue?.length ?? 0,
      wakeAtMs: turn?.wakeAtMs,
      hasCancel: entry.cancel !== undefined,
    };
  }

  readJournal(taskId: string, afterNumber: number): JournalEntry[] {
    const journal = this.#tasks.get(taskId)?.journal ?? [];
    return journal.slice(journal.findLastIndex(({ number }) => number <= afterNumber) + 1);
  }

  readBlobs(keys: string[]): (string | undefined)[] {
    return keys.map((key) => this.#blobs.read(key));
  }

  readMail(taskId: string, count: number): string[] {
    return this.#tasks.get(taskId)?.mail?.slice(count) ?? [];
  }

  getPosting(id: string): StoredPosting | undefined {
    return this.#postings.get(id);
  }

  listPostings(topic: string, afterPlace: number, limit: number): StoredPosting[] {
    return this.#postings.list(topic, afterPlace, limit);
  }

  listAll(query: OverviewQuery): TaskRecord[] {
    this.#expire();
    return listAll(this.#tasks.values(), query);
  }

  takeCensus(): Census {
    return { open: countOpen(this.#tasks.values()), oldestPostingMs: this.#postings.oldestMs() };
  }

  deleteTask(taskId: string): boolean {
    const entry = this.#tasks.get(taskId);
    if (!entry || !isTerminal(entry.state) || entry.cancel) return false;
    this.#remove(entry);
    // It may stand in the queue of tasks that expire, and must hold nothing there.
    Object.assign(entry, { events: [], savedState: undefined, journal: undefined, mail: undefined });
    return true;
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
    if (!entry?.turn || entry.turn.wakeAtMs !== undefined) return undefined;
    entry.fence++;
    const { input, releases, sleptIn } = entry.turn;
    return { task: recordOf(entry), state: entry.savedState, input, attempt: ++entry.turn.attempt, releases, sleptIn };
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
      ...((entry.turn && entry.turn.wakeAtMs === undefined) || entry.cancel ? [{ taskId: entry.id }] : []),
      ...lagging(entry).map(({ id }) => ({ taskId: entry.id, targetId: id })),
    ]);
  }

  nextWakeMs(): number | undefined {
    return this.#sleepers.nextMs();
  }

  wakeDue(nowMs: number, limit: number): string[] {
    const due = this.#sleepers.takeDue(nowMs, limit);
    for (const taskId of due) {
      const turn = this.#tasks.get(taskId)?.turn;
      if (turn) turn.wakeAtMs = undefined;
    }
    return due;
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
