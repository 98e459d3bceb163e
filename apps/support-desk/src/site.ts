// The shop's web site: its page, its demo sign-ins, and the desk under /api.
import { fileURLToPath } from 'node:url';
import type { ToolServer } from '@ferrule/serve';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Shop } from './shop.ts';
import { ACCOUNTS, type SignIns } from './sign-ins.ts';

const PAGE_FOLDER = fileURLToPath(new URL('../dist/page', import.meta.url));
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

// Pictures come only from data: URLs, so nothing that a model writes makes the browser call out.
const CONTENT_POLICY = { defaultSrc: ["'self'"], imgSrc: ['data:'], baseUri: ["'none'"], frameAncestors: ["'none'"] };

interface Parts {
  desk: ToolServer;
  shop: Shop;
  signIns: SignIns;
  /** Undefined for the stand-in. */
  modelName: string | undefined;
}

export function createSite({ desk, shop, signIns, modelName }: Parts): Hono {
  const site = new Hono();
  site.use(secureHeaders({ contentSecurityPolicy: CONTENT_POLICY, strictTransportSecurity: false }));
  // Anyone may sign in here, so another site must not reach it under a name of its own.
  site.use((c, next) =>
    LOOPBACK_HOST.test(c.req.header('host') ?? '')
      ? next()
      : Promise.resolve(c.json({ error: 'The desk answers only at 127.0.0.1 and localhost.' }, 403)),
  );

  site.get('/api/demo', (c) => c.json({ accounts: ACCOUNTS, modelName }));
  site.post('/api/demo/sign-in/:id', async (c) => {
    const token = await signIns.tokenFor(c.req.param('id'));
    return token ? c.json({ token }) : c.json({ error: 'There is no such account.' }, 404);
  });
  site.get('/api/demo/payments', async (c) => {
    const roles = await signIns.rolesIn(c.req.header('authorization')?.replace('Bearer ', '') ?? '');
    if (roles.includes('operator')) return c.json({ payments: shop.payments() });
    return c.json({ error: 'Sign in as an operator.' }, roles.length > 0 ? 403 : 401);
  });
  site.all('/api/*', (c) => desk.fetch(c.req.raw, { basePath: '/api' }));
  site.use(serveStatic({ root: PAGE_FOLDER }));
  return site;
}
