import type { Scope } from '@ferrule/core';
import { Failure, toFailure } from '../failure.ts';
import { LONGEST_TIMER_MS, resolveLimits, type Limits } from '../limits.ts';
import { Credentials } from '../oauth/credentials.ts';
import type { ServerConfig } from '../options.ts';
import { personKey } from '../person.ts';
import type { Runtime } from '../runtime.ts';
import type { McpServerStatus } from '../types.ts';
import { isWanted } from '../tools/filter.ts';
import { isWebUrl, defined, digest, settlesWithin, until } from '../util.ts';
import { connect, type ConnectRequest } from './connect.ts';
import { Connection, type ConnectionEvents } from './connection.ts';
import { Diagnostics } from './diagnostics.ts';
import { ToolList } from './tool-list.ts';
import { Watch } from './watch.ts';

/** A server that fails this often in a row is left alone until it is next wanted. */
const MAX_RESTARTS = 8;

/** Tells one server from another that is later given the same name. */
export function identityOf(name: string, config: ServerConfig): unknown[] {
  if ('url' in config) return [name, config.url];
  return 'command' in config ? [name, config.command, config.args ?? []] : [name];
}

/** One server as one person sees it. It supervises a succession of connections. */
export class Supervisor {
  readonly name: string;
  readonly config: ServerConfig;
  readonly scope: Scope;
  readonly limits: Limits;
  readonly lazy: boolean;
  readonly credentials?: Credentials;
  readonly list: ToolList;
  readonly watch: Watch;
  state: McpServerStatus['state'] = 'idle';
  connection?: Connection;
  usedAt: number = Date.now();
  /** When the first attempt to connect began. */
  startedAt?: number;
  /** Set once that attempt has ended, either way. */
  tried = false;
  /** The calls of the sign-in tool that are paused, and need it to stay listed. */
  readonly signingIn: Set<string> = new Set();
  readonly #runtime: Runtime;
  readonly #diagnostics: Diagnostics;
  readonly #events: ConnectionEvents;
  readonly #all = new Set<Connection>();
  readonly #verdict: ConnectRequest['verdict'] = {};
  #connecting?: Promise<Connection>;
  #refreshing?: Promise<void>;
  #error?: string;
  #connections = 0;
  #failures = 0;
  #attemptedAt = 0;
  #timer?: NodeJS.Timeout;

  constructor(name: string, config: ServerConfig, scope: Scope, runtime: Runtime) {
    this.name = name;
    this.config = config;
    this.scope = scope;
    this.#runtime = runtime;
    this.#diagnostics = new Diagnostics();
    this.limits = resolveLimits(config.limits, runtime.limits);
    this.lazy = (config.start ?? runtime.options.start) === 'lazy';
    const source = defined({ server: name, callerId: scope.caller?.id });
    const key = digest([...identityOf(name, config), ...personKey(scope)]);
    if ('url' in config && config.oauth !== false && isWebUrl(config.url))
      this.credentials = new Credentials(key, config, scope, runtime);
    this.#events = {
      warn: (message) => this.warn(message),
      log: (entry) => runtime.emit({ type: 'log', ...source, ...entry }),
      message: (direction, message) => runtime.showMessage({ ...source, direction, message }),
      resourceUpdated: (uri) => this.watch.updated(uri),
      lost: (connection, reason) =>
        connection === this.connection && this.#failed(new Failure('stale', 'unavailable', reason)),
      listChanged: (list) => {
        if (list === 'tools') this.list.changed = true;
        runtime.emit({ type: 'list-changed', ...source, list });
      },
    };
    this.watch = new Watch(this.#events, this.limits);
    this.list = new ToolList({
      timeoutMs: this.limits.connectTimeoutMs,
      wanted: (tool) => isWanted(config, tool),
      included: config.includeTools,
      warn: (message) => this.warn(message),
      kept: this.lazy ? { store: runtime.store, key: `tools/${key}` } : undefined,
    });
  }

  get busy(): boolean {
    return (
      this.state === 'connecting' || this.watch.hasSubscribers || [...this.#all].some(({ inFlight }) => inFlight > 0)
    );
  }

  status(): McpServerStatus {
    const client = this.connection?.client;
    const info = client?.getServerVersion();
    return defined({
      name: this.name,
      state: this.state,
      transport: this.connection?.kind,
      protocolVersion: client?.getNegotiatedProtocolVersion(),
      serverInfo: info && { name: info.name, version: info.version },
      capabilities: Object.keys(client?.getServerCapabilities() ?? {}),
      toolCount: this.list.definitions.size,
      error: this.#error,
      warnings: [...this.#diagnostics.warnings],
      stderr: this.#diagnostics.stderr,
      pid: this.connection?.pid,
      restarts: Math.max(0, this.#connections - 1),
    });
  }

  warn(message: string): void {
    if (this.#diagnostics.addWarning(message.slice(0, 500)))
      this.#runtime.options.logger?.warn({ server: this.name }, message);
  }

  /** The connection, made now if there is none. */
  ready(): Promise<Connection> {
    if (this.state === 'closed') return Promise.reject(new Failure('refused', 'unavailable', 'the host is closed'));
    if (this.connection) return Promise.resolve(this.connection);
    return (this.#connecting ??= this.#connect().finally(() => (this.#connecting = undefined)));
  }

  /** Like `ready`, for a caller who can come back later: the server goes on starting meanwhile. */
  async readySoon(): Promise<Connection> {
    const connecting = this.ready();
    if (this.connection || (await settlesWithin(connecting, this.limits.startWaitMs))) return connecting;
    throw new Failure('refused', 'timeout', 'it is still starting');
  }

  /** For requests that are safe to repeat: one that meets a dead connection is sent again on a new one. */
  async request<T>(send: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let again = true; ; again = false) {
      const connection = await until(this.ready(), signal);
      try {
        return await connection.use(() => send(connection));
      } catch (error) {
        signal?.throwIfAborted();
        const { kind, code } = toFailure(error);
        if (!again || !(kind === 'stale' || (kind === 'unknown' && code !== 'timeout'))) throw error;
      }
    }
  }

  /** Brings the tool list up to date. Returns nothing, at no cost, when it is. */
  refresh(): Promise<void> | undefined {
    if (this.state === 'failed' && !this.#timer && Date.now() - this.#attemptedAt > 60 * this.limits.restartDelayMs) {
      this.ready().catch(() => {});
    }
    const { connection, list } = this;
    const due = connection && (list.changed || (list.expired && (list.failed || !this.watch.hearsOfTools)));
    if (!due) return this.#refreshing;
    // A listing that is under way may have been answered before the change.
    if (this.#refreshing) return this.#refreshing.then(() => this.refresh());
    return (this.#refreshing = list
      .load(connection)
      .catch((error: unknown) => this.warn(`Its tool list could not be refreshed: ${toFailure(error).message}`))
      .finally(() => (this.#refreshing = undefined)));
  }

  /** Drops the connection, so that the next use makes a new one. */
  async reset(): Promise<void> {
    await this.#connecting?.catch(() => {});
    if (this.state === 'closed') return;
    this.#failures = 0;
    this.#verdict.until = 0;
    await this.#disconnect('idle');
  }

  async close(): Promise<void> {
    await this.#disconnect('closed');
  }

  async #disconnect(state: 'idle' | 'closed'): Promise<void> {
    this.connection = undefined;
    this.#enter(state);
    await Promise.all([...this.#all].map((connection) => connection.close()));
  }

  #enter(state: McpServerStatus['state'], error?: string): void {
    if (this.state === 'closed') return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.state = state;
    this.#error = error;
    const source = defined({ server: this.name, callerId: this.scope.caller?.id });
    this.#runtime.options.logger?.[state === 'failed' ? 'warn' : 'debug'](
      { ...source, state, error },
      'MCP server state',
    );
    if (this.#runtime.options.onEvent) this.#runtime.emit({ type: 'status', ...source, status: this.status() });
  }

  #failed({ kind, code, message }: Failure): void {
    if (this.connection && Date.now() - this.#attemptedAt > 60 * this.limits.restartDelayMs) this.#failures = 0;
    this.connection = undefined;
    this.#enter(kind === 'sign-in' ? 'needs-sign-in' : 'failed', message);
    if (this.state !== 'failed' || code === 'authentication') return;
    if (this.#failures >= MAX_RESTARTS && !this.watch.hasSubscribers) return;
    const delayMs = Math.min(this.limits.restartDelayMs * Math.min(2 ** this.#failures++, 60), LONGEST_TIMER_MS);
    this.#timer = setTimeout(() => void this.ready().catch(() => {}), delayMs).unref();
  }

  #connectRequest(): ConnectRequest {
    return {
      config: this.config,
      limits: this.limits,
      scope: this.scope,
      runtime: this.#runtime,
      credentials: this.credentials,
      verdict: this.#verdict,
      onEnv: (env) => this.#diagnostics.hideSecretsOf(env),
      onStderr: (text) => this.#diagnostics.addStderr(text),
      warn: (message) => this.warn(message),
      adopt: (transport, kind) => {
        const connection = new Connection(transport, kind, this.#runtime, this.#events);
        if (this.state === 'closed') {
          void connection.close();
          throw new Failure('refused', 'unavailable', 'the host is closed');
        }
        this.#all.add(connection);
        void connection.closed.then(() => this.#all.delete(connection));
        return connection;
      },
    };
  }

  async #connect(): Promise<Connection> {
    this.#attemptedAt = Date.now();
    this.startedAt ??= this.#attemptedAt;
    this.#diagnostics.warnings.clear();
    this.#enter('connecting', this.#error);
    let connection: Connection | undefined;
    try {
      // An in-process server takes one connection at a time, and a process may hold a lock or a port.
      await Promise.all(
        [...this.#all].filter(({ kind, inFlight }) => kind === 'stdio' || inFlight === 0).map((old) => old.close()),
      );
      connection = await connect(this.#connectRequest());
      await this.watch.attach(connection);
      await this.list.load(connection).catch((error: unknown) => {
        const failure = toFailure(error);
        if (failure.kind !== 'refused' || failure.status) throw failure;
        // Its prompts and resources may still work.
        this.warn(`Its tools could not be listed: ${failure.message}`);
      });
      if (connection.lost) throw new Failure('stale', 'unavailable', connection.lost);
      this.connection = connection;
      this.#connections++;
      this.#enter('connected');
      return connection;
    } catch (error) {
      await connection?.close();
      const { kind, code, message, status } = toFailure(error);
      // Whatever became of the handshake, the caller's own request was not sent.
      const failure = new Failure(kind === 'sign-in' ? kind : 'refused', code, message, { status });
      this.#failed(failure);
      throw failure;
    } finally {
      this.tried = true;
    }
  }
}
