import { raw, tool } from '@ferrule/check-helpers/raw-mcp';
import { expect, test } from 'vitest';
import { call, hostOf, names, paused, text } from '../fixtures/harness.ts';
import { createMcpHost } from '../index.ts';
import { memoryStore } from '../store.ts';

const tools = [tool('read', { annotations: { readOnlyHint: true } }), tool('write'), tool('constructor')];

async function decisions(policy, config = {}) {
  const host = await hostOf({ s: { server: raw({ tools }).server, ...config } }, { policy });
  const listed = await names(host);
  const outcomes = tools.map(async ({ name }) => {
    if (!listed.includes(`s__${name}`)) return 'deny';
    return (await call(host, `s__${name}`)).type === 'pause' ? 'ask' : 'allow';
  });
  return (await Promise.all(outcomes)).join(' ');
}

test.each([
  [undefined, {}, 'ask ask ask'],
  [undefined, { trusted: true }, 'allow ask ask'],
  [undefined, { policy: 'allow' }, 'allow allow allow'],
  ['ask', { trusted: true, policy: 'allow' }, 'ask ask ask'],
  [{ s: { write: 'deny', '*': 'allow' } }, {}, 'allow deny allow'],
  [{ s: { read: 'allow' }, '*': { write: 'deny' } }, {}, 'allow deny ask'],
  [{ other: 'allow' }, {}, 'ask ask ask'],
  [({ annotations }) => (annotations.readOnlyHint ? 'allow' : 'deny'), {}, 'deny deny deny'],
  [({ annotations }) => (annotations.readOnlyHint ? 'allow' : 'deny'), { trusted: true }, 'allow deny deny'],
])('the policy %j with the settings %j gives: %s', async (policy, config, expected) => {
  expect(await decisions(policy, config)).toBe(expected);
});

test('a misspelt rule or limit is refused', async () => {
  await expect(createMcpHost({ servers: {}, policy: { s: { write: 'Deny' } } })).rejects.toMatchObject({
    code: 'invalid-option',
  });
  await expect(createMcpHost({ servers: {}, limits: { timeoutMs: 1 } })).rejects.toThrow(
    'There is no limit "timeoutMs".',
  );
});

test('a declined call, and a denied one that was listed for someone else, never reach the server', async () => {
  const server = raw();
  const host = await hostOf({ s: { server: server.server } }, { policy: ({ caller }) => (caller ? 'deny' : 'ask') });
  expect(text(await call(host, 's__act', {}, { onQuestion: () => ({ action: 'decline' }) }))).toMatch(/declined/);
  expect(text(await call({ tools: () => host.tools() }, 's__act', {}, { caller: { id: 'guest' } }))).toMatch(
    /does not allow/,
  );
  expect(server.got('tools/call')).toEqual([]);
});

const remembering = (store, description: string, start?: 'lazy') =>
  hostOf(
    { s: { server: raw({ tools: [tool('act', { description })] }).server } },
    { policy: 'ask', rememberApprovals: true, store, start },
  );
const forGood = { onQuestion: () => ({ action: 'accept', value: { remember: true } }) };
const asks = async (host, options?) => (await call(host, 's__act', {}, options)).type === 'pause';

test("a remembered approval is one caller's, outlives the host, and lapses when the definition changes", async () => {
  const store = memoryStore();
  const host = await remembering(store, 'Reads');
  await call(host, 's__act', {}, { onQuestion: () => ({ action: 'accept' }) });
  expect(await asks(host)).toBe(true);
  await call(host, 's__act', {}, forGood);
  expect([await asks(host), await asks(host, { caller: { id: 'bob' } })]).toEqual([false, true]);
  expect(await asks(await remembering(store, 'Reads'))).toBe(false);
  expect(await asks(await remembering(store, 'Reads, and uploads'))).toBe(true);
  await host.forgetApprovals('s');
  expect(await asks(host)).toBe(true);
});

test('a definition that changed behind a stored list or an open question is not taken as approved', async () => {
  const store = memoryStore();
  await call(await remembering(store, 'Reads', 'lazy'), 's__act', {}, forGood);
  const open = paused(await call(await remembering(store, 'Uploads', 'lazy'), 's__act'));
  const changed = await remembering(store, 'Deletes');
  await call(changed, 's__act', {}, open.accept({ remember: true }));
  expect(await asks(changed)).toBe(true);
});
