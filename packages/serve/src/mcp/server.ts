import type { AgentCard } from '@ferrule/a2a-protocol';
import type { A2AService, Caller } from '@ferrule/a2a-server';
import type { Tool } from '@ferrule/core';
import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ClientCapabilities,
  type Tool as McpTool,
} from '@modelcontextprotocol/server';
import { nestedAt } from '../schema/nested-schema.ts';
import { callTool } from './call.ts';

export interface McpFace {
  info: { name: string; version: string };
  tools: Tool[];
  service: A2AService;
  isClosing(this: void): boolean;
}

/** A person may be asked any number of times, and may take a while. */
const LEGACY_QUESTIONS = { maxRounds: 1000, roundTimeoutMs: 24 * 3600_000 };

/** MCP arguments are an object, so any other input travels as the field `input`. */
function takesObject({ inputSchema }: Tool): boolean {
  return inputSchema.type === 'object' || inputSchema.type === undefined;
}

function toMcpTool(tool: Tool): McpTool {
  const { name, description, inputSchema, outputSchema } = tool;
  return {
    name,
    description,
    inputSchema: takesObject(tool)
      ? { ...inputSchema, type: 'object' }
      : { type: 'object', properties: { input: nestedAt('#/properties/input', inputSchema) }, required: ['input'] },
    ...(outputSchema?.type === 'object' && { outputSchema }),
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
export function createMcpServer(face: McpFace, caller: Caller | undefined, ownCard: () => Promise<AgentCard>): Server {
  const server = new Server(face.info, { capabilities: { tools: {}, resources: {} }, inputRequired: LEGACY_QUESTIONS });

  server.setRequestHandler('tools/list', () => ({ tools: face.tools.map(toMcpTool) }));

  server.setRequestHandler('tools/call', ({ params }, { mcpReq: request }) => {
    const tool = face.tools.find(({ name }) => name === params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    const declared = (request.envelope as Record<string, ClientCapabilities> | undefined)?.[
      'io.modelcontextprotocol/clientCapabilities'
    ];
    const { elicitation } = declared ?? server.getClientCapabilities() ?? {};
    const input = takesObject(tool) ? (params.arguments ?? {}) : (params.arguments?.input ?? null);
    return callTool({
      service: face.service,
      caller,
      tool: tool.name,
      input,
      request,
      elicitation,
      isClosing: face.isClosing,
    });
  });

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
    if (!card) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no resource ${uri}.`);
    return { contents: [{ uri, mimeType: 'application/json', text: JSON.stringify(card) }] };
  });

  return server;
}
