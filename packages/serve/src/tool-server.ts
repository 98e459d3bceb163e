import { createA2AServer, type A2AServer, type Route } from '@ferrule/a2a-server';
import { FerruleError, type Json, type Tool } from '@ferrule/core';
import { cardFor, publishedCard } from './a2a/card.ts';
import { toolHandlers } from './a2a/handler.ts';
import { handleCall } from './http/calls.ts';
import { openApi } from './http/openapi.ts';
import type { McpEndpoint } from './mcp/http.ts';
import type { McpFace } from './mcp/server.ts';
import { checkOptions, type ToolServerOptions } from './options.ts';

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
): Promise<{ server: A2AServer; face: McpFace }> {
  const {
    card: cardOptions,
    shareSteps = false,
    historyTasks = 20,
    mcp = true,
    http = true,
    ...serverOptions
  } = options;
  checkOptions(options);
  const tools = checkedTools(given);
  const card = cardFor(tools, cardOptions);
  let closing = false;
  let endpoint: Promise<McpEndpoint> | undefined;

  const mcpRoute: Route = async (request, { caller, baseUrl }) => {
    // The MCP library is large, and many agents are never called through it.
    endpoint ??= import('./mcp/http.ts').then(({ mcpEndpoint }) => mcpEndpoint(face));
    return (await endpoint).fetch(request, caller, () => publishedCard(server, baseUrl));
  };
  const callRoute: Route = (request, { caller, baseUrl }) =>
    handleCall(request, tools, { service: server.service, caller, signal: request.signal }, baseUrl);
  const openApiRoute: Route = async (_request, { baseUrl }) =>
    Response.json(openApi(tools, await publishedCard(server, baseUrl), baseUrl));

  // Turns that a crash cut off start again before this resolves.
  const opening: Promise<A2AServer> = createA2AServer<Json>({
    ...serverOptions,
    ...toolHandlers({ tools, shareSteps, historyTasks, service: async () => (await opening).service }),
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
  const close: A2AServer['close'] = async (how) => {
    closing = true;
    await (await endpoint)?.close();
    await server.close(how);
  };
  return { server: { ...server, close }, face };
}

/** Like `serve`, but not listening: for `express()`, a fetch handler or gRPC. */
export async function createToolServer(tools: Tool | Tool[], options: ToolServerOptions = {}): Promise<A2AServer> {
  return (await openToolServer(tools, options)).server;
}
