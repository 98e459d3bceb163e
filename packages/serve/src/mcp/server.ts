import type { AgentCard } from '@ferrule/a2a-protocol';
import type { A2AService, Caller } from '@ferrule/a2a-server';
import type { JsonSchema, Tool } from '@ferrule/core';
import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ClientCapabilities,
  type ServerContext,
  type StandardSchemaV1,
  type Tool as McpTool,
} from '@modelcontextprotocol/server';
import { nestedAt } from '../schema/nested-schema.ts';
import { extensionsOf, type CallsContext } from '../call/calls.ts';
import { callTool } from './call.ts';
import { CALLS_EXTENSION, CANCEL_METHOD, cancelCall, FORMER_NAMES_KEY } from './ferrule-host.ts';
import type { Client } from './result.ts';
import { handleTaskMethod, TASK_METHODS, TASKS_EXTENSION } from './tasks.ts';

export interface McpFace {
  info: { name: string; version: string };
  tools: Tool[];
  service: A2AService;
  isClosing(this: void): boolean;
}

/** A person may be asked any number of times, and may take a while. */
const LEGACY_QUESTIONS = { maxRounds: 1000, roundTimeoutMs: 24 * 3600_000 };

/** The handlers read what they need, and pass over the rest. */
const ANY_PARAMS: StandardSchemaV1<Record<string, unknown>> = {
  '~standard': { version: 1, vendor: 'ferrule', validate: (value) => ({ value: { ...(value as object) } }) },
};

export interface ConnectionOptions {
  /** Whether the store outlives the process. Default false. */
  durable?: boolean;
  /** Whether the connection is being ended from our side. */
  isEnding?(): boolean;
}

/** MCP arguments are an object, so any other input travels as the field `input`. */
function takesObject({ inputSchema }: Tool): boolean {
  return inputSchema.type === 'object' || inputSchema.type === undefined;
}

export function listedInputOf(tool: Tool): JsonSchema {
  if (takesObject(tool)) return { ...tool.inputSchema, type: 'object' };
  const input = nestedAt('#/properties/input', tool.inputSchema);
  return { type: 'object', properties: { input }, required: ['input'] };
}

export function findTool(tools: Tool[], called: string): Tool | undefined {
  return tools.find(({ name }) => name === called) ?? tools.find(({ formerNames }) => formerNames?.includes(called));
}

function toMcpTool(tool: Tool): McpTool {
  const { name, description, outputSchema, formerNames } = tool;
  return {
    name,
    description,
    inputSchema: listedInputOf(tool),
    ...(outputSchema?.type === 'object' && { outputSchema }),
    ...(formerNames && { _meta: { [FORMER_NAMES_KEY]: formerNames } }),
  } as McpTool;
}

/** Each remote agent's card, under the names that lead to it from a served tool. */
function remoteCards(tools: readonly Tool[], base: string): [string, AgentCard][] {
  return tools.flatMap((tool: Tool & { card?: AgentCard; subtools?: readonly Tool[] }): [string, AgentCard][] => {
    const uri = `${base}/${encodeURIComponent(tool.name)}`;
    return tool.card ? [[uri, tool.card]] : remoteCards(tool.subtools ?? [], uri);
  });
}

function cardsOf(tools: Tool[], own: AgentCard): Map<string, AgentCard> {
  return new Map([['a2a://card', own], ...remoteCards(tools, 'a2a://agents')]);
}

/** One MCP connection or request, for one caller. The same handlers serve both eras of the protocol. */
export function createMcpServer(
  face: McpFace,
  opener: Caller | undefined,
  ownCard: () => Promise<AgentCard>,
  options: ConnectionOptions = {},
): Server {
  const extensions = { [TASKS_EXTENSION]: {}, [CALLS_EXTENSION]: { durable: options.durable ?? false } };
  const capabilities = { tools: {}, resources: {}, extensions };
  const server = new Server(face.info, { capabilities, inputRequired: LEGACY_QUESTIONS });

  /** A session's claims may change, so each request brings its own. */
  function ownerOf({ http }: ServerContext): Pick<CallsContext, 'service' | 'caller' | 'extensions'> {
    const caller = (http?.authInfo?.extra?.caller as Caller | undefined) ?? opener;
    return { service: face.service, caller, extensions: extensionsOf(http?.req) };
  }

  function clientOf({ mcpReq }: ServerContext): Client {
    const envelope = mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
    const declared = envelope?.['io.modelcontextprotocol/clientCapabilities'];
    return { capabilities: declared ?? server.getClientCapabilities() ?? {}, isModern: envelope !== undefined };
  }

  server.setRequestHandler('tools/list', () => ({ tools: face.tools.map(toMcpTool) }));

  server.setRequestHandler('tools/call', ({ params }, context) => {
    const tool = findTool(face.tools, params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    const input = takesObject(tool) ? (params.arguments ?? {}) : (params.arguments?.input ?? null);
    const isClosing = (): boolean => face.isClosing() || options.isEnding?.() === true;
    return callTool({
      ...ownerOf(context),
      tool,
      input,
      request: context.mcpReq,
      client: clientOf(context),
      isClosing,
    });
  });

  server.setRequestHandler(CANCEL_METHOD, { params: ANY_PARAMS }, async (params, context) => {
    await cancelCall(ownerOf(context), params);
    return {};
  });

  for (const method of TASK_METHODS) {
    server.setRequestHandler(method, { params: ANY_PARAMS }, (params, context) => {
      const { signal, inputResponses: responses = {} } = context.mcpReq;
      return handleTaskMethod(method, params, { ...ownerOf(context), signal, client: clientOf(context), responses });
    });
  }

  server.setRequestHandler('resources/list', async () => ({
    resources: Array.from(cardsOf(face.tools, await ownCard()), ([uri, { name, description }]) => ({
      uri,
      name,
      description,
      mimeType: 'application/json',
    })),
  }));

  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));

  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const card = cardsOf(face.tools, await ownCard()).get(uri);
    if (!card) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no resource ${uri}.`, { uri });
    return { contents: [{ uri, mimeType: 'application/json', text: JSON.stringify(card) }] };
  });

  return server;
}
