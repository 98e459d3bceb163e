// The adapter for fetch handlers: Hono, Next.js and the like.
import type { Caller } from '../access/authenticator.ts';
import { SMALL_BODY_BYTES } from './body-budget.ts';
import { KEEP_ALIVE, tooLarge, type StreamBody } from './request-reply.ts';
import { notFound, type Router } from './router.ts';

export interface FetchOptions {
  /** The path at which the agent is mounted. By default that of the `url` option, if the request has it. */
  basePath?: string;
  /** Who calls, if your app has checked that itself; with null, nobody in particular. `authenticate` is then not asked. */
  caller?: Caller | null;
}

async function readBody({ body }: Request, limitBytes: number, makeRoom: () => Promise<void>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    const wasSmall = size <= SMALL_BODY_BYTES;
    size += chunk.length;
    if (size > limitBytes) throw tooLarge(limitBytes);
    if (wasSmall && size > SMALL_BODY_BYTES) await makeRoom();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function toStream(body: StreamBody): ReadableStream<Uint8Array> {
  let keepAlive: NodeJS.Timeout | undefined;
  let isOver = false;
  const finish = (): void => {
    isOver = true;
    clearInterval(keepAlive);
    body.close();
  };
  return new ReadableStream({
    start(controller) {
      const comment = (): unknown => (controller.desiredSize ?? 0) > 0 && controller.enqueue(Buffer.from(KEEP_ALIVE));
      if (body.keepAliveMs) keepAlive = setInterval(comment, body.keepAliveMs).unref();
    },
    async pull(controller) {
      const chunk = await body.next().catch((error: unknown) => {
        finish();
        throw error;
      });
      if (isOver) return;
      if (chunk !== undefined) return controller.enqueue(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      finish();
      controller.close();
    },
    cancel: finish,
  });
}

export async function serveFetch(
  route: Router,
  request: Request,
  { basePath = '', caller }: FetchOptions,
): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const base = basePath.replace(/\/$/, '');
  // Some hosts strip the mount path and some do not.
  const path = (`${pathname}/`.startsWith(`${base}/`) ? pathname.slice(base.length) : pathname) || '/';
  const { status, headers, body } = await (route({
    method: request.method,
    url: path + search,
    headers: Object.fromEntries(request.headers),
    path,
    query: search.slice(1),
    remoteAddress: undefined,
    isLocal: undefined,
    caller,
    baseUrl: () => origin + base,
    body: (limitBytes, makeRoom) => readBody(request, limitBytes, makeRoom),
    onDisconnect: (listener) =>
      request.signal.aborted ? listener() : request.signal.addEventListener('abort', listener),
  }) ?? notFound());
  const pairs = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  );
  return new Response(typeof body === 'object' ? toStream(body) : body, { status, headers: pairs });
}
