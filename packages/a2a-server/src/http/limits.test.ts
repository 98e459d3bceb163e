import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEDUPLICATION_EXTENSION, VOLATILE_DEDUPLICATION_EXTENSION } from '@ferrule/a2a-protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { basicStore, envelope, post, rpc, say, start, tempFile, until } from '../fixtures/support.ts';
import { memoryStore } from '../index.ts';
import { sqliteStore } from '../store/sqlite.ts';

test('too many JSON values get 413 in every binding and route, but other text does not', async () => {
  const { url, service } = await start({ limits: { jsonValues: 100 }, routes: { '/own': () => new Response('ok') } });
  const params = say('', { parts: [{ data: Array(100).fill({}) }] });
  const statuses = await Promise.all([
    post(url, envelope('SendMessage', params)),
    post(`${url}/message:send`, params),
    post(`${url}/own`, `\ufeff ${JSON.stringify(params)}`, { 'content-type': 'text/plain' }),
    post(`${url}/own`, 'a,'.repeat(500), { 'content-type': 'text/csv' }),
    post(`${url}/message:send`, say('[{},'.repeat(500))),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([413, 413, 413, 200, 200]);
  await expect(service.sendMessage(params)).rejects.toThrow('limit of 100 JSON values');
});

test('a large body waits while an unfinished one holds the budget, and a small one does not', async () => {
  const { url } = await start({ limits: { bodyBytesInFlight: 1_000_000 }, handler: () => {} });
  const unfinished = request(url, { method: 'POST', headers: { 'content-length': 900_000 } }).on('error', () => {});
  await new Promise((resolve) => unfinished.write(' '.repeat(200_000), resolve));
  // By the time that these are answered, the server has read the first bytes of that body.
  for (const text of ['one', 'two']) expect((await rpc(url, 'SendMessage', say(text))).result).toBeDefined();
  const large = post(url, envelope('SendMessage', say('x'.repeat(200_000))));
  expect(await Promise.race([large, sleep(200, 'waits')])).toBe('waits');
  unfinished.destroy();
  expect((await large).status).toBe(200);
});

test('bodies of many values are parsed in turn, and others do not wait for them', async () => {
  const proceed = Promise.withResolvers();
  const handler = vi.fn(({ text }) => (text === 'many' ? proceed.promise : undefined));
  const { url } = await start({ limits: { jsonValues: 60_000 }, handler });
  const many = () =>
    post(`${url}/message:send`, say('', { parts: [{ text: 'many' }, { data: Array(40_000).fill({}) }] }));
  const replies = [many(), many()];
  await until(() => handler.mock.calls.length > 0);
  expect((await post(`${url}/message:send`, say('x'.repeat(200_000)))).status).toBe(200);
  expect(handler.mock.calls.filter(([{ text }]) => text === 'many')).toHaveLength(1);
  proceed.resolve();
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200]);
});

test('bodies of no stated length pass through a budget that holds one at a time', async () => {
  const { url, fetch: handle } = await start({ limits: { bodyBytesInFlight: 100_000 }, handler: () => {} });
  const bodyOf = () => JSON.stringify(say('x'.repeat(70_000)));
  const headers = { 'content-type': 'application/json' };
  async function overNode() {
    const sent = request(`${url}/message:send`, { method: 'POST', headers });
    sent.write(bodyOf());
    return (await once(sent.end(), 'response'))[0].resume().statusCode;
  }
  const overFetch = async () =>
    (await handle(new Request(`${url}/message:send`, { method: 'POST', headers, body: bodyOf() }))).status;
  expect(await Promise.all([overNode(), overFetch(), overNode(), overFetch()])).toEqual([200, 200, 200, 200]);
});

test('/health fails for a while after a failed write to a store that cannot be probed', async () => {
  const inner = basicStore();
  const open = async (context) => ({ ...(await inner.open(context)), write: () => Promise.reject(new Error('Full.')) });
  const { url } = await start({ store: { open } });
  const health = async () => (await fetch(`${url}/health`)).status;
  expect(await health()).toBe(200);
  await rpc(url, 'SendMessage', say('hi'));
  expect(await health()).toBe(503);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10_001 });
  onTestFinished(() => void vi.useRealTimers());
  await until(async () => (await health()) === 200);
});

test.each([
  ['memory', memoryStore, false],
  ['SQLite in memory', () => sqliteStore(':memory:'), false],
  ['an SQLite file', () => sqliteStore(tempFile()), true],
  ['a store that does not say', basicStore, true],
])('the card says whether de-duplication on %s is durable', async (_, makeStore, durable) => {
  const { url } = await start({ store: makeStore() });
  const card = await (await fetch(`${url}/.well-known/agent-card.json`)).json();
  // A client of the first release reads the URI alone.
  const uri = durable ? DEDUPLICATION_EXTENSION : VOLATILE_DEDUPLICATION_EXTENSION;
  expect(card.capabilities.extensions).toMatchObject([{ uri }]);
});
