import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openaiCompatibleEmbedder } from '../index.ts';
import { embedAll } from './embedder.ts';

async function endpoint(reply: (response: ServerResponse, count: number) => unknown, limits = {}) {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) =>
      reply(response, requests.push([request.url, request.headers.authorization, body])),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  const embedder = openaiCompatibleEmbedder({ model: 'm', baseUrl, apiKey: 'sk-secret', queryPrefix: 'q: ', limits });
  return { requests, embed: (signal?: AbortSignal) => embedAll(embedder, ['a', 'b'], { purpose: 'query', signal }) };
}

test('waits out a rate limit, and orders and scales the vectors', async () => {
  const data = [
    { index: 1, embedding: [0, 2] },
    { index: 0, embedding: [3, 0] },
  ];
  const { requests, embed } = await endpoint((response, count) =>
    count === 1 ? response.writeHead(429, { 'retry-after': '0' }).end() : response.end(JSON.stringify({ data })),
  );
  expect(await embed()).toEqual([Float32Array.of(1, 0), Float32Array.of(0, 1)]);
  expect(requests[1]).toEqual(['/v1/embeddings', 'Bearer sk-secret', { model: 'm', input: ['q: a', 'q: b'] }]);
});

test.each([
  [401, 'Wrong key sk-secret', 'authentication', 'Wrong key [key]'],
  [200, '<html>', 'invalid-output', 'baseUrl'],
  [200, '{"data":[{"embedding":[1]}]}', 'invalid-output', '1 vectors for 2'],
  [200, '{"data":[{"embedding":[1]},{"embedding":["x"]}]}', 'invalid-output', 'not all numbers'],
  [200, '{"data":[{"embedding":[1]},{"embedding":[1,2]}]}', 'invalid-output', 'different sizes'],
])('%i %s is refused', async (status, body, code, words) => {
  const { requests, embed } = await endpoint((response) => response.writeHead(status).end(body));
  await expect(embed()).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(requests).toHaveLength(1);
});

test('a silent server ends in a timeout, or at an abort', async () => {
  await expect((await endpoint(() => {}, { timeoutMs: 20, retries: 0 })).embed()).rejects.toMatchObject({
    code: 'timeout',
  });
  const controller = new AbortController();
  await expect((await endpoint(() => controller.abort(new Error('stop')))).embed(controller.signal)).rejects.toThrow(
    'stop',
  );
});
