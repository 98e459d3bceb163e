// A peer on @a2a-js/sdk 1.3.
import { createPrivateKey, createPublicKey, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import {
  AgentCard,
  CancelTaskRequest,
  generateAgentCardSignature,
  GetTaskRequest,
  Message,
  SendMessageRequest,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
  verifyAgentCardSignature,
} from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { GrpcTransportFactory } from '@a2a-js/sdk/client/grpc';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore, type AgentExecutor } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import { A2AService, grpcService, UserBuilder as GrpcUserBuilder } from '@a2a-js/sdk/server/grpc';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import express from 'express';
import type { Command } from '../driver.ts';
import { runPeer } from './main.ts';

const cancels = new Map<string, () => void>();

const executor: AgentExecutor = {
  async execute({ taskId, contextId, task, userMessage }, bus) {
    const status = (state: string, message?: object): void =>
      bus.publish(
        AgentEvent.statusUpdate(
          TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status: { state: `TASK_STATE_${state}`, message } }),
        ),
      );
    const chunk = (text: string, append: boolean): void => {
      const artifact = { artifactId: 'echo', parts: [{ text }] };
      bus.publish(
        AgentEvent.artifactUpdate(
          TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact, append, lastChunk: append }),
        ),
      );
    };
    const text = String(userMessage.parts[0]?.content?.value);
    bus.publish(
      AgentEvent.task(task ?? Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } })),
    );
    status('WORKING');
    if (text === 'ask')
      return status('INPUT_REQUIRED', {
        messageId: randomUUID(),
        role: 'ROLE_AGENT',
        parts: [{ text: 'Which city?' }],
      });
    if (text === 'wait') return new Promise((resolve) => cancels.set(taskId, () => resolve(status('CANCELED'))));
    chunk('echo: ', false);
    chunk(text, true);
    status('COMPLETED');
  },
  cancelTask: async (taskId) => cancels.get(taskId)?.(),
};

const app = express();
const http = app.listen(0, '127.0.0.1');
await once(http, 'listening');
const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
const grpc = new Server();
const card = AgentCard.fromJSON({
  name: 'Peer',
  description: 'Echoes',
  version: '1',
  capabilities: { streaming: true, pushNotifications: true },
});
const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
grpc.addService(A2AService, grpcService({ requestHandler, userBuilder: GrpcUserBuilder.noAuthentication }));
const grpcPort = await promisify(grpc.bindAsync.bind(grpc))('127.0.0.1:0', ServerCredentials.createInsecure());
for (const [protocolBinding, at] of Object.entries({
  JSONRPC: `${url}/rpc`,
  'HTTP+JSON': `${url}/rest`,
  GRPC: `127.0.0.1:${grpcPort}`,
})) {
  card.supportedInterfaces.push({ url: at, protocolBinding, protocolVersion: '1.0', tenant: '' });
}
app.use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler }));
app.use('/rpc', jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
app.use('/rest', restHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));

async function drive({
  op,
  text,
  taskId,
  contextId,
  returnImmediately,
  push,
  key = '',
  ...command
}: Command): Promise<unknown[]> {
  // The card is handed over as JSON: given its own parsed form, this SDK leaves security schemes out of the payload.
  if (op === 'sign') {
    const sign = generateAgentCardSignature(createPrivateKey(key), { alg: 'ES256', kid: 'peer', typ: 'JOSE' });
    return [await sign(command.card as AgentCard)];
  }
  if (op === 'verify') {
    await verifyAgentCardSignature(async () => createPublicKey(key))(command.card as AgentCard);
    return [];
  }
  const factories = [new JsonRpcTransportFactory(), new RestTransportFactory(), new GrpcTransportFactory()];
  const transports = factories.filter(({ protocolName }) => protocolName === command.binding);
  const client = await new ClientFactory({ transports, clientConfig: { polling: returnImmediately } }).createFromUrl(
    command.url ?? '',
  );
  if (op === 'get') return [Task.toJSON(await client.getTask(GetTaskRequest.fromJSON({ id: taskId })))];
  if (op === 'cancel') return [Task.toJSON(await client.cancelTask(CancelTaskRequest.fromJSON({ id: taskId })))];
  const request = SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], taskId, contextId },
    configuration: { returnImmediately, taskPushNotificationConfig: push },
  });
  if (op === 'send') {
    const result = await client.sendMessage(request);
    return ['parts' in result ? Message.toJSON(result) : Task.toJSON(result)];
  }
  const events: unknown[] = [];
  for await (const event of client.sendMessageStream(request)) events.push(StreamResponse.toJSON(event));
  return events;
}

await runPeer(url, drive);
