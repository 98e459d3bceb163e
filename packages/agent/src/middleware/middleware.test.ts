import { createQuestion, defineTool, errorResult, FerruleError, run, textOf } from '@ferrule/core';
import { crashAtEverySave, scriptedModel } from '@ferrule/core/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { checkOutput, createAgent } from '../index.ts';

const go = { message: 'go' };
const tool = (name, work, more) => defineTool({ name, description: '', run: work, ...more });
const report = ({ messages }) => textOf(messages.at(-1).content[0].content);
const paying = (pay, middleware) =>
  createAgent({
    name: 'lead',
    description: '',
    tools: [pay],
    middleware,
    model: scriptedModel([{ name: 'pay', input: { amount: 500 } }, report]),
  });
const saying = (script, more) => createAgent({ name: 'lead', description: '', model: scriptedModel(script), ...more });
const answering = ({ id, state, questions }, answer) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', ...answer } },
});
const said = (result) => textOf(result.content);

test('the first stands outermost, and all get the app', async () => {
  const order = [];
  const logging = (name) => ({
    model: async (request, next, { app }) => (order.push(`${name} model ${app.user}`), next(request)),
    tool: async (call, next, { app }) => (order.push(`${name} tool ${app.user}`), next(call)),
  });
  const save = vi.fn();
  await run(
    paying(
      tool('pay', (_input, { app }) => app.user.length),
      [logging('a'), logging('b')],
    ),
    go,
    { app: { user: 'u-77' }, save },
  );
  expect(order.slice(0, 4)).toEqual(['a model u-77', 'b model u-77', 'a tool u-77', 'b tool u-77']);
  expect(JSON.stringify(save.mock.calls)).not.toContain('u-77');
});

test('a request that middleware sends again is free of what the model changed in it', async () => {
  const seen = [];
  const model = {
    async generate(request) {
      seen.push((request.system += ' Please.'));
      return { message: { role: 'assistant', content: [{ type: 'text', text: 'ok' }] } };
    },
  };
  const twice = { model: async (request, next) => (await next(request), next(request)) };
  await run(saying([], { model, instructions: 'Be brief.', middleware: [twice] }), go);
  expect(seen).toEqual(['Be brief. Please.', 'Be brief. Please.']);
});

describe('tool middleware', () => {
  test('stands outside approval, and the input that it first let through is the one that runs', async () => {
    await crashAtEverySave(() => {
      const [paid, shown] = [[], []];
      let stamp = 0;
      const stamping = { tool: (call, next) => next({ ...call, input: { ...call.input, stamp: stamp++ } }) };
      return {
        input: go,
        createTool: () =>
          paying(
            tool('pay', (input) => paid.push(input), { approval: true }),
            [stamping],
          ),
        onQuestion: ({ kind, call }) =>
          kind === 'approval'
            ? (shown.push(call.input), { action: 'accept' })
            : { action: 'accept', value: { choice: paid.length > 0 ? 'already-happened' : 'run-again' } },
        check: () => expect([paid.length, paid]).toEqual([1, shown]),
      };
    });
  });

  test('sees an edited input before it runs', async () => {
    const pay = vi.fn(({ amount }) => `paid ${amount}`);
    const cap = { tool: (call, next) => (call.input.amount > 1000 ? errorResult('Over the cap.') : next(call)) };
    const lead = paying(
      tool('pay', pay, { input: z.object({ amount: z.number() }), approval: { editable: ['amount'] } }),
      [cap],
    );
    const pause = await run(lead, go);
    expect([said(await run(lead, go, answering(pause, { edits: { amount: 5000 } }))), pay.mock.calls]).toEqual([
      'Over the cap.',
      [],
    ]);
    expect(said(await run(lead, go, answering(pause, { edits: { amount: 200 } })))).toBe(
      'paid 200\nThe approver changed this call before it ran, to: {"amount":200}.',
    );
  });

  test('refusing a call that has begun cancels it, and says so', async () => {
    const onCancel = vi.fn();
    let isBlocked = false;
    const pay = tool('pay', (_input, { ask }) => ask('Which card?', 'held'), { cancel: onCancel });
    const lead = paying(pay, [{ tool: (call, next) => (isBlocked ? errorResult('Not on this plan.') : next(call)) }]);
    const pause = await run(lead, go);
    isBlocked = true;
    expect(said(await run(lead, go, answering(pause)))).toMatch(
      /^Not on this plan\.\nThis call had begun, and may or may not/,
    );
    expect(onCancel.mock.calls.map(([, { state }]) => state)).toEqual(['held']);
  });

  const asking = {
    tool: (call, next, { state, answers }) =>
      answers[state]
        ? next(call)
        : ((question) => ({ type: 'pause', questions: [question], state: question.id }))(
            createQuestion({ kind: 'input', message: 'Why?', path: [call.name] }),
          ),
  };

  test('may ask before the tool begins, and keeps its answer', async () => {
    const onQuestion = vi.fn(() => ({ action: 'accept' }));
    const pay = tool('pay', (_input, { answer, ask }) => (answer ? 'paid' : ask('Which card?')), { approval: true });
    expect(said(await run(paying(pay, [asking]), go, { onQuestion }))).toBe('paid');
    expect(onQuestion.mock.calls.map(([{ message }]) => message)).toEqual(['Why?', 'Allow pay to run?', 'Which card?']);
  });

  test('may not pause after that', async () => {
    const pay = tool('pay', (_input, { ask }) => ask('Which card?'));
    expect(said(await run(paying(pay, [asking]), go, answering(await run(paying(pay), go))))).toContain(
      'may pause only before the tool begins',
    );
  });

  test('cannot run a tool twice', async () => {
    const pay = vi.fn();
    expect(
      said(await run(paying(tool('pay', pay), [{ tool: (call, next) => next(call).then(() => next(call)) }]), go)),
    ).toContain('once');
    expect(pay).toHaveBeenCalledOnce();
  });
});

describe('guards', () => {
  test('a checked reply is what is shown and stored', async () => {
    const deltas = [];
    const split = {
      message: { role: 'assistant', content: ['4111 1111 ', '1111 1111'].map((text) => ({ type: 'text', text })) },
    };
    const lead = saying([split], { middleware: [checkOutput((text) => text.replaceAll(/(\d{4} ?){4}/g, '[card]'))] });
    const result = await run(lead, go, { onEvent: (event) => event.type === 'text-delta' && deltas.push(event.text) });
    expect([said(result), deltas]).toEqual(['[card]', ['[card]']]);
  });

  test("a guard's refusal is the result, in its own words, and nothing streams", async () => {
    const onEvent = vi.fn();
    const lead = saying(['secret plan'], {
      middleware: [checkOutput(() => Promise.reject(new FerruleError('refusal', 'I cannot discuss that.')))],
    });
    expect(await run(lead, go, { onEvent })).toMatchObject(errorResult('I cannot discuss that.'));
    expect(JSON.stringify(onEvent.mock.calls)).not.toContain('secret');
  });

  test("a provider's refusal stays an exception", async () => {
    const lead = saying([() => Promise.reject(new FerruleError('refusal', 'policy 17'))], {
      middleware: [{ model: (request, next) => next(request) }],
    });
    await expect(run(lead, go)).rejects.toThrow('policy 17');
  });

  test.each([[{ tools() {} }], [() => {}], [{ model: 'gpt' }]])('%o is no middleware', (entry) => {
    expect(() => saying([], { middleware: [entry] })).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('money', () => {
  const spending = (name, content) => ({
    name,
    generate: async () => ({ message: { role: 'assistant', content }, usage: { inputTokens: 10, outputTokens: 0 } }),
  });
  const price = ({ inputTokens }, model) => inputTokens * { big: 0.01, small: 0.001 }[model];
  const aide = createAgent({ name: 'aide', description: '', model: spending('small', [{ type: 'text', text: 'ok' }]) });
  const lead = (more) =>
    createAgent({
      name: 'lead',
      description: '',
      tools: [aide],
      model: spending('big', [{ type: 'tool-call', id: 'c', name: 'aide', input: go }]),
      price,
      ...more,
    });

  test('cost is summed over sub-agents, each by its own model, and the limit ends the run', async () => {
    const result = await run(lead({ limits: { cost: 0.215 } }), go);
    expect([said(result), result.usage.inputTokens]).toEqual(['lead stopped at its limit of 0.215 in cost.', 40]);
    expect(result.usage.cost).toBeCloseTo(0.22);
  });

  test('a limit that cannot be kept is not passed over', async () => {
    expect(() => lead({ price: undefined, limits: { cost: 1 } })).toThrow('needs `price`');
    await expect(run(lead({ price: () => undefined, limits: { cost: 1 } }), go)).rejects.toThrow('no price for "big"');
  });
});
