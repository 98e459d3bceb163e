import { connect, type A2AClient } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import type { Tool } from '@ferrule/core';
import { createToolServer, type Admin, type ToolServerOptions } from '@ferrule/serve';
import { REQUEST_MIB } from './api.ts';
import type { Staff } from './staff.ts';
import type { Traffic } from './traffic.ts';
import { watchedFetch } from './watched-fetch.ts';

const ORIGIN = 'http://localhost';
const OPERATOR = 'operator';
/** The chat has no caller, as in `ferrule chat`, so it shares that one's notes and sign-ins. The staff's views have this one. */
const STAFF = { id: 'console' };

type LocalOptions = { file: string; traffic: Traffic } & Pick<ToolServerOptions, 'logger' | 'audienceOf'>;

/** The person at the console holds every role that some task waits for. */
async function awaitedRoles(admin: Admin): Promise<string[]> {
  const states = ['auth-required', 'input-required', 'working'] as const;
  const pages = await Promise.all(states.map((state) => admin.list({ state, pageSize: 500 })));
  return pages.flatMap(({ tasks }) => tasks.flatMap(({ awaiting = [] }) => awaiting));
}

/** Serves tools inside this process, on no port, with their tasks in `file`. Closing the client stops the server. */
export async function connectLocal(
  tools: Tool[],
  { file, traffic, logger, audienceOf }: LocalOptions,
): Promise<A2AClient & { staff: Staff }> {
  const roles = new Set([OPERATOR]);
  const server = await createToolServer(tools, {
    store: sqliteStore(file),
    shareSteps: true,
    whenBusy: 'steer',
    limits: { bodyBytes: (REQUEST_MIB + 1) * 2 ** 20 },
    // Each request below names its caller.
    authenticate: () => undefined,
    roles: () => roles,
    operatorRole: OPERATOR,
    audienceOf,
    logger,
  });

  async function staff<Reply>(path: string, body?: object): Promise<Reply> {
    if (path.startsWith('/inbox')) for (const role of await awaitedRoles(server.admin)) roles.add(role);
    const request = new Request(ORIGIN + path, body && { method: 'POST', body: JSON.stringify(body) });
    const response = await server.fetch(request, { caller: STAFF });
    const reply = (await response.json()) as Reply & { error?: string };
    if (!response.ok) throw new Error(reply.error);
    return reply;
  }

  const send: typeof fetch = (input, init) => server.fetch(new Request(input, init), { caller: null });
  const client = await connect(ORIGIN, { fetch: watchedFetch(traffic, tools[0]!.name, send) });
  return { ...client, staff, close: () => client.close().then(() => server.close({ graceMs: 2000 })) };
}
