import type { StreamResponse } from '@ferrule/a2a-protocol';
import { readEvent } from '@ferrule/a2a-protocol/wire/client';
import { FerruleError } from '@ferrule/core';
import { A2AClientError } from './error.ts';
import { parseJson, readBody } from './http.ts';

export interface PushReceiverOptions {
  /** The config's `token`, or its bearer credentials. A function can tie each token to its task. */
  token: string | ((token: string, context: { taskId: string }) => boolean | Promise<boolean>);
  /** Gets each notification as a 1.0 event. If it throws, the agent is told to try again. */
  onEvent(event: StreamResponse, context: { taskId: string }): unknown;
  /** The largest notification. 16 MiB by default. */
  limits?: { bodyBytes?: number };
  /** Told of failures. pino fits this. By default nothing is logged. */
  logger?: { error(fields: object, message: string): void };
}

/** What the receiver uses of node:http's request, and of what a body parser left on it. */
export interface NodeRequest extends AsyncIterable<Uint8Array> {
  method?: string;
  headers: Record<string, string | string[] | undefined>;
  readableEnded: boolean;
  body?: unknown;
}

export interface PushReceiver {
  fetch(this: void, request: Request): Promise<Response>;
  /** For `http.createServer` and Express. */
  listener(this: void, request: NodeRequest, response: { writeHead(status: number): { end(): unknown } }): void;
}

const REMEMBERED_DELIVERIES = 10_000;

/** Takes a time that depends only on the length of what was given. */
function sameSecret(given: string, secret: string): boolean {
  let differs = given.length ^ secret.length;
  for (let index = 0; index < given.length; index++)
    differs |= given.charCodeAt(index) ^ secret.charCodeAt(index % secret.length);
  return differs === 0;
}

function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/** Versions and SDKs differ in the header that carries the token. */
function tokensIn(header: (name: string) => string | undefined): string[] {
  const bearer = /^Bearer +(.+)$/i.exec(header('authorization') ?? '')?.[1];
  const tokens = new Set([header('x-a2a-notification-token'), header('a2a-notification-token'), bearer]);
  return [...tokens].filter((token) => token !== undefined);
}

/**
 * A webhook for the push notifications of any A2A version (§4.3.3). It drops a delivery that it has handled before.
 *
 * @example
 * const receiver = createPushReceiver({ token, onEvent: (event, { taskId }) => console.log(taskId, event) });
 * createServer(receiver.listener).listen(4200, '127.0.0.1');
 */
export function createPushReceiver(options: PushReceiverOptions): PushReceiver {
  const { token, limits: { bodyBytes = 16 * 1024 * 1024 } = {} } = options;
  if (!token) throw new FerruleError('invalid-option', 'A push receiver needs a `token`.');
  if (typeof options.onEvent !== 'function')
    throw new FerruleError('invalid-option', 'A push receiver needs `onEvent`.');
  const handled = new Map<string, Promise<unknown>>();

  /** A repeat that comes while the first is being handled shares its outcome. */
  function once(key: string, handle: () => Promise<unknown>): Promise<unknown> {
    let handling = handled.get(key);
    if (handling) return handling;
    handled.set(key, (handling = handle()));
    handling.catch(() => handled.delete(key));
    if (handled.size > REMEMBERED_DELIVERIES) handled.delete(handled.keys().next().value ?? '');
    return handling;
  }

  async function receive(
    method: string | undefined,
    header: (name: string) => string | undefined,
    body: () => Response,
  ): Promise<number> {
    if (method !== 'POST') return 405;
    const offered = tokensIn(header);
    if (typeof token === 'string' ? !offered.some((each) => sameSecret(each, token)) : offered.length === 0) return 401;
    const event = readEvent(parseJson(await readBody(body(), bodyBytes)));
    const taskId = event?.task?.id ?? (event?.statusUpdate ?? event?.artifactUpdate ?? event?.message)?.taskId;
    if (!event || !taskId) return 400;
    if (
      typeof token !== 'string' &&
      !(await Promise.all(offered.map(async (each) => token(each, { taskId })))).includes(true)
    )
      return 401;
    const delivery = header('idempotency-key');
    const key = delivery && `${taskId} ${delivery}`.slice(0, 1024);
    const handle = async (): Promise<void> => {
      await options.onEvent(event, { taskId });
    };
    await (key ? once(key, handle) : handle());
    return 204;
  }

  function statusOf(err: unknown): number {
    if (err instanceof A2AClientError && err.code === 'limit') return 413;
    options.logger?.error({ err }, 'A push notification could not be handled');
    return 500;
  }

  return {
    async fetch(request) {
      const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
      return new Response(null, {
        status: await receive(request.method, header, () => new Response(request.body)).catch(statusOf),
      });
    },
    listener(request, response) {
      const { body } = request;
      const parsed = (): string | Uint8Array =>
        typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body);
      void receive(
        request.method,
        (name) => request.headers[name]?.toString(),
        () => new Response(request.readableEnded ? parsed() : streamOf(request)),
      )
        .catch(statusOf)
        .then((status) => response.writeHead(status).end());
    },
  };
}
