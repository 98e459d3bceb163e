import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Logger } from '@ferrule/a2a-server';
import type { ConnectionSettings } from './config.ts';
import type { LaneJob, Queue } from './queue.ts';

export const HEARTBEAT_MS = 2500;
/** After a silence of this length, pg-boss would have handed the jobs to another replica. */
const REPORTED_BLOCK_MS = 10_000;

export type HeartbeatSettings = ConnectionSettings & { schema: string; maxBlockMs: number };

/** All the jobs that run, or some that have just begun. Each report also says that the event loop turns. */
export type JobReport = { running: LaneJob[] } | { begun: LaneJob[] };

/**
 * Tells pg-boss that this replica's jobs still run. While the event loop is blocked, a thread does so in its place.
 * A process that is dead or frozen has no thread that runs, so its work still moves at once.
 */
export class Heartbeats {
  readonly #queue: Queue;
  readonly #settings: HeartbeatSettings;
  readonly #logger: Logger | undefined;
  #timer: NodeJS.Timeout | undefined;
  #thread: Worker | undefined;

  constructor(queue: Queue, settings: HeartbeatSettings, logger: Logger | undefined) {
    this.#queue = queue;
    this.#settings = settings;
    this.#logger = logger;
  }

  start(runningJobs: () => LaneJob[]): void {
    let lastMs = performance.now();
    this.#timer = setInterval(() => {
      const blockedMs = Math.round(performance.now() - lastMs - HEARTBEAT_MS);
      lastMs = performance.now();
      if (blockedMs > REPORTED_BLOCK_MS) {
        const facts = { blockedMs, maxBlockMs: this.#settings.maxBlockMs };
        this.#logger?.warn(facts, 'The event loop was blocked. Past maxBlockMs, that counts as a crash of each turn');
      }
      const running = runningJobs();
      this.#report({ running });
      // A heartbeat that fails is soon tried again, and a job whose heartbeats all fail is handed out anew.
      this.#queue.heartbeat(running).catch(() => {});
    }, HEARTBEAT_MS);
    if (this.#settings.maxBlockMs > 0) this.#startThread();
  }

  /** Must come before the jobs run, as they may block at once. */
  begin(begun: LaneJob[]): void {
    if (begun.length > 0) this.#report({ begun });
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#thread?.terminate();
  }

  #report(report: JobReport): void {
    this.#thread?.postMessage(report);
  }

  #startThread(): void {
    // A bundler may have left the thread's file out, which costs only the cover for a blocked event loop.
    const warn = (err: unknown): void =>
      this.#logger?.warn({ err }, 'The heartbeat thread failed, so maxBlockMs has no effect');
    try {
      const file = new URL(`./heartbeat-thread${extname(new URL(import.meta.url).pathname)}`, import.meta.url);
      this.#thread = new Worker(file, { workerData: this.#settings, execArgv: [] }).on('error', warn);
      this.#thread.unref();
    } catch (error) {
      warn(error);
    }
  }
}
