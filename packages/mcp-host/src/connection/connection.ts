import type { Json } from '@ferrule/core';
import {
  Client,
  LOG_LEVEL_META_KEY,
  RELATED_TASK_META_KEY,
  SseError,
  StreamableHTTPClientTransport,
  type ClientContext,
  type jsonSchemaValidator,
  type Transport,
} from '@modelcontextprotocol/client';
import { context, propagation } from '@opentelemetry/api';
import { Failure, toFailure } from '../failure.ts';
import type { Limits } from '../limits.ts';
import type { Runtime } from '../runtime.ts';
import { StdioTransport } from '../transport/stdio.ts';
import { MODERN_REVISION, Wire, type WireEvents } from '../transport/wire.ts';
import type { McpLogLevel, McpServerStatus } from '../types.ts';
import { isObject, settlesWithin, type Fields } from '../util.ts';
import { RequestRouter } from './router.ts';

export type Era = 'modern' | 'legacy';
export type TransportKind = NonNullable<McpServerStatus['transport']>;

/** What a connection tells its owner. */
export interface ConnectionEvents extends WireEvents {
  listChanged(list: 'tools' | 'prompts' | 'resources'): void;
  resourceUpdated(uri: string): void;
  log(entry: { level: McpLogLevel; logger?: string; data: Json }): void;
  /** It takes no more requests. */
  lost(connection: Connection, reason: string): void;
}

const MAX_PAGES = 1000;
const GOODBYE_MS = 1000;

/** A server's `pattern` could block the SDK's validator for good. Values are checked with `checkValue` instead. */
const NO_VALIDATION: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/** The SDK has no code for giving up on a stream, only this text. `sdk-assumptions.test.ts` holds it to that. */
export function isStreamGivenUp(error: Error): boolean {
  return error.message.startsWith('Maximum reconnection attempts');
}

/** One client on one transport. It is never reconnected: its owner makes a new one. */
export class Connection {
  readonly client: Client;
  readonly wire: Wire;
  readonly kind: TransportKind;
  /** Only a legacy connection has one. */
  router?: RequestRouter;
  /** Why it takes no more requests. */
  lost?: string;
  inFlight = 0;
  readonly #transport: Transport;
  readonly #runtime: Runtime;
  readonly #events: ConnectionEvents;
  readonly #closed = Promise.withResolvers<void>();
  #closing = false;

  constructor(transport: Transport, kind: TransportKind, runtime: Runtime, events: ConnectionEvents) {
    this.kind = kind;
    this.#transport = transport;
    this.#runtime = runtime;
    this.#events = events;
    this.wire = new Wire(transport, events);
    const ignore = (): void => {};
    this.client = new Client(runtime.clientInfo, {
      capabilities: {
        elicitation: { form: {}, url: {} },
        ...(runtime.options.sampling && { sampling: { tools: {} } }),
        ...(runtime.roots && { roots: { listChanged: true } }),
        extensions: { 'io.modelcontextprotocol/tasks': {}, 'io.modelcontextprotocol/skills': {} },
      },
      inputRequired: { autoFulfill: false },
      jsonSchemaValidator: NO_VALIDATION,
      listMaxPages: MAX_PAGES,
      logger: { debug: ignore, warn: (message) => events.warn(String(message)) },
    });
    this.#listen();
  }

  get pid(): number | undefined {
    return this.#transport instanceof StdioTransport ? this.#transport.pid : undefined;
  }

  /** How the process ended, when it did so by itself. */
  get exit(): string | undefined {
    return this.#transport instanceof StdioTransport ? this.#transport.exit : undefined;
  }

  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  #listen(): void {
    const { client } = this;
    const events = this.#events;
    client.setRequestHandler('elicitation/create', (request, context) => this.#ask(request, context));
    if (this.#runtime.options.sampling) {
      client.setRequestHandler('sampling/createMessage', (request, context) => this.#ask(request, context));
    }
    if (this.#runtime.roots) client.setRequestHandler('roots/list', () => ({ roots: this.#runtime.roots! }));
    for (const list of ['tools', 'prompts', 'resources'] as const) {
      client.setNotificationHandler(`notifications/${list}/list_changed`, () => events.listChanged(list));
    }
    client.setNotificationHandler('notifications/resources/updated', ({ params }) =>
      events.resourceUpdated(params.uri),
    );
    client.setNotificationHandler('notifications/message', ({ params: { level, logger, data } }) =>
      events.log({ level, ...(logger && { logger }), data: data as Json }),
    );
    client.onclose = () => this.retire(this.exit ?? 'the connection closed');
    client.onerror = (error) => {
      // EventSource would reconnect by itself, into a session that was never initialized.
      if (error instanceof SseError) void this.close();
      else if (isStreamGivenUp(error)) this.retire('its event stream broke');
    };
  }

  #ask<T>({ method, params }: { method: string; params: Fields }, { mcpReq }: ClientContext): Promise<T> {
    return new Promise<Fields>((resolve, reject) => {
      if (!this.router) throw new Error('No call is open.');
      const task = mcpReq._meta?.[RELATED_TASK_META_KEY];
      const ask = { key: crypto.randomUUID(), method, params, signal: mcpReq.signal, resolve, reject };
      this.router.route(ask, this.wire.originOf(mcpReq.id), isObject(task) ? task.taskId : undefined);
    }) as Promise<T>;
  }

  async open(era: Era | undefined, limits: Limits): Promise<void> {
    const timeout = limits.connectTimeoutMs;
    const timeoutMs = era || this.wire.hasPerRequestStream ? timeout : Math.min(timeout, limits.probeTimeoutMs);
    const mode = era === 'modern' ? { pin: MODERN_REVISION } : (era ?? 'auto');
    this.client.setVersionNegotiation({ mode, probe: { timeoutMs } });
    const connecting = Promise.race([this.client.connect(this.wire, { timeout }), this.closed]);
    // The old SSE transport has no deadline of its own for the stream's first event.
    if (!(await settlesWithin(connecting, timeout + timeoutMs)))
      throw new Failure('unknown', 'timeout', 'it did not answer in time');
    await connecting;
    if (this.lost) throw new Failure('unknown', 'unavailable', this.lost);
    if (this.wire.modern) return;
    this.router = new RequestRouter(limits.firstTurnMs);
    const { logLevel } = this.#runtime.options;
    if (logLevel && this.client.getServerCapabilities()?.logging) {
      await this.client
        .setLoggingLevel(logLevel, { timeout })
        .catch(() => this.#events.warn('It refused the log level.'));
    }
  }

  /** The `_meta` of a request: `own`, the trace context, and the log level that a modern server wants each time. */
  meta(own?: Fields): { _meta?: Fields } {
    const { logLevel } = this.#runtime.options;
    const meta: Fields = { ...own, ...(this.wire.modern && logLevel && { [LOG_LEVEL_META_KEY]: logLevel }) };
    propagation.inject(context.active(), meta);
    return Object.keys(meta).length > 0 ? { _meta: meta } : {};
  }

  /** Every request goes through here, and fails with a `Failure`. */
  async use<T>(request: () => Promise<T>): Promise<T> {
    if (this.lost) throw new Failure('stale', 'unavailable', this.lost);
    this.inFlight++;
    try {
      return await request();
    } catch (error) {
      const failure = toFailure(error);
      if (failure.kind === 'stale') this.retire(failure.message);
      throw failure.kind === 'unknown' && this.exit ? new Failure('unknown', 'unavailable', this.exit) : failure;
    } finally {
      if (--this.inFlight === 0 && this.lost) void this.close();
    }
  }

  /** Takes no more requests, and closes once those in flight have ended: each then learns its own outcome. */
  retire(reason: string): void {
    if (this.lost) return;
    this.lost = reason;
    this.#events.lost(this, reason);
    if (this.inFlight === 0) void this.close();
  }

  close(): Promise<void> {
    if (!this.#closing) {
      this.#closing = true;
      this.retire(this.exit ?? 'the connection closed');
      void this.#end().then(this.#closed.resolve, this.#closed.resolve);
    }
    return this.closed;
  }

  async #end(): Promise<void> {
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      await settlesWithin(this.#transport.terminateSession(), GOODBYE_MS);
    }
    await this.#transport.close();
  }
}
