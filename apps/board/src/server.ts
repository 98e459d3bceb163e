import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMcpServer } from './mcp.ts';
import { memberWithToken } from './members.ts';
import { Refusal } from './model.ts';
import { perform } from './perform.ts';
import type { Store } from './store.ts';

const PAGE_FOLDER = fileURLToPath(new URL('../dist/page', import.meta.url));
const BODY_BYTES = 256 * 1024;
const STATUS = { invalid: 400, forbidden: 403, 'not-found': 404, conflict: 409 } as const;
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

export interface BoardServer {
  url: string;
  /** It leaves the store open. */
  close(): Promise<void>;
}

function tokenOf(request: Request): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
}

/** Serves the page at `/`, its operations under `/api` and MCP at `/mcp`, on loopback. */
export async function serveBoard(
  store: Store,
  { port = 0, onError }: { port?: number; onError: (error: unknown) => void },
): Promise<BoardServer> {
  const mcp = createMcpHandler(({ requestInfo }) => createMcpServer(store, tokenOf(requestInfo!), onError));
  const app = new Hono();
  app.use(async (c, next) => {
    const host = c.req.header('host')?.toLowerCase() ?? '';
    // Any other name may be a site that points its own DNS at this machine.
    if (!LOOPBACK.test(host)) throw new Refusal('forbidden', 'The Host must be 127.0.0.1 or localhost.');
    if ((c.req.header('origin') ?? `http://${host}`) !== `http://${host}`)
      throw new Refusal('forbidden', 'Pages of another Origin may not use the board.');
    await next();
  });
  app.get('*', serveStatic({ root: PAGE_FOLDER }));
  app.use(async (c, next) => {
    if (memberWithToken(store, tokenOf(c.req.raw))) return next();
    return c.json({ error: 'The token is missing, wrong or revoked.' }, 401, { 'WWW-Authenticate': 'Bearer' });
  });
  app.use(
    bodyLimit({
      maxSize: BODY_BYTES,
      onError: (c) => c.json({ error: `A request may hold ${BODY_BYTES} bytes at most.` }, 413),
    }),
  );
  app.all('/mcp', (c) => mcp.fetch(c.req.raw));
  app.post('/api/:name', async (c) => {
    const input: unknown = await c.req.json().catch(() => {
      throw new Refusal('invalid', 'The body is not JSON.');
    });
    return c.json(perform(store, tokenOf(c.req.raw), c.req.param('name'), input));
  });
  app.onError((error, c) => {
    if (error instanceof Refusal) return c.json({ error: error.message }, STATUS[error.code]);
    onError(error);
    return c.json({ error: 'The board failed. Its log says why.' }, 500);
  });

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    void listener(request, response.setHeaders(new Map(Object.entries(HEADERS))));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      await mcp.close();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
