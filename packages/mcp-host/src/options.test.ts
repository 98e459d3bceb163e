import { existsSync } from 'node:fs';
import { readdir, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { raw, rpcError } from '@ferrule/check-helpers/raw-mcp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, eventually, hostOf, scratch, text } from './fixtures/harness.ts';
import { fileStore } from './index.ts';

test.each([
  { policy: { '*': 'allow', s__act: 'deny' } },
  { start: 'late' },
  { polcy: 'deny' },
  { sampling: { model: { generate() {} }, maxTokens: 5 } },
  { oauth: { redirectUri: 'https://app.example/' } },
  { rememberApprovals: 'false' },
  { sampling: { model: { generate() {} }, maxOutputTokens: 0 } },
])('the option %j is refused', async (options) => {
  await expect(hostOf({ s: { server: raw().server } }, options)).rejects.toMatchObject({ code: 'invalid-option' });
});

test.each([
  { trusted: 'false' },
  { enabled: 'false' },
  { shared: 'no' },
  { disabled: true },
  { era: 'new' },
  { excludeTool: ['act'] },
  { oauth: { isuer: 'https://a.example' } },
])('a server with %j is not started, and says why', async (settings) => {
  const { server, seen } = raw();
  const [status] = (await hostOf({ s: { server, ...settings } })).status();
  expect(status).toMatchObject({ state: 'failed', error: expect.stringContaining(Object.keys(settings)[0]) });
  expect(seen).toEqual([]);
});

test("the result limit also cuts a server's error", async () => {
  const { server } = raw({ on: { 'tools/call': () => Promise.reject(rpcError(-32603, 'x'.repeat(5000))) } });
  const outcome = await call(await hostOf({ s: { server } }, { limits: { resultBytes: 100 } }), 's__act');
  expect(outcome).toMatchObject({ isError: true });
  expect(text(outcome)).toMatch(/^.{100}\s+\[The result was cut at the limit of 100 bytes/);
});

test('a store under ~ is in the home folder', async () => {
  const home = await scratch();
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  onTestFinished(() => void vi.unstubAllEnvs());
  await fileStore('~/store.json').set('a', 1);
  expect(existsSync(join(home, 'store.json'))).toBe(true);
});

test("a store's lock stays fresh while its holder works", async () => {
  const folder = await scratch();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await fileStore(join(folder, 'store.json')).lock!('key', async () => {
    const lock = join(folder, (await readdir(folder))[0]);
    await utimes(lock, 0, 0);
    vi.advanceTimersByTime(5000);
    await eventually(async () => expect((await stat(lock)).mtimeMs).toBeGreaterThan(0));
  });
});

test('onMessage sees each message as it was on the wire, and cannot harm the call', async () => {
  const seen = [];
  const { server } = raw({ on: { 'tools/call': () => ({ content: [{ type: 'text', text: 'done' }] }) } });
  function onMessage(entry) {
    seen.push(structuredClone(entry));
    delete entry.message.result?.content;
    throw new Error('A broken listener');
  }
  expect(text(await call(await hostOf({ s: { server } }, { onMessage }), 's__act'))).toBe('done');
  expect(seen.slice(-2)).toMatchObject([
    { server: 's', direction: 'sent', message: { method: 'tools/call' } },
    { server: 's', direction: 'received', message: { result: { content: [{ text: 'done' }] } } },
  ]);
});
