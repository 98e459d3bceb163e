import { defineTool, FerruleError, run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createAgent } from '../index.ts';

const go = { message: 'go' };
const spec = (name) => ({ name, description: '', inputSchema: {} });
const agent = (tools, script, limits) =>
  createAgent({ name: 'lead', description: '', tools, limits, model: scriptedModel([...script, 'done']) });
const together = (tools, limits) => agent(tools, [tools.map(({ name }) => ({ name, input: go }))], limits);
const accept = () => ({ action: 'accept' });
const never = () => new Promise(() => {});

function fakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

const withFixedId = (name, act) => ({
  ...spec(name),
  call: async (_input, { answers }) =>
    answers.q
      ? (act(), { type: 'result', content: [] })
      : { type: 'pause', state: 1, questions: [{ id: 'q', kind: 'approval', message: '', path: [name] }] },
});

test('one answer never approves two calls, even of tools that reuse an id', async () => {
  const [act, onQuestion] = [vi.fn(), vi.fn(accept)];
  const tools = [withFixedId('pay', act), withFixedId('tip', act)];
  await expect(run(together(tools), go, { onQuestion })).rejects.toThrow('Use createQuestion');
  expect(act).not.toHaveBeenCalled();
  await run(agent(tools, [{ name: 'pay' }, { name: 'tip' }]), go, { onQuestion });
  expect([act.mock.calls.length, onQuestion.mock.calls.length]).toEqual([2, 2]);
});

test('a function that acts and then hands its context to a slow agent is not made to yield, and so to act again', async () => {
  fakeTimers();
  const act = vi.fn();
  const slow = agent([], [() => new Promise((resolve) => setTimeout(resolve, 3000, 'thought'))]);
  const wrapper = defineTool({ ...spec('wrapper'), run: (_input, context) => (act(), slow.call(go, context)) });
  const pay = defineTool({ ...spec('pay'), approval: true, run: () => 'paid' });
  const running = run(together([wrapper, pay]), go, { onQuestion: accept });
  await vi.runAllTimersAsync();
  expect((await running).content).toEqual([{ type: 'text', text: 'done' }]);
  expect(act).toHaveBeenCalledOnce();
});

test('a cancel that hangs does not keep a run from ending at its limit', async () => {
  fakeTimers();
  const running = run(together([{ ...spec('job'), call: never, cancel: never }], { timeMs: 50 }), go);
  await vi.runAllTimersAsync();
  expect(await running).toMatchObject({ isError: true, cancelPending: true });
});

test('invoke cancels what an exception leaves behind, unless its caller keeps the state', async () => {
  const given = vi.fn();
  const form = defineTool({ ...spec('form'), run: (_input, { ask }) => ask('Well?', 'held'), cancel: given });
  const onQuestion = () => Promise.reject(new FerruleError('unavailable', 'Nobody is there.'));
  await expect(together([form]).invoke(go, { onQuestion, save() {} })).rejects.toThrow('Nobody');
  expect(given).not.toHaveBeenCalled();
  await expect(together([form]).invoke(go, { onQuestion })).rejects.toThrow('Nobody');
  expect(given.mock.calls.map(([, { state }]) => state)).toEqual(['held']);
});
