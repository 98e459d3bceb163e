import { listenFetch } from '@ferrule/check-helpers/listen';
import { never, raw, rpcError, tool } from '@ferrule/check-helpers/raw-mcp';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, eventually, hostOf, legacyHttp, legacySse, paused, program, text } from './fixtures/harness.ts';
import { legacyServer, modernServer } from './fixtures/servers.ts';

const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'];

test.each([
  ['stdio', MODERN, () => program('sdk-stdio.ts', 'both')],
  ['stdio', LEGACY, () => program('sdk-stdio.ts', 'legacy')],
  ['http', MODERN, async () => ({ url: await listenFetch(createMcpHandler(modernServer).fetch) })],
  ['http', LEGACY, async () => ({ url: (await legacyHttp()).url })],
  ['sse', LEGACY, async () => ({ url: (await legacySse()).url })],
  ['in-process', MODERN, () => ({ server: createMcpHandler(modernServer) })],
  ['in-process', MODERN, () => ({ server: { connect: (transport) => serveStdio(modernServer, { transport }) } })],
  ['in-process', LEGACY, () => ({ server: legacyServer() })],
  ['in-process', LEGACY, () => ({ server: modernServer })],
])('a server over %s at %s is approved, called and answered', async (transport, protocolVersion, config) => {
  const host = await hostOf({ trips: await config() }, { policy: undefined });
  expect(host.status()).toMatchObject([
    { name: 'trips', state: 'connected', transport, protocolVersion, toolCount: 2, warnings: [] },
  ]);

  const book = (options?: object) => call(host, 'trips__book', { who: 'Ann' }, options);
  const approval = paused(await book());
  expect(approval.question).toMatchObject({ kind: 'approval', call: { tool: 'trips__book', input: { who: 'Ann' } } });
  const form = paused(await book(approval.accept()));
  expect(form.question).toMatchObject({
    kind: 'input',
    message: 'trips asks: Airport for Ann?',
    path: ['trips__book'],
  });
  expect(paused(await book(form.where)).question).toEqual(form.question);
  expect(text(await book(form.accept({ airport: 'OAK' })))).toBe('Ann: OAK');

  await host.close();
  expect(host.status()[0].state).toBe('closed');
});

test('an answer to the probe that comes after the older handshake still undoes the downgrade', async () => {
  const late = Promise.withResolvers<void>();
  const discovered = {
    resultType: 'complete',
    supportedVersions: [MODERN],
    capabilities: {},
    ttlMs: 0,
    cacheScope: 'private',
  };
  const { server } = raw({ on: { 'server/discover': () => late.promise.then(() => discovered) } });
  const host = await hostOf({ s: { server } }, { limits: { probeTimeoutMs: 5, restartDelayMs: 5 } });
  expect(host.status()[0].protocolVersion).toBe(LEGACY);
  late.resolve();
  await eventually(() => expect(host.status()[0].protocolVersion).toBe(MODERN));
});

test('a server that answers the probe with older revisions only is legacy', async () => {
  const { server } = raw({ on: { 'server/discover': () => ({ supportedVersions: [LEGACY], capabilities: {} }) } });
  expect((await hostOf({ s: { server } })).status()[0].protocolVersion).toBe(LEGACY);
});

test('aborting the signal closes the host, even while it connects', async () => {
  const controller = new AbortController();
  const { server } = raw({ on: { initialize: () => (controller.abort(), never) } });
  await expect(hostOf({ s: { server } }, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

test('a list that failed is asked for again, also of a server that announces changes', async () => {
  let asked = 0;
  const list = () => (asked++ === 0 ? Promise.reject(rpcError(-32603, 'Warming up.')) : { tools: [tool('act')] });
  const host = await hostOf({ s: { server: raw({ on: { 'tools/list': list } }).server } });
  expect(await host.tools()).toEqual([]);
  onTestFinished(() => void vi.useRealTimers());
  for (const _ of [1, 2]) {
    vi.setSystemTime(Date.now() + 61_000);
    expect([(await host.tools()).length, asked]).toEqual([1, 2]);
  }
});

test('an async listener that fails is logged, and does not end the process', async () => {
  const logger = { debug() {}, warn() {}, error: vi.fn() };
  const fail = () => Promise.reject(new Error('Late.'));
  const server = raw({ capabilities: { resources: { subscribe: true } }, on: { 'resources/subscribe': () => ({}) } });
  const host = await hostOf({ s: { server: server.server } }, { logger, onEvent: fail });
  await host.subscribe({ server: 's', uri: 'a://b', onUpdate: fail });
  server.notify('notifications/resources/updated', { uri: 'a://b' });
  await eventually(() => expect(host.status()[0].warnings).toContain('onUpdate threw: Late.'));
  expect(logger.error).toHaveBeenCalledWith({ server: 's', error: 'Late.' }, 'onEvent threw');
});
