import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TaskNotice } from '@ferrule/a2a-server';
import pg from 'pg';
import type { Database } from './database.ts';
import { escape, unescape } from './keys.ts';

/** How a replica marks its notifications, so that it can skip its own. */
export type Sender = { channel: string; origin: string };

type Listener = (notice?: TaskNotice) => void;

type Listening = { client: pg.Client; lost: AbortSignal };

const PING_MS = 5000;
const RECONNECT_MS = 250;
const POLL_MS = 200;
const ECHO_MS = 1000;

/** Anyone who can connect can notify the channel, so a payload that is not ours is passed over. */
function readPayload(payload = ''): { origin: unknown; taskId: string; notice: TaskNotice } | undefined {
  try {
    const [origin, id, seq, fence, state] = JSON.parse(payload) as unknown[];
    if (typeof id !== 'string' || typeof state !== 'string') return undefined;
    if (!Number.isInteger(seq) || !Number.isInteger(fence)) return undefined;
    return { origin, taskId: unescape(id), notice: { seq, fence, state } as TaskNotice };
  } catch {
    return undefined;
  }
}

/** Tells watchers of commits: this replica's directly, and the others' through LISTEN or, failing that, by polling. */
export class Notices {
  readonly sender: Sender;
  /** Whether no pooler stands between this replica and the database. It is known after `start`. */
  isDirect = false;
  readonly #database: Database;
  readonly #watchers = new Map<string, Set<Listener>>();
  readonly #closing = new AbortController();
  #kept: Promise<void> | undefined;

  constructor(database: Database) {
    this.sender = { channel: `${database.schema}_tasks`, origin: crypto.randomUUID().slice(-12) };
    this.#database = database;
  }

  async start(): Promise<void> {
    const listening = await this.#listen();
    const hears = await this.#hears(listening.client).catch(() => false);
    if (!hears) await listening.client.end();
    this.#kept = hears ? this.#keep(listening) : this.#poll();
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

  async #listen(): Promise<Listening> {
    const client = new pg.Client({ ...this.#database.config, query_timeout: PING_MS });
    const lost = new AbortController();
    client.on('error', () => lost.abort());
    client.on('notification', ({ payload }) => {
      const told = readPayload(payload);
      if (told && told.origin !== this.sender.origin) this.tell(told.taskId, told.notice);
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

  /** A pooler in transaction mode takes LISTEN, and then delivers nothing. */
  async #hears(client: pg.Client): Promise<boolean> {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    // A pooler greets its clients with process ids of its own.
    this.isDirect = rows[0]?.pid === (client as { processID?: number }).processID;
    if (this.isDirect) return true;
    const heard = once(client, 'notification', { signal: AbortSignal.timeout(ECHO_MS) }).then(
      () => true,
      () => false,
    );
    // The payload has the form of a notice, as a replica of schema version 1 takes no other.
    const payload = JSON.stringify([this.sender.origin, '', 0, 0, '']);
    await this.#database.rows('SELECT pg_notify($1, $2)', [this.sender.channel, payload]);
    if (await heard) return true;
    await client.query('UNLISTEN *');
    return false;
  }

  /** Resolves to false if the wait was cut short. */
  #wait(delayMs: number, signal: AbortSignal = this.#closing.signal): Promise<boolean> {
    return sleep(delayMs, true, { signal }).catch(() => false);
  }

  /** A connection that only listens would never notice that its other end is gone. */
  async #pingUntilLost({ client, lost }: Listening): Promise<void> {
    const signal = AbortSignal.any([this.#closing.signal, lost]);
    try {
      while (await this.#wait(PING_MS, signal)) await client.query('SELECT 1');
    } catch {
      // The caller connects again.
    }
    await client.end();
  }

  async #keep(first: Listening): Promise<void> {
    await this.#pingUntilLost(first);
    while (await this.#wait(RECONNECT_MS)) {
      const listening = await this.#listen().catch(() => undefined);
      if (!listening) continue;
      for (const taskId of this.#watchers.keys()) this.tell(taskId);
      await this.#pingUntilLost(listening);
    }
  }

  async #poll(): Promise<void> {
    const sql = 'SELECT id, seq, fence, state FROM $schema.tasks WHERE id = ANY($1)';
    while (await this.#wait(POLL_MS)) {
      if (this.#watchers.size === 0) continue;
      const ids = [...this.#watchers.keys()].map(escape);
      // The next poll makes up for one that fails.
      const rows = await this.#database.rows<TaskNotice & { id: string }>(sql, [ids]).catch(() => []);
      for (const { id, ...notice } of rows) this.tell(unescape(id), notice);
    }
  }
}
