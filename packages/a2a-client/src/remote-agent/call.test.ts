import { questionsPart, TOOL_EXTENSION, VOLATILE_DEDUPLICATION_EXTENSION } from '@ferrule/a2a-protocol';
import { cancel, run, stopError, textOf } from '@ferrule/core';
import { describe, expect, test, vi } from 'vitest';
import {
  answering,
  choosing,
  DEDUPLICATES,
  done,
  DROP,
  fakeAgent,
  GO,
  NEVER,
  serves,
  taskIn,
} from '../fixtures/remote.ts';

const inTurn =
  (...answers) =>
  () =>
    answers.length > 1 ? answers.shift() : answers[0];
const approval = { id: 'q', kind: 'approval', message: 'Charge?', path: ['bank', 'charge'] };
const asks = (question = approval) => taskIn('INPUT_REQUIRED', [questionsPart([question])]);

describe('questions', () => {
  test('come under our name for the agent, stay the same, and go back under their own ids', async () => {
    const { tool, got } = await fakeAgent({ SendMessage: inTurn({ task: asks() }, { task: done('Paid') }) });
    const pause = await run(tool, GO);
    expect(pause.questions).toMatchObject([{ kind: 'approval', path: ['Other', 'charge'] }]);
    expect((await run(tool, GO, { id: pause.id, state: pause.state })).questions).toEqual(pause.questions);
    expect(got('SendMessage')).toHaveLength(1);
    expect(textOf((await run(tool, GO, answering(pause, { action: 'accept' }))).content)).toBe('Paid');
    expect(got('SendMessage')[1].message).toMatchObject({
      taskId: 't',
      parts: [{ data: { answers: { q: { action: 'accept' } } } }],
    });
  });

  test('an answered one that still shows as the status is not asked again', async () => {
    const { tool } = await fakeAgent({ SendMessage: () => ({ task: asks() }), GetTask: inTurn(asks(), done('Paid')) });
    const outcome = await run(tool, GO, answering(await run(tool, GO), { action: 'accept' }));
    expect(textOf(outcome.content)).toBe('Paid');
  });

  test('an answer that comes too late gets what became of the task', async () => {
    const { tool } = await fakeAgent({
      SendMessage: inTurn({ task: asks() }, { code: -32004, message: 'Ended.' }),
      GetTask: () => taskIn('CANCELED'),
    });
    const outcome = await run(tool, GO, answering(await run(tool, GO), { action: 'accept' }));
    expect(textOf(outcome.content)).toBe('Other was cancelled.');
  });

  test('one that has expired, and still shows as the status, is not asked again', async () => {
    const { tool } = await fakeAgent({
      SendMessage: inTurn({ task: asks() }, { code: -32004, message: 'That question has expired.' }),
      GetTask: inTurn(asks(), done('Not paid')),
    });
    const outcome = await run(tool, GO, answering(await run(tool, GO), { action: 'accept' }));
    expect(textOf(outcome.content)).toBe('Not paid');
  });

  test('declining one in plain text cancels the task', async () => {
    const { tool, got } = await fakeAgent({
      SendMessage: () => ({ task: taskIn('INPUT_REQUIRED', [{ text: 'Where?' }]) }),
      CancelTask: () => taskIn('CANCELED'),
    });
    const outcome = await run(tool, GO, answering(await run(tool, GO), { action: 'decline' }));
    expect([outcome.isError, got('SendMessage').length, got('CancelTask')]).toEqual([true, 1, [{ id: 't' }]]);
  });

  test('the value of an auth answer is sent and never saved', async () => {
    const { tool, got } = await fakeAgent({
      SendMessage: inTurn({ task: asks({ ...approval, kind: 'auth' }) }, { task: done('In') }),
    });
    const save = vi.fn();
    await run(tool, GO, { ...answering(await run(tool, GO), { action: 'accept', value: 'hunter2' }), save });
    expect(got('SendMessage')[1].message.parts[0].data.answers.q.value).toBe('hunter2');
    expect(JSON.stringify(save.mock.calls)).not.toContain('hunter2');
  });
});

describe('a request whose reply is lost', () => {
  test('is sent again under the same id to an agent that de-duplicates', async () => {
    const handlers = { SendMessage: inTurn(DROP, { task: done('Paid') }) };
    const { tool, got } = await fakeAgent(handlers, { extensions: [DEDUPLICATES] });
    expect(textOf((await run(tool, GO)).content)).toBe('Paid');
    const [first, second] = got('SendMessage');
    expect(second).toEqual(first);
  });

  test("is looked for among any other agent's tasks", async () => {
    const { tool, got } = await fakeAgent({
      SendMessage: () => DROP,
      ListTasks: () => ({ tasks: [{ ...done('Paid'), history: [got('SendMessage')[0].message] }] }),
    });
    expect([textOf((await run(tool, GO)).content), got('SendMessage').length]).toEqual(['Paid', 1]);
  });

  test('is asked about when it cannot be found, and looked for only once', async () => {
    const { tool, got } = await fakeAgent({ SendMessage: inTurn(DROP, { task: done('Paid') }) });
    const pause = await run(tool, GO);
    expect((await run(tool, GO, { id: pause.id, state: pause.state })).questions).toEqual(pause.questions);
    expect([got('SendMessage').length, got('ListTasks').length]).toEqual([1, 1]);
    expect(textOf((await run(tool, GO, choosing(pause, 'run-again'))).content)).toBe('Paid');
  });

  test.each([
    ['try-again', 'Paid'],
    ['give-up', 'may still take effect'],
  ])('is not asked about twice if the agent is down when it is to be sent again: %s', async (choice, result) => {
    let isDown = false;
    const refused = new TypeError('fetch failed', { cause: Object.assign(new Error(), { code: 'ECONNREFUSED' }) });
    const { tool } = await fakeAgent(
      { SendMessage: inTurn(DROP, { task: done('Paid') }) },
      { unreachableMs: 50, fetch: (url, init) => (isDown ? Promise.reject(refused) : fetch(url, init)) },
    );
    const doubt = await run(tool, GO);
    isDown = true;
    const absence = await run(tool, GO, choosing(doubt, 'run-again'));
    expect(absence.questions[0].message).toContain('cannot be reached');
    isDown = choice === 'give-up';
    expect(textOf((await run(tool, GO, choosing(absence, choice))).content)).toContain(result);
  });

  test('is withdrawn from a served tool on a cancel', async () => {
    const { tool, got } = await fakeAgent(
      { SendMessage: ({ message }) => (message.parts[0].text === 'Withdrawn.' ? { task: taskIn('WORKING') } : DROP) },
      { extensions: [DEDUPLICATES, serves({ name: 'pay' })], unreachableMs: 0 },
    );
    await cancel(tool, GO, await run(tool, GO).then(({ id, state }) => ({ id, state })));
    expect(new Set(got('SendMessage').map(({ message }) => message.messageId)).size).toBe(1);
    expect(got('CancelTask')).toEqual([{ id: 't' }]);
  });
});

describe('a new request of an agent or a workflow, to an agent that is down', () => {
  async function onHold() {
    let isDown = true;
    const refused = new TypeError('fetch failed', { cause: Object.assign(new Error(), { code: 'ECONNREFUSED' }) });
    const { tool, seen } = await fakeAgent(
      { SendMessage: () => ({ task: done('Paid') }) },
      { unreachableMs: 50, fetch: (url, init) => (isDown ? Promise.reject(refused) : fetch(url, init)) },
    );
    const pause = await run(tool, GO, { depthLeft: 3 });
    expect(pause.questions[0].message).toBe(
      'Other cannot be reached, so the request is on hold. Try again, or give up?',
    );
    isDown = false;
    return { tool, seen, pause };
  }

  test('is asked about, and can be tried again', async () => {
    const { tool, pause } = await onHold();
    expect(textOf((await run(tool, GO, choosing(pause, 'try-again'))).content)).toBe('Paid');
  });

  test('did not run if it is given up, and needs no cancel', async () => {
    const { tool, seen, pause } = await onHold();
    expect(textOf((await run(tool, GO, choosing(pause, 'give-up'))).content)).toContain('This call did not run.');
    await cancel(tool, GO, { state: pause.state });
    expect(seen).toEqual([]);
  });
});

describe('a task under way', () => {
  test('is taken up after a stop with no second message, and cancelled only by a cancel', async () => {
    let task = taskIn('WORKING');
    const { tool, got } = await fakeAgent({ SendMessage: () => ({ task }), GetTask: () => task });
    const stop = new AbortController();
    let state;
    const running = run(tool, GO, { signal: stop.signal, save: (next) => void (state = next) });
    await expect.poll(() => got('GetTask').length, { timeout: 20_000 }).toBeGreaterThan(0);
    stop.abort();
    await expect(running).rejects.toThrow();
    expect(got('CancelTask')).toEqual([]);
    task = done('Paid');
    expect([textOf((await run(tool, GO, { state })).content), got('SendMessage').length]).toEqual(['Paid', 1]);
    await cancel(tool, GO, { state });
    expect(got('CancelTask')).toEqual([{ id: 't' }]);
  });

  test('that is out of reach is asked about, and giving up leaves its cancel pending', async () => {
    const handlers = { SendMessage: () => ({ task: taskIn('WORKING') }), GetTask: () => DROP, CancelTask: () => DROP };
    const { tool } = await fakeAgent(handlers, { unreachableMs: 50 });
    const pause = await run(tool, GO);
    expect(pause.questions[0].message).toContain('cannot be reached');
    expect(await run(tool, GO, choosing(pause, 'give-up'))).toMatchObject({ isError: true, cancelPending: true });
    handlers.GetTask = () => done('Paid');
    expect(textOf((await run(tool, GO, choosing(pause, 'try-again'))).content)).toBe('Paid');
  });
});

/** One entry of the call, with no `run` around it to sit out a wait. */
const enter = (tool, changes = {}) =>
  tool.call(GO, {
    id: 'call',
    signal: new AbortController().signal,
    answers: {},
    history: [],
    attachments: [],
    save: async () => {},
    emit() {},
    ...changes,
  });

describe('an agent that keeps its tasks in memory', () => {
  const extensions = [{ uri: VOLATILE_DEDUPLICATION_EXTENSION }];

  test('is not sent a request again unasked', async () => {
    const { tool, got } = await fakeAgent({ SendMessage: inTurn(DROP, { task: done('Paid') }) }, { extensions });
    expect((await run(tool, GO)).questions).toMatchObject([{ interrupted: true }]);
    expect(got('SendMessage')).toHaveLength(1);
  });

  test('and has forgotten the task is asked about, and running again starts over', async () => {
    const { tool, got } = await fakeAgent(
      {
        SendMessage: inTurn({ task: taskIn('WORKING') }, { task: done('Paid') }),
        GetTask: () => ({ code: -32001, message: 'Gone.' }),
      },
      { extensions },
    );
    const pause = await run(tool, GO);
    expect([pause.questions[0].interrupted, got('SendMessage').length]).toEqual([true, 1]);
    expect(textOf((await run(tool, GO, choosing(pause, 'already-happened'))).content)).toContain('took effect');
    expect(textOf((await run(tool, GO, choosing(pause, 'run-again'))).content)).toBe('Paid');
    expect(got('SendMessage').map(({ message }) => message.taskId)).toEqual([undefined, undefined]);
  });
});

describe('an agent that falls silent', () => {
  const options = { streaming: true, unreachableMs: 100 };
  const opening = [{ task: taskIn('WORKING') }, NEVER];

  test.each([
    ['in mid-task', opening, [], 'cannot be reached'],
    ['before it answers, and de-duplicates', NEVER, [DEDUPLICATES], 'cannot be reached'],
    ['before it answers', NEVER, [], 'may or may not'],
  ])('and is frozen %s is asked about', async (_, stream, extensions, expected) => {
    const handlers = { SendStreamingMessage: () => stream, GetTask: () => NEVER, ListTasks: () => NEVER };
    const { tool, got } = await fakeAgent(handlers, { ...options, extensions });
    expect((await run(tool, GO)).questions[0].message).toContain(expected);
    expect(got('SendStreamingMessage')).toHaveLength(1);
  });

  test('but still shows its task is waited for', async () => {
    const working = Array.from({ length: 5 }, () => taskIn('WORKING'));
    const handlers = { SendStreamingMessage: () => opening, GetTask: inTurn(...working, done('Paid')) };
    const { tool } = await fakeAgent(handlers, options);
    expect(textOf((await run(tool, GO)).content)).toBe('Paid');
  });

  test("does not hold back a sibling's question, if it can be sent the message again", async () => {
    const handlers = { SendStreamingMessage: () => NEVER, GetTask: () => NEVER };
    const { tool } = await fakeAgent(handlers, { streaming: true, extensions: [DEDUPLICATES] });
    const stop = new AbortController();
    const save = async (_state, how) => how?.waiting && stop.abort(stopError('yield'));
    await expect(enter(tool, { signal: stop.signal, save })).rejects.toMatchObject({ reason: 'yield' });
  });
});

describe('a task that waits', () => {
  const waiting = (inMs: number) => ({
    metadata: { [TOOL_EXTENSION]: { waiting: { until: new Date(Date.now() + inMs).toISOString() } } },
  });
  const sleeps = (inMs: number) => taskIn('WORKING', [{ text: 'Waiting.' }], waiting(inMs));

  test('is polled with backoff, at least once a minute, and holds no stream', async () => {
    let task = sleeps(30 * 86_400_000);
    const handlers = { SendStreamingMessage: () => [{ task }, NEVER], GetTask: () => task };
    const { tool, got } = await fakeAgent(handlers, { streaming: true });
    const delays = [];
    let pause;
    while (delays.length < 8) {
      pause = await enter(tool, { state: pause?.state });
      expect(pause.questions).toEqual([]);
      delays.push(pause.retryAfterMs / 1000);
    }
    expect(delays).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
    task = sleeps(20_000);
    expect((await enter(tool, { state: pause.state })).retryAfterMs).toBeLessThan(21_000);
    task = done('Woke');
    expect(textOf((await enter(tool, { state: pause.state })).content)).toBe('Woke');
    expect([got('SendStreamingMessage').length, got('SubscribeToTask')]).toEqual([1, []]);
  });

  test('beside a question does not offer to yield while it looks, which would hide the question', async () => {
    const task = taskIn('INPUT_REQUIRED', [questionsPart([approval])], waiting(2000));
    const save = vi.fn();
    const savesAtEachLook = [];
    const { tool } = await fakeAgent({
      SendMessage: () => ({ task }),
      GetTask: () => (savesAtEachLook.push(save.mock.calls.length), task),
    });
    const { state, questions } = await enter(tool);
    expect((await enter(tool, { state, save })).questions).toEqual(questions);
    expect(savesAtEachLook).toEqual([0]);
  });

  test('beside a question keeps asking, also through an outage, until it has gone on by itself', async () => {
    let task = taskIn('INPUT_REQUIRED', [questionsPart([approval])], waiting(2000));
    const { tool } = await fakeAgent({ SendMessage: () => ({ task }), GetTask: () => task });
    const { state, questions } = await enter(tool);
    const stillAsks = { questions, retryAfterMs: expect.any(Number) };
    expect(await enter(tool, { state })).toMatchObject(stillAsks);
    task = DROP;
    expect(await enter(tool, { state })).toMatchObject(stillAsks);
    task = done('Signed in');
    expect(textOf((await enter(tool, { state })).content)).toBe('Signed in');
  });
});

test('an answer asks for no history, and the state holds a question once', async () => {
  const { tool, got } = await fakeAgent({ SendMessage: inTurn({ task: asks() }, { task: done('Paid') }) });
  const pause = await run(tool, GO);
  expect(JSON.stringify(pause.state.questions).match(/Charge\?/g)).toHaveLength(1);
  await run(tool, GO, answering(pause, { action: 'accept' }));
  expect(got('SendMessage').map(({ configuration }) => configuration.historyLength)).toEqual([0, 0]);
});

describe('people', () => {
  const alice = { caller: { id: 'alice' }, conversationId: 'chat' };
  const scopes = [
    alice,
    { ...alice, tenant: 'acme' },
    { ...alice, endUser: 'acme' },
    { ...alice, caller: { id: 'bob' } },
  ];
  async function messagesTo(extensions, given) {
    const handlers = { SendMessage: () => ({ task: done('Hi') }) };
    const { tool, got } = await fakeAgent(handlers, { extensions, keepContext: true });
    for (const scope of given) await enter(tool, scope);
    return got('SendMessage').map(({ message }) => message);
  }
  const endUserIn = ({ metadata }) => metadata?.[TOOL_EXTENSION].endUser;

  test('get an opaque id and a context each, and the same again', async () => {
    const messages = await messagesTo([serves({ name: 'notes' })], [...scopes, alice]);
    expect(new Set(messages.map(endUserIn)).size).toBe(scopes.length);
    expect(new Set(messages.map(({ contextId }) => contextId)).size).toBe(scopes.length);
    expect(JSON.stringify(messages)).not.toMatch(/alice|acme/);
  });

  test('have another id at each agent, and none at one that is not ours or when nobody is known', async () => {
    const [first, nobody] = await messagesTo([serves({ name: 'notes' })], [alice, {}]);
    const [second] = await messagesTo([serves({ name: 'notes' })], [alice]);
    const [foreign] = await messagesTo([], [alice]);
    expect(endUserIn(first)).not.toBe(endUserIn(second));
    expect([endUserIn(nobody), foreign.metadata]).toEqual([undefined, undefined]);
  });
});

test('former names come from the option and the card, and `skill` may be one', async () => {
  const extensions = [serves({ name: 'pay', formerNames: ['charge'] })];
  const toolWith = async (options) => (await fakeAgent({}, { extensions, ...options })).tool;
  expect((await toolWith({ formerNames: ['bank'] })).formerNames).toEqual(['bank', 'charge']);
  expect((await toolWith({ name: 'mine' })).formerNames).toBeUndefined();
  expect((await toolWith({ skill: 'charge' })).name).toBe('charge');
  await expect(toolWith({ formerNames: 'bank' })).rejects.toMatchObject({ code: 'invalid-option' });
});

describe("other vendors' agents", () => {
  const thought = { text: 'Let me think.', metadata: { adk_thought: true } };
  const confirm = (id: string) => ({
    data: { id, name: 'adk_request_confirmation', args: { originalFunctionCall: { name: 'pay', args: { to: id } } } },
    metadata: { adk_type: 'function_call' },
  });

  test('an answer that stands only in the history is the result', async () => {
    const history = [{ messageId: 'm', role: 'ROLE_AGENT', parts: [{ text: 'Four' }] }];
    const { tool } = await fakeAgent({
      SendMessage: () => ({ task: taskIn('COMPLETED') }),
      GetTask: () => ({ ...taskIn('COMPLETED'), history }),
    });
    expect(textOf((await run(tool, GO)).content)).toBe('Four');
  });

  test("ADK's confirmations are approvals, answered together, and its thoughts are no part of the result", async () => {
    const end = { ...taskIn('COMPLETED'), artifacts: [{ artifactId: 'a', parts: [thought, { text: 'Paid' }] }] };
    const { tool, got } = await fakeAgent({
      SendMessage: inTurn({ task: taskIn('INPUT_REQUIRED', [confirm('a'), confirm('b')]) }, { task: end }),
    });
    const first = await run(tool, GO);
    expect(first.questions[0]).toMatchObject({ kind: 'approval', call: { tool: 'pay', input: { to: 'a' } } });
    const second = await run(tool, GO, answering(first, { action: 'accept' }));
    expect(second.questions).toEqual(first.questions.slice(1));
    expect(textOf((await run(tool, GO, answering(second, { action: 'decline' }))).content)).toBe('Paid');
    expect(got('SendMessage')[1].message.parts).toMatchObject([
      { data: { id: 'a', response: { confirmed: true } }, metadata: { adk_type: 'function_response' } },
      { data: { id: 'b', response: { confirmed: false } } },
    ]);
  });

  test('a question that is only data of an unknown form shows that data', async () => {
    const { tool } = await fakeAgent({
      SendMessage: () => ({ task: taskIn('INPUT_REQUIRED', [{ data: { pick: 1 } }]) }),
    });
    expect((await run(tool, GO)).questions[0].message).toContain('{"pick":1}');
  });
});

describe('an agent with approvers', () => {
  test('may offer edits and cannot name an audience, and is not told who answered', async () => {
    const question = { ...approval, call: { tool: 'charge', input: { sum: 5 } }, editable: ['sum'], audience: 'boss' };
    const end = { ...done('Paid'), metadata: { [TOOL_EXTENSION]: { note: 'It was changed.' } } };
    const { tool, got } = await fakeAgent({ SendMessage: inTurn({ task: asks(question) }, { task: end }) });
    const pause = await run(tool, GO);
    expect(pause.questions[0]).not.toHaveProperty('audience');
    const { note } = await run(tool, GO, answering(pause, { action: 'accept', edits: { sum: 2 }, by: 'ada' }));
    expect(got('SendMessage')[1].message.parts[0].data.answers).toEqual({ q: { action: 'accept', edits: { sum: 2 } } });
    expect(note).toBe('It was changed.');
  });

  test('is polled while it waits for one of them, and nobody here is asked', async () => {
    const task = taskIn('AUTH_REQUIRED', [{ text: 'A manager decides.' }], {
      metadata: { [TOOL_EXTENSION]: { waiting: {} } },
    });
    const { tool } = await fakeAgent({ SendMessage: () => ({ task }) });
    expect(await enter(tool)).toMatchObject({ questions: [], retryAfterMs: 1000 });
  });
});

test('the pieces of a text keep their citations when they are joined', async () => {
  const cited = (text: string, title: string) => ({ text, metadata: { [TOOL_EXTENSION]: { citations: [{ title }] } } });
  const parts = [{ text: 'a' }, cited('b', 'One'), cited('c', 'Two')];
  const task = { ...taskIn('COMPLETED'), artifacts: [{ artifactId: 'a', parts }] };
  const { tool } = await fakeAgent({ SendMessage: () => ({ task }) });
  expect((await run(tool, GO)).content).toEqual([
    { type: 'text', text: 'abc', citations: [{ title: 'One' }, { title: 'Two' }] },
  ]);
});
