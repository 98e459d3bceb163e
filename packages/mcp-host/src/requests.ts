import { cancel, defineTool, FerruleError, run, type Tool } from '@ferrule/core';
import type { RequestOptions } from '@modelcontextprotocol/client';
import { cancelOperation, perform, type Operation } from './call/perform.ts';
import type { Services } from './call/state.ts';
import type { Connection } from './connection/connection.ts';
import type { Supervisor } from './connection/supervisor.ts';
import { publicError, toFailure } from './failure.ts';
import { personOf } from './person.ts';
import type { McpListOptions, McpRequestOptions } from './types.ts';
import { until, type Fields } from './util.ts';

/** A request that is safe to repeat, and that a server answers with no questions. */
export async function request<T>(
  supervisor: Supervisor,
  send: (connection: Connection, options: RequestOptions) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  try {
    return await supervisor.request(
      (connection) => send(connection, { signal, timeout: supervisor.limits.callTimeoutMs }),
      signal,
    );
  } catch (error) {
    signal?.throwIfAborted();
    throw publicError(supervisor.name, error);
  }
}

/** One server's list, or that of every server that answers. */
export async function gather<T>(
  { pool }: Services,
  { server, signal, ...scope }: McpListOptions,
  list: (connection: Connection, options: RequestOptions, supervisor: Supervisor) => Promise<T[]>,
): Promise<T[]> {
  const from = (supervisor: Supervisor): Promise<T[]> =>
    request(
      supervisor,
      (connection, options) =>
        list(connection, options, supervisor).catch((error: unknown) => {
          // Many servers that have resources do not know the method that lists templates.
          if (toFailure(error).code === 'not-found' && !toFailure(error).status) return [];
          throw error;
        }),
      signal,
    );
  if (server !== undefined) return from(pool.supervisor(server, scope));
  const supervisors = pool.supervisors(scope);
  for (const supervisor of supervisors) if (supervisor.state === 'idle') supervisor.ready().catch(() => {});
  await until(pool.started(supervisors), signal);
  const lists = supervisors
    .filter((supervisor) => supervisor.connection)
    .map((supervisor) =>
      from(supervisor).catch((error: Error) => {
        signal?.throwIfAborted();
        supervisor.warn(error.message);
        return [];
      }),
    );
  return (await Promise.all(lists)).flat();
}

/** Runs a tool for the application, which has no use for a pause. */
export async function runToEnd(tool: Tool, options: McpRequestOptions): Promise<void> {
  const { conversationId, signal, onQuestion } = options;
  const scope = { ...personOf(options), conversationId };
  const outcome = await run(tool, {}, { ...scope, signal, onQuestion });
  if (outcome.type === 'result') return;
  await cancel(tool, {}, { ...scope, id: outcome.id, state: outcome.state });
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
