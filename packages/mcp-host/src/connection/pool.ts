import { FerruleError, type Scope } from '@ferrule/core';
import type { PreparedServer } from '../config/copied.ts';
import type { McpServerConfig } from '../options.ts';
import type { Runtime } from '../runtime.ts';
import type { McpServerStatus } from '../types.ts';
import { settlesWithin } from '../util.ts';
import { Link } from './link.ts';

interface Entry {
  config: McpServerConfig;
  /** Set when the server is never started. */
  off?: Pick<McpServerStatus, 'state' | 'error'>;
  /** By caller id; `undefined` is the host's own. */
  links: Map<string | undefined, Link>;
}

/** A link that was handed out this recently is about to be used. */
const JUST_USED_MS = 1000;

/** Every server's links, one for each caller. */
export class Pool {
  /** The servers that can be started. */
  readonly names: string[];
  readonly #runtime: Runtime;
  readonly #entries = new Map<string, Entry>();
  readonly #closing = new Set<Promise<void>>();
  readonly #sweeper: NodeJS.Timeout;
  #closed = false;

  constructor(runtime: Runtime, servers: Map<string, PreparedServer>) {
    this.#runtime = runtime;
    for (const [name, { config, problem: error }] of servers) {
      const off =
        config?.enabled === false
          ? ({ state: 'disabled' } as const)
          : error
            ? ({ state: 'failed', error } as const)
            : undefined;
      if (off?.error) runtime.options.logger?.warn({ server: name, ...off }, 'MCP server state');
      this.#entries.set(name, { config, off, links: new Map() });
    }
    this.names = [...this.#entries].filter(([, { off }]) => !off).map(([name]) => name);
    this.#sweeper = setInterval(() => this.#sweep(), runtime.limits.idleMs / 2).unref();
  }

  #keyOf({ config }: Entry, scope: Scope | undefined): string | undefined {
    return config.shared || ('server' in config && typeof config.server !== 'function') ? undefined : scope?.caller?.id;
  }

  link(name: string, scope?: Scope): Link {
    const entry = this.#entries.get(name);
    if (this.#closed) throw new FerruleError('unavailable', 'The MCP host is closed.');
    if (!entry)
      throw new FerruleError('not-found', `There is no MCP server "${name}". There are: ${this.names.join(', ')}.`);
    if (entry.off)
      throw new FerruleError('unavailable', `MCP server "${name}": ${entry.off.error ?? 'it is disabled'}.`);
    const key = this.#keyOf(entry, scope);
    let link = entry.links.get(key);
    if (!link) {
      if (key !== undefined) this.#makeRoom(name, entry);
      link = new Link(name, entry.config, key === undefined ? {} : { caller: scope!.caller }, this.#runtime);
      entry.links.set(key, link);
    }
    // A `headers` function must see the caller's latest claims, not those of their first request.
    if (key !== undefined) link.scope.caller = scope!.caller;
    link.usedAt = Date.now();
    return link;
  }

  /** The caller's links. A server that has no room for another caller is left out. */
  links(scope?: Scope): Link[] {
    if (this.#closed) return [];
    return this.names.flatMap((name) => {
      try {
        return [this.link(name, scope)];
      } catch (error) {
        this.#runtime.options.logger?.warn({ server: name }, (error as Error).message);
        return [];
      }
    });
  }

  all(): Link[] {
    return [...this.#entries.values()].flatMap(({ links }) => [...links.values()]);
  }

  /** Waits for first attempts to connect, but lets one slow server hold up those that are ready only so long. */
  async started(links: Link[]): Promise<void> {
    for (;;) {
      const starting = links.filter((link) => !link.tried && link.state === 'connecting');
      if (starting.length === 0) return;
      const next = Promise.race(starting.map((link) => link.ready().catch(() => {})));
      const leftMs =
        Math.max(...starting.map((link) => link.startedAt!)) + this.#runtime.limits.startWaitMs - Date.now();
      if (!links.some((link) => link.list.known)) await next;
      else if (leftMs <= 0 || !(await settlesWithin(next, leftMs))) return;
    }
  }

  status(scope?: Scope): McpServerStatus[] {
    return [...this.#entries].map(([name, entry]) => {
      const link = entry.off ? undefined : entry.links.get(this.#keyOf(entry, scope));
      const state = this.#closed ? 'closed' : 'idle';
      return (
        link?.status() ?? {
          name,
          state,
          capabilities: [],
          toolCount: 0,
          warnings: [],
          stderr: '',
          restarts: 0,
          ...entry.off,
        }
      );
    });
  }

  #unused({ links }: Entry, forMs: number): Link[] {
    return [...links.values()].filter((link) => link.scope.caller && !link.busy && Date.now() - link.usedAt >= forMs);
  }

  #evict({ links }: Entry, link: Link): void {
    links.delete(link.scope.caller!.id);
    const closing: Promise<void> = link.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #makeRoom(name: string, entry: Entry): void {
    const most = this.#runtime.limits.callerConnections;
    if (entry.links.size - Number(entry.links.has(undefined)) < most) return;
    const [oldest] = this.#unused(entry, JUST_USED_MS).sort((a, b) => a.usedAt - b.usedAt);
    if (oldest) return this.#evict(entry, oldest);
    const message = `MCP server "${name}" is in use by ${most} callers (limits.callerConnections).`;
    throw new FerruleError('limit', message, { retryable: true });
  }

  #sweep(): void {
    for (const entry of this.#entries.values()) {
      for (const link of this.#unused(entry, this.#runtime.limits.idleMs)) this.#evict(entry, link);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#sweeper);
    await Promise.all([...this.all().map((link) => link.close()), ...this.#closing]);
  }
}
