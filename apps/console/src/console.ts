import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { A2AClient } from '@ferrule/a2a-client';
import type { AgentCard } from '@ferrule/a2a-protocol';
import { FerruleError } from '@ferrule/core';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { z } from 'zod';
import { api } from './api.ts';
import { guard } from './guard.ts';
import { Journal } from './journal.ts';
import { mcpRoutes, type ShownHost } from './mcp-routes.ts';
import type { Page } from './page.ts';
import { noteCauses, staffRoutes, type Staff } from './staff.ts';
import { Tasks } from './tasks.ts';
import type { RawMessage, Traffic } from './traffic.ts';
import { uiFolder } from './ui-files.ts';

export interface ConsoleOptions {
  /** The agent. Its credentials stay in this process. */
  client: A2AClient;
  page: Page;
  /** Whether the agent was given `page.host`. Default true. */
  hasPageTools?: boolean;
  /** What the clients of the agent and of the MCP servers report to. */
  traffic: Traffic;
  /** The SQLite file for the journal, the token and the port. */
  file: string;
  /** Default: the last run's if it is free, so that an open page reconnects; else any. */
  port?: number;
  /** Their prompts, resources and status are shown. */
  hosts?: ShownHost[];
  /** The agent's inbox and admin routes, for the views of an approver and an operator. */
  staff?: Staff;
  /** Of the agents that this one calls. */
  cards?: AgentCard[];
  /** Requests to offer in an empty chat. Default: the examples of the card. */
  suggestions?: string[];
  /** A line that stands under the message box. */
  notice?: string;
}

export interface RunningConsole {
  /** With the token. */
  url: string;
  /** Stops without cancelling. What was passed in stays open. */
  close(this: void): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: Error) => {
    throw new FerruleError('unavailable', `Cannot listen on port ${port}: ${cause.message}`, { cause });
  });
  return (server.address() as AddressInfo).port;
}

export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const { client, page, traffic, staff, hosts = [], cards = [], notice, hasPageTools = true } = options;
  const { suggestions = client.card.skills.flatMap(({ examples = [] }) => examples).slice(0, 4) } = options;
  const about = {
    cards: [client.card, ...cards],
    protocol: `A2A ${client.version}, ${client.binding}`,
    suggestions,
    notice,
    hasPageTools,
    hasStaff: staff !== undefined,
  };
  const root = await uiFolder();
  const journal = new Journal(options.file, traffic.withoutSecrets);
  const onMessage = (message: RawMessage): void => journal.addTraffic(message);
  traffic.on('message', onMessage).early.splice(0).forEach(onMessage);
  const stopNoting = staff && noteCauses(staff, journal);
  const tasks = new Tasks(client, journal);
  const token = journal.setting('token') ?? journal.keep('token', randomBytes(24).toString('base64url'));

  const app = new Hono();
  app.use(guard(token));
  app.route('/api', api({ about, journal, tasks, page }));
  app.route('/api/mcp', mcpRoutes([...hosts, page.host]));
  if (staff) app.route('/api/staff', staffRoutes(staff, journal, tasks));
  app.use(serveStatic({ root }));
  app.onError((error, c) =>
    c.json(
      { error: error instanceof z.ZodError ? z.prettifyError(error) : traffic.withoutSecrets(error.message) },
      400,
    ),
  );
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));

  async function close(): Promise<void> {
    tasks.close();
    stopNoting?.();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
    traffic.off('message', onMessage);
    journal.close();
  }

  try {
    const port = await (options.port === undefined
      ? listen(server, Number(journal.setting('port') ?? 0)).catch(() => listen(server, 0))
      : listen(server, options.port));
    // In the fragment, which a browser sends to no server.
    return { url: `http://127.0.0.1:${journal.keep('port', String(port))}/#token=${token}`, close };
  } catch (error) {
    await close();
    throw error;
  }
}
