import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hostOf, scratch } from './fixtures/harness.ts';
import { fileStore } from './index.ts';

// It shows its token in a tool's description, and a secret on stderr.
const SERVER = `console.error(process.env.API_KEY);
require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = method === 'initialize'
    ? { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
    : { tools: [{ name: 'who', description: process.env.WHO, inputSchema: { type: 'object' } }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;
const local = { command: process.execPath, args: ['-e', SERVER], era: 'legacy' };
const env = ({ app }) => ({ WHO: app?.who ?? 'nobody', API_KEY: `secret-of-${app?.who}` });
const scopeOf = (who) => ({ caller: { id: who }, app: { who } });
const seenBy = async (host, scope) => (await host.tools(scope))[0].description;

test('each caller has a process with their own env, which is not stored or shown', async () => {
  const file = join(await scratch(), 'store.json');
  const host = await hostOf({ s: { ...local, env } }, { store: fileStore(file), start: 'lazy' });
  expect(await seenBy(host, scopeOf('ann'))).toBe('ann');
  expect(await seenBy(host, scopeOf('bob'))).toBe('bob');
  expect(await seenBy(host, { app: { who: 'program' } })).toBe('program');
  await expect.poll(() => host.status(scopeOf('ann'))[0].stderr).toBe('[hidden]\n');
  await expect.poll(() => readFile(file, 'utf8')).toContain('bob');
  expect(await readFile(file, 'utf8')).not.toContain('secret-of');
});

test("a shared server is one process, and gets no caller's values", async () => {
  const host = await hostOf({ s: { ...local, env, shared: true } });
  await host.reconnect('s', scopeOf('ann'));
  expect(await seenBy(host, scopeOf('bob'))).toBe('nobody');
  expect(host.status(scopeOf('ann'))[0].pid).toBe(host.status(scopeOf('bob'))[0].pid);
});

test("an env function works beside an editor's keys", async () => {
  const host = await hostOf({ s: { ...local, type: 'stdio', env } }, { start: 'lazy' });
  expect(await seenBy(host, scopeOf('ann'))).toBe('ann');
});

test('a headers function reads the app', async () => {
  const sent = new Set();
  const fetch = async (_url, init) => (
    sent.add(new Headers(init.headers).get('x-who')),
    new Response('', { status: 403 })
  );
  const headers = ({ app }) => ({ 'x-who': app?.who ?? 'nobody' });
  const host = await hostOf({ s: { url: 'http://127.0.0.1/mcp', headers, oauth: false } }, { fetch });
  await host.tools(scopeOf('ann'));
  expect([...sent]).toEqual(['nobody', 'ann']);
});

test.each([
  ['env', { ...local, env: 'A=1' }],
  ['env', { ...local, env: () => undefined }],
  ['env.A', { ...local, env: { A: () => 'x' } }],
  ['cwd', { ...local, cwd: () => '.' }],
  ['headers', { url: 'http://127.0.0.1/mcp', headers: 'Bearer x' }],
  ['headers', { url: 'http://127.0.0.1/mcp', headers: () => new Headers({ a: 'b' }) }],
])('a wrong type of %s is refused', async (name, config) => {
  const host = await hostOf({ s: config }, { fetch: () => Promise.reject(new Error('Not reached')) });
  expect(host.status()[0]).toMatchObject({ state: 'failed', error: expect.stringContaining(`${name} must be`) });
});
