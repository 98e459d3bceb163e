import { cancel, defineTool, FerruleError, run, type Tool } from '@ferrule/core';
import type { RequestOptions } from '@modelcontextprotocol/client';
import { cancelOperation, perform, type Operation } from './call/perform.ts';
import type { Services } from './call/state.ts';
import type { Connection } from './connection/connection.ts';
import type { Link } from './connection/link.ts';
import { publicError, toFailure } from './failure.ts';
import type { McpListOptions, McpRequestOptions } from './types.ts';
import { until, type Fields } from './util.ts';

/** A request that is safe to repeat, and that a server answers with no questions. */
export async function request<T>(
  link: Link,
  send: (connection: Connection, options: RequestOptions) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  try {
    return await link.request((connection) => send(connection, { signal, timeout: link.limits.callTimeoutMs }), signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw publicError(link.name, error);
  }
}

/** One server's list, or that of every server that answers. */
export async function gather<T>(
  { pool }: Services,
  { server, signal, ...scope }: McpListOptions,
  list: (connection: Connection, options: RequestOptions, link: Link) => Promise<T[]>,
): Promise<T[]> {
  const from = (link: Link): Promise<T[]> =>
    request(
      link,
      (connection, options) =>
        list(connection, options, link).catch((error: unknown) => {
          // Many servers that have resources do not know the method that lists templates.
          if (toFailure(error).code === 'not-found' && !toFailure(error).status) return [];
          throw error;
        }),
      signal,
    );
  if (server !== undefined) return from(pool.link(server, scope));
  const links = pool.links(scope);
  for (const link of links) if (link.state === 'idle') link.ready().catch(() => {});
  await until(pool.started(links), signal);
  const lists = links
    .filter((link) => link.connection)
    .map((link) =>
      from(link).catch((error: Error) => {
        signal?.throwIfAborted();
        link.warn(error.message);
        return [];
      }),
    );
  return (await Promise.all(lists)).flat();
}

/** Runs a tool for the application, which has no use for a pause. */
export async function runToEnd(
  tool: Tool,
  { caller, conversationId, signal, onQuestion }: McpRequestOptions,
): Promise<void> {
  const outcome = await run(tool, {}, { caller, conversationId, signal, onQuestion });
  if (outcome.type === 'result') return;
  await cancel(tool, {}, { caller, id: outcome.id, state: outcome.state });
  const [question] = outcome.questions;
  const code = question?.kind === 'auth' ? 'authentication' : 'input-required';
  throw new FerruleError(code, `There is no onQuestion to answer this: ${question?.message}`);
}

/** A request whose questions go to `onQuestion`. */
export async function converse(services: Services, operation: Operation, options: McpRequestOptions): Promise<Fields> {
  let result: Fields = {};
  const tool = defineTool({
    name: operation.toolName,
    description: '',
    repeatable: true,
    async run(_input, context) {
      const reply = await perform(services, operation, context);
      if (!('result' in reply)) return reply;
      result = reply.result;
      return undefined;
    },
    cancel: (_input, context) => cancelOperation(services, operation, context),
  });
  await runToEnd(tool, options);
  return result;
}
