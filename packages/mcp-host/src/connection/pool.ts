import { FerruleError, type Scope } from '@ferrule/core';
import type { PreparedServer } from '../config/copied.ts';
import { PoolFullError } from '../failure.ts';
import type { ServerConfig } from '../options.ts';
import { isSomeone, personKey, personOf } from '../person.ts';
import type { Runtime } from '../runtime.ts';
import type { McpServerStatus } from '../types.ts';
import { settlesWithin, sleep } from '../util.ts';
import { Supervisor } from './supervisor.ts';

interface PooledServer {
  config: ServerConfig;
  /** Set when the server is never started. */
  off?: Pick<McpServerStatus, 'state' | 'error'>;
  /** By person; `undefined` is the host's own. */
  supervisors: Map<string | undefined, Supervisor>;
}

/** A supervisor that was handed out this recently is about to be used. */
const JUST_USED_MS = 1000;
const ROOM_POLL_MS = 100;

function readsScope(config: ServerConfig): boolean {
  if ('url' in config) return typeof config.headers === 'function' || Boolean(config.oauth && config.oauth.assertion);
  return typeof ('server' in config ? config.server : config.env) === 'function';
}

function whyOff(config: ServerConfig | undefined, error: string | undefined): PooledServer['off'] {
  if (config?.enabled === false) return { state: 'disabled' };
  return error ? { state: 'failed', error } : undefined;
}

/** Every server's supervisors, one for each person. */
export class Pool {
  /** The servers that can be started. */
  readonly names: string[];
  readonly #runtime: Runtime;
  readonly #servers = new Map<string, PooledServer>();
  readonly #closing = new Set<Promise<void>>();
  readonly #sweeper: NodeJS.Timeout;
  #closed = false;

  constructor(runtime: Runtime, servers: Map<string, PreparedServer>) {
    this.#runtime = runtime;
    for (const [name, { config, problem: error }] of servers) {
      const off = whyOff(config, error);
      if (off?.error) runtime.options.logger?.warn({ server: name, ...off }, 'MCP server state');
      this.#servers.set(name, { config, off, supervisors: new Map() });
    }
    this.names = [...this.#servers].filter(([, { off }]) => !off).map(([name]) => name);
    this.#sweeper = setInterval(() => this.#sweep(), runtime.limits.idleMs / 2).unref();
  }

  #keyOf({ config }: PooledServer, scope: Scope | undefined): string | undefined {
    const isShared = config.shared || ('server' in config && typeof config.server !== 'function');
    // The connection that the host makes at its start has no `app`, so it cannot serve a function that reads one.
    const needsApp = scope?.app !== undefined && readsScope(config);
    return isShared || !(isSomeone(scope) || needsApp) ? undefined : JSON.stringify(personKey(scope));
  }

  supervisor(name: string, scope?: Scope): Supervisor {
    const server = this.#servers.get(name);
    if (this.#closed) throw new FerruleError('unavailable', 'The MCP host is closed.');
    if (!server)
      throw new FerruleError('not-found', `There is no MCP server "${name}". There are: ${this.names.join(', ')}.`);
    if (server.off)
      throw new FerruleError('unavailable', `MCP server "${name}": ${server.off.error ?? 'it is disabled'}.`);
    const key = this.#keyOf(server, scope);
    let supervisor = server.supervisors.get(key);
    if (!supervisor) {
      if (key !== undefined) this.#makeRoom(name, server);
      supervisor = new Supervisor(name, server.config, key === undefined ? {} : personOf(scope), this.#runtime);
      server.supervisors.set(key, supervisor);
    }
    // A function of the scope must see the caller's latest claims and `app`, not those of their first request.
    if (supervisor.scope.caller) supervisor.scope.caller = scope!.caller;
    if (key !== undefined && scope?.app !== undefined && readsScope(server.config)) supervisor.scope.app = scope.app;
    supervisor.usedAt = Date.now();
    return supervisor;
  }

  ifThereIsRoom(name: string, scope?: Scope): Supervisor | undefined {
    try {
      return this.supervisor(name, scope);
    } catch (error) {
      if (error instanceof PoolFullError) return undefined;
      throw error;
    }
  }

  /** The person's supervisors. A server that has no room for another person is left out. */
  supervisors(scope?: Scope): Supervisor[] {
    if (this.#closed) return [];
    return this.names.flatMap((name) => {
      const supervisor = this.ifThereIsRoom(name, scope);
      if (!supervisor) this.#runtime.options.logger?.warn({ server: name }, this.#fullMessage(name));
      return supervisor ?? [];
    });
  }

  /** In a burst, most connections are held only to list tools, and come free in a moment. That is worth waiting for. */
  async waitForRoom(scope: Scope | undefined): Promise<void> {
    const deadline = Date.now() + this.#runtime.limits.startWaitMs;
    const hasRoomSoon = (name: string): boolean =>
      !this.ifThereIsRoom(name, scope) &&
      [...this.#servers.get(name)!.supervisors.values()].some(
        (held) => isSomeone(held.scope) && (held.state === 'connecting' || !held.busy),
      );
    while (!this.#closed && this.names.some(hasRoomSoon) && Date.now() < deadline) await sleep(ROOM_POLL_MS);
  }

  /** The servers that are switched on, also those whose settings are at fault. */
  get enabled(): string[] {
    return [...this.#servers].filter(([, { off }]) => off?.state !== 'disabled').map(([name]) => name);
  }

  all(): Supervisor[] {
    return [...this.#servers.values()].flatMap(({ supervisors }) => [...supervisors.values()]);
  }

  /** Waits for first attempts to connect, but lets one slow server hold up those that are ready only so long. */
  async started(supervisors: Supervisor[]): Promise<void> {
    for (;;) {
      const starting = supervisors.filter((supervisor) => !supervisor.tried && supervisor.state === 'connecting');
      if (starting.length === 0) return;
      const next = Promise.race(starting.map((supervisor) => supervisor.ready().catch(() => {})));
      const leftMs =
        Math.max(...starting.map((supervisor) => supervisor.startedAt!)) +
        this.#runtime.limits.startWaitMs -
        Date.now();
      if (!supervisors.some((supervisor) => supervisor.list.known)) await next;
      else if (leftMs <= 0 || !(await settlesWithin(next, leftMs))) return;
    }
  }

  status(scope?: Scope): McpServerStatus[] {
    return [...this.#servers].map(([name, server]) => {
      const supervisor = server.off ? undefined : server.supervisors.get(this.#keyOf(server, scope));
      const state = this.#closed ? 'closed' : 'idle';
      return (
        supervisor?.status() ?? {
          name,
          state,
          capabilities: [],
          toolCount: 0,
          warnings: [],
          stderr: '',
          restarts: 0,
          ...server.off,
        }
      );
    });
  }

  #unused({ supervisors }: PooledServer, forMs: number): Supervisor[] {
    return [...supervisors.values()].filter(
      (supervisor) => isSomeone(supervisor.scope) && !supervisor.busy && Date.now() - supervisor.usedAt >= forMs,
    );
  }

  #evict({ supervisors }: PooledServer, supervisor: Supervisor): void {
    supervisors.delete(JSON.stringify(personKey(supervisor.scope)));
    const closing: Promise<void> = supervisor.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #makeRoom(name: string, server: PooledServer): void {
    const most = this.#runtime.limits.callerConnections;
    if (server.supervisors.size - Number(server.supervisors.has(undefined)) < most) return;
    const [oldest] = this.#unused(server, JUST_USED_MS).sort((a, b) => a.usedAt - b.usedAt);
    if (oldest) return this.#evict(server, oldest);
    throw new PoolFullError(this.#fullMessage(name));
  }

  #fullMessage(name: string): string {
    return `MCP server "${name}" is in use by ${this.#runtime.limits.callerConnections} callers (limits.callerConnections).`;
  }

  #sweep(): void {
    for (const server of this.#servers.values()) {
      for (const supervisor of this.#unused(server, this.#runtime.limits.idleMs)) this.#evict(server, supervisor);
    }
  }

  /** Ends a person's own connections and deletes their tokens and tool lists, also for servers that are switched off. */
  async forget(scope: Scope): Promise<Supervisor[]> {
    // The host's own sign-ins are nobody's to forget.
    if (!isSomeone(scope)) return [];
    const forgotten: Supervisor[] = [];
    const key = JSON.stringify(personKey(scope));
    for (const [name, { config, supervisors }] of this.#servers) {
      // A server whose settings could not be read has none, and so nothing stored.
      if (!config) continue;
      const supervisor = supervisors.get(key) ?? new Supervisor(name, config, personOf(scope), this.#runtime);
      supervisors.delete(key);
      await supervisor.close();
      await supervisor.credentials?.forget();
      await supervisor.list.forget();
      forgotten.push(supervisor);
    }
    return forgotten;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#sweeper);
    await Promise.all([...this.all().map((supervisor) => supervisor.close()), ...this.#closing]);
  }
}
