import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listenFetch } from '@ferrule/check-helpers/listen';
import { MODERN, raw, rpcError, said, tool } from '@ferrule/check-helpers/raw-mcp';
import { expect, test } from 'vitest';
import { call, eventually, hostOf, legacyHttp, legacySse, paused, scratch, text } from '../fixtures/harness.ts';
import { readMcpConfig } from '../index.ts';

const methodOf = async (request: Request) =>
  request.method === 'POST' ? (await request.clone().json()).method : undefined;

test('calls on a forgotten session are repeated on one new session, which closing ends', async () => {
  const { url, sessions } = await legacyHttp();
  const host = await hostOf({ s: { url } });
  const echo = async (word: string) => text(await call(host, 's__echo', { text: word }));
  await echo('warm');
  sessions.clear();
  expect(await Promise.all(['a', 'b', 'c'].map(echo))).toEqual(['a', 'b', 'c']);
  expect(sessions.size).toBe(1);
  await host.close();
  expect(sessions.size).toBe(0);
});

test('an old SSE stream that ends is replaced by a new session', async () => {
  const { url, sessions } = await legacySse();
  const host = await hostOf({ s: { url, transport: 'sse' } }, { limits: { restartDelayMs: 10 } });
  for (const session of sessions.values()) await session.close();
  await eventually(() => expect(host.status()[0]).toMatchObject({ state: 'connected', restarts: 1 }));
  expect(text(await call(host, 's__echo', { text: 'back' }))).toBe('back');
});

test.each([400, 404, 405, 500])('a legacy server that answers the probe with %i connects', async (status) => {
  const server = raw({ version: '2025-03-26' });
  const url = await listenFetch(async (request) =>
    (await methodOf(request)) === 'server/discover' ? new Response('', { status }) : server.fetch(request),
  );
  expect((await hostOf({ s: { url } })).status()[0]).toMatchObject({
    state: 'connected',
    protocolVersion: '2025-03-26',
  });
});

test('a server that is not up yet is not taken for legacy, and is tried again with backoff', async () => {
  const server = raw({ version: MODERN });
  const methods = [];
  const url = await listenFetch(async (request) =>
    methods.push(await methodOf(request)) <= 2 ? new Response('', { status: 503 }) : server.fetch(request),
  );
  const host = await hostOf({ s: { url } }, { limits: { restartDelayMs: 10 } });
  expect(host.status()[0]).toMatchObject({ state: 'failed', error: 'it answered with HTTP 503' });
  await eventually(() => expect(host.status()[0].protocolVersion).toBe(MODERN));
  expect(methods).not.toContain('initialize');
});

async function dropsFirstCall(version: string, how: 'socket' | 'stream') {
  const server = raw({ version, tools: [tool('write', { annotations: { idempotentHint: true } })] });
  const url = await listenFetch(async (request) => {
    const isCall = (await methodOf(request)) === 'tools/call';
    const response = await server.fetch(request);
    if (!isCall || server.got('tools/call').length > 1) return response;
    if (how === 'socket') throw new Error('dropped');
    return new Response(': nothing\n\n', { headers: { 'content-type': 'text/event-stream' } });
  });
  return { url, writes: () => server.got('tools/call').length };
}

test.each([
  [MODERN, 'socket'],
  [MODERN, 'stream'],
  ['2025-06-18', 'socket'],
  ['2025-06-18', 'stream'],
])('at %s a write whose %s drops is repeated only when someone says so', async (version, how) => {
  const { url, writes } = await dropsFirstCall(version, how);
  const host = await hostOf({ s: { url } });
  const doubt = paused(await call(host, 's__write'));
  expect([doubt.question.message, writes()]).toEqual([expect.stringMatching(/may or may not/), 1]);
  expect(text(await call(host, 's__write', {}, doubt.accept({ choice: 'run-again' })))).toBe('ran write');
  expect(writes()).toBe(2);
});

test('a trusted idempotent tool is repeated unasked', async () => {
  const { url } = await dropsFirstCall(MODERN, 'socket');
  expect(text(await call(await hostOf({ s: { url, trusted: true } }), 's__write'))).toBe('ran write');
});

test('a call that the server turned away is no doubt', async () => {
  const server = raw();
  const url = await listenFetch(async (request) =>
    (await methodOf(request)) === 'tools/call' ? new Response('key=secret', { status: 429 }) : server.fetch(request),
  );
  const refusal = { code: 'rate-limit', retryable: true, message: 'MCP server "s": it answered with HTTP 429.' };
  await expect(call(await hostOf({ s: { url } }), 's__act')).rejects.toMatchObject(refusal);
});

test('a key from a variable is sent, and a wrong one starts no OAuth', async () => {
  const server = raw();
  const paths = new Set();
  const base = await listenFetch((request) => {
    paths.add(new URL(request.url).pathname);
    return request.headers.get('authorization') === 'Bearer right'
      ? server.fetch(request)
      : new Response('', { status: 401 });
  });
  const file = join(await scratch(), '.mcp.json');
  const entry = (name: string) => ({ url: '${BASE}/mcp', headers: { Authorization: `Bearer \${${name}}` } });
  await writeFile(
    file,
    JSON.stringify({ mcpServers: { good: entry('GOOD'), bad: entry('BAD'), unset: entry('API_KEY') } }),
  );
  const { servers, diagnostics } = await readMcpConfig(file, { env: { BASE: base, GOOD: 'right', BAD: 'wrong' } });
  expect(diagnostics).toEqual([
    { file, line: 1, server: 'unset', message: 'The server "unset" was skipped: the variable API_KEY is not set.' },
  ]);
  expect((await hostOf(servers)).status()).toMatchObject([
    { state: 'connected' },
    { state: 'failed', error: expect.stringMatching(/401; check its credentials/) },
  ]);
  expect([...paths]).toEqual(['/mcp']);
});

test('a reply over the limit fails its call', async () => {
  const server = raw({ on: { 'tools/call': () => said('x'.repeat(5000)) } });
  const host = await hostOf(
    { s: { url: await listenFetch((request) => server.fetch(request)) } },
    { limits: { messageBytes: 2000 } },
  );
  expect(text(await call(host, 's__act'))).toMatch(/limits.messageBytes/);
});

test('a tool whose header markings have changed is listed anew and called again', async () => {
  const marked = (header: string) =>
    tool('act', {
      inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': header } } },
    });
  const tools = [marked('Old'), { ...marked('not a token'), name: 'bad' }];
  let zone: string | null;
  const server = raw({
    version: MODERN,
    tools,
    on: { 'tools/call': () => (zone ? said(zone) : Promise.reject(rpcError(-32020, 'Header mismatch'))) },
  });
  const url = await listenFetch((request) => {
    zone = request.headers.get('mcp-param-zone');
    return server.fetch(request);
  });
  const host = await hostOf({ s: { url } });
  expect(host.status()[0]).toMatchObject({ toolCount: 1, warnings: [expect.stringContaining("'bad'")] });
  tools[0] = marked('Zone');
  expect(text(await call(host, 's__act', { region: 'west' }))).toBe('west');
});
