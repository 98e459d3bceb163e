import { setImmediate as nextTurn } from 'node:timers/promises';
import type { JobResult, Logger, StoreWorker, TaskWrite, WriteResult } from '@ferrule/a2a-server';
import pg from 'pg';
import { claim, settle, type Claim, type Finished } from './claims.ts';
import type { Database } from './database.ts';
import type { Notices } from './notices.ts';
import { queueOf, type LaneJob, type Queue, type QueueName } from './queue.ts';
import { applyWrites, type Applied } from './writes.ts';

const POLL_MS = 500;
const HEARTBEAT_MS = 2500;
/** How long the removal of a finished job waits for a transaction to share. No reply waits for it. */
const SETTLE_MS = 20;
const WRITES_AT_ONCE = 256;
const JOBS_AT_ONCE = 256;
const MAX_RUNNING: Record<QueueName, number> = { tasks: 20_000, pushes: 128 };

type PendingWrite = { write: TaskWrite; resolve(result: WriteResult): void; reject(error: unknown): void };

/**
 * Commits in groups. One transaction holds all that is waiting: the writes, the jobs that they make, the end of
 * finished jobs, and the taking of new ones. So a turn usually starts on the replica, and in the commit, that accepted it.
 */
export class Engine {
  readonly #parts: { database: Database; queue: Queue; notices: Notices; logger: Logger | undefined };
  readonly #writes: PendingWrite[] = [];
  readonly #finished: Finished[] = [];
  /** Queues that may hold a job for us. */
  readonly #due = new Set<QueueName>();
  readonly #running = { tasks: new Map<LaneJob, Promise<void>>(), pushes: new Map<LaneJob, Promise<void>>() };
  #worker: StoreWorker | undefined;
  #timers: NodeJS.Timeout[] = [];
  #pumping: Promise<void> | undefined;
  #settling: NodeJS.Timeout | undefined;

  constructor(parts: { database: Database; queue: Queue; notices: Notices; logger: Logger | undefined }) {
    this.#parts = parts;
  }

  write(write: TaskWrite): Promise<WriteResult> {
    return new Promise((resolve, reject) => {
      this.#writes.push({ write, resolve, reject });
      this.#pump();
    });
  }

  start(worker: StoreWorker): void {
    this.#worker = worker;
    // A heartbeat that fails is soon tried again, and a job whose heartbeats all fail is handed out anew.
    const beat = (): void =>
      void this.#parts.queue.heartbeat([...this.#running.tasks.keys(), ...this.#running.pushes.keys()]).catch(() => {});
    this.#timers = [setInterval(() => this.#look('tasks', 'pushes'), POLL_MS), setInterval(beat, HEARTBEAT_MS)];
    this.#look('tasks', 'pushes');
  }

  async stop(): Promise<void> {
    this.#worker = undefined;
    await this.#pumping;
    await Promise.all([...this.#running.tasks.values(), ...this.#running.pushes.values()]);
    this.#look('tasks');
    await this.#pumping;
    for (const timer of this.#timers) clearInterval(timer);
  }

  #look(...queues: QueueName[]): void {
    for (const name of queues) this.#due.add(name);
    this.#pump();
  }

  #pump(): void {
    this.#pumping ??= this.#drain();
  }

  async #drain(): Promise<void> {
    do {
      // What the last commit set going has its writes ready by then.
      await nextTurn();
      // In one order on every replica, so that groups seldom wait for each other's rows.
      const writes = this.#writes
        .splice(0, WRITES_AT_ONCE)
        .sort(({ write: a }, { write: b }) => Number(a.taskId > b.taskId) - Number(a.taskId < b.taskId));
      const [finished, due] = [this.#finished.splice(0), new Set(this.#worker ? this.#due : [])];
      this.#due.clear();
      clearTimeout(this.#settling);
      this.#settling = undefined;
      const isDone = writes.length + finished.length + due.size === 0 || (await this.#commit(writes, finished, due));
      if (isDone) continue;
      // They wait for the next poll, so that a database that is down is not called in a loop.
      this.#finished.push(...finished);
      if (this.#writes.length === 0) break;
    } while (this.#writes.length + this.#due.size > 0);
    this.#pumping = undefined;
  }

  async #commit(writes: PendingWrite[], finished: Finished[], due: Set<QueueName>): Promise<boolean> {
    const { database, notices, logger } = this.#parts;
    const worker = this.#worker;
    let outcome: { applied: Applied[]; claims: Claim[] };
    try {
      outcome = await database.transaction((client) => this.#apply(client, writes, finished, worker && due));
    } catch (error) {
      if (writes.length > 1 && error instanceof pg.DatabaseError && /^(22|54)/.test(error.code ?? '')) {
        // One write's data was refused and all were rolled back. The others must not fail with it.
        for (const write of writes) await this.#commit([write], [], new Set());
        return false;
      }
      if (writes.length === 0)
        logger?.warn({ problem: (error as Error).message }, 'The store could not look for work, and will try again');
      for (const pending of writes) {
        pending.reject(error);
        // The commit may have gone through all the same.
        notices.tell(pending.write.taskId);
      }
      return false;
    }
    for (const [index, { result, notice }] of outcome.applied.entries()) {
      if (notice) notices.tell(writes[index]!.write.taskId, notice);
      writes[index]!.resolve(result);
    }
    for (const each of outcome.claims) this.#running[each.job.queue].set(each.job, this.#run(worker!, each));
    for (const { job, result } of finished)
      if (result && result.retryAfterMs < POLL_MS * 10)
        setTimeout(() => this.#look(job.queue), result.retryAfterMs).unref();
    return true;
  }

  async #apply(
    client: pg.ClientBase,
    writes: PendingWrite[],
    finished: Finished[],
    due: Set<QueueName> | undefined,
  ): Promise<{ applied: Applied[]; claims: Claim[] }> {
    const { database, queue, notices } = this.#parts;
    const applied = await applyWrites(
      database,
      client,
      writes.map(({ write }) => write),
      notices.sender,
    );
    await settle(database, client, finished);
    await queue.remove(
      client,
      finished.map(({ job }) => job),
    );
    const fresh = applied.flatMap(({ lanes }) => lanes);
    const retries = finished.flatMap(({ job, result }) =>
      result ? [{ lane: job.lane, delayMs: result.retryAfterMs }] : [],
    );
    await queue.add(client, [...fresh.map((lane) => ({ lane })), ...retries]);

    const jobs: LaneJob[] = [];
    // A finished job may have held up the next of its lane.
    for (const name of due ? new Set([...due, ...fresh.map(queueOf), ...finished.map(({ job }) => job.queue)]) : []) {
      const room = Math.min(JOBS_AT_ONCE, MAX_RUNNING[name] - this.#running[name].size);
      const taken = room > 0 ? await queue.take(client, name, room) : [];
      if (taken.length === JOBS_AT_ONCE) this.#due.add(name);
      jobs.push(...taken);
    }
    return { applied, claims: await claim(database, client, jobs, notices.sender) };
  }

  async #run(worker: StoreWorker, claimed: Claim): Promise<void> {
    const { job, turn, cancel } = claimed;
    const { taskId, targetId } = job.lane;
    let work: Promise<JobResult> | undefined;
    if (turn) {
      this.#parts.notices.tell(taskId, {
        seq: turn.task.seq,
        fence: turn.task.fence,
        state: turn.task.state,
        events: [],
      });
      work = worker.runTurn(turn);
    } else if (cancel) work = worker.runCancel(cancel);
    else if (targetId !== undefined) work = worker.runPush({ taskId, targetId });
    const result = await work;
    this.#finished.push({ ...claimed, result });
    this.#running[job.queue].delete(job);
    this.#settling ??= setTimeout(() => this.#look(job.queue), SETTLE_MS);
  }
}
