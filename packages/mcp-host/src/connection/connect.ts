import type { Scope } from '@ferrule/core';
import { FETCH_IDLE_MS, patientDispatcher } from '@ferrule/core/internal';
import type { Transport } from '@modelcontextprotocol/client';
import { envProblem } from '../check-options.ts';
import { Failure, rpcErrorOf, toFailure } from '../failure.ts';
import type { Limits } from '../limits.ts';
import type { Credentials } from '../oauth/credentials.ts';
import type {
  McpInProcessServer,
  McpRemoteServer,
  McpScopedStdioServer,
  McpStdioServer,
  ServerConfig,
} from '../options.ts';
import type { Runtime } from '../runtime.ts';
import { httpTransport, type Fetch } from '../transport/http.ts';
import { PairedTransport } from '../transport/in-process.ts';
import { socketFetch, socketOf } from '../transport/socket.ts';
import { StdioTransport } from '../transport/stdio.ts';
import { messageOf, settlesWithin } from '../util.ts';
import type { Connection, Era, TransportKind } from './connection.ts';
import { checkHeaders, renewingFetch } from './headers.ts';

export interface ConnectRequest {
  config: ServerConfig;
  limits: Limits;
  scope: Scope;
  runtime: Runtime;
  credentials?: Credentials;
  /** What an earlier attempt learned the hard way, so that a restart starts the server once. */
  verdict: { era?: Era; until?: number };
  adopt(transport: Transport, kind: TransportKind): Connection;
  onEnv(env: Record<string, string>): void;
  onStderr(text: string): void;
  warn(message: string): void;
}

type Attempt = { connection: Connection; failure?: Failure };

const VERDICT_MS = 10 * 60_000;
const UNSUPPORTED_VERSION = -32022;

async function attempt(
  request: ConnectRequest,
  transport: Transport,
  kind: TransportKind,
  era?: Era,
): Promise<Attempt> {
  const connection = request.adopt(transport, kind);
  try {
    await connection.open(era, request.limits);
    return { connection };
  } catch (error) {
    await connection.close();
    const failure = toFailure(error);
    const exit = rpcErrorOf(failure) ? undefined : connection.exit;
    return { connection, failure: exit ? new Failure('refused', 'unavailable', exit) : failure };
  }
}

function settle({ connection, failure }: Attempt): Connection {
  if (failure) throw failure;
  return connection;
}

/** A process speaks one era, so a change of mind starts a new one. */
async function connectLocal(
  request: ConnectRequest,
  kind: TransportKind,
  make: () => Promise<Transport>,
): Promise<Connection> {
  const { verdict, config } = request;
  const known = config.era ?? (Date.now() < (verdict.until ?? 0) ? verdict.era : undefined);
  const first = await attempt(request, await make(), kind, known);
  const { wire, exit } = first.connection;
  if (first.failure) verdict.until = 0;
  if (config.era || (!first.failure && wire.modern)) return settle(first);

  wire.onProbeAnswer = () => {
    Object.assign(verdict, { era: 'modern', until: Date.now() + VERDICT_MS });
    first.connection.retire('it turned out to speak a newer revision');
  };
  // A late answer to the probe means that the server was slow to start, not that it is old.
  const modern = wire.answeredProbe || rpcErrorOf(first.failure)?.code === UNSUPPORTED_VERSION;
  const era = modern ? 'modern' : exit && !known ? 'legacy' : undefined;
  if (!era || era === known) return settle(first);
  await first.connection.close();
  const connection = settle(await attempt(request, await make(), kind, era));
  Object.assign(verdict, { era, until: Date.now() + VERDICT_MS });
  return connection;
}

async function connectHttp(
  request: ConnectRequest,
  { url, transport }: McpRemoteServer,
  headers: Record<string, string>,
  fetch: Fetch,
): Promise<Connection> {
  const { config, limits } = request;
  const over = (kind: 'http' | 'sse', era?: Era): Promise<Attempt> => {
    const made = httpTransport({ url, kind, headers, fetch, messageBytes: limits.messageBytes });
    return attempt(request, made, 'server' in config ? 'in-process' : kind, era);
  };
  if (transport === 'sse') return settle(await over('sse', 'legacy'));
  let last = await over('http', config.era);
  // Some legacy servers choke on the probe. 502 to 504 come from a server that is not up yet, and prove nothing.
  const choked =
    last.failure?.status === 500 || last.failure?.status === 501 || last.failure?.code === 'invalid-output';
  if (choked && !config.era) {
    last = await over('http', 'legacy');
    if (!last.failure) request.warn('It failed on the question about its protocol revision, so a legacy one is used.');
  }
  if (transport || config.era === 'modern' || ![400, 404, 405].includes(last.failure?.status ?? 0)) return settle(last);
  const old = await over('sse', 'legacy');
  return settle(old.failure && old.failure.kind !== 'sign-in' ? last : old);
}

/** A function of the application's that never answers costs only its own server. */
async function inTime<T>({ limits }: ConnectRequest, name: string, given: T | Promise<T>): Promise<T> {
  if (await settlesWithin(Promise.resolve(given), limits.connectTimeoutMs)) return given;
  throw new Failure('refused', 'timeout', `its ${name} function did not answer in time`);
}

/** The host's own limits decide how long a silent server is waited for, also above fetch's five minutes. */
const patientFetch: Fetch = (url, init) => fetch(url, Object.assign({ ...init }, { dispatcher: patientDispatcher }));

async function connectRemote(request: ConnectRequest, config: McpRemoteServer): Promise<Connection> {
  const { headers: given = {} } = config;
  const read = async (): Promise<Record<string, string>> =>
    checkHeaders(typeof given === 'function' ? await inTime(request, 'headers', given(request.scope)) : given);
  const headers = await read();
  const hasKey = Object.keys(headers).some((name) => name.toLowerCase() === 'authorization');
  const socket = socketOf(config.url);
  const ownFetch = request.limits.callTimeoutMs > FETCH_IDLE_MS ? patientFetch : fetch;
  const plain: Fetch = socket ? socketFetch(socket.socketPath) : (request.runtime.options.fetch ?? ownFetch);
  const send = typeof given === 'function' ? renewingFetch(plain, headers, read) : plain;
  const { credentials } = request;
  return connectHttp(
    request,
    { ...config, url: socket?.url ?? config.url },
    headers,
    credentials && !hasKey ? (url, init) => credentials.fetch(send, url, init) : send,
  );
}

async function connectInProcess(request: ConnectRequest, { server }: McpInProcessServer): Promise<Connection> {
  const make = async () => (typeof server === 'function' ? inTime(request, 'server', server(request.scope)) : server);
  let made: Awaited<ReturnType<typeof make>> | undefined = await make();
  if ('fetch' in made) {
    const handler = made;
    const config = { url: 'http://localhost/mcp', transport: 'http' } as const;
    return connectHttp(request, config, {}, (url, init) => handler.fetch(new Request(url, init)));
  }
  return connectLocal(request, 'in-process', async () => {
    const [ours, theirs] = PairedTransport.pair();
    const target = made ?? (await make());
    made = undefined;
    try {
      await (target as { connect(transport: Transport): unknown }).connect(theirs);
    } catch (cause) {
      throw new Failure('refused', 'unavailable', messageOf(cause), { cause });
    }
    return ours;
  });
}

async function connectStdio(
  request: ConnectRequest,
  config: McpStdioServer | McpScopedStdioServer,
): Promise<Connection> {
  const given = config.env ?? {};
  const env = typeof given === 'function' ? await inTime(request, 'env', given(request.scope)) : given;
  const problem = envProblem(env);
  if (problem) throw new Failure('refused', 'invalid-option', problem);
  request.onEnv(env);
  const start = async (): Promise<Transport> =>
    new StdioTransport({ ...config, env }, request.limits.messageBytes, (text) => request.onStderr(text));
  return connectLocal(request, 'stdio', start);
}

/** Finds the server's transport and era, and connects. */
export function connect(request: ConnectRequest): Promise<Connection> {
  const { config } = request;
  if ('url' in config) return connectRemote(request, config);
  if ('server' in config) return connectInProcess(request, config);
  return connectStdio(request, config);
}
