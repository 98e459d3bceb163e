// Our side: the same agent as the peers have, and our client as a driver.
import { once } from 'node:events';
import { connect } from '@ferrule/a2a-client';
import { grpcBinding, listenGrpc } from '@ferrule/a2a-grpc';
import { createA2AServer } from '@ferrule/a2a-server';
import type { Driver } from './driver.ts';

export async function startAgent(): Promise<{ url: string; close(): Promise<void> }> {
  const server = await createA2AServer({
    card: { name: 'Ferrule', description: 'Echoes' },
    push: { allow: ['127.0.0.1'] },
    async handler({ text, signal, ask, artifact }) {
      if (text === 'ask') return ask('Which city?');
      if (text === 'wait') return signal.aborted || once(signal, 'abort');
      await artifact({ artifactId: 'echo', parts: [{ text: 'echo: ' }] });
      return artifact({ artifactId: 'echo', parts: [{ text }] }, { append: true, lastChunk: true });
    },
  });
  await listenGrpc(server);
  return { url: (await server.listen()).url, close: () => server.close({ graceMs: 0 }) };
}

export const driveClient: Driver = async ({
  op,
  url = '',
  binding,
  text,
  taskId,
  contextId,
  returnImmediately,
  push,
}) => {
  const client = await connect(url, { binding, bindings: [grpcBinding()] });
  try {
    if (op === 'get') return [await client.getTask(taskId ?? '')];
    if (op === 'cancel') return [await client.cancelTask(taskId ?? '')];
    const params = {
      message: { parts: [{ text }], taskId, contextId },
      configuration: { returnImmediately, taskPushNotificationConfig: push },
    };
    if (op === 'send') return [await client.send(params)];
    const events: unknown[] = [];
    for await (const event of client.stream(params)) events.push(event);
    return events;
  } finally {
    await client.close();
  }
};
