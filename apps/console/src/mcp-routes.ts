import { FerruleError } from '@ferrule/core';
import type { McpHost, McpPrompt, McpResource, McpResourceTemplate, McpServerStatus } from '@ferrule/mcp-host';
import { Hono } from 'hono';
import { z } from 'zod';

/** `host` is a position in the console's list, since two hosts may each have a server of one name. */
export type Hosted<T> = T & { host: number };

export interface Catalog {
  prompts: Hosted<McpPrompt>[];
  resources: Hosted<McpResource | McpResourceTemplate>[];
}

export function mcpRoutes(hosts: McpHost[]): Hono {
  const values = z.record(z.string(), z.string()).optional();
  const target = z.object({ host: z.int(), server: z.string() });

  async function fromAll<T>(list: (host: McpHost) => T[] | Promise<T[]>): Promise<Hosted<T>[]> {
    const lists = await Promise.all(hosts.map(async (host) => list(host)));
    return lists.flatMap((items, host) => items.map((item) => ({ ...item, host })));
  }

  function hostAt(position: number): McpHost {
    const host = hosts[position];
    if (!host) throw new FerruleError('invalid-option', 'There is no such MCP server.');
    return host;
  }

  const app = new Hono();
  app.get('/servers', async (c) => c.json(await fromAll<McpServerStatus>((host) => host.status())));
  app.get('/catalog', async (c) => {
    const [prompts, resources, templates] = await Promise.all([
      fromAll((host) => host.prompts()),
      fromAll((host) => host.resources()),
      fromAll((host) => host.resourceTemplates()),
    ]);
    return c.json({ prompts, resources: [...resources, ...templates] });
  });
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
