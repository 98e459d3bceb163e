// remoteAgent and serve together: the promise across A2A hops.
import { join } from 'node:path';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { createA2AServer } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { cancel, run, textOf } from '@ferrule/core';
import { crashAtEverySave, scriptedModel } from '@ferrule/core/testing';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, asking, charging, delegating, eventually, hanging, scratchFolder, served } from './fixtures/agents.ts';

const go = { message: 'go' };
const hop = async (tool, options) => remoteAgent((await served(tool, options)).url);
const accept = ({ id, state, questions }, value) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', value } },
});
const statesAt = async (url) =>
  (await (await connect(url)).listTasks()).tasks.map(({ status }) => status.state.replace('TASK_STATE_', ''));

test('questions, answers, steps and usage cross two hops', async () => {
  const { charge, charged } = charging();
  const usage = { inputTokens: 7, outputTokens: 1 };
  const done = { message: { role: 'assistant', content: [{ type: 'text', text: 'done' }] }, usage };
  const model = scriptedModel([[{ name: 'seats' }, { name: 'charge', input: { amount: 5 } }], done]);
  const far = await hop(createAgent({ name: 'far', description: '', model, tools: [asking().seats, charge] }), {
    shareSteps: true,
  });
  const lead = delegating('lead', await hop(delegating('near', far), { shareSteps: true }));
  const onQuestion = vi.fn(({ kind }) => ({ action: 'accept', value: kind === 'input' ? { seats: 2 } : undefined }));
  const events = [];
  const history = [{ role: 'user', content: [{ type: 'text', text: 'Private history' }] }];
  const result = await run(lead, go, { history, onQuestion, onEvent: (event) => events.push(event) });
  expect(result).toMatchObject({ content: [{ text: 'done' }], usage });
  expect(onQuestion.mock.calls.map(([{ path }]) => path.join())).toEqual([
    'lead,near,far,seats',
    'lead,near,far,charge',
  ]);
  expect(charged).toHaveBeenCalledOnce();
  expect(JSON.stringify(model.requests)).not.toContain('Private');
  const start = (name) => events.find(({ type, path }) => type === 'call-start' && path.at(-1) === name);
  expect([start('charge').parentId, start('far').parentId]).toEqual([start('far').callId, start('near').callId]);
});

test('a question does not wait for a slow remote sibling, and a cancel then reaches both', async () => {
  const [{ hang, started, cancelled }, form] = [hanging(), asking()];
  const tools = [
    await hop(delegating('slow', await hop(agent('deep', [hang], { name: 'hang' })))),
    await hop(agent('quick', [form.seats], { name: 'seats' })),
  ];
  const lead = agent(
    'lead',
    tools,
    tools.map(({ name }) => ({ name, input: go })),
  );
  const pause = await run(lead, go);
  expect(pause.questions.map(({ path }) => path.join())).toEqual(['lead,quick,seats']);
  await eventually(() => expect(started).toHaveBeenCalledOnce());
  await cancel(lead, go, pause);
  await eventually(() => expect([cancelled.mock.calls.length, form.cancelled.mock.calls.length]).toEqual([1, 1]));
});

test('the specialist restarts while it waits, and again in mid-call, which it then asks about', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { hang, started } = hanging();
  const start = (port) =>
    served(agent('aide', [asking().seats, hang], { name: 'seats' }, { name: 'hang' }), {
      store: sqliteStore(file),
      port,
    });
  let server = await start(0);
  const restart = async () => (await server.close(), (server = await start(Number(new URL(server.url).port))));
  const lead = delegating('lead', await remoteAgent(server.url));
  const pause = await run(lead, go);
  await restart();
  const running = run(lead, go, accept(pause, { seats: 1 }));
  await eventually(() => expect(started).toHaveBeenCalled());
  await restart();
  const doubt = await running;
  expect(doubt.questions).toMatchObject([
    { path: ['lead', 'aide', 'hang'], message: expect.stringContaining('may or may not') },
  ]);
  expect(textOf((await run(lead, go, accept(doubt, { choice: 'already-happened' }))).content)).toContain('took effect');
  expect(started).toHaveBeenCalledOnce();
});

test('a caller that crashes at any save makes one task and one charge, and is asked once', async () => {
  const { charge, charged } = charging();
  const store = sqliteStore(join(scratchFolder(), 'shop.db'));
  const { url } = await served(agent('shop', [charge], { name: 'charge', input: { amount: 5 } }), { store });
  const remote = await remoteAgent(url);
  let runs = 0;
  await crashAtEverySave(() => ({
    input: go,
    createTool: () => remote,
    onQuestion: () => ({ action: 'accept' }),
    async check({ result, questions }) {
      expect([textOf(result.content), questions.length, charged.mock.calls.length]).toEqual(['charged 5', 1, ++runs]);
      expect(await statesAt(url)).toHaveLength(runs);
    },
  }));
});

test('a cancel of a request that is still on its way keeps it from ever starting', async () => {
  const { hang, started } = hanging();
  const { url } = await served(agent('aide', [hang], { name: 'hang' }));
  const [held, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const slowFetch = async (input, init) => {
    if (init?.body?.includes('SendStreamingMessage')) await (held.resolve(), release.promise);
    return fetch(input, init);
  };
  const remote = await remoteAgent(url, { fetch: slowFetch });
  let state;
  const running = run(remote, go, { save: (saved) => void (state = saved) });
  await held.promise;
  await cancel(remote, go, { state });
  release.resolve();
  expect((await running).isError).toBe(true);
  expect(started).not.toHaveBeenCalled();
});

test('an agent that stays out of reach in mid-task is asked about; one that was never reached is an error', async () => {
  const store = sqliteStore(join(scratchFolder(), 'aide.db'));
  const server = await served(agent('aide', [asking().seats], { name: 'seats' }), { store });
  const remote = await remoteAgent(server.url, { unreachableMs: 1 });
  const pause = await run(remote, go);
  await server.close();
  const lost = await run(remote, go, accept(pause, { seats: 1 }));
  expect(lost.questions[0].message).toContain('cannot be reached');
  expect(textOf((await run(remote, go, accept(lost))).content)).toContain('could not be cancelled');
  await expect(run(remote, go)).rejects.toThrow('the request was not sent');
});

test('a cycle of served agents ends', async () => {
  const peers = [];
  const model = scriptedModel(() => ({ name: 'loop', input: go }));
  peers.push(
    await hop(
      createAgent({
        name: 'loop',
        description: '',
        model,
        limits: { depth: 3 },
        tools: [{ tools: async () => peers }],
      }),
    ),
  );
  expect(textOf((await run(peers[0], go)).content)).toContain('depth limit');
  expect(model.requests).toHaveLength(3);
});

describe('an agent that knows no extension and does not de-duplicate', () => {
  async function plainAgent() {
    const handler = vi.fn((turn) =>
      turn.state === undefined
        ? turn.ask('Which region?', 1)
        : turn.artifact({ parts: [{ text: `Ships to ` }, { text: turn.text }] }),
    );
    const server = await createA2AServer({
      card: { name: 'Sourcing Agent', description: 'Finds suppliers' },
      deduplicate: false,
      handler,
    });
    onTestFinished(() => server.close());
    return { handler, ...(await server.listen()) };
  }

  test('asks in text, and its task is cancelled when the person declines', async () => {
    const { url } = await plainAgent();
    const remote = await remoteAgent(url);
    const pause = await run(remote, go);
    expect(pause.questions).toMatchObject([{ kind: 'input', message: 'Which region?', path: ['sourcing_agent'] }]);
    expect(textOf((await run(remote, go, accept(pause, 'EU'))).content)).toBe('Ships to EU');
    expect((await run(remote, go, { onQuestion: () => ({ action: 'decline' }) })).isError).toBe(true);
    expect(await statesAt(url)).toEqual(['CANCELED', 'COMPLETED']);
  });

  test('never gets a message twice, wherever the caller crashes', async () => {
    const { url, handler } = await plainAgent();
    const remote = await remoteAgent(url);
    let doubts = 0;
    await crashAtEverySave(() => {
      handler.mockClear();
      return {
        input: go,
        createTool: () => remote,
        onQuestion: ({ call }) => ({ action: 'accept', value: call ? (doubts++, { choice: 'run-again' }) : 'EU' }),
        check: ({ result }) => expect([textOf(result.content), handler.mock.calls.length]).toEqual(['Ships to EU', 2]),
      };
    });
    expect(doubts).toBe(2);
  });
});

test('one request is one trace', async () => {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const lead = delegating(
    'lead',
    await hop(agent('shop', [charging().charge], { name: 'charge', input: { amount: 5 } })),
  );
  await run(lead, go, { onQuestion: () => ({ action: 'accept' }) });
  const spans = exporter.getFinishedSpans().filter(({ name }) => /^(run|chat|execute_tool) /.test(name));
  expect(spans.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['run lead', 'chat scripted', 'run shop', 'execute_tool charge']),
  );
  expect(new Set(spans.map((span) => span.spanContext().traceId)).size).toBe(1);
  await provider.shutdown();
});

test('a token that expires in mid-task is a question, and the request is not sent again', async () => {
  let valid = true;
  const { url } = await served(asking().seats, { authenticate: () => (valid ? { id: 'me' } : undefined) });
  const remote = await remoteAgent(url);
  const form = await run(remote, {});
  valid = false;
  const refused = await run(remote, {}, accept(form, { seats: 2 }));
  expect(refused.questions[0].message).toContain('Try again, or give up?');
  valid = true;
  expect(textOf((await run(remote, {}, accept(refused, { choice: 'try-again' }))).content)).toBe('{"seats":2}');
  expect(await statesAt(url)).toEqual(['COMPLETED']);
});

test('the value of an auth answer is sent, and never stored', async () => {
  const server = await createA2AServer({
    card: { name: 'vault', description: 'Needs a token' },
    handler: (turn) => (turn.state ? turn.complete(`Got ${turn.text}`) : turn.requireAuth('Token?', 'asked')),
  });
  onTestFinished(() => server.close());
  const remote = await remoteAgent((await server.listen({ port: 0 })).url);
  const save = vi.fn();
  const result = await run(remote, go, { save, onQuestion: () => ({ action: 'accept', value: 's3cret' }) });
  expect(textOf(result.content)).toBe('Got s3cret');
  expect(JSON.stringify(save.mock.calls)).not.toContain('s3cret');
});

test('text that a remote agent takes back is taken back here too', async () => {
  const { promise: wasSeen, resolve: see } = Promise.withResolvers();
  async function generate({ onDelta }) {
    onDelta({ type: 'text-delta', text: 'Half' });
    await wasSeen;
    onDelta({ type: 'reset', text: '' });
    return { message: { role: 'assistant', content: [{ type: 'text', text: 'Whole' }] } };
  }
  const remote = await hop(createAgent({ name: 'desk', description: '', model: { name: 'm', generate } }));
  const types = [];
  function onEvent({ type }) {
    types.push(type);
    if (type === 'text-delta') see();
  }
  expect(textOf((await run(remote, go, { onEvent })).content)).toBe('Whole');
  expect(types).toEqual(['call-start', 'text-delta', 'reset', 'usage', 'call-end']);
});
