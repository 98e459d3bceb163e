import type { McpSubscription } from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';
import type { Limits } from '../limits.ts';
import { messageOf, notify } from '../util.ts';
import type { Connection, ConnectionEvents } from './connection.ts';

const LISTS = ['tools', 'prompts', 'resources'] as const;

/** A server that never acknowledges a stream holds up its own tools only this long. */
const ACKNOWLEDGE_MS = 5000;

type Listener = (uri: string) => void;

/** Keeps change notices coming: a listen stream for a modern server, and subscriptions for a legacy one. */
export class Watch {
  readonly #events: Pick<ConnectionEvents, 'warn' | 'listChanged'>;
  readonly #limits: Limits;
  readonly #listeners = new Map<string, Set<Listener>>();
  #connection?: Connection;
  #stream?: McpSubscription;
  #queue: Promise<unknown> = Promise.resolve();
  #drops = 0;
  #timer?: NodeJS.Timeout;

  constructor(events: Pick<ConnectionEvents, 'warn' | 'listChanged'>, limits: Limits) {
    this.#events = events;
    this.#limits = limits;
  }

  get hasSubscribers(): boolean {
    return this.#listeners.size > 0;
  }

  get hearsOfTools(): boolean {
    if (this.#connection?.wire.modern) return this.#stream?.honoredFilter.toolsListChanged === true;
    return this.#connection?.client.getServerCapabilities()?.tools?.listChanged === true;
  }

  /** A notice may name a part of the resource that was subscribed to. */
  updated(uri: string): void {
    for (const [watched, listeners] of this.#listeners) {
      if (uri !== watched && !uri.startsWith(watched.replace(/\/?$/, '/'))) continue;
      for (const listener of listeners) this.#tell(listener, uri);
    }
  }

  #tell(listener: Listener, uri: string): void {
    notify(
      () => listener(uri),
      (error) => this.#events.warn(`onUpdate threw: ${messageOf(error)}`),
    );
  }

  #tellAll(): void {
    for (const [uri, listeners] of this.#listeners) for (const listener of listeners) this.#tell(listener, uri);
  }

  async attach(connection: Connection): Promise<void> {
    this.#connection = connection;
    this.#stream = undefined;
    this.#drops = 0;
    try {
      if (connection.wire.modern) await this.#listen(connection);
      else await Promise.all([...this.#listeners.keys()].map((uri) => this.#subscribe(connection, uri)));
    } catch (error) {
      this.#events.warn(`Changes may go unnoticed: ${messageOf(error)}`);
      if (connection.wire.modern) this.#reopenLater(connection);
    }
    this.#tellAll();
  }

  async add(connection: Connection, uri: string, onUpdate: Listener): Promise<() => Promise<void>> {
    const refusal = new Failure('refused', 'not-found', 'it offers no subscription to that resource');
    if (!connection.client.getServerCapabilities()?.resources?.subscribe) throw refusal;
    const listener: Listener = (changed) => onUpdate(changed);
    const listeners = this.#listeners.get(uri) ?? new Set();
    this.#listeners.set(uri, listeners.add(listener));
    const remove = async (): Promise<void> => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.#listeners.delete(uri);
      const current = this.#connection!;
      const timeout = this.#limits.callTimeoutMs;
      const stopped = current.wire.modern
        ? this.#listen(current)
        : current.use(() => current.client.unsubscribeResource({ uri }, { timeout }));
      await stopped.catch(() => {});
    };
    try {
      await (connection.wire.modern ? this.#listen(connection) : this.#subscribe(connection, uri));
      if (connection.wire.modern && !this.#stream?.honoredFilter.resourceSubscriptions?.includes(uri)) throw refusal;
    } catch (error) {
      await remove();
      throw error;
    }
    return remove;
  }

  #subscribe(connection: Connection, uri: string): Promise<unknown> {
    return connection.use(() => connection.client.subscribeResource({ uri }, { timeout: this.#limits.callTimeoutMs }));
  }

  /** A stream's filter is fixed, so a new one opens before the old one closes. */
  #listen(connection: Connection): Promise<void> {
    const replace = async (): Promise<void> => {
      const capabilities = connection.client.getServerCapabilities();
      const filter = {
        ...Object.fromEntries(
          LISTS.filter((list) => capabilities?.[list]?.listChanged).map((list) => [`${list}ListChanged`, true]),
        ),
        ...(this.hasSubscribers && { resourceSubscriptions: [...this.#listeners.keys()] }),
      };
      const old = this.#stream;
      const timeout = Math.min(this.#limits.connectTimeoutMs, ACKNOWLEDGE_MS);
      const wanted = Object.keys(filter).length > 0;
      const stream = wanted ? await connection.use(() => connection.client.listen(filter, { timeout })) : undefined;
      if (connection !== this.#connection) return;
      this.#stream = stream;
      const openedAt = Date.now();
      void stream?.closed.then(() => {
        if (this.#stream !== stream) return;
        this.#stream = undefined;
        if (Date.now() - openedAt > 60 * this.#limits.restartDelayMs) this.#drops = 0;
        this.#reopenLater(connection);
      });
      await old?.close();
    };
    const done = this.#queue.then(replace);
    this.#queue = done.catch(() => {});
    return done;
  }

  #reopenLater(connection: Connection): void {
    clearTimeout(this.#timer);
    if (connection.lost) return;
    const reopened = (): void => {
      for (const list of LISTS) this.#events.listChanged(list);
      this.#tellAll();
    };
    const delayMs = this.#limits.restartDelayMs * Math.min(2 ** this.#drops++, 60);
    const reopen = (): void => void this.#listen(connection).then(reopened, () => this.#reopenLater(connection));
    this.#timer = setTimeout(reopen, delayMs).unref();
  }
}
