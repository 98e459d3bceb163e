import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JobResult, Logger, StoreWorker, TaskWrite, WriteResult } from '@ferrule/a2a-server';
import pg from 'pg';
import { claim, settle, takeHandOffs, wake, type Claim, type Finished } from './claims.ts';
import type { Database } from './database.ts';
import { nextGroup, type PendingWrite } from './groups.ts';
import type { Heartbeats } from './heartbeats.ts';
import type { Notices } from './notices.ts';
import { PreparedStatements, type Session } from './prepared.ts';
import { queueOf, type Lane, type LaneJob, type Queue, type QueueName } from './queue.ts';
import { commitSaves, isPlainSave } from './saves.ts';
import { applyWrites, type Applied } from './writes.ts';

const POLL_MS = 500;
/** Work that is due sooner than this gets a timer, and need not wait for a poll. */
const TIMER_MS = 5000;
/** How long the removal of a finished job waits for a transaction to share. No reply waits for it. */
const SETTLE_MS = 20;
const JOBS_AT_ONCE = 256;
const MAX_RUNNING: Record<QueueName, number> = { tasks: 20_000, pushes: 128 };
/** The classes of error in which the database refuses a write's own data. */
const REFUSED_DATA = /^(22|54)/;

/** Where work may be waiting. */
type WorkSource = QueueName | 'wake-ups';

interface Parts {
  database: Database;
  queue: Queue;
  notices: Notices;
  heartbeats: Heartbeats;
  logger: Logger | undefined;
}

/** What one transaction does. */
interface Group {
  writes: PendingWrite[];
  finished: Finished[];
  due: Set<WorkSource>;
}

interface Outcome {
  applied: Applied[];
  claims: Claim[];
}

/**
 * Commits in groups. One transaction holds all that is waiting: the writes, the jobs that they make, the end of
 * finished jobs, and the taking of new ones. So a turn usually starts on the replica, and in the commit, that accepted it.
 */
export class Engine {
  readonly #parts: Parts;
  readonly #prepared = new PreparedStatements();
  readonly #finished: Finished[] = [];
  readonly #due = new Set<WorkSource>();
  readonly #running = { tasks: new Map<LaneJob, Promise<void>>(), pushes: new Map<LaneJob, Promise<void>>() };
  #writes: PendingWrite[] = [];
  #worker: StoreWorker | undefined;
  #poller: NodeJS.Timeout | undefined;
  #pumping: Promise<void> | undefined;
  #settling: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  write(write: TaskWrite): Promise<WriteResult> {
    return new Promise((resolve, reject) => {
      this.#writes.push({ write, resolve, reject });
      this.#pump();
    });
  }

  start(worker: StoreWorker): void {
    const poll = (): void => this.#look('wake-ups', 'tasks', 'pushes');
    this.#worker = worker;
    this.#parts.heartbeats.start(() => [...this.#running.tasks.keys(), ...this.#running.pushes.keys()]);
    this.#poller = setInterval(poll, POLL_MS);
    poll();
  }

  async stop(): Promise<void> {
    this.#worker = undefined;
    await this.#pumping;
    await Promise.all([...this.#running.tasks.values(), ...this.#running.pushes.values()]);
    this.#look('tasks');
    await this.#pumping;
    clearInterval(this.#poller);
    await this.#parts.heartbeats.stop();
  }

  #look(...sources: WorkSource[]): void {
    for (const source of sources) this.#due.add(source);
    this.#pump();
  }

  #lookSoon(source: WorkSource, delayMs: number): void {
    if (delayMs < TIMER_MS) setTimeout(() => this.#look(source), Math.max(delayMs, 0)).unref();
  }

  #pump(): void {
    this.#pumping ??= this.#drain();
  }

  #takeGroup(): Group {
    const { group: writes, rest } = nextGroup(this.#writes);
    const due = new Set(this.#worker ? this.#due : []);
    this.#writes = rest;
    this.#due.clear();
    clearTimeout(this.#settling);
    this.#settling = undefined;
    return { writes, finished: this.#finished.splice(0), due };
  }

  async #drain(): Promise<void> {
    do {
      // What the last commit set going has its writes ready by then.
      await nextTurn();
      const group = this.#takeGroup();
      const isEmpty = group.writes.length + group.finished.length + group.due.size === 0;
      if (isEmpty || (await this.#commit(group))) continue;
      // They wait for the next poll, so that a database that is down is not called in a loop.
      this.#finished.push(...group.finished);
      if (this.#writes.length === 0) break;
    } while (this.#writes.length + this.#due.size > 0);
    this.#pumping = undefined;
  }

  /** False if the transaction failed. Its writes have been answered either way. */
  async #commit(group: Group): Promise<boolean> {
    const { notices, heartbeats } = this.#parts;
    const { writes, finished } = group;
    const worker = this.#worker;
    let outcome: Outcome;
    try {
      outcome = await this.#transact(group, worker !== undefined);
    } catch (error) {
      await this.#fail(writes, error);
      return false;
    }
    heartbeats.begin(outcome.claims.map(({ job }) => job));
    for (const [index, { result, notice, wakeUp }] of outcome.applied.entries()) {
      const pending = writes[index]!;
      if (notice) notices.tell(pending.write.taskId, notice);
      // A timer may fire a millisecond early.
      if (wakeUp) this.#lookSoon('wake-ups', wakeUp.atMs - Date.now() + 1);
      pending.resolve(result);
    }
    for (const each of outcome.claims) this.#running[each.job.queue].set(each.job, this.#run(worker!, each));
    for (const { job, result } of finished) if (result) this.#lookSoon(job.queue, result.retryAfterMs);
    return true;
  }

  async #fail(writes: PendingWrite[], error: unknown): Promise<void> {
    const { notices, logger } = this.#parts;
    if (writes.length > 1 && error instanceof pg.DatabaseError && REFUSED_DATA.test(error.code ?? '')) {
      // One write's data was refused and all were rolled back. The others must not fail with it.
      for (const write of writes) await this.#commit({ writes: [write], finished: [], due: new Set() });
      return;
    }
    if (writes.length === 0)
      logger?.warn({ problem: (error as Error).message }, 'The store could not look for work, and will try again');
    for (const pending of writes) {
      pending.reject(error);
      // The commit may have gone through all the same.
      notices.tell(pending.write.taskId);
    }
  }

  async #transact(group: Group, takesWork: boolean): Promise<Outcome> {
    const { database, notices } = this.#parts;
    const writes = group.writes.map(({ write }) => write);
    const onlySaves = group.finished.length + group.due.size === 0 && writes.every(isPlainSave);
    if (onlySaves) return { applied: await commitSaves(database, writes), claims: [] };
    return database.transaction(async (client) => {
      // A pooler may give each transaction another connection, which would lack the prepared statements.
      const session = notices.isDirect ? await this.#prepared.sessionOn(client, writes.length) : client;
      return this.#apply(session, group, takesWork);
    });
  }

  async #apply(client: Session, { writes, finished, due }: Group, takesWork: boolean): Promise<Outcome> {
    const { database, queue, notices } = this.#parts;
    const applied = await applyWrites(
      database,
      client,
      writes.map(({ write }) => write),
      notices.sender,
    );
    await queue.removeWakeUps(
      client,
      applied.flatMap(({ replacedWakeUp }) => replacedWakeUp ?? []),
    );
    await queue.addWakeUps(
      client,
      applied.flatMap(({ wakeUp }) => wakeUp ?? []),
    );
    await settle(database, client, finished);
    await queue.remove(
      client,
      finished.map(({ job }) => job),
    );

    const fresh = applied.flatMap(({ lanes }) => lanes);
    if (due.has('wake-ups')) fresh.push(...(await this.#findDueLanes(client)));
    const retries = finished.flatMap(({ job, result }) =>
      result ? [{ lane: job.lane, delayMs: result.retryAfterMs }] : [],
    );
    await queue.add(client, [...fresh.map((lane) => ({ lane })), ...retries]);
    if (!takesWork) return { applied, claims: [] };

    // A finished job may have held up the next of its lane.
    const sources = new Set([...due, ...fresh.map(queueOf), ...finished.map(({ job }) => job.queue)]);
    return { applied, claims: await claim(database, client, await this.#takeJobs(client, sources), notices.sender) };
  }

  #roomIn(name: QueueName): number {
    return Math.min(JOBS_AT_ONCE, MAX_RUNNING[name] - this.#running[name].size);
  }

  async #findDueLanes(client: Session): Promise<Lane[]> {
    const { database, queue } = this.#parts;
    const room = this.#roomIn('tasks');
    if (room <= 0) return [];
    const sleepers = await queue.takeWakeUps(client, room);
    if (sleepers.length === JOBS_AT_ONCE) this.#due.add('wake-ups');
    return (await wake(database, client, sleepers)).concat(await takeHandOffs(database, client));
  }

  async #takeJobs(client: Session, sources: Set<WorkSource>): Promise<LaneJob[]> {
    const jobs: LaneJob[] = [];
    for (const name of ['tasks', 'pushes'] as const) {
      const room = this.#roomIn(name);
      if (!sources.has(name) || room <= 0) continue;
      const taken = await this.#parts.queue.take(client, name, room);
      if (taken.length === JOBS_AT_ONCE) this.#due.add(name);
      jobs.push(...taken);
    }
    return jobs;
  }

  async #run(worker: StoreWorker, claimed: Claim): Promise<void> {
    const { job, turn, cancel } = claimed;
    const { taskId, targetId } = job.lane;
    let work: Promise<JobResult> | undefined;
    if (turn) {
      const { seq, fence, state } = turn.task;
      this.#parts.notices.tell(taskId, { seq, fence, state, events: [] });
      work = worker.runTurn(turn);
    } else if (cancel) work = worker.runCancel(cancel);
    else if (targetId !== undefined) work = worker.runPush({ taskId, targetId });
    const result = await work;
    this.#finished.push({ ...claimed, result });
    this.#running[job.queue].delete(job);
    this.#settling ??= setTimeout(() => this.#look(job.queue), SETTLE_MS);
  }
}
