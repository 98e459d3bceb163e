import type { Logger } from '../logger.ts';
import { Alarm } from './alarm.ts';
import type { JobResult, StoreWorker, TurnJob } from './contract.ts';
import type { Lane, Storage } from './storage.ts';

const MAX_PARALLEL_PUSHES = 128;
const STORAGE_RETRY_MS = 1000;
const WAKE_UPS_AT_ONCE = 256;
/** Wake-ups that are due wait in the storage while this much work is in progress. */
const MAX_BUSY_LANES = 20_000;
const BUSY_RETRY_MS = 100;

/** A started connection, which runs jobs. */
export interface Runner {
  worker: StoreWorker;
  logger: Logger | undefined;
  running: Set<Promise<void>>;
}

interface ActiveLane extends Lane {
  key: string;
  /** More work came while the lane was busy. */
  again: boolean;
  timer?: NodeJS.Timeout;
}

/** Hands out the work of a one-process store. The work itself is in the storage, so forgetting a lane loses nothing. */
export class LocalJobs {
  readonly #storage: Storage;
  readonly #onClaim: (job: TurnJob) => void;
  readonly #runners = new Set<Runner>();
  readonly #lanes = new Map<string, ActiveLane>();
  readonly #waitingPushes = new Set<ActiveLane>();
  readonly #alarm = new Alarm(() => void this.#wakeSleepers());
  /** Tasks that get a lane once the commit is over. A message in the same commit must leave the claim to that lane. */
  readonly #justWoken = new Set<string>();
  #pushes = 0;

  constructor(storage: Storage, onClaim: (job: TurnJob) => void) {
    this.#storage = storage;
    this.#onClaim = onClaim;
  }

  join(runner: Runner): void {
    this.#runners.add(runner);
    for (const lane of this.#storage.pendingLanes()) this.schedule(lane);
    this.expectWakeUp(this.#storage.nextWakeMs());
  }

  expectWakeUp(atMs: number | undefined): void {
    if (atMs !== undefined && this.#runners.size > 0) this.#alarm.setFor(atMs);
  }

  async leave(runner: Runner): Promise<void> {
    this.#runners.delete(runner);
    if (this.#runners.size === 0) {
      this.#alarm.clear();
      for (const lane of this.#lanes.values()) {
        clearTimeout(lane.timer);
        if (lane.timer || this.#waitingPushes.delete(lane)) this.#lanes.delete(lane.key);
      }
    }
    await Promise.all(runner.running);
  }

  canRunNow(runner: Runner, taskId: string): boolean {
    return this.#runners.has(runner) && !this.#lanes.has(taskId) && !this.#justWoken.has(taskId);
  }

  runClaimed(runner: Runner, job: TurnJob): void {
    const lane = { key: job.task.id, taskId: job.task.id, again: false };
    this.#lanes.set(lane.key, lane);
    this.#track(runner, lane, runner.worker.runTurn(job));
  }

  schedule({ taskId, targetId }: Lane): void {
    const key = targetId === undefined ? taskId : `${taskId}\n${targetId}`;
    const active = this.#lanes.get(key);
    if (active) {
      active.again = true;
      return;
    }
    const lane = { key, taskId, targetId, again: false };
    this.#lanes.set(key, lane);
    this.#run(lane);
  }

  async #wakeSleepers(): Promise<void> {
    if (this.#lanes.size >= MAX_BUSY_LANES) return this.expectWakeUp(Date.now() + BUSY_RETRY_MS);
    const storage = this.#storage;
    const marked: string[] = [];
    try {
      const { due, nextMs } = await storage.commit(() => {
        const due = storage.wakeDue(Date.now(), WAKE_UPS_AT_ONCE);
        for (const taskId of due) this.#justWoken.add(taskId);
        marked.push(...due);
        return { due, nextMs: storage.nextWakeMs() };
      });
      for (const taskId of due) this.schedule({ taskId });
      this.expectWakeUp(nextMs);
    } catch (err) {
      const [runner] = this.#runners;
      runner?.logger?.error({ err }, 'The store could not wake its tasks, and will try again');
      this.expectWakeUp(Date.now() + STORAGE_RETRY_MS);
    }
    for (const taskId of marked) this.#justWoken.delete(taskId);
  }

  #run(lane: ActiveLane): void {
    const [runner] = this.#runners;
    const { taskId, targetId } = lane;
    lane.again = false;
    lane.timer = undefined;
    if (!runner) this.#lanes.delete(lane.key);
    else if (targetId === undefined) this.#track(runner, lane, this.#runTaskWork(runner, taskId));
    else if (this.#pushes >= MAX_PARALLEL_PUSHES) this.#waitingPushes.add(lane);
    else this.#track(runner, lane, this.#runPush(runner, taskId, targetId));
  }

  async #runTaskWork({ worker }: Runner, taskId: string): Promise<JobResult> {
    const storage = this.#storage;
    const job = await storage.commit(() => storage.claimTurn(taskId) ?? storage.claimCancel(taskId));
    if (!job) return undefined;
    if ('task' in job) {
      this.#onClaim(job);
      return worker.runTurn(job);
    }
    const result = await worker.runCancel(job);
    if (!result) await storage.commit(() => storage.finishCancel(taskId));
    return result;
  }

  async #runPush({ worker }: Runner, taskId: string, targetId: string): Promise<JobResult> {
    this.#pushes++;
    try {
      return await worker.runPush({ taskId, targetId });
    } finally {
      this.#pushes--;
      const [next] = this.#waitingPushes;
      if (next && this.#waitingPushes.delete(next)) this.#run(next);
    }
  }

  #track(runner: Runner, lane: ActiveLane, job: Promise<JobResult>): void {
    const finish = (result: JobResult): void => {
      runner.running.delete(tracked);
      if (result && this.#runners.size > 0) lane.timer = setTimeout(() => this.#run(lane), result.retryAfterMs);
      else if (lane.again) this.#run(lane);
      else this.#lanes.delete(lane.key);
    };
    const tracked = job.then(finish, (error: unknown) => {
      runner.logger?.error(
        { err: error, taskId: lane.taskId },
        'The store could not hand out work, and will try again',
      );
      finish({ retryAfterMs: STORAGE_RETRY_MS });
    });
    runner.running.add(tracked);
  }
}
