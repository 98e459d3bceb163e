import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import express from 'express';
import { Hono } from 'hono';
import { describe, expect, test } from 'vitest';
import { create, envelope, framesOf, post, rpc, say, serveHttp, start, until } from '../fixtures/support.ts';

const inExpress =
  (...before) =>
  async (server) =>
    `${await serveHttp(
      express()
        .use([...before, (_request, _response, next) => next()])
        .use('/a/b', server.express()),
    )}/a/b`;

async function inHono(server) {
  const app = new Hono().all('/a/b/*', (context) => server.fetch(context.req.raw, { basePath: '/a/b' }));
  const origin: string = await serveHttp(async (request, response) => {
    const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
    const answer = await app.fetch(
      new Request(origin + request.url, { method: request.method, headers: request.headers, body }),
    );
    response.writeHead(answer.status, [...answer.headers].flat());
    await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response).catch(() => {});
  });
  return `${origin}/a/b`;
}

describe.each(
  Object.entries({
    standalone: async (server) => (await server.listen()).url,
    Express: inExpress(),
    'Express after a JSON parser': inExpress(express.json()),
    'Express after a raw parser': inExpress(express.raw({ type: '*/*' })),
    Hono: inHono,
  }),
)('%s', (_, host) => {
  test('serves the card, both bindings, streams and the health check', async () => {
    const url = await host(await create());
    expect((await (await fetch(`${url}/.well-known/agent-card.json`)).json()).supportedInterfaces[0].url).toBe(url);
    const { task } = (await rpc(url, 'SendMessage', say('é😀'))).result;
    expect(task.artifacts[0].parts).toEqual([{ text: 'é😀' }]);
    expect((await (await fetch(`${url}/tasks/${task.id}?historyLength=0`)).json()).history).toBeUndefined();
    expect(await framesOf(await post(`${url}/message:stream`, say('hi')))).toHaveLength(4);
    expect(
      (await (await fetch(`${url}/tasks/${task.id}:cancel`, { method: 'POST' })).json()).error.details[0].reason,
    ).toBe('TASK_NOT_CANCELABLE');
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: 'ok' });
  });

  test("refuses bad JSON and large bodies in the binding's form", async () => {
    const url = await host(await create({ limits: { bodyBytes: 1000 } }));
    expect((await (await post(url, '{')).json()).error.code).toBe(-32700);
    for (const size of [2000, 200_000]) {
      const response = await post(url, envelope('SendMessage', say('x'.repeat(size))));
      expect([response.status, (await response.json()).error.code]).toEqual([413, -32600]);
    }
  });

  test('puts extra routes behind the same authentication and limits', async () => {
    let isCancelled = false;
    const url = await host(
      await create({
        authenticate: ({ headers }) => (headers['x-user'] ? { id: headers['x-user'] } : undefined),
        limits: { bodyBytes: 1000, nesting: 3 },
        routes: {
          '/call': async (request, context) =>
            Response.json({ ...context, url: request.url, body: await request.json() }, { status: 201 }),
          '/call/endless': () =>
            new Response(
              new ReadableStream({
                start: (stream) => stream.enqueue(Buffer.from('x')),
                cancel: () => void (isCancelled = true),
              }),
            ),
        },
      }),
    );
    const ann = { 'x-user': 'ann' };
    expect(await (await post(`${url}/call/x?y=1`, { a: 1 }, ann)).json()).toEqual({
      caller: { id: 'ann' },
      baseUrl: url,
      url: `${url}/call/x?y=1`,
      body: { a: 1 },
    });
    const refused = [
      post(`${url}/call`, {}),
      post(`${url}/call`, ['x'.repeat(2000)], ann),
      post(`${url}/call`, [[[[1]]]], ann),
      post(`${url}/caller`, {}, ann),
    ];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 413, 400, 404]);
    await (await fetch(`${url}/call/endless`, { headers: ann })).body!.cancel();
    await until(() => isCancelled);
  });
});

test.each([
  ['the reason of its signal', (signal) => signal.reason, []],
  ['an error of its own', () => new Error('A bug'), ['A bug']],
])(
  'when its client leaves, a route that throws %s is logged only if that is a fault',
  async (_what, thrown, logged) => {
    const errors = [];
    const client = new AbortController();
    let hasThrown = false;
    async function wait({ signal }) {
      client.abort();
      await until(() => signal.aborted);
      hasThrown = true;
      throw thrown(signal);
    }
    const logger = { error: ({ err }) => errors.push(err.message), warn() {}, info() {}, debug() {} };
    const { url } = await start({ logger, routes: { '/wait': wait } });
    await expect(fetch(`${url}/wait`, { signal: client.signal })).rejects.toThrow();
    await until(() => hasThrown);
    expect(errors).toEqual(logged);
  },
);

test('in Express, other paths go on to the app, and forwarded headers count only from a trusted proxy', async () => {
  const app = express()
    .use('/agent', (await create()).express())
    .get('/agent/about', (_, response) => response.send('mine'));
  const origin = await serveHttp(app);
  const headers = { 'x-forwarded-host': 'public.example', 'x-forwarded-proto': 'https', 'x-forwarded-prefix': '/edge' };
  const cardUrl = async () =>
    (await (await fetch(`${origin}/agent/.well-known/agent-card.json`, { headers })).json()).url;
  expect(await (await fetch(`${origin}/agent/about`)).text()).toBe('mine');
  expect(await cardUrl()).toBe(`${origin}/agent`);
  app.set('trust proxy', 'loopback');
  expect(await cardUrl()).toBe('https://public.example/edge/agent');
});

test('with `url`, the card names it, and a proxy may keep or strip its path', async () => {
  const { url } = await start({ url: 'https://public.example/agent/' });
  for (const base of [url, `${url}/agent`]) {
    expect((await (await fetch(`${base}/.well-known/agent-card.json`)).json()).url).toBe(
      'https://public.example/agent',
    );
    expect((await rpc(base, 'ListTasks', {})).result.totalSize).toBe(0);
  }
});

test('close ends open streams, and the health check then fails', async () => {
  const server = await start({ handler: (turn) => turn.ask('Well?') });
  const stream = await fetch(`${server.url}/tasks/${(await server.service.sendMessage(say('hi'))).task!.id}:subscribe`);
  await server.close();
  expect(await framesOf(stream)).toHaveLength(1);
  expect((await server.fetch(new Request('http://localhost/health'))).status).toBe(503);
});
