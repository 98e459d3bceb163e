import { trace } from '@opentelemetry/api';
import { Gate } from './access/gate.ts';
import { createBindingHost, type BindingHost } from './binding.ts';
import { checkOptions } from './check-options.ts';
import type { Core } from './core.ts';
import { BodyBudget } from './http/body-budget.ts';
import { createExpressMiddleware, type ExpressMiddleware } from './http/express.ts';
import { serveFetch, type FetchOptions } from './http/fetch.ts';
import { checkOpen, listen, type ListenOptions } from './http/listen.ts';
import { createRouter } from './http/router.ts';
import type { Json } from './json.ts';
import { DEFAULT_LIMITS, timerMs, withDefaults, type Limits } from './limits.ts';
import { Metrics } from './metrics.ts';
import type { A2AServerOptions, HandlerOptions } from './options.ts';
import { runPush } from './push/run-push.ts';
import { PushSender } from './push/sender.ts';
import { createInbox, type Inbox } from './service/inbox.ts';
import { createLogs, type TaskLogs } from './service/logs.ts';
import { createOverview, type Overview } from './service/overview.ts';
import { createService, type A2AService } from './service/service.ts';
import { SavedStates } from './state/saved-states.ts';
import { memoryStore } from './store/memory.ts';
import { ServerStore } from './store/server-store.ts';
import { Summaries } from './summary.ts';
import { LastTries } from './turn/last-tries.ts';
import { runCancel } from './turn/run-cancel.ts';
import { runTurn } from './turn/run-turn.ts';

export interface CloseOptions {
  /** How long work in progress may go on before its signal is aborted. Two seconds by default; none with `recover: 'repeat'`. */
  graceMs?: number;
}

export interface A2AServer {
  /** `url` is where this process listens, whatever the `url` option says. */
  listen(this: void, options?: ListenOptions): Promise<{ url: string; port: number }>;
  /** Middleware for Express, as in `app.use('/agent', server.express())`. */
  express(this: void): ExpressMiddleware;
  /** A fetch handler, for Hono, Bun or Deno. */
  fetch(this: void, request: Request, options?: FetchOptions): Promise<Response>;
  /** A2A's operations, for calls from this process. */
  readonly service: A2AService;
  /** What a further binding, such as gRPC, attaches to. */
  readonly bindings: BindingHost;
  /** Refuses new requests, stops or hands back the turns, ends the streams, and closes the listeners and the store. */
  close(this: void, options?: CloseOptions): Promise<void>;
}

/** What a server offers beyond A2A. The inbox and the overview are undefined if its store lacks the ability. */
export interface ServerAbilities {
  readonly logs: TaskLogs;
  readonly inbox: Inbox | undefined;
  readonly overview: Overview | undefined;
}

const DEFAULT_GRACE_MS = 2000;

async function shutDown(core: Core, closers: Set<() => Promise<void>>, graceMs: number): Promise<void> {
  core.closing = true;
  for (const run of core.running) run.warn?.();
  const abort = setTimeout(() => {
    for (const run of core.running) run.shutDown();
    core.push?.close();
  }, timerMs(graceMs));
  try {
    await core.store.connection.stop();
  } finally {
    clearTimeout(abort);
    core.push?.close();
    for (const waiter of core.waiters) waiter.close();
    await Promise.allSettled([...closers].map((close) => close()));
    await core.store.connection.close();
  }
}

/**
 * Makes an A2A agent from one function. It opens the store and takes up its work, but does not listen yet.
 *
 * @example
 * const server = await createA2AServer({
 *   card: { name: 'Echo', description: 'Says it back' },
 *   handler: (turn) => turn.complete(turn.text),
 * });
 * await server.listen({ port: 4100 });
 */
export async function createA2AServer<State = Json>(
  given: A2AServerOptions<State> & HandlerOptions<State>,
): Promise<A2AServer & ServerAbilities> {
  const options = { ...given } as Core['options'];
  checkOptions(options);
  const limits = withDefaults<Limits>(DEFAULT_LIMITS, options.limits);
  const push = options.push === false ? undefined : new PushSender(options.push ?? {});
  const store = new ServerStore(
    await (options.store ?? memoryStore()).open({ logger: options.logger, agentName: options.card.name }),
  );
  const core: Core = {
    options,
    limits,
    versions: options.versions ?? ['1.0', '0.3', '0.1'],
    tracer: trace.getTracer('ferrule'),
    push,
    store,
    states: new SavedStates(store),
    summaries: new Summaries(store),
    bodies: new BodyBudget(limits.bodyBytesInFlight, store),
    jsonValues: new BodyBudget(limits.jsonValues, store, 'JSON values'),
    running: new Set(),
    lastTries: new LastTries(),
    writers: new Map(),
    restedCancels: new Set(),
    accepting: 0,
    waiters: new Set(),
    interfaces: new Set(),
    listenUrl: undefined,
    closing: false,
  };
  const metrics = new Metrics(options.card.name, store, options.logger);
  store.onEnding = (state) => metrics.countEnding(state);
  try {
    await core.store.connection.start({
      runTurn: (job) => runTurn(core, job),
      runCancel: (job) => runCancel(core, job),
      runPush: (job) => runPush(core, job),
    });
  } catch (error) {
    metrics.close();
    await core.store.connection.close();
    throw error;
  }
  const gate = new Gate(core);
  const route = createRouter(core, gate);
  const closers = new Set<() => Promise<void>>([async () => metrics.close()]);
  const mountPath = URL.parse(options.url ?? '')?.pathname ?? '';
  let closed: Promise<void> | undefined;
  return {
    async listen(where = {}) {
      const listener = await listen(core, route, where);
      if (closed) {
        await listener.close();
        checkOpen(core);
      }
      closers.add(() => listener.close());
      core.listenUrl ??= listener.url;
      return { url: listener.url, port: listener.port };
    },
    express: () => createExpressMiddleware(route),
    fetch: (request, where) =>
      serveFetch(route, request, { basePath: where?.basePath ?? mountPath, caller: where?.caller }),
    service: createService(core),
    logs: createLogs(core),
    inbox: createInbox(core),
    overview: createOverview(core),
    bindings: createBindingHost(core, gate, closers),
    close: ({ graceMs = options.recover === 'repeat' ? 0 : DEFAULT_GRACE_MS } = {}) =>
      (closed ??= shutDown(core, closers, graceMs)),
  };
}
