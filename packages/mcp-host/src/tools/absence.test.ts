import { createAgent } from '@ferrule/agent';
import { MODERN, raw, said } from '@ferrule/check-helpers/raw-mcp';
import { run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { call, eventually, hostOf, paused, text } from '../fixtures/harness.ts';

const go = { message: 'go' };
const refused = () => new TypeError('fetch failed', { cause: Object.assign(new Error(), { code: 'ECONNREFUSED' }) });

/** A server behind a `fetch` that can refuse connections, or hold them as one that is starting does. */
function flaky(on = {}) {
  const server = raw({ version: MODERN, on });
  const network = { isDown: false, started: Promise.resolve(), refusals: 0 };
  async function fetch(url, init) {
    if (network.isDown) throw (network.refusals++, refused());
    await network.started;
    return server.fetch(new Request(url, init));
  }
  const connect = (limits = {}, options = {}) =>
    hostOf({ s: { url: 'http://localhost/mcp', ...options } }, { fetch, policy: 'ask', limits });
  return { network, connect, calls: () => server.got('tools/call').length };
}

function agentOn(host) {
  const model = scriptedModel(({ messages }) =>
    messages.at(-1).role === 'tool' ? textOf(messages.at(-1).content[0].content) : { name: 's__act', input: {} },
  );
  return createAgent({ name: 'planner', description: '', model, tools: [host] });
}

test.each([
  ['the same process', false],
  ['a new process, which has never seen its tools', true],
])('an approved call waits for a server that is down, in %s', async (_, restarts) => {
  const { network, connect, calls } = flaky();
  const host = await connect();
  const { accept } = paused(await run(agentOn(host), go));
  network.isDown = true;
  const outcome = run(agentOn(restarts ? await connect() : host), go, accept());
  await eventually(() => expect(network.refusals).toBeGreaterThan(3));
  network.isDown = false;
  expect([text(await outcome), calls()]).toEqual(['ran act', 1]);
});

test('a server that is slow to start is absent, and only one that answers can say that a tool is gone', async () => {
  const { network, connect } = flaky();
  const started = Promise.withResolvers<void>();
  network.started = started.promise;
  const host = await connect({ startWaitMs: 20 }, { start: 'lazy' });
  await expect(host.find('s__act')).rejects.toMatchObject({ code: 'absent' });
  expect(await host.find('other__act')).toBeUndefined();
  started.resolve();
  await eventually(async () => expect((await host.find('s__act')).name).toBe('s__act'));
  await eventually(async () => expect(await host.find('s__gone')).toBeUndefined());
  network.isDown = true;
  await expect(host.find('s__gone')).rejects.toMatchObject({ code: 'absent' });
});

test('a new call that a program makes itself is told at once that the server is down', async () => {
  const server = raw({ version: MODERN });
  let isDown = false;
  const fetch = async (url, init) => (isDown ? Promise.reject(refused()) : server.fetch(new Request(url, init)));
  const host = await hostOf({ s: { url: 'http://localhost/mcp' } }, { fetch });
  isDown = true;
  await expect(call(host, 's__act')).rejects.toMatchObject({ code: 'unavailable' });
});

test('with more callers than connections, each is offered the tool, and no approval is lost', async () => {
  const full = Promise.withResolvers<void>();
  const { connect, calls } = flaky({ 'tools/call': () => full.promise.then(() => said('ran act')) });
  const planner = agentOn(await connect({ callerConnections: 4 }));
  const scopes = Array.from({ length: 10 }, (_, index) => ({ caller: { id: `caller-${index}` } }));
  const pauses = await Promise.all(scopes.map(async (scope) => paused(await run(planner, go, scope))));
  const outcomes = pauses.map(({ accept }, index) => run(planner, go, { ...scopes[index], ...accept() }));
  await eventually(() => expect(calls()).toBe(4));
  full.resolve();
  expect([new Set((await Promise.all(outcomes)).map(text)), calls()]).toEqual([new Set(['ran act']), 10]);
});
