import { connect, type A2AClient } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import type { Tool } from '@ferrule/core';
import { createToolServer, type ToolServerOptions } from '@ferrule/serve';
import type { Traffic } from './traffic.ts';
import { watchedFetch } from './watched-fetch.ts';

/** Serves tools inside this process, on no port, with their tasks in `file`. Closing the client stops the server. */
export async function connectLocal(
  tools: Tool[],
  { file, traffic, logger }: { file: string; traffic: Traffic } & Pick<ToolServerOptions, 'logger'>,
): Promise<A2AClient> {
  const server = await createToolServer(tools, { store: sqliteStore(file), shareSteps: true, logger });
  const send: typeof fetch = (input, init) => server.fetch(new Request(input, init));
  const client = await connect('http://localhost', { fetch: watchedFetch(traffic, tools[0]!.name, send) });
  return { ...client, close: () => client.close().then(() => server.close({ graceMs: 2000 })) };
}
