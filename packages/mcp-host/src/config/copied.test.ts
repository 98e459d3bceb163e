import { expect, test } from 'vitest';
import { hostOf } from '../fixtures/harness.ts';
import { prepareServer } from './copied.ts';

const url = 'http://127.0.0.1:1/mcp';
const headers = () => ({});
const local = { command: 'x', args: [], env: {} };

test.each([
  [
    { type: 'stdio', command: 'x', disabled: false, timeout: 60, autoApprove: ['a'], description: 'd', trusted: true },
    { ...local, trusted: true, limits: { connectTimeoutMs: 60_000, callTimeoutMs: 60_000 } },
  ],
  [{ command: 'x', trust: true, '// why': '', url: undefined }, { command: 'x' }],
  [
    { command: 'x', disabled: true, disabledTools: ['rm'] },
    { ...local, enabled: false, excludeTools: ['rm'] },
  ],
  [
    { type: 'local', command: ['x', '${A}'], environment: { A: 1, UNSET: undefined } },
    { command: 'x', args: ['${A}'], env: { A: '1' } },
  ],
  [{ command: 'x', transport: 'stdio' }, local],
  [
    { type: 'sse', url, headers },
    { url, headers, transport: 'sse' },
  ],
  [
    { httpUrl: url, tool_timeout_sec: 5, limits: { resultBytes: 9 }, oauth: { enabled: true, issuer: url } },
    { url, headers: {}, limits: { callTimeoutMs: 5000, resultBytes: 9 }, oauth: { issuer: url } },
  ],
])('the copied entry %j means what it does in its file', async (entry, config) => {
  expect(await prepareServer(entry)).toEqual({ config });
});

test('a copied entry that is off or wrong says so in the status', async () => {
  const host = await hostOf({
    off: { command: 'x', disabled: true },
    offAndWrong: { type: 'ws', url, disabled: true },
    wrong: { type: 'ws', url },
    misspelt: { type: 'stdio', command: 'x', excludeTool: ['rm'] },
  });
  expect(host.status()).toMatchObject([
    { state: 'disabled' },
    { state: 'disabled' },
    { state: 'failed', error: expect.stringContaining('"ws"') },
    { state: 'failed', error: expect.stringContaining('excludeTool') },
  ]);
});
