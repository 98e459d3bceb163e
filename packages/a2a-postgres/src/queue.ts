import type { Logger } from '@ferrule/a2a-server';
import { PgBoss, type Job } from 'pg-boss';
import type { Database } from './database.ts';
import { keyOf } from './keys.ts';
import type { Session } from './prepared.ts';

/** Work that must run one piece at a time: a task's turns and cancel hook, or the pushes to one of its targets. */
export type Lane = { taskId: string; targetId?: string };

export type QueueName = 'tasks' | 'pushes';

/** A job only says "look at this lane". The work itself is in the store's rows, so a spare job does no harm. */
export type LaneJob = { id: string; retryCount: number; queue: QueueName; lane: Lane };

/** A task's fence stands still while it sleeps, so this names one sleep. */
export type Sleeper = { taskId: string; fence: number };

export type WakeUp = Sleeper & { atMs: number };

/** Delayed jobs have a queue of their own, so that taking a turn never steps over them. */
const WAKE_UPS = 'wake-ups';
const TEN_YEARS_SECONDS = 10 * 365 * 24 * 3600;

const QUEUE_OPTIONS = {
  // One active job for each key, on all replicas together.
  policy: 'singleton',
  // The shortest that pg-boss allows. With the monitor's interval, it sets how soon a dead replica's work moves.
  heartbeatSeconds: 10,
  // The server bounds crashes itself, and a turn may take as long as it likes.
  retryLimit: 1_000_000,
  expireInSeconds: 14 * 24 * 3600,
  retentionSeconds: TEN_YEARS_SECONDS,
};
const MONITOR_SECONDS = 2;

export function queueOf({ targetId }: Lane): QueueName {
  return targetId === undefined ? 'tasks' : 'pushes';
}

const jobIdOf = ({ taskId, fence }: Sleeper): string => keyOf(taskId, String(fence));

function within(client: Session): {
  db: { executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }> };
} {
  return { db: { executeSql: (text, values) => client.query(text, values) } };
}

/** pg-boss, which claims jobs, watches their heartbeats and hands out again those of a silent replica. */
export class Queue {
  readonly #boss: PgBoss;
  readonly #onlyForHeartbeats: boolean;

  /** A queue that is `onlyForHeartbeats` neither migrates nor watches other replicas. */
  constructor(
    { config, schema }: Pick<Database, 'config' | 'schema'>,
    logger: Logger | undefined,
    onlyForHeartbeats = false,
  ) {
    this.#onlyForHeartbeats = onlyForHeartbeats;
    this.#boss = new PgBoss({
      ...(config as object),
      max: 2,
      schema: `${schema}_jobs`,
      schedule: false,
      migrate: !onlyForHeartbeats,
      supervise: !onlyForHeartbeats,
      superviseIntervalSeconds: MONITOR_SECONDS,
      monitorIntervalSeconds: MONITOR_SECONDS,
      openTelemetry: { enabled: false },
    });
    this.#boss.on('error', (err) =>
      logger?.warn({ problem: err.message }, 'The work queue could not reach the database'),
    );
  }

  async start(): Promise<void> {
    await this.#boss.start();
    if (this.#onlyForHeartbeats) return;
    for (const name of ['tasks', 'pushes']) {
      await this.#boss.createQueue(name, QUEUE_OPTIONS);
    }
    await this.#boss.createQueue(WAKE_UPS, { retentionSeconds: TEN_YEARS_SECONDS });
  }

  async add(client: Session, entries: { lane: Lane; delayMs?: number }[]): Promise<void> {
    for (const [name, group] of Map.groupBy(entries, ({ lane }) => queueOf(lane))) {
      // The lane is wrapped as text, since jsonb refuses some characters that an id may hold.
      const jobs = group.map(({ lane, delayMs }) => ({
        data: { lane: JSON.stringify(lane) },
        singletonKey: keyOf(lane.taskId, lane.targetId ?? ''),
        ...(delayMs && { startAfter: String(delayMs / 1000) }),
      }));
      await this.#boss.insert(name, jobs, within(client));
    }
  }

  async take(client: Session, queue: QueueName, batchSize: number): Promise<LaneJob[]> {
    const jobs: Job<{ lane: string }>[] = await this.#boss.fetch(queue, { batchSize, ...within(client) });
    return jobs.map(({ id, retryCount, data }) => ({ id, retryCount, queue, lane: JSON.parse(data.lane) as Lane }));
  }

  /** A job that has been handed out again since is left to its new holder. */
  async remove(client: Session, jobs: LaneJob[]): Promise<void> {
    for (const [name, group] of Map.groupBy(jobs, ({ queue }) => queue))
      await this.#boss.deleteJob(name, group, within(client));
  }

  async addWakeUps(client: Session, wakeUps: WakeUp[]): Promise<void> {
    const jobs = wakeUps.map(({ atMs, ...sleeper }) => ({
      id: jobIdOf(sleeper),
      data: { sleeper: JSON.stringify(sleeper) },
      startAfter: new Date(atMs).toISOString(),
    }));
    if (jobs.length > 0) await this.#boss.insert(WAKE_UPS, jobs, within(client));
  }

  async removeWakeUps(client: Session, sleepers: Sleeper[]): Promise<void> {
    if (sleepers.length > 0) await this.#boss.deleteJob(WAKE_UPS, sleepers.map(jobIdOf), within(client));
  }

  /** Takes the wake-ups that are due, and removes them in the same transaction. */
  async takeWakeUps(client: Session, batchSize: number): Promise<Sleeper[]> {
    const jobs: Job<{ sleeper: string }>[] = await this.#boss.fetch(WAKE_UPS, { batchSize, ...within(client) });
    const sleepers = jobs.map(({ data }) => JSON.parse(data.sleeper) as Sleeper);
    await this.removeWakeUps(client, sleepers);
    return sleepers;
  }

  async heartbeat(jobs: Iterable<LaneJob>): Promise<void> {
    for (const [name, group] of Map.groupBy(jobs, ({ queue }) => queue)) await this.#boss.touch(name, group);
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }
}
