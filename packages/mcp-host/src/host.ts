import { FerruleError } from '@ferrule/core';
import { Parking } from './call/parking.ts';
import type { Services } from './call/state.ts';
import { prepareServer, type PreparedServer } from './config/copied.ts';
import { Pool } from './connection/pool.ts';
import { publicError } from './failure.ts';
import { SignIns } from './oauth/sign-ins.ts';
import type { McpHostOptions } from './options.ts';
import { promptMethods } from './prompts.ts';
import { converse, runToEnd } from './requests.ts';
import { contentsOf, listResources, listTemplates, readOperation } from './resources.ts';
import { checkRoots, createRuntime } from './runtime.ts';
import { listSkills } from './skills.ts';
import { approvalsKey } from './tools/approvals.ts';
import { Catalog } from './tools/catalog.ts';
import { checkPolicy } from './tools/policy.ts';
import { signInTool } from './tools/sign-in-tool.ts';
import type { McpHost } from './types.ts';
import { expandTemplate } from './uri-template.ts';

/**
 * Offers many MCP servers as one source of tools. A server that fails never makes this reject: see `status()`.
 *
 * @example
 * const host = await createMcpHost({ servers: { crm: { url: 'http://127.0.0.1:4100/mcp' } } });
 * const agent = createAgent({ name, description, model, tools: [host] });
 */
export async function createMcpHost(options: McpHostOptions): Promise<McpHost> {
  const runtime = createRuntime(options);
  checkPolicy(options.policy, Object.keys(options.servers));
  const { signal } = options;
  const servers = new Map<string, PreparedServer>();
  for (const [name, entry] of Object.entries(options.servers)) servers.set(name, await prepareServer(entry));
  signal?.throwIfAborted();
  const pool = new Pool(runtime, servers);
  const parking = new Parking(runtime.limits.questionTimeoutMs);
  const signIns = new SignIns(runtime, pool);
  const services: Services = { runtime, pool, parking, signIns };
  const catalog = new Catalog(services);
  const onAbort = (): void => void host.close();
  let closing: Promise<unknown> | undefined;

  const host: McpHost = {
    tools: (scope) => catalog.tools(scope),
    find: (name, scope) => catalog.find(name, scope),
    instructions: (scope) => catalog.instructions(scope),
    status: (scope) => pool.status(scope),
    async reconnect(server, scope) {
      const supervisor = pool.supervisor(server, scope);
      await supervisor.reset();
      await supervisor.ready().catch(() => {});
      return supervisor.status();
    },

    resources: (how) => listResources(services, how),
    resourceTemplates: (how) => listTemplates(services, how),
    async readResource({ server, uri, variables }, how = {}) {
      const operation = readOperation(server, variables ? expandTemplate(uri, variables) : uri, server);
      return contentsOf(await converse(services, operation, how));
    },
    async subscribe({ server, uri, onUpdate }, scope) {
      const supervisor = pool.supervisor(server, scope);
      const subscribing = supervisor.request((connection) => supervisor.watch.add(connection, uri, onUpdate));
      return { close: await subscribing.catch((error: unknown) => Promise.reject(publicError(server, error))) };
    },
    ...promptMethods(services),
    skills: (scope) => ({ list: () => listSkills(services, scope) }),

    async setRoots(roots) {
      if (!runtime.roots)
        throw new FerruleError('invalid-option', 'Give createMcpHost `roots`, even [], to change them later.');
      runtime.roots = checkRoots(roots);
      // A modern server asks anew for each call.
      const legacy = pool
        .all()
        .flatMap(({ connection }) => (connection && !connection.wire.modern ? [connection] : []));
      await Promise.allSettled(
        legacy.map((connection) => connection.use(() => connection.client.sendRootsListChanged())),
      );
    },

    signIn: (server, how) => runToEnd(signInTool(services, server), how ?? {}),
    finishSignIn: (url) => signIns.finish(url),
    async signOut(server, scope) {
      const supervisor = pool.supervisor(server, scope);
      await supervisor.reset();
      await supervisor.credentials?.forget();
      await supervisor.list.forget();
      await supervisor.ready().catch(() => {});
    },
    forgetApprovals: async (server, scope) => runtime.store.delete(approvalsKey(pool.supervisor(server, scope), scope)),
    async forget(scope) {
      for (const server of await pool.forget(scope)) await runtime.store.delete(approvalsKey(server, scope));
    },

    async close() {
      signal?.removeEventListener('abort', onAbort);
      parking.close();
      await (closing ??= Promise.all([pool.close(), signIns.close()]));
    },
  };

  signal?.addEventListener('abort', onAbort, { once: true });
  const eager = pool.supervisors().filter((supervisor) => !supervisor.lazy);
  for (const supervisor of eager) supervisor.ready().catch(() => {});
  await pool.started(eager);
  if (signal?.aborted) await host.close();
  signal?.throwIfAborted();
  return host;
}
