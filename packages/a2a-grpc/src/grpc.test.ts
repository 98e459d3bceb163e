import { connect } from '@ferrule/a2a-client';
import { createA2AServer } from '@ferrule/a2a-server';
import { ChannelCredentials, Client, Metadata, status } from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import { asBytes, encode, methodPath } from './codec.ts';
import { grpcBinding, listenGrpc } from './index.ts';
import { readStatus } from './status.ts';

async function start(handler = (_turn): unknown => undefined, options = {}) {
  const server = await createA2AServer({ card: { name: 'Test', description: '' }, handler });
  const [{ url }, grpc] = [await server.listen(), await listenGrpc(server)];
  const client = await connect(url, { binding: 'GRPC', bindings: [grpcBinding()], ...options });
  onTestFinished(() => client.close().then(() => server.close({ graceMs: 0 })));
  return { server, url, grpc, client };
}

test('an unknown version and bytes that are no message get A2A errors', async () => {
  const raw = new Client((await start()).grpc.url, ChannelCredentials.createInsecure());
  const call = (bytes, version) =>
    new Promise((resolve) =>
      raw.makeUnaryRequest(
        methodPath('GetTask'),
        asBytes,
        asBytes,
        bytes,
        Metadata.fromHttp2Headers({ 'a2a-version': version }),
        resolve,
      ),
    );
  const errors = [await call(encode('Get', { id: 'x' }), '99.0'), await call(Buffer.from([0xff]), '1.0')];
  raw.close();
  expect(errors.map((error) => [error.code, readStatus(error)!.reason])).toEqual([
    [status.FAILED_PRECONDITION, 'VERSION_NOT_SUPPORTED'],
    [status.INVALID_ARGUMENT, 'INVALID_PARAMS'],
  ]);
  expect(readStatus({ ...errors[0], code: status.UNIMPLEMENTED })!.reason).toBe('VERSION_NOT_SUPPORTED');
});

test('a closed listener leaves the card, and a call to it is known not to have left', async () => {
  const { url, grpc, client } = await start();
  await grpc.close();
  await expect(client.send('hi')).rejects.toMatchObject({ outcome: 'not-sent' });
  await expect(connect(url, { binding: 'GRPC', bindings: [grpcBinding()] })).rejects.toMatchObject({
    reason: 'VERSION_NOT_SUPPORTED',
  });
});

test('a stream that is opened anew loses and doubles nothing', async () => {
  const proceed = Promise.withResolvers<void>();
  const { client, grpc, server } = await start(async (turn) => {
    for (const text of ['a', 'b', 'c']) {
      await turn.artifact({ artifactId: 'x', parts: [{ text }] }, { append: true });
      await proceed.promise;
    }
  });
  const texts = [];
  for await (const { artifactUpdate } of client.stream('go')) {
    texts.push(...(artifactUpdate?.artifact.parts.map(({ text }) => text) ?? []));
    if (!artifactUpdate || texts.length > 1) continue;
    await grpc.close();
    proceed.resolve();
    await listenGrpc(server, { port: grpc.port });
  }
  expect(texts).toEqual(['a', 'b', 'c']);
});

test('an answer past the limit is an error of its own, and listening beyond loopback needs authentication', async () => {
  const { client, server } = await start((turn) => turn.reply('x'.repeat(5000)), { limits: { responseBytes: 1234 } });
  await expect(client.send('hi')).rejects.toMatchObject({ code: 'limit', outcome: 'unknown' });
  await expect(listenGrpc(server, { host: '0.0.0.0' })).rejects.toThrow(/allowUnauthenticated/);
});

test('a server that closes, or has closed, gets no listener', async () => {
  const server = await createA2AServer({ card: { name: 'Test', description: '' }, handler() {} });
  const racing = [listenGrpc(server), server.listen()].map((each) => each.catch(({ message }) => message));
  await server.close();
  expect(await Promise.all(racing)).toEqual(['The server is closed.', 'The server is closed.']);
  await expect(listenGrpc(server)).rejects.toThrow('The server is closed.');
});
