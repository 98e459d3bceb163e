import type { AgentCard } from '@ferrule/a2a-protocol';
import type { A2AServer } from '@ferrule/a2a-server';
import type { Tool } from '@ferrule/core';
import { publishedCard } from './a2a/card.ts';
import type { Admin } from './admin/admin.ts';
import type { ServeOptions, ToolServerOptions } from './options.ts';
import { createToolServer, openToolServer } from './tool-server.ts';

export interface Served {
  /** A2A is at this URL, MCP at `/mcp` under it, and plain HTTP at `/tools/{name}`. */
  url: string;
  /** Stops without cancelling: with a durable store, the work goes on at the next start. The tools stay open. */
  close: A2AServer['close'];
}

/**
 * Publishes a tool, an agent or several of them, on loopback by default. A message that names none goes to the first.
 *
 * @example
 * const server = await serve(agent, { port: 4100, store: sqliteStore('tasks.db'), logger: console });
 * process.once('SIGTERM', () => void server.close());
 */
export async function serve(
  tools: Tool | Tool[],
  { port, host, chat = true, ...options }: ServeOptions = {},
): Promise<Served & { admin: Admin }> {
  const server = await createToolServer(tools, { ...options, chat });
  try {
    return { url: (await server.listen({ port, host })).url, admin: server.admin, close: server.close };
  } catch (error) {
    await server.close();
    throw error;
  }
}

export type StdioOptions = Pick<
  ToolServerOptions,
  'card' | 'store' | 'shareSteps' | 'logger' | 'app' | 'onUsage' | 'screen'
>;

/**
 * Publishes tools as an MCP server on this process's stdin and stdout. `closed` resolves when the client has gone.
 *
 * @example
 * await serveStdio([refund, listOrders]);
 */
export async function serveStdio(
  tools: Tool | Tool[],
  options: StdioOptions = {},
): Promise<{ closed: Promise<void>; close(this: void): Promise<void> }> {
  const [{ createMcpServer }, stdio] = await Promise.all([
    import('./mcp/server.ts'),
    import('@modelcontextprotocol/server/stdio'),
  ]);
  const { server, face } = await openToolServer(tools, options);
  const { promise: closed, resolve } = Promise.withResolvers<void>();
  // Before the transport sees the end of input, so that it is not taken for a cancel.
  process.stdin.once('end', () => void close());
  // Nothing listens, so the card names no address.
  const card = async (): Promise<AgentCard> => ({
    ...(await publishedCard(server, 'http://localhost')),
    supportedInterfaces: [],
  });
  const handle = stdio.serveStdio(() => createMcpServer(face, undefined, card));
  function close(): Promise<void> {
    resolve(server.close().then(() => handle.close()));
    return closed;
  }
  return { closed, close };
}
