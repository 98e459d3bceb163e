// Servers on a free loopback port, which are closed after the test.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export async function listen(handler: (...args: Parameters<RequestListener>) => unknown): Promise<string> {
  const server = createServer((request, response) => void handler(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A web-standard handler on a real socket. */
export function listenFetch(handler: (request: Request) => Response | Promise<Response>): Promise<string> {
  return listen(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    try {
      const reply = await handler(
        new Request(`http://${headers.host}${url}`, {
          method,
          headers: headers as Record<string, string>,
          body,
          signal: gone.signal,
        }),
      );
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).flushHeaders();
      for await (const chunk of reply.body ?? []) response.write(chunk);
      response.end();
    } catch {
      response.destroy();
    }
  });
}
