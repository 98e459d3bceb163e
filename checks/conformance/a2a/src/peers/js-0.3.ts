// A peer on @a2a-js/sdk 0.3.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { AgentCard, Message, TaskState } from 'a2a-sdk-0.3';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from 'a2a-sdk-0.3/client';
import { DefaultRequestHandler, InMemoryTaskStore, type AgentExecutor } from 'a2a-sdk-0.3/server';
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from 'a2a-sdk-0.3/server/express';
import express from 'express';
import type { Command } from '../driver.ts';
import { runPeer } from './main.ts';

const cancels = new Map<string, () => void>();
const say = (role: Message['role'], text: string): Message => ({
  kind: 'message',
  messageId: randomUUID(),
  role,
  parts: [{ kind: 'text', text }],
});

const executor: AgentExecutor = {
  async execute({ taskId, contextId, task, userMessage }, bus) {
    const status = (state: TaskState, message?: Message): void =>
      bus.publish({ kind: 'status-update', taskId, contextId, status: { state, message }, final: state !== 'working' });
    const chunk = (text: string, append: boolean): void =>
      bus.publish({
        kind: 'artifact-update',
        taskId,
        contextId,
        artifact: { artifactId: 'echo', parts: [{ kind: 'text', text }] },
        append,
        lastChunk: append,
      });
    const text = userMessage.parts[0]?.kind === 'text' ? userMessage.parts[0].text : '';
    if (!task)
      bus.publish({ kind: 'task', id: taskId, contextId, status: { state: 'submitted' }, history: [userMessage] });
    status('working');
    if (text === 'ask') return status('input-required', say('agent', 'Which city?'));
    if (text === 'wait') return new Promise((resolve) => cancels.set(taskId, () => resolve(status('canceled'))));
    chunk('echo: ', false);
    chunk(text, true);
    status('completed');
  },
  cancelTask: async (taskId) => cancels.get(taskId)?.(),
};

const app = express();
const http = app.listen(0, '127.0.0.1');
await once(http, 'listening');
const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
const card: AgentCard = {
  name: 'Peer',
  description: 'Echoes',
  version: '1',
  protocolVersion: '0.3.0',
  url: `${url}/rpc`,
  additionalInterfaces: [{ url: `${url}/rest`, transport: 'HTTP+JSON' }],
  capabilities: { streaming: true, pushNotifications: true },
  defaultInputModes: ['text'],
  defaultOutputModes: ['text'],
  skills: [],
};
const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
app.use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler }));
app.use('/rpc', jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
app.use('/rest', restHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));

async function drive({
  op,
  text = '',
  taskId,
  contextId,
  returnImmediately,
  push,
  ...command
}: Command): Promise<unknown[]> {
  const transports = [new JsonRpcTransportFactory(), new RestTransportFactory()].filter(
    ({ protocolName }) => protocolName === command.binding,
  );
  const client = await new ClientFactory({ transports }).createFromUrl(command.url ?? '');
  if (op === 'get') return [await client.getTask({ id: taskId ?? '' })];
  if (op === 'cancel') return [await client.cancelTask({ id: taskId ?? '' })];
  const params = {
    message: { ...say('user', text), taskId, contextId },
    configuration: { blocking: !returnImmediately, pushNotificationConfig: push },
  };
  if (op === 'send') return [await client.sendMessage(params)];
  const events: unknown[] = [];
  for await (const event of client.sendMessageStream(params)) {
    // This SDK's REST client drops `append` from what it reads. In these scenarios the last chunk is the appended one.
    const lostAppend = event.kind === 'artifact-update' && command.binding === 'HTTP+JSON';
    events.push(lostAppend ? { ...event, append: event.lastChunk } : event);
  }
  return events;
}

await runPeer(url, drive);
