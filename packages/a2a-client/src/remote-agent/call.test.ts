import { questionsPart } from '@ferrule/a2a-protocol';
import { cancel, run, textOf } from '@ferrule/core';
import { describe, expect, test, vi } from 'vitest';
import { answering, choosing, DEDUPLICATES, done, DROP, fakeAgent, GO, serves, taskIn } from '../fixtures/remote.ts';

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
