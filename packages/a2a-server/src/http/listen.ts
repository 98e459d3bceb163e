import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Core } from '../core.ts';
import { http } from '../node-http.ts';
import { fromNode, toNode } from './node.ts';
import { isLoopback } from './origins.ts';
import { notFound, type Router } from './router.ts';
import { invalidOption } from '../invalid-option.ts';

export interface ListenOptions {
  /** The port to listen on. Any free one by default. */
  port?: number;
  /**
   * The address to listen on. `127.0.0.1` by default. Beyond loopback it needs `authenticate` or
   * `allowUnauthenticated`.
   */
  host?: string;
}

export interface Listener {
  url: string;
  port: number;
  /** Takes no new connection, lets replies under way finish, and cuts what is left after a second. */
  close(): Promise<void>;
}

/** Longer than the 60 seconds of common load balancers, which would otherwise reuse a socket as it closes. */
const KEEP_ALIVE_TIMEOUT_MS = 65_000;
const LAST_REPLIES_MS = 1000;
const IDLE_POLL_MS = 5;

export function checkOpen({ closing }: Core): void {
  if (closing) throw new Error('The server is closed.');
}

export function checkExposure(core: Core, host: string): void {
  const { options } = core;
  checkOpen(core);
  if (isLoopback(host) || options.authenticate || options.allowUnauthenticated) return;
  throw invalidOption(
    `Listening on "${host}" would let anyone use this agent. Set \`authenticate\`, or \`allowUnauthenticated: true\`.`,
  );
}

export async function listen(
  core: Core,
  route: Router,
  { port = 0, host = '127.0.0.1' }: ListenOptions,
): Promise<Listener> {
  checkExposure(core, host);
  const mountPath = URL.parse(core.options.url ?? '')?.pathname.replace(/\/$/, '');
  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_TIMEOUT_MS }, (incoming, response) => {
    // A proxy may pass the public path on as it is.
    if (mountPath && incoming.url?.startsWith(mountPath) && /^([/?]|$)/.test(incoming.url.slice(mountPath.length))) {
      incoming.url = incoming.url.slice(mountPath.length).replace(/^\/?/, '/');
    }
    const reply = route(fromNode(incoming, response));
    if (reply) void reply.then((ready) => toNode(response, ready));
    else toNode(response, notFound());
  });
  await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  server.on('error', (err) => core.options.logger?.error({ err }, 'The listener failed to accept a connection'));
  const bound = server.address() as AddressInfo;
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${bound.port}`,
    port: bound.port,
    async close() {
      const poll = setInterval(() => server.closeIdleConnections(), IDLE_POLL_MS);
      const cut = setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(poll);
      clearTimeout(cut);
    },
  };
}
