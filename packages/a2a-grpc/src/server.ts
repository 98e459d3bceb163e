import { promisify } from 'node:util';
import { A2AError } from '@ferrule/a2a-protocol';
import { isStreaming, type Operation } from '@ferrule/a2a-protocol/wire';
import type { A2AServer, ServiceContext } from '@ferrule/a2a-server';
import { Metadata, Server, ServerCredentials } from '@grpc/grpc-js';
import type {
  handleServerStreamingCall,
  handleUnaryCall,
  ServerUnaryCall,
  ServerWritableStream,
  StatusObject,
} from '@grpc/grpc-js';
import { asBytes, decode, encode, methodPath, METHODS, schemaOf } from './codec.ts';
import { hasMoreValuesThan } from './count-values.ts';
import { writeStatus } from './status.ts';

export interface GrpcListenOptions {
  /** The port to listen on. Any free one by default. */
  port?: number;
  /** The address to listen on. `127.0.0.1` by default. */
  host?: string;
  /** For TLS. Plain text by default. */
  credentials?: ServerCredentials;
  /** The address to put in the card, when clients reach this listener by another. Default `host:port`. */
  url?: string;
}

export interface GrpcListener {
  /** Where this process listens, as `host:port`. */
  url: string;
  port: number;
  /** Closing the A2A server does this too. */
  close(this: void): Promise<void>;
}

type GrpcCall = ServerUnaryCall<Buffer, Buffer> | ServerWritableStream<Buffer, Buffer>;

const LAST_REPLIES_MS = 1000;
const KEEP_ALIVE_MS = 60_000;

function readParams(server: A2AServer, operation: Operation, bytes: Buffer): unknown {
  const [message] = METHODS[operation];
  const { jsonValues = Infinity } = server.bindings.limits;
  try {
    if (!hasMoreValuesThan(jsonValues, schemaOf(message), bytes)) return decode(message, bytes);
  } catch {
    throw new A2AError('INVALID_PARAMS', `The request is not a valid ${operation} message, or is nested too deeply.`);
  }
  throw new A2AError('REQUEST_TOO_LARGE', `The request holds more than the limit of ${jsonValues} JSON values.`);
}

async function invoke(server: A2AServer, operation: Operation, call: GrpcCall): Promise<unknown> {
  const controller = new AbortController();
  call.on('cancelled', () => controller.abort());
  const entries = Object.entries(call.metadata.toJSON()).filter(([name]) => !name.endsWith('-bin'));
  const context = await server.bindings.admit({
    headers: Object.fromEntries(entries.map(([name, values]) => [name, values.join(', ')])),
    method: 'POST',
    url: methodPath(operation),
    remoteAddress: call.getPeer().replace(/:\d+$/, ''),
  });
  if (context.extensions?.length) {
    const echo = new Metadata();
    echo.set('a2a-extensions', context.extensions.join(', '));
    call.sendMetadata(echo);
  }
  const params = readParams(server, operation, call.request);
  const name = (operation.charAt(0).toLowerCase() + operation.slice(1)) as Uncapitalize<Operation>;
  const method = server.service[name] as (params: unknown, context: ServiceContext) => unknown;
  return method(params, { ...context, signal: controller.signal });
}

/** The service throws only A2A errors, so any other is that of encoding its result. */
function statusOf(error: unknown): StatusObject {
  return writeStatus(
    error instanceof A2AError
      ? error
      : new A2AError('INVALID_AGENT_RESPONSE', "The agent's answer does not fit protobuf."),
  );
}

function unary(server: A2AServer, operation: Operation): handleUnaryCall<Buffer, Buffer> {
  return (call, respond) => {
    invoke(server, operation, call)
      .then((result) => respond(null, encode(METHODS[operation][1], result)))
      .catch((error: unknown) => respond(statusOf(error)));
  };
}

function streaming(server: A2AServer, operation: Operation): handleServerStreamingCall<Buffer, Buffer> {
  async function pump(call: ServerWritableStream<Buffer, Buffer>): Promise<void> {
    let resume: (() => void) | undefined;
    call.on('drain', () => resume?.()).on('cancelled', () => resume?.());
    for await (const event of (await invoke(server, operation, call)) as AsyncIterable<unknown>) {
      if (call.cancelled) return;
      if (!call.write(encode('Event', event))) await new Promise<void>((resolve) => (resume = resolve));
    }
    call.end();
  }
  return (call) => void pump(call).catch((error: unknown) => call.cancelled || call.emit('error', statusOf(error)));
}

/**
 * Serves an A2A server's tasks over gRPC too, with the same authentication and limits, and lists that in its card.
 *
 * @example
 * await listenGrpc(server, { port: 4101 });
 */
export async function listenGrpc(server: A2AServer, options: GrpcListenOptions = {}): Promise<GrpcListener> {
  const { host = '127.0.0.1', credentials = ServerCredentials.createInsecure() } = options;
  server.bindings.checkExposure(host);
  const grpc = new Server({
    'grpc.max_receive_message_length': Math.min(server.bindings.limits.bodyBytes, 2 ** 31 - 1),
    'grpc.keepalive_time_ms': KEEP_ALIVE_MS,
  });
  for (const operation of Object.keys(METHODS) as Operation[]) {
    if (isStreaming(operation))
      grpc.register(methodPath(operation), streaming(server, operation), asBytes, asBytes, 'serverStream');
    else grpc.register(methodPath(operation), unary(server, operation), asBytes, asBytes, 'unary');
  }
  const name = host.includes(':') ? `[${host}]` : host;
  const port = await promisify(grpc.bindAsync.bind(grpc))(`${name}:${options.port ?? 0}`, credentials);
  const url = `${host === '0.0.0.0' || host === '::' ? 'localhost' : name}:${port}`;

  async function close(): Promise<void> {
    remove();
    const cut = setTimeout(() => grpc.forceShutdown(), LAST_REPLIES_MS);
    await new Promise((resolve) => grpc.tryShutdown(resolve));
    clearTimeout(cut);
  }
  let remove: () => void;
  try {
    remove = server.bindings.add({ url: options.url ?? url, protocolBinding: 'GRPC', protocolVersion: '1.0' }, close);
  } catch (error) {
    grpc.forceShutdown();
    throw error;
  }
  return { url, port, close };
}
