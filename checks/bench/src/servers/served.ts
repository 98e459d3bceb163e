import { TOOL_EXTENSION, type ToolExtension } from '@ferrule/a2a-protocol';
import type { TaskStore } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createToolServer } from '@ferrule/serve';
import { servedTools } from './served-tools.ts';
import type { ServerConfig, Subject } from './subject.ts';

const FILLERS = 200;

/** Default settings on SQLite. A request's `x-person` is its caller, and the one named `manager` has that role and is an operator. */
export async function start(
  { sqlite, next, filling }: ServerConfig,
  store: TaskStore = sqliteStore(sqlite!),
): Promise<Subject> {
  const server = await createToolServer(await servedTools(next), {
    store,
    authenticate: ({ headers }) => ({ id: headers.get('x-person') ?? 'customer' }),
    roles: ({ id }) => (id === 'manager' ? ['manager', 'operator'] : []),
    operatorRole: 'operator',
  });

  /** Resolves once the task's wait is stored. */
  async function addWaitingTask(): Promise<void> {
    const { tool, input } = filling!;
    const metadata = { [TOOL_EXTENSION]: { tool } };
    const message = { messageId: crypto.randomUUID(), role: 'ROLE_USER' as const, parts: [{ data: input }], metadata };
    for await (const event of server.service.sendStreamingMessage({ message }, { caller: { id: 'customer' } })) {
      const said = event.statusUpdate?.status.message?.metadata?.[TOOL_EXTENSION];
      if ((said as ToolExtension['status'] | undefined)?.waiting) return;
    }
    throw new Error(`A task of ${tool} ended without waiting.`);
  }

  return {
    endpoint: (await server.listen()).url,
    close: () => server.close(),
    async fill(from, to) {
      let added = from;
      async function filler(): Promise<void> {
        while (added++ < to) await addWaitingTask();
      }
      await Promise.all(Array.from({ length: FILLERS }, filler));
    },
  };
}
