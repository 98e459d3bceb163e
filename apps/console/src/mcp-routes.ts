import { FerruleError } from '@ferrule/core';
import type { McpHost, McpServerStatus } from '@ferrule/mcp-host';
import { Hono } from 'hono';
import { z } from 'zod';
import { catalogReader, type Hosted } from './catalog.ts';

/** `skipped` are the servers of its config that could not be read. */
export type ShownHost = McpHost & { skipped?: { name: string; reason: string }[] };

export type ShownServer = Hosted<Omit<McpServerStatus, 'state'> & { state: McpServerStatus['state'] | 'skipped' }>;

function serversOf(shown: ShownHost, host: number): ShownServer[] {
  const blank = { capabilities: [], restarts: 0, stderr: '', toolCount: 0, warnings: [] };
  const skipped = (shown.skipped ?? []).map(
    ({ name, reason }) => ({ ...blank, name, state: 'skipped', error: reason }) as const,
  );
  return [...shown.status(), ...skipped].map((server) => ({ ...server, host }) as ShownServer);
}

export function mcpRoutes(hosts: ShownHost[]): Hono {
  const values = z.record(z.string(), z.string()).optional();
  const target = z.object({ host: z.int(), server: z.string() });
  const readCatalog = catalogReader(hosts);

  function hostAt(position: number): McpHost {
    const host = hosts[position];
    if (!host) throw new FerruleError('invalid-option', 'There is no such MCP server.');
    return host;
  }

  const app = new Hono();
  app.get('/servers', (c) => c.json(hosts.flatMap(serversOf)));
  app.get('/catalog', async (c) => c.json(await readCatalog()));
  app.post('/reconnect', async (c) => {
    const { host, server } = target.parse(await c.req.json());
    return c.json(await hostAt(host).reconnect(server));
  });
  app.post('/prompt', async (c) => {
    const { host, ...request } = target.extend({ name: z.string(), arguments: values }).parse(await c.req.json());
    const { messages } = await hostAt(host).getPrompt(request);
    return c.json(messages.flatMap(({ content }): unknown[] => content));
  });
  app.post('/resource', async (c) => {
    const { host, ...request } = target.extend({ uri: z.string(), variables: values }).parse(await c.req.json());
    const content: unknown[] = await hostAt(host).readResource(request);
    return c.json(content);
  });
  return app;
}
