import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { chatChunk, listen, messages, OK, sse, stub } from '../fixtures/provider.ts';
import { anthropic, openaiCompatible } from '../index.ts';

const failure = (status, body, headers = {}) => Response.json(body, { status, headers });
const quick = { limits: { retryWaitMs: 5 } };
const once = { limits: { retries: 0 } };
const event = (text) => `data: ${JSON.stringify(chatChunk({ content: text }))}\n\n`;

test.each([
  [401, { error: { message: 'Incorrect API key' } }, 'authentication', false],
  [400, { error: { message: 'API key not valid.', status: 'INVALID_ARGUMENT' } }, 'authentication', false],
  [429, { error: { message: 'Slow down' } }, 'rate-limit', true],
  [429, { message: 'Too many tokens, please wait before trying again.' }, 'rate-limit', true],
  [429, { error: { message: 'Pay', code: 'insufficient_quota' } }, 'quota', false],
  [400, { error: { message: 'Your credit balance is too low' } }, 'quota', false],
  [529, { error: { type: 'overloaded_error', message: 'Overloaded' } }, 'overloaded', true],
  [400, { error: { message: 'x', code: 'context_length_exceeded' } }, 'context-overflow', false],
  [400, { error: { message: 'prompt is too long: 210000 tokens > 200000 maximum' } }, 'context-overflow', false],
  [400, [{ error: { message: 'The input token count (9) exceeds the maximum' } }], 'context-overflow', false],
  [400, { error: { message: 'x', code: 'content_filter' } }, 'refusal', false],
  [404, { error: 'model not found' }, 'not-found', false],
  [422, { detail: [{ loc: ['body'], msg: 'bad' }] }, 'invalid-request', false],
  [500, 'oops', 'unavailable', true],
])('HTTP %i %j is %s', async (status, body, code, retryable) => {
  const { model } = stub(openaiCompatible, [failure(status, body)], once);
  await expect(model.generate({ messages })).rejects.toMatchObject({ name: 'FerruleError', code, status, retryable });
});

test('retries what may pass, up to the limit', async () => {
  const busy = () => failure(503, {});
  const passing = stub(anthropic, [busy(), busy()], quick);
  expect((await passing.model.generate({ messages })).finishReason).toBe('stop');
  const failing = stub(anthropic, [busy(), busy(), busy()], quick);
  await expect(failing.model.generate({ messages })).rejects.toMatchObject({ code: 'overloaded' });
  expect(failing.sent).toHaveLength(3);
});

test('waits as long as the provider asks, and gives up at once when that is too long', async () => {
  const waits = [];
  const logger = { warn: ({ waitMs }) => waits.push(waitMs) };
  const replies = [failure(429, {}, { 'retry-after-ms': '7' }), failure(429, {}, { 'retry-after': '3600' })];
  await expect(stub(anthropic, replies, { logger }).model.generate({ messages })).rejects.toMatchObject({
    retryAfterMs: 3_600_000,
  });
  expect(waits).toEqual([7]);
});

test('a broken stream is retried only while nothing has been delivered', async () => {
  const cut = () => [sse(chatChunk({ content: 'Hel' }))];
  const deltas = [];
  const heard = stub(openaiCompatible, cut(), quick);
  await expect(heard.model.generate({ messages, onDelta: (delta) => deltas.push(delta.text) })).rejects.toMatchObject({
    code: 'broken-stream',
  });
  expect(deltas).toEqual(['Hel']);
  const reply = await stub(openaiCompatible, cut(), quick).model.generate({ messages });
  expect(reply.message.content).toEqual([{ type: 'text', text: 'ok' }]);
});

test('errors hold neither keys nor the request', async () => {
  const baseUrl = await listen(async (request, response) => {
    const echo = `${request.headers['x-api-key']} ${request.headers['x-token']} ${Buffer.concat(await request.toArray()).toString()}`;
    response.writeHead(400).end(JSON.stringify({ error: { message: `Bad: ${echo}` } }));
  });
  const model = anthropic({ model: 'm', baseUrl, apiKey: 'secret-key\n', headers: { 'x-token': 'secret-token' } });
  const error = await model.generate({ system: 'secret plan', messages }).catch((thrown) => thrown);
  expect(error.message).toContain('Bad:');
  expect(inspect(error, { depth: 9 })).not.toContain('secret');
});

test('a redirect is not followed', async () => {
  const paths = [];
  const baseUrl = await listen((request, response) => {
    paths.push(request.url);
    response.writeHead(307, { location: '/elsewhere' }).end();
  });
  await expect(anthropic({ model: 'm', baseUrl }).generate({ messages })).rejects.toThrow(/redirect/);
  expect(paths).toEqual(['/v1/messages']);
});

test('abort in mid-stream rejects with the reason and closes the connection', async () => {
  const closed = Promise.withResolvers();
  const baseUrl = await listen((_, response) => {
    response.on('close', closed.resolve).writeHead(200, { 'content-type': 'text/event-stream' }).write(event('a'));
  });
  const stop = new AbortController();
  const reply = openaiCompatible({ model: 'm', baseUrl }).generate({
    messages,
    signal: stop.signal,
    onDelta: () => stop.abort('enough'),
  });
  await expect(reply).rejects.toBe('enough');
  await closed.promise;
});

test('abort works before the request, while fetch ignores it, and during a wait', async () => {
  const early = stub(anthropic);
  await expect(early.model.generate({ messages, signal: AbortSignal.abort('early') })).rejects.toBe('early');
  expect(early.sent).toEqual([]);

  const deaf = new AbortController();
  const fetch = () => new Promise(() => deaf.abort('deaf'));
  await expect(anthropic({ model: 'm', fetch }).generate({ messages, signal: deaf.signal })).rejects.toBe('deaf');

  const waiting = new AbortController();
  const logger = { warn: () => setImmediate(() => waiting.abort('waiting')) };
  const { model } = stub(anthropic, [failure(429, {}, { 'retry-after': '59' })], { logger });
  await expect(model.generate({ messages, signal: waiting.signal })).rejects.toBe('waiting');
});

test('silence, size and a dropped connection each have their code', async () => {
  const silent = await listen(() => {});
  const generate = (baseUrl, limits) =>
    openaiCompatible({ model: 'm', baseUrl, limits: { retries: 0, ...limits } }).generate({ messages });
  await expect(generate(silent, { idleMs: 20 })).rejects.toMatchObject({ code: 'timeout' });
  const dropping = await listen((_, response) => response.write(event('abc'), () => response.destroy()));
  await expect(generate(dropping)).rejects.toMatchObject({ code: expect.stringMatching(/broken-stream|unavailable/) });
  await expect(
    stub(anthropic, [OK], { limits: { replyBytes: 10 } }).model.generate({ messages }),
  ).rejects.toMatchObject({ code: 'limit' });
});

test("a listener's own error comes through unchanged", async () => {
  const mine = new Error('mine');
  const onDelta = () => {
    throw mine;
  };
  await expect(stub(anthropic).model.generate({ messages, onDelta })).rejects.toBe(mine);
});

test.each([
  { model: '' },
  { baseUrl: 'localhost:8080' },
  { baseUrl: 'http://a:b@127.0.0.1' },
  { apiKey: 'a\nb' },
  { headers: { 'a b': 'c' } },
  { limits: { retries: -1 } },
])('refuses %j at creation', (options) =>
  expect(() => anthropic({ model: 'm', ...options })).toThrow(expect.objectContaining({ code: 'invalid-option' })),
);
