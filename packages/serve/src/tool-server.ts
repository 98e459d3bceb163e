import {
  createA2AServer,
  type A2AServer,
  type A2AService,
  type Route,
  type ServerAbilities,
} from '@ferrule/a2a-server';
import { FerruleError, type Json, type Tool } from '@ferrule/core';
import { cardFor, publishedCard } from './a2a/card.ts';
import { createAdmin, type Admin } from './admin/admin.ts';
import type { Backend } from './admin/retry.ts';
import { chatRoutes } from './chat/routes.ts';
import type { McpEndpoint } from './mcp/http.ts';
import type { McpFace } from './mcp/server.ts';
import { onFirstUse } from './on-first-use.ts';
import { checkAbilities, checkOptions, splitOptions, type ToolServerOptions } from './options.ts';
import { checkSchedules } from './schedule/schedule.ts';
import { keepTime, startTimekeepers, TIMEKEEPER } from './schedule/timekeeper.ts';
import { findStaffRoute } from './staff/routes.ts';
import { toolHandlers } from './turn/handler.ts';

/** How long an action in flight may take to finish once the server closes. */
const GRACE_MS = 5000;

const loadCalls = onFirstUse(() => import('./http/calls.ts'));

export interface ToolServer extends A2AServer {
  /** Lists, retries, cancels and deletes tasks across callers. */
  admin: Admin;
}

function backendOf({ overview, inbox, service }: A2AServer & ServerAbilities, extensions: string[]): Backend {
  if (overview) return { overview, inbox, service, extensions };
  throw new FerruleError(
    'invalid-option',
    '`admin` needs a store with the `overview` ability, as the built-in ones have.',
  );
}

function checkedTools(given: Tool | Tool[]): [Tool, ...Tool[]] {
  const tools = [given].flat();
  if (tools.length === 0 || tools.some((tool) => typeof tool?.call !== 'function')) {
    throw new FerruleError(
      'invalid-option',
      'serve takes a tool or a list of tools. For a source, pass `await source.tools()`.',
    );
  }
  const repeated = tools.find(({ name }, index) => tools.findIndex((tool) => tool.name === name) < index);
  if (repeated) throw new FerruleError('invalid-option', `Two of the tools are named "${repeated.name}". Rename one.`);
  return tools as [Tool, ...Tool[]];
}

export async function openToolServer(
  given: Tool | Tool[],
  options: ToolServerOptions,
): Promise<{ server: ToolServer; face: McpFace }> {
  checkOptions(options);
  const { card: cardOptions, mcp = true, http = true, chat = false, schedules = [], logger } = options;
  const { forTurns, forServer } = splitOptions(options);
  const tools = checkedTools(given);
  const card = cardFor(tools, cardOptions);
  const service = async (): Promise<A2AService> => (await opening).service;
  const extensions = (card.extensions ?? []).filter(({ required }) => required).map(({ uri }) => uri);
  const timekeeping = {
    schedules: await checkSchedules(schedules, tools, options.tenants),
    extensions,
    logger,
    service,
  };
  const handlers = toolHandlers({ ...forTurns, tools, chat, logger, server: () => opening });
  const admin = createAdmin(() => backendOf(server, extensions), tools);
  const staff = { ...forTurns, tenants: options.tenants, admin, inbox: () => server.inbox! };
  const findChatRoute = chat ? chatRoutes({ ...options, tool: tools[0], extensions, server: () => server }) : undefined;
  let canHandBack = true;
  let closing = false;
  let endpoint: Promise<McpEndpoint> | undefined;

  const mcpRoute: Route = async (request, { caller, baseUrl }) => {
    // The MCP library is large, and many agents are never called through it.
    endpoint ??= import('./mcp/http.ts').then(({ mcpEndpoint }) => mcpEndpoint(face));
    return (await endpoint).fetch(request, caller, () => publishedCard(server, baseUrl));
  };
  const callRoute: Route = async (request, { caller, baseUrl }) => {
    const { handleCall } = await loadCalls();
    return handleCall(request, tools, { service: server.service, caller, signal: request.signal }, baseUrl);
  };
  const openApiRoute: Route = async (_request, { baseUrl }) => {
    const { openApi } = await import('./http/openapi.ts');
    return Response.json(openApi(tools, await publishedCard(server, baseUrl), baseUrl, forTurns));
  };

  // Turns that a crash cut off start again before this resolves.
  const opening: Promise<A2AServer & ServerAbilities> = createA2AServer<Json>({
    ...forServer,
    ...handlers,
    handler(turn) {
      canHandBack = turn.sleep !== undefined;
      return turn.caller?.id === TIMEKEEPER.id ? keepTime(timekeeping, turn) : handlers.handler(turn);
    },
    checkMessage: (check) => (check.caller?.id === TIMEKEEPER.id ? undefined : handlers.checkMessage(check)),
    findRoute: (path) => findChatRoute?.(path) ?? findStaffRoute(staff, path),
    checkHistoryLength: 0,
    card,
    recover: 'repeat',
    routes: {
      ...(mcp && { '/mcp': mcpRoute }),
      ...(http && { '/tools': callRoute, '/calls': callRoute, '/openapi.json': openApiRoute }),
      ...options.routes,
    },
  });
  const server = await opening;
  const face: McpFace = {
    info: { name: card.name, version: card.version ?? '1.0.0' },
    tools,
    service: server.service,
    isClosing: () => closing,
  };
  // On a store with no wake-ups a turn cannot end early, so it would use up any grace that it was given.
  const close: A2AServer['close'] = async ({ graceMs = canHandBack ? GRACE_MS : 0 } = {}) => {
    closing = true;
    await (await endpoint)?.close();
    await server.close({ graceMs });
  };
  try {
    checkAbilities(forTurns, server);
    await startTimekeepers(timekeeping);
  } catch (error) {
    await close();
    throw error;
  }
  return { server: { ...server, admin, close }, face };
}

/**
 * Like `serve`, but not listening: for `express()`, a fetch handler or gRPC.
 *
 * @example
 * const server = await createToolServer(agent, { chat: true, authenticate });
 * app.use('/api', server.express());
 */
export async function createToolServer(tools: Tool | Tool[], options: ToolServerOptions = {}): Promise<ToolServer> {
  return (await openToolServer(tools, options)).server;
}
