import { listenFetch } from '@ferrule/check-helpers/listen';
import { MODERN, never, raw } from '@ferrule/check-helpers/raw-mcp';
import { expect, test, vi } from 'vitest';
import { call, hostOf, text } from '../fixtures/harness.ts';
import { renewingFetch } from './headers.ts';

test.each([
  ['Authorization', MODERN],
  ['X-API-Key', '2025-11-25'],
])('an expired %s is renewed once for all calls, from the latest claims, at %s', async (name, version) => {
  const server = raw({ version });
  let [good, asked] = ['one', 0];
  const url = await listenFetch((request) =>
    request.headers.get(name) === good ? server.fetch(request) : new Response(null, { status: 401 }),
  );
  const headers = ({ caller }) => (asked++, { [name]: caller.claims.key });
  const host = await hostOf({ s: { url, headers, start: 'lazy' } });
  const act = async (key: string) => text(await call(host, 's__act', {}, { caller: { id: 'ann', claims: { key } } }));
  expect(await act('one')).toBe('ran act');
  good = 'two';
  expect(await Promise.all([act('two'), act('two'), act('two')])).toEqual(Array(3).fill('ran act'));
  expect([asked, server.got('tools/call').length]).toEqual([2, 4]);
  good = 'three';
  await expect(act('two')).rejects.toMatchObject({ code: 'authentication' });
});

test('a function that never answers fails its server, and does not hang the host', async () => {
  const url = await listenFetch((request) => raw().fetch(request));
  const host = await hostOf(
    { a: { url, headers: () => never }, b: { server: () => never } },
    { limits: { connectTimeoutMs: 10 } },
  );
  expect(host.status().map(({ error }) => error)).toEqual([
    'its headers function did not answer in time',
    'its server function did not answer in time',
  ]);
});

test('a redirect within the origin is followed', async () => {
  const server = raw();
  const url = await listenFetch((request) =>
    request.url.endsWith('/mcp/') ? server.fetch(request) : Response.redirect(`${request.url}/`, 307),
  );
  expect(text(await call(await hostOf({ s: { url: `${url}/mcp` } }), 's__act'))).toBe('ran act');
});

test('a refused request is not sent again with the same headers in another order', async () => {
  const fetch = vi.fn(async () => new Response(null, { status: 401 }));
  const renewing = renewingFetch(fetch, { key: 'old', team: 'a' }, async () => ({ team: 'a', key: 'old' }));
  expect((await renewing('http://127.0.0.1/mcp')).status).toBe(401);
  expect(fetch).toHaveBeenCalledOnce();
});
