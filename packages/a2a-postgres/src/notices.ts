import { setTimeout as sleep } from 'node:timers/promises';
import type { TaskNotice } from '@ferrule/a2a-server';
import pg from 'pg';
import type { Database } from './database.ts';
import { unescape } from './keys.ts';

/** How a replica marks its notifications, so that it can skip its own. */
export type Sender = { channel: string; origin: string };

type Listener = (notice?: TaskNotice) => void;

const PING_MS = 5000;
const RECONNECT_MS = 250;

/** Tells watchers of commits: this replica's directly, and the others' through LISTEN. */
export class Notices {
  readonly sender: Sender;
  readonly #config: pg.ClientConfig;
  readonly #watchers = new Map<string, Set<Listener>>();
  readonly #closing = new AbortController();
  #kept: Promise<void> | undefined;

  constructor({ config, schema }: Database) {
    this.sender = { channel: `${schema}_tasks`, origin: crypto.randomUUID().slice(-12) };
    this.#config = { ...config, query_timeout: PING_MS };
  }

  async start(): Promise<void> {
    this.#kept = this.#keep(await this.#listen());
  }

  watch(taskId: string, listener: Listener): () => void {
    const listeners = this.#watchers.get(taskId) ?? new Set();
    this.#watchers.set(taskId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#watchers.delete(taskId);
    };
  }

  /** With no notice, watchers read the task for themselves. */
  tell(taskId: string, notice?: TaskNotice): void {
    for (const listener of this.#watchers.get(taskId) ?? []) listener(notice);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#kept;
  }

  async #listen(): Promise<{ client: pg.Client; lost: AbortSignal }> {
    const client = new pg.Client(this.#config);
    const lost = new AbortController();
    client
      .on('error', () => lost.abort())
      .on('notification', ({ payload }) => {
        const [origin, taskId, seq, fence, state] = JSON.parse(payload!) as [
          string,
          string,
          number,
          number,
          TaskNotice['state'],
        ];
        if (origin !== this.sender.origin) this.tell(unescape(taskId), { seq, fence, state });
      });
    try {
      await client.connect();
      await client.query(`LISTEN "${this.sender.channel}"`);
      return { client, lost: lost.signal };
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  async #keep(first: { client: pg.Client; lost: AbortSignal }): Promise<void> {
    const { signal: closing } = this.#closing;
    let connection: typeof first | undefined = first;
    while (connection || !closing.aborted) {
      if (connection) {
        const { client, lost } = connection;
        const signal = AbortSignal.any([closing, lost]);
        // A connection that only listens would never notice that its other end is gone.
        while (
          await sleep(PING_MS, undefined, { signal })
            .then(
              () => client.query('SELECT 1'),
              () => false,
            )
            .catch(() => false)
        );
        await client.end();
      } else await sleep(RECONNECT_MS);
      connection = closing.aborted ? undefined : await this.#listen().catch(() => undefined);
      if (connection) for (const taskId of this.#watchers.keys()) this.tell(taskId);
    }
  }
}
