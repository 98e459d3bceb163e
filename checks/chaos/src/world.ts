// The services that outlive every kill: the ledger's door, two MCP servers, and an agent on the official A2A SDK.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { AgentCard, Task, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore, type AgentExecutor } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import { getRequestListener } from '@hono/node-server';
import { McpServer as OldMcpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server';
import express, { type RequestHandler, type Router } from 'express';
import { z } from 'zod';
import type { Action, Ledger } from './ledger.ts';

const DONE = { content: [{ type: 'text' as const, text: 'done' }] };
const FORM = { type: 'object' as const, properties: { job: { type: 'string' as const } }, required: ['job'] };
const SLOW_MS = 60;

/** Acts, then takes a while to say so: the time in which a kill leaves the outcome unknown. */
async function act(ledger: Ledger, action: Action, answer?: unknown): Promise<void> {
  ledger.record(action);
  const { job } = (answer as { content?: { job?: string } } | undefined)?.content ?? action;
  if (job !== action.job) ledger.violate('lost', `${action.job}: ${action.call} got the answer of ${job}.`);
  await sleep(SLOW_MS);
}

function modernMcp(ledger: Ledger): RequestHandler {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'modern', version: '1' });
    server.registerTool(
      'form',
      { inputSchema: z.object({ job: z.string(), call: z.string() }) },
      async (input, { mcpReq }) => {
        const round = Number(mcpReq.requestState<string>() ?? 0);
        await act(ledger, { ...input, round }, mcpReq.inputResponses?.form);
        const form = inputRequired.elicit({ message: `Question ${round + 1} of 2`, requestedSchema: FORM });
        return round === 2 ? DONE : inputRequired({ requestState: String(round + 1), inputRequests: { form } });
      },
    );
    return server;
  });
  return getRequestListener((request) => handler.fetch(request), { overrideGlobalObjects: false });
}

/** Asks on the live connection, so a kill of the host loses the question. */
function legacyMcp(ledger: Ledger): RequestHandler {
  const sessions = new Map<unknown, StreamableHTTPServerTransport>();
  async function open(): Promise<StreamableHTTPServerTransport> {
    const server = new OldMcpServer({ name: 'legacy', version: '1' });
    server.registerTool(
      'confirm',
      { inputSchema: { job: z.string(), call: z.string() } },
      async (input, { requestId }) => {
        await act(ledger, { ...input, round: 0 });
        const answer = await server.server.elicitInput(
          { message: 'Sure?', requestedSchema: FORM },
          { relatedRequestId: requestId, timeout: 300_000 },
        );
        if (answer.action === 'accept') await act(ledger, { ...input, round: 1 }, answer);
        return DONE;
      },
    );
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }
  return async (request, response) =>
    (sessions.get(request.headers['mcp-session-id']) ?? (await open())).handleRequest(request, response);
}

/** It acts on every message that it gets, resent or not, and asks one question in plain text. */
function officialAgent(ledger: Ledger, url: string): Router {
  const status = (taskId: string, contextId: string, state: string): ReturnType<typeof AgentEvent.statusUpdate> => {
    const message = { messageId: crypto.randomUUID(), role: 'ROLE_AGENT', parts: [{ text: 'Which job?' }] };
    return AgentEvent.statusUpdate(
      TaskStatusUpdateEvent.fromJSON({
        taskId,
        contextId,
        status: { state, message, timestamp: new Date().toISOString() },
      }),
    );
  };
  const contexts = new Map<string, string>();
  const executor: AgentExecutor = {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      contexts.set(taskId, contextId);
      const fresh = {
        ...Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } }),
        history: [userMessage],
      };
      bus.publish(AgentEvent.task(task ?? fresh));
      bus.publish(status(taskId, contextId, 'TASK_STATE_WORKING'));
      await act(ledger, { job: userMessage.parts[0]!.content!.value as string, call: 'official', round: task ? 1 : 0 });
      if (contexts.has(taskId))
        bus.publish(status(taskId, contextId, task ? 'TASK_STATE_COMPLETED' : 'TASK_STATE_INPUT_REQUIRED'));
      bus.finished();
    },
    async cancelTask(taskId, bus) {
      bus.publish(status(taskId, contexts.get(taskId)!, 'TASK_STATE_CANCELED'));
      contexts.delete(taskId);
      bus.finished();
    },
  };
  const card = AgentCard.fromJSON({
    name: 'official',
    description: 'On the official SDK',
    version: '1',
    capabilities: { streaming: true },
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  return express
    .Router()
    .use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler }))
    .use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
}

/** `publicUrl` is the proxy that agents reach it through. Gives the port. */
export async function startWorld(ledger: Ledger, publicUrl: string): Promise<number> {
  // The official SDK prints each request that it refuses, which is no fault here.
  console.error = () => {};
  const server = express()
    .post('/act', express.json(), async (request, response) => response.json(await act(ledger, request.body as Action)))
    .all('/modern', modernMcp(ledger))
    .all('/legacy', legacyMcp(ledger))
    .use('/official', officialAgent(ledger, `${publicUrl}/official`))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}
