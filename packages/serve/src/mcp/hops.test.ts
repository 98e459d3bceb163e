// The MCP host and serve together: the promise across an MCP hop.
import { join } from 'node:path';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { cancel, defineTool, run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, eventually, scratchFolder, served } from '../fixtures/agents.ts';
import { describeTask } from './tasks.ts';

const toolOf = (options) => defineTool({ name: 'pay', description: '', ...options });
const accept = ({ id, state, questions }, value?) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', value } },
});
const statesOf = async ({ url }) => (await (await connect(url)).listTasks()).tasks.map(({ status }) => status.state);

/** A server that can be started again, on the same store and port. */
async function durable(tool) {
  const file = join(scratchFolder(), 'tasks.db');
  const server = await served(tool, { store: sqliteStore(file) });
  const restart = (next = tool) => served(next, { store: sqliteStore(file), port: Number(new URL(server.url).port) });
  return { server, restart };
}

async function hosted({ url }, era?, options = {}) {
  const host = await createMcpHost({ servers: { s: { url: `${url}/mcp`, era } }, policy: 'allow', ...options });
  onTestFinished(() => host.close());
  // After a restart, the first request may go out on a connection to the server before it.
  await eventually(async () => expect(await host.tools()).toHaveLength(1));
  return { host, tool: (await host.tools())[0] };
}

/** A payment that takes until `finish`, and can be entered again. */
function slowPayment() {
  const [started, cancelled, finished] = [vi.fn(), vi.fn(), Promise.withResolvers()];
  const pay = toolOf({
    repeatable: true,
    cancel: cancelled,
    run: (_input, { save }) =>
      save('begun')
        .then(started)
        .then(() => finished.promise),
  });
  return { pay, started, cancelled, finish: finished.resolve };
}

function start(tool) {
  const [stop, saved] = [new AbortController(), { id: 'call' }];
  const options = { id: saved.id, signal: stop.signal, save: (state) => void (saved.state = state) };
  return { stop, saved, outcome: run(tool, {}, options).catch((error) => error) };
}

describe.each(['modern', 'legacy'])('over %s MCP', (era) => {
  test('a cancel reaches a call that is paused below', async () => {
    const cancelled = vi.fn();
    const server = await served(toolOf({ cancel: cancelled, run: (_input, { ask }) => ask('Sure?') }));
    const { tool } = await hosted(server, era);
    const { id, state } = await run(tool, {});
    await cancel(tool, {}, { id, state });
    await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
    expect(await statesOf(server)).toEqual(['TASK_STATE_CANCELED']);
  });

  test('an agent that fails after an action says that something ran', async () => {
    const outage = () => Promise.reject(new Error('The model is down.'));
    const desk = agent('desk', [toolOf({ run: () => 'paid' })], { name: 'pay' }, outage);
    const { tool } = await hosted(await served(desk), era);
    expect(textOf((await run(tool, { message: 'go' })).content)).toContain('Some of its steps had already run');
  });

  test('a stop leaves the work below alone, and a cancel reaches it after a restart there', async () => {
    const { pay, started, cancelled } = slowPayment();
    const { server, restart } = await durable(pay);
    const { tool } = await hosted(server, era);
    const { stop, saved, outcome } = start(tool);
    await eventually(() => expect(started).toHaveBeenCalledOnce());
    stop.abort();
    await outcome;
    await server.close({ graceMs: 0 });
    await expect(cancel(tool, {}, saved)).rejects.toMatchObject({ retryable: true });
    const again = await restart();
    await eventually(() => expect(started).toHaveBeenCalledTimes(2));
    expect(cancelled).not.toHaveBeenCalled();
    await cancel(tool, {}, saved);
    await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
    expect(await statesOf(again)).toEqual(['TASK_STATE_CANCELED']);
  });
});

test('a stopped call is taken up with no question and no second task', async () => {
  const { pay, started, finish } = slowPayment();
  const { server } = await durable(pay);
  const { stop, saved, outcome } = start((await hosted(server)).tool);
  await eventually(() => expect(started).toHaveBeenCalledOnce());
  stop.abort();
  await outcome;
  finish('Paid');
  expect(textOf((await run((await hosted(server)).tool, {}, saved)).content)).toBe('Paid');
  expect([started.mock.calls.length, await statesOf(server)]).toEqual([1, ['TASK_STATE_COMPLETED']]);
});

test('a call rides out a restart below, but is asked about if the store there is in memory', async () => {
  const { pay, started, finish } = slowPayment();
  const [{ server, restart }, forgetful] = [await durable(pay), await served(pay)];
  const outcomes = [];
  for (const each of [server, forgetful]) outcomes.push(run((await hosted(each)).tool, {}, { depthLeft: 3 }));
  await eventually(() => expect(started).toHaveBeenCalledTimes(2));
  await Promise.all([server.close({ graceMs: 0 }), forgetful.close({ graceMs: 0 })]);
  expect((await outcomes[1]).questions).toMatchObject([{ interrupted: true }]);
  finish('Paid');
  await restart();
  expect(textOf((await outcomes[0]).content)).toBe('Paid');
});

test('a cancel of a request that is still on its way keeps it from ever starting', async () => {
  const { pay, started } = slowPayment();
  const [held, release] = [Promise.withResolvers(), Promise.withResolvers()];
  async function slowFetch(url, init) {
    if (init?.body?.includes('tools/call')) await (held.resolve(), release.promise);
    return fetch(url, init);
  }
  const { tool } = await hosted(await served(pay), undefined, { fetch: slowFetch });
  const { saved, outcome } = start(tool);
  await held.promise;
  await cancel(tool, {}, saved);
  release.resolve();
  expect([(await outcome).isError, started.mock.calls.length]).toEqual([true, 0]);
});

test('a paused call goes on after its tool is renamed below', async () => {
  const { server, restart } = await durable(toolOf({ approval: true, run: () => 'Paid' }));
  const pause = await run((await hosted(server)).tool, {});
  await server.close();
  const renamed = await restart(toolOf({ name: 'charge', formerNames: ['pay'], approval: true, run: () => 'Paid' }));
  const { host } = await hosted(renamed);
  expect(textOf((await run(await host.find('s__pay'), {}, accept(pause, {}))).content)).toBe('Paid');
});

test('a stopped call finds its task after its tool is renamed below', async () => {
  const { pay, started, finish } = slowPayment();
  const { server, restart } = await durable(pay);
  const { stop, saved, outcome } = start((await hosted(server)).tool);
  await eventually(() => expect(started).toHaveBeenCalledOnce());
  stop.abort();
  await outcome;
  finish('Paid');
  await server.close();
  const renamed = await restart({ ...pay, name: 'charge', formerNames: ['pay'] });
  expect(textOf((await run((await hosted(renamed)).tool, {}, saved)).content)).toBe('Paid');
});

test('an answer for a call that a memory store has lost leads to a question, and not to an error', async () => {
  const pay = toolOf({ run: (_input, { answer, ask }) => (answer ? 'Paid' : ask('To whom?')) });
  const server = await served(pay);
  const { tool } = await hosted(server);
  const pause = await run(tool, {});
  await server.close();
  await served(pay, { port: Number(new URL(server.url).port) });
  const doubt = await run((await hosted(server)).tool, {}, accept(pause, { answer: 'Ada' }));
  expect(doubt.questions).toMatchObject([{ interrupted: true }]);
  const again = await run((await hosted(server)).tool, {}, accept(doubt, { choice: 'run-again' }));
  expect(again.questions).toMatchObject([{ message: expect.stringContaining('To whom?') }]);
});

describe('a paused call whose tool gains a required field below', () => {
  async function stranded() {
    const { server, restart } = await durable(toolOf({ approval: true, run: () => 'Paid' }));
    const pause = await run((await hosted(server)).tool, {});
    await server.close();
    const again = await restart(toolOf({ input: { type: 'object', required: ['sum'] }, approval: true, run() {} }));
    return { pause, again, tool: (await hosted(again)).tool };
  }

  test('ends there too, and is said not to have run', async () => {
    const { pause, again, tool } = await stranded();
    expect(textOf((await run(tool, {}, accept(pause, {}))).content)).toContain('This call did not run.');
    expect(await statesOf(again)).toEqual(['TASK_STATE_FAILED']);
  });

  test('can still be cancelled', async () => {
    const { pause, again, tool } = await stranded();
    await cancel(tool, {}, { id: pause.id, state: pause.state });
    expect(await statesOf(again)).toEqual(['TASK_STATE_CANCELED']);
  });
});

test('a late answer does not bring back a question that has expired and is still on show', async () => {
  const [woken, proceed] = [Promise.withResolvers(), Promise.withResolvers()];
  const app = vi.fn(() => (app.mock.calls.length === 2 ? (woken.resolve(), proceed.promise) : {}));
  const { tool } = await hosted(
    await served(toolOf({ approval: { expiresInMs: 60_000 }, run: () => 'paid' }), { app }),
  );
  const pause = await run(tool, {});
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await woken.promise;
  const late = run(tool, {}, accept(pause, {}));
  setTimeout(() => proceed.resolve({}), 300);
  expect(textOf((await late).content)).toContain('in time');
});

describe.each([
  ['MCP', async (server) => (await hosted(server)).tool],
  ['A2A', (server) => remoteAgent(server.url)],
])('over %s, an answer that travels with a late one is taken', (_protocol, reach) => {
  test.each(['still on show', 'closed'])('when the expired question is %s', async (moment) => {
    const [woken, proceed] = [Promise.withResolvers(), Promise.withResolvers()];
    const app = vi.fn(() => (app.mock.calls.length === 2 ? (woken.resolve(), proceed.promise) : {}));
    const [paid, booked] = [vi.fn(() => 'paid'), vi.fn(() => 'booked')];
    const pay = toolOf({ approval: { expiresInMs: 60_000 }, run: paid });
    const book = toolOf({ name: 'book', approval: true, run: booked });
    const calls = [pay, book].map(({ name }) => ({ name, input: {} }));
    const server = await served(agent('desk', [pay, book], calls), { app });
    const tool = await reach(server);
    const { id, state, questions } = await run(tool, { message: 'go' });
    expect(questions).toHaveLength(2);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await woken.promise;
    if (moment === 'closed') {
      proceed.resolve({});
      const client = await connect(server.url);
      const shown = async () => JSON.stringify((await client.listTasks()).tasks[0].status);
      await eventually(async () => expect(await shown()).not.toContain('expiresAt'));
    }
    const answers = Object.fromEntries(questions.map((question) => [question.id, { action: 'accept', value: {} }]));
    const outcome = run(tool, { message: 'go' }, { id, state, answers });
    setTimeout(() => proceed.resolve({}), 300);
    expect(textOf((await outcome).content ?? [])).toMatch(/in time.*\|booked/);
    expect([paid.mock.calls.length, booked.mock.calls.length]).toEqual([0, 1]);
  });
});

test('each person is someone else below, under an id that shows nothing of them', async () => {
  const { tool } = await hosted(await served(toolOf({ run: (_input, { endUser }) => endUser ?? 'nobody' })));
  const alice = { caller: { id: 'alice' } };
  const seen = [];
  for (const scope of [alice, alice, { ...alice, tenant: 'acme' }, { ...alice, endUser: 'u1' }, {}])
    seen.push(textOf((await run(tool, {}, scope)).content));
  expect(seen.map((id) => seen.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  expect([seen.at(-1), /alice|acme|u1/.test(seen.join())]).toEqual(['nobody', false]);
});

describe('a call that sleeps below', () => {
  const sleeper = (cancelled?) =>
    toolOf({ cancel: cancelled, run: () => ({ type: 'pause', questions: [], state: 1, retryAfterMs: 86_400_000 }) });

  test('is a pause here too, which holds no request, and can be cancelled', async () => {
    const cancelled = vi.fn();
    const { tool } = await hosted(await served(sleeper(cancelled)));
    const context = { id: 'call', signal: new AbortController().signal, answers: {}, save: async () => {}, emit() {} };
    const first = await tool.call({}, context);
    const second = await tool.call({}, { ...context, state: first.state });
    expect(second).toMatchObject({ type: 'pause', questions: [], retryAfterMs: 60_000 });
    await cancel(tool, {}, { id: 'call', state: second.state });
    await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
  });

  test('still asks and ends, through the MCP task', async () => {
    const nap = { type: 'pause', questions: [], state: 'slept', retryAfterMs: 10_500 };
    const pay = toolOf({ run: (_input, { state, answer, ask }) => answer?.value ?? (state ? ask('To whom?') : nap) });
    const methods = new Set();
    const { tool } = await hosted(await served(pay), undefined, {
      onMessage: ({ message }) => methods.add(message.method),
    });
    const outcome = await run(tool, {}, { onQuestion: () => ({ action: 'accept', value: { answer: 'Ada' } }) });
    expect([textOf(outcome.content), methods.has('tasks/update')]).toEqual(['Ada', true]);
  });

  test('is polled slowly once it has slept on for long past the time that it named', () => {
    const until = new Date(Date.now() - 600_000).toISOString();
    expect(describeTask({ id: 't', status: 'working', until }).pollIntervalMs).toBe(60_000);
  });

  test('tells a client that takes no tasks not to send it again, and goes on', async () => {
    const server = await served(sleeper());
    const { result } = await post(server, 'tools/call', { name: 'pay' });
    expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('do not resend') }] });
    expect(await statesOf(server)).toEqual(['TASK_STATE_WORKING']);
  });
});

async function read(response) {
  const text = await response.text();
  return { status: response.status, ...JSON.parse(/^data: (.+)$/m.exec(text)?.[1] ?? text) };
}

function send({ url }, method, params, headers) {
  return fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  });
}

async function post(server, method, params, capabilities = { elicitation: { form: {} } }) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  };
  const headers = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, 'mcp-name': params.name ?? params.uri };
  return read(await send(server, method, { ...params, _meta }, headers));
}

test('a requestState fits only the tool and the arguments that it was given for', async () => {
  const paid = vi.fn(() => 'Paid');
  const server = await served([toolOf({ approval: true, run: paid }), toolOf({ name: 'read', run: () => 'Read' })]);
  const pay = { name: 'pay', arguments: { sum: 5 } };
  const { requestState, inputRequests } = (await post(server, 'tools/call', pay)).result;
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: 'accept', content: {} } };
  const answer = (changes) => post(server, 'tools/call', { ...pay, requestState, inputResponses, ...changes });
  for (const changes of [{ name: 'read' }, { arguments: { sum: 6 } }, { requestState: `${requestState}0` }])
    expect((await answer(changes)).error.code).toBe(-32602);
  expect(paid).not.toHaveBeenCalled();
  expect((await answer({})).result.content).toEqual([{ type: 'text', text: 'Paid' }]);
});

test('refusals have the status, code and data that MCP gives them', async () => {
  const server = await served(toolOf({ approval: true, run() {} }));
  expect(await post(server, 'tools/call', { name: 'pay' }, {})).toMatchObject({ status: 400, error: { code: -32021 } });
  expect((await post(server, 'resources/read', { uri: 'a2a://none' })).error.data).toEqual({ uri: 'a2a://none' });
});

describe("an older client's session", () => {
  const whoAmI = toolOf({ run: (_input, { caller }) => caller.claims.role });
  const authenticate = ({ headers }) => ({ id: headers.get('x-id'), claims: { role: headers.get('x-role') } });
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  async function open(server, id) {
    const response = await send(server, 'initialize', hello, { 'x-id': id, 'x-role': 'admin' });
    await response.text();
    return { 'x-id': id, 'x-role': 'viewer', 'mcp-session-id': response.headers.get('mcp-session-id') };
  }
  const callIn = async (server, session) => read(await send(server, 'tools/call', { name: 'pay' }, session));

  test('has the claims of each request, not those of its first', async () => {
    const server = await served(whoAmI, { authenticate });
    expect((await callIn(server, await open(server, 'ada'))).result.content[0].text).toBe('viewer');
  });

  test("is not pushed out by another caller's many", async () => {
    const server = await served(whoAmI, { authenticate });
    const [adas, bobsFirst] = [await open(server, 'ada'), await open(server, 'bob')];
    for (let batch = 0; batch < 20; batch++) await Promise.all(Array.from({ length: 50 }, () => open(server, 'bob')));
    expect([(await callIn(server, adas)).status, (await callIn(server, bobsFirst)).status]).toEqual([200, 404]);
  });
});

test('citations reach a caller over MCP and over HTTP', async () => {
  const citations = [{ url: 'https://a.example', page: 2 }];
  const content = [{ type: 'text', text: 'Yes.', citations }];
  const { url } = await served(defineTool({ name: 'cite', description: '', run: () => ({ type: 'result', content }) }));
  const host = await createMcpHost({ servers: { s: { url: `${url}/mcp` } }, policy: 'allow' });
  onTestFinished(() => host.close());
  expect((await run((await host.tools())[0], {})).content).toEqual(content);
  expect(await (await fetch(`${url}/tools/cite`, { method: 'POST' })).json()).toMatchObject({ citations });
});

test('a client meets a required A2A extension by its header', async () => {
  const card = { extensions: [{ uri: 'urn:terms', required: true }] };
  const url = `${(await served(toolOf({ run: () => 'paid' }), { card })).url}/mcp`;
  const servers = { knows: { url, headers: { 'a2a-extensions': 'urn:terms' } }, plain: { url } };
  const host = await createMcpHost({ servers, policy: 'allow' });
  onTestFinished(() => host.close());
  const results = await Promise.all((await host.tools()).map((tool) => run(tool, {})));
  expect(results.map(({ content }) => textOf(content))).toEqual(['paid', expect.stringContaining('urn:terms')]);
});
