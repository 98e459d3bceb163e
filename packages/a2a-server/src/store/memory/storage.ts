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
import { applyContent, applyTurn, isAllowed, lagging, newTask, recordOf, storedOf, type MemoryTask } from './task.ts';
import { countOpen, listAll } from './overview.ts';
import { MemoryPostings } from './postings.ts';
import { Sleepers } from './sleepers.ts';

export interface MemoryLimits {
  retentionMs: number;
  finishedTasks: number;
  finishedBytes: number;
}

const keyOf = (owner: string, id: string): string => (owner ? `${owner}\n${id}` : id);
type PagePosition = NonNullable<TaskQuery['after']>;
const latestFirst = (a: PagePosition, b: PagePosition): number =>
  b.statusTimeMs - a.statusTimeMs || b.ordinal - a.ordinal;

export class MemoryStorage implements Storage {
  readonly durable = false;
  readonly #limits: MemoryLimits;
  readonly #blobs = new MemoryBlobs();
  readonly #postings = new MemoryPostings();
  readonly #sleepers = new Sleepers();
  readonly #tasks = new Map<string, MemoryTask>();
  readonly #messages = new Map<string, string>();
  readonly #owners = new Map<string, Set<MemoryTask>>();
  /** Each in order of creation. */
  readonly #contexts = new Map<string, MemoryTask[]>();
  /** A queue in order of finishing, whose head is at `#expired`. */
  #finished: (MemoryTask | undefined)[] = [];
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
    const task = existing ?? this.#create(write);
    if (write.push) this.putPush(taskId, write.push);
    if (messageId !== undefined) {
      this.#messages.set(keyOf(task.owner, messageId), taskId);
      task.messageIds.push(messageId);
    }
    applyContent(task, write);
    this.#blobs.apply(write);
    this.#postings.apply(write);
    if (turn) {
      if (task.turn?.wakeAtMs !== undefined) this.#sleepers.remove(taskId, task.turn.wakeAtMs);
      applyTurn(task, turn);
      if (task.turn?.wakeAtMs !== undefined) this.#sleepers.add(taskId, task.turn.wakeAtMs);
    }
    const claimed = claim && turn?.type === 'start' ? this.claimTurn(taskId) : undefined;
    const pushTargetIds = lagging(task).map(({ id }) => id);
    this.#retireIfDone(task);
    return { type: 'written', task: claimed?.task ?? recordOf(task), pushTargetIds, claimed };
  }

  #create(write: TaskWrite): MemoryTask {
    const task = newTask(write, ++this.#ordinal);
    const { id, owner } = task;
    this.#tasks.set(id, task);
    this.#owners.set(owner, (this.#owners.get(owner) ?? new Set<MemoryTask>()).add(task));
    const key = keyOf(owner, task.contextId);
    const context = this.#contexts.get(key);
    if (context) context.push(task);
    else this.#contexts.set(key, [task]);
    return task;
  }

  #retireIfDone(task: MemoryTask): void {
    if (!isTerminal(task.state) || task.cancel || task.retired || lagging(task).length > 0) return;
    task.retired = true;
    task.size += (task.savedState?.length ?? 0) + this.#blobs.sizeOf(task.id);
    for (const { text } of task.journal ?? []) task.size += text.length;
    this.#finishedBytes += task.size;
    this.#finished.push(task);
  }

  /** Runs before reads and new messages, so no timer is needed. */
  #expire(): void {
    const { retentionMs, finishedTasks, finishedBytes } = this.#limits;
    const cutOff = Date.now() - retentionMs;
    for (let task; (task = this.#finished[this.#expired]);) {
      const isFull = this.#finished.length - this.#expired > finishedTasks || this.#finishedBytes > finishedBytes;
      if (!isFull && task.statusTimeMs > cutOff) break;
      this.#finished[this.#expired++] = undefined;
      this.#finishedBytes -= task.size;
      if (this.#tasks.get(task.id) === task) this.#remove(task);
    }
    if (this.#expired * 2 > this.#finished.length) {
      this.#finished = this.#finished.slice(this.#expired);
      this.#expired = 0;
    }
  }

  #remove(task: MemoryTask): void {
    this.#tasks.delete(task.id);
    this.#blobs.removeTask(task.id);
    this.#postings.removeTask(task.id);
    const owned = this.#owners.get(task.owner);
    if (owned?.delete(task) && owned.size === 0) this.#owners.delete(task.owner);
    for (const messageId of task.messageIds) this.#messages.delete(keyOf(task.owner, messageId));
    const key = keyOf(task.owner, task.contextId);
    const context = this.#contexts.get(key) ?? [];
    if (context.length === 1) this.#contexts.delete(key);
    else context.splice(context.indexOf(task), 1);
  }

  #find(taskId: string): MemoryTask | undefined {
    this.#expire();
    return this.#tasks.get(taskId);
  }

  get(taskId: string): TaskRecord | undefined {
    const task = this.#find(taskId);
    return task && recordOf(task);
  }

  load(taskId: string): ReturnType<Storage['load']> {
    const task = this.#find(taskId);
    return task && { ...storedOf(task), savedState: task.savedState };
  }

  peek(taskId: string): TaskProgress | undefined {
    const task = this.#find(taskId);
    if (!task) return undefined;
    const { savedState, turn, queue } = task;
    return {
      ...recordOf(task),
      savedState,
      sleptIn: turn?.attempt ? turn.sleptIn : undefined,
      queued: queue?.length ?? 0,
      wakeAtMs: turn?.wakeAtMs,
      hasCancel: task.cancel !== undefined,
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
    const task = this.#tasks.get(taskId);
    if (!task || !isTerminal(task.state) || task.cancel) return false;
    this.#remove(task);
    // It may stand in the queue of tasks that expire, and must hold nothing there.
    Object.assign(task, { events: [], savedState: undefined, journal: undefined, mail: undefined });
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
      (task) => task.owner === owner && task.statusTimeMs >= sinceMs && (!state || task.state === state),
    );
    const rest = after ? matching.filter((task) => latestFirst(after, task) < 0) : matching;
    return { tasks: rest.sort(latestFirst).slice(0, limit).map(storedOf), total: matching.length };
  }

  earlier({ owner, contextId, ordinal }: TaskRecord, limit: number): StoredTask[] {
    const context = this.#contexts.get(keyOf(owner, contextId)) ?? [];
    const end = context.findLastIndex((task) => task.ordinal < ordinal) + 1;
    return context.slice(Math.max(0, end - limit), end).map(storedOf);
  }

  findMessage(owner: string, messageId: string): string | undefined {
    this.#expire();
    return this.#messages.get(keyOf(owner, messageId));
  }

  claimTurn(taskId: string): TurnJob | undefined {
    const task = this.#tasks.get(taskId);
    if (!task?.turn || task.turn.wakeAtMs !== undefined) return undefined;
    task.fence++;
    const { input, releases, sleptIn } = task.turn;
    return { task: recordOf(task), state: task.savedState, input, attempt: ++task.turn.attempt, releases, sleptIn };
  }

  claimCancel(taskId: string): CancelJob | undefined {
    const cancel = this.#tasks.get(taskId)?.cancel;
    return cancel && { taskId, input: cancel.input, attempt: ++cancel.attempt };
  }

  finishCancel(taskId: string): void {
    this.#change(taskId, (task) => (task.cancel = undefined));
  }

  pendingLanes(): Lane[] {
    return [...this.#tasks.values()].flatMap((task) => [
      ...((task.turn && task.turn.wakeAtMs === undefined) || task.cancel ? [{ taskId: task.id }] : []),
      ...lagging(task).map(({ id }) => ({ taskId: task.id, targetId: id })),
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

  #change(taskId: string, change: (task: MemoryTask) => void): void {
    const task = this.#tasks.get(taskId);
    if (!task) return;
    change(task);
    this.#retireIfDone(task);
  }

  putPush(taskId: string, { id, config }: { id: string; config: string }): void {
    this.#change(taskId, (task) => {
      task.push ??= new Map();
      task.push.set(id, { id, config, seq: task.push.get(id)?.seq ?? task.seq, failures: 0, dueMs: 0 });
    });
  }

  deletePush(taskId: string, targetId: string): void {
    this.#change(taskId, (task) => task.push?.delete(targetId));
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
