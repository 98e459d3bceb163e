import { promisify } from 'node:util';
import type { ClientBinding, RequestOutcome, Transport, TransportContext, TransportRequest } from '@ferrule/a2a-client';
import { A2AError } from '@ferrule/a2a-protocol';
import { readResult, type Fields, type Operation } from '@ferrule/a2a-protocol/wire';
import { ChannelCredentials, Client, connectivityState, Metadata, status, type StatusObject } from '@grpc/grpc-js';
import { asBytes, decode, encode, methodPath, METHODS } from './codec.ts';
import { readStatus } from './status.ts';

export interface GrpcBindingOptions {
  /** Secures the channel. By default TLS, except for loopback addresses and those that start with `http://`. */
  credentials?: ChannelCredentials;
}

const PLAIN_TEXT = /^(?:http:\/\/|(?:grpc:\/\/)?(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?\/?$)/i;

/** Loaded late, as a program that only serves gRPC need not install the client. */
async function clientError(code: string, outcome: RequestOutcome, message: string, cause?: unknown): Promise<Error> {
  const { A2AClientError } = await import('@ferrule/a2a-client');
  return new A2AClientError(code, message, { outcome, retryable: outcome === 'not-sent', cause });
}

async function failure(error: unknown, { limits }: TransportContext): Promise<Error> {
  const reported = error instanceof Error && 'metadata' in error ? (error as Error & StatusObject) : undefined;
  const known = reported && readStatus(reported);
  if (known) return known;
  if (reported?.code === status.RESOURCE_EXHAUSTED) {
    // grpc-js words its size limit alike on both sides, and only the figure tells whose it was.
    if (reported.details.includes(String(limits.responseBytes)))
      return clientError('limit', 'unknown', reported.details);
    return new A2AError(
      /larger than/.test(reported.details) ? 'REQUEST_TOO_LARGE' : 'RESOURCE_EXHAUSTED',
      reported.details,
    );
  }
  return clientError(
    'outcome-unknown',
    'unknown',
    `The gRPC call failed, and may or may not have arrived: ${(error as Error).message}`,
    error,
  );
}

function open(context: TransportContext, options: GrpcBindingOptions): Transport {
  const { url } = context.endpoint;
  const credentials =
    options.credentials ??
    (PLAIN_TEXT.test(url) ? ChannelCredentials.createInsecure() : ChannelCredentials.createSsl());
  // The scheme is ours, so that a card cannot name a Unix socket.
  const client = new Client(`dns:${url.replace(/^\w+:\/\/+|\/$/g, '')}`, credentials, {
    'grpc.max_receive_message_length': Math.min(context.limits.responseBytes, 2 ** 31 - 1),
    'grpc.initial_reconnect_backoff_ms': 100,
    'grpc.max_reconnect_backoff_ms': 2000,
    'grpc.use_local_subchannel_pool': 1,
    // Neither grpc-js nor a DNS record may send a message twice.
    'grpc.enable_retries': 0,
    'grpc.service_config_disable_resolution': 1,
  });

  /** Connects before sending, so that a failure to connect is known to have sent nothing. */
  async function prepare(
    operation: Operation,
    params: Fields,
    { headers, signal }: TransportRequest,
  ): Promise<[Buffer, Metadata]> {
    const channel = client.getChannel();
    for (let state; (state = channel.getConnectivityState(true)) !== connectivityState.READY;) {
      if (state === connectivityState.TRANSIENT_FAILURE)
        throw await clientError('unavailable', 'not-sent', `Could not connect to ${url}.`);
      // The deadline only makes it look at the signal again.
      await promisify(channel.watchConnectivityState.bind(channel))(state, Date.now() + 100).catch(() => {});
      signal.throwIfAborted();
    }
    const metadata = new Metadata();
    for (const [name, value] of Object.entries({ ...(await context.credentials(url, signal)), ...headers }))
      metadata.set(name, value);
    signal.throwIfAborted();
    try {
      return [encode(METHODS[operation][0], params), metadata];
    } catch (cause) {
      throw new A2AError('INVALID_PARAMS', `Invalid params: ${(cause as Error).message}.`, { cause });
    }
  }

  const read = (operation: Operation, bytes: Buffer): unknown =>
    readResult(operation, decode(METHODS[operation][1], bytes));

  return {
    async call(operation, params, request) {
      const [bytes, metadata] = await prepare(operation, params, request);
      const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
      const call = client.makeUnaryRequest(methodPath(operation), asBytes, asBytes, bytes, metadata, (error, reply) =>
        reply ? resolve(reply) : reject(error),
      );
      request.signal.addEventListener('abort', () => call.cancel());
      try {
        return read(operation, await promise);
      } catch (error) {
        throw await failure(error, context);
      }
    },
    async *stream(operation, params, request) {
      const [bytes, metadata] = await prepare(operation, params, request);
      const call = client.makeServerStreamRequest(methodPath(operation), asBytes, asBytes, bytes, metadata);
      request.signal.addEventListener('abort', () => call.cancel());
      // Cancelling emits an error, also after the reader has gone.
      call.on('error', () => {});
      try {
        for await (const reply of call) yield { event: read(operation, reply as Buffer) };
      } catch (error) {
        throw await failure(error, context);
      } finally {
        call.cancel();
      }
    },
    close: () => client.close(),
  };
}

/**
 * Lets a client speak gRPC.
 *
 * @example
 * const client = await connect(url, { bindings: [grpcBinding()], binding: 'GRPC' });
 */
export function grpcBinding(options: GrpcBindingOptions = {}): ClientBinding {
  return { protocolBinding: 'GRPC', versions: ['1.0'], open: (context) => open(context, options) };
}
