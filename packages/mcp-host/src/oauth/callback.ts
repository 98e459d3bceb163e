import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure } from '../failure.ts';
import { isLoopback, messageOf } from '../util.ts';

export interface Callback {
  url: string;
  close(): void;
}

/** RFC 8252 section 7.3: waits on loopback for the browser to come back. It never keeps the process alive. */
export async function listenForCallback(address: string, finish: (url: URL) => Promise<void>): Promise<Callback> {
  const url = URL.parse(address);
  if (url?.protocol !== 'http:' || !isLoopback(url)) {
    throw new Failure('refused', 'invalid-option', 'oauth.callbackUrl must be an http address on loopback');
  }
  const server = createServer((request, response) => {
    const reply = (status: number, text: string): void => {
      const headers = {
        'content-type': 'text/plain; charset=utf-8',
        'x-content-type-options': 'nosniff',
        connection: 'close',
      };
      response.writeHead(status, headers).end(text);
    };
    const visited = URL.parse(request.url!, url.href);
    if (request.method !== 'GET' || visited?.pathname !== url.pathname) return reply(404, 'Not found.');
    finish(visited).then(
      () => reply(200, 'You are signed in, and can close this page.'),
      (error: unknown) => reply(400, messageOf(error)),
    );
  });
  server
    .listen(Number(url.port || 80), url.hostname === 'localhost' ? '127.0.0.1' : url.hostname.replace(/[[\]]/g, ''))
    .unref();
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Failure('refused', 'unavailable', `the sign-in callback cannot listen on ${url.host} (${error.code})`);
  });
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, close: () => server.close().closeAllConnections() };
}
