import { request as httpRequest, type IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import type { Fetch } from './http.ts';

const NO_BODY = new Set([204, 205, 304]);

/** As VS Code writes them: `unix:///path/to.sock#/mcp`, or `pipe:///pipe/name` on Windows. */
export function socketOf(url: unknown): { socketPath: string; url: string } | undefined {
  const [, scheme, path, inner = ''] =
    (typeof url === 'string' && /^(unix|pipe):\/\/(\/[^#]+)(?:#\/?(.*))?$/i.exec(url)) || [];
  if (!scheme || !path) return undefined;
  const plain = unescape(path);
  const socketPath = scheme.toLowerCase() === 'pipe' ? `\\\\.${plain.replaceAll('/', '\\')}` : plain;
  return { socketPath, url: `http://localhost/${inner}` };
}

function bodyOf(reply: IncomingMessage): ReadableStream<Uint8Array> {
  const chunks = reply[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value as Uint8Array);
    },
    cancel: () => void reply.destroy(),
  });
}

function toResponse(reply: IncomingMessage): Response {
  const status = reply.statusCode!;
  const headers = Object.entries(reply.headersDistinct).map(([name, values]): [string, string] => [
    name,
    values!.join(', '),
  ]);
  if (NO_BODY.has(status)) reply.resume();
  return new Response(NO_BODY.has(status) ? null : bodyOf(reply), { status, headers });
}

/** HTTP over a Unix socket or a named pipe. Nothing leaves the socket, as no redirect is followed. */
export function socketFetch(socketPath: string): Fetch {
  return async (url, init = {}) => {
    const { method, body, signal } = init;
    const headers = Object.fromEntries(new Headers(init.headers));
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      httpRequest(url, { socketPath, method, headers, signal: signal ?? undefined, agent: false }, resolve)
        .on('error', (cause) => reject(signal?.aborted ? signal.reason : new TypeError('fetch failed', { cause })))
        .end(body ?? undefined);
    });
    return toResponse(reply);
  };
}
