import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { cancel, defineTool, FerruleError, run, textOf } from '../index.ts';

const accept = (pause, value) => ({
  id: pause.id,
  state: pause.state,
  answers: { [pause.questions[0].id]: { action: 'accept', value } },
});

function charging(options = {}) {
  const charge = vi.fn(() => 'charged');
  return {
    charge,
    tool: defineTool({
      name: 'charge',
      description: '',
      input: z.object({ amount: z.number() }),
      run: charge,
      ...options,
    }),
  };
}

describe('arguments and results', () => {
  const jsonSchema = { type: 'object', properties: { amount: { type: 'number' } }, required: ['amount'] };
  test.each([
    ['zod', z.object({ amount: z.number() })],
    ['valibot', v.object({ amount: v.number() })],
    ['JSON Schema', jsonSchema],
  ])('%s refuses a wrong argument by name, before anyone is asked', async (_name, input) => {
    const { tool, charge } = charging({ input, approval: true });
    const result = await run(tool, { amount: 'ten' });
    expect(result.isError).toBe(true);
    expect(textOf(result.content)).toMatch(/Invalid arguments for charge: amount/);
    expect(charge).not.toHaveBeenCalled();
  });

  test('run gets the parsed input, and models see what the schema takes in', async () => {
    const tool = defineTool({
      name: 't',
      description: '',
      input: z.object({ n: z.number().default(2) }),
      run: ({ n }) => ({ n, at: new Date(0) }),
    });
    expect(tool.inputSchema).toEqual({ type: 'object', properties: { n: { type: 'number', default: 2 } } });
    expect((await run(tool, {})).content).toEqual([{ type: 'json', value: { n: 2, at: '1970-01-01T00:00:00.000Z' } }]);
  });

  test('a result that breaks the output schema is thrown', async () => {
    await expect(run(charging({ output: z.object({}) }).tool, { amount: 1 })).rejects.toMatchObject({
      code: 'invalid-output',
    });
  });
});

describe('approval', () => {
  test('shows the exact call, and asks the same question until it is answered', async () => {
    const { tool, charge } = charging({ approval: true });
    const pause = await run(tool, { amount: 5 });
    expect(pause.questions).toMatchObject([
      { kind: 'approval', path: ['charge'], call: { tool: 'charge', input: { amount: 5 } } },
    ]);
    expect(await run(tool, { amount: 5 }, { id: pause.id, state: pause.state })).toEqual(pause);
    expect(charge).not.toHaveBeenCalled();
    expect(textOf((await run(tool, { amount: 5 }, accept(pause))).content)).toBe('charged');
  });

  test('covers no other input, tool or asking', async () => {
    const { tool, charge } = charging({ approval: true });
    const first = await run(tool, { amount: 5 });
    const second = await run(tool, { amount: 5 });
    expect((await run(tool, { amount: 500 }, accept(first))).type).toBe('pause');
    expect(
      (await run(charging({ approval: true, name: 'refund', run: charge }).tool, { amount: 5 }, accept(first))).type,
    ).toBe('pause');
    expect((await run(tool, { amount: 5 }, { ...accept(first), state: second.state })).questions).toEqual(
      second.questions,
    );
    expect(charge).not.toHaveBeenCalled();
  });

  test.each(['decline', 'cancel'])('%s gives an error result and runs nothing', async (action) => {
    const { tool, charge } = charging({ approval: ({ amount }) => amount > 10 });
    expect((await run(tool, { amount: 11 }, { onQuestion: () => ({ action }) })).isError).toBe(true);
    expect(charge).not.toHaveBeenCalled();
    expect((await run(tool, { amount: 9 })).type).toBe('result');
  });

  test.each([true, undefined, { action: 'yes' }])('%j is no answer', async (answer) => {
    await expect(
      run(charging({ approval: true }).tool, { amount: 1 }, { onQuestion: () => answer }),
    ).rejects.toMatchObject({ code: 'invalid-answer' });
  });
});

describe('after a crash', () => {
  async function interrupted(options) {
    const made = charging(options);
    let state;
    await run(made.tool, { amount: 5 }, { save: (saved) => void (state = saved) });
    return { ...made, again: await run(made.tool, { amount: 5 }, { state }) };
  }

  test.each([
    [{ choice: 'run-again' }, 2, undefined],
    [{ choice: 'already-happened' }, 1, undefined],
    [{ choice: 'give-up' }, 1, true],
    [undefined, 1, true],
  ])('it asks, and %j makes %i charges', async (value, charges, isError) => {
    const { tool, charge, again } = await interrupted();
    expect(charge).toHaveBeenCalledTimes(1);
    expect((await run(tool, { amount: 5 }, accept(again, value))).isError).toBe(isError);
    expect(charge).toHaveBeenCalledTimes(charges);
  });

  test('"run again" delivered again after a second crash asks anew', async () => {
    const { tool, charge, again } = await interrupted();
    const resume = accept(again, { choice: 'run-again' });
    let state;
    await run(tool, { amount: 5 }, { ...resume, save: (saved) => void (state = saved) });
    expect((await run(tool, { amount: 5 }, { ...resume, state })).questions[0].id).not.toBe(again.questions[0].id);
    expect(charge).toHaveBeenCalledTimes(2);
  });

  test('a later round is guarded too, and runs again with its own answer', async () => {
    const seen = [];
    const tool = defineTool({
      name: 'ship',
      description: '',
      run: (_input, { answer, ask }) => (answer ? seen.push(answer.value) : ask('Where?')),
    });
    let state;
    await run(tool, {}, { ...accept(await run(tool, {}), 'Oslo'), save: (saved) => void (state = saved) });
    const doubt = await run(tool, {}, { state });
    expect(seen).toEqual(['Oslo']);
    await run(tool, {}, accept(doubt, { choice: 'run-again' }));
    expect(seen).toEqual(['Oslo', 'Oslo']);
  });

  test('a tool that was only waiting goes on unasked, however often it is cut off', async () => {
    const tool = defineTool({
      name: 'poll',
      description: '',
      run: (_input, { state, save }) => state ?? save('job-1', { waiting: true }),
    });
    let state;
    const save = (saved) => void (state = saved);
    await run(tool, {}, { save });
    for (let i = 0; i < 2; i++) expect(textOf((await run(tool, {}, { state, save })).content)).toBe('job-1');
  });

  test('an unknown outcome asks too', async () => {
    const { tool } = charging({ run: () => Promise.reject(new FerruleError('outcome-unknown', 'lost')) });
    expect((await run(tool, { amount: 1 })).questions[0].message).toContain('may or may not');
  });

  test('nothing runs when "started" cannot be stored', async () => {
    const { tool, charge } = charging();
    await expect(run(tool, { amount: 1 }, { save: () => Promise.reject(new Error('disk full')) })).rejects.toThrow(
      'disk full',
    );
    expect(charge).not.toHaveBeenCalled();
  });

  test('state of a newer version or another kind is refused', async () => {
    const { tool, again } = await interrupted();
    await expect(run(tool, { amount: 5 }, { state: { ...again.state, version: 2 } })).rejects.toThrow(
      'Upgrade Ferrule',
    );
    await expect(run(tool, { amount: 5 }, { state: 'x' })).rejects.toMatchObject({ code: 'invalid-state' });
  });
});

describe('questions', () => {
  const form = z.object({ airport: z.string().length(3).default('SFO') });
  const asking = (options) =>
    defineTool({
      name: 'fly',
      description: '',
      run: (_input, { answer, ask }) => answer?.value ?? ask({ message: 'From?', schema: form }, 'hold-7'),
      ...options,
    });

  test('an answer is checked, and defaults fill its gaps', async () => {
    const pause = await run(asking(), {});
    await expect(run(asking(), {}, accept(pause, { airport: 7 }))).rejects.toThrow('airport must be string');
    expect((await run(asking(), {}, accept(pause))).content[0].value).toEqual({ airport: 'SFO' });
  });

  test('cancel reaches the hook with the state that the tool saved', async () => {
    const hook = vi.fn();
    const tool = asking({ cancel: hook, approval: true });
    const approval = await run(tool, {});
    await cancel(tool, {}, approval);
    expect(hook).not.toHaveBeenCalled();
    await cancel(tool, {}, await run(tool, {}, accept(approval)));
    expect(hook.mock.calls[0][1]).toMatchObject({ id: approval.id, state: 'hold-7' });
  });

  test('the value of an auth answer is never stored', async () => {
    const tool = defineTool({
      name: 'in',
      description: '',
      run: (_input, { answer, ask }) => answer?.value ?? ask({ kind: 'auth', message: 'Sign in' }),
    });
    const save = vi.fn();
    expect(
      textOf((await run(tool, {}, { save, onQuestion: () => ({ action: 'accept', value: 'hunter2' }) })).content),
    ).toBe('hunter2');
    expect(JSON.stringify(save.mock.calls)).not.toContain('hunter2');
  });
});

test.each([{ type: 'object' }, z.object({ ids: z.any() })])(
  'a function that changes its input is still asked about after a crash',
  async (input) => {
    const send = vi.fn(({ ids }) => {
      ids.pop();
      throw new Error('crash');
    });
    const tool = defineTool({ name: 'send', description: '', input, approval: () => false, run: send });
    let state;
    const given = { ids: [1, 2] };
    await expect(run(tool, given, { save: (next) => void (state = next) })).rejects.toThrow('crash');
    expect(given).toEqual({ ids: [1, 2] });
    expect((await run(tool, { ids: [1, 2] }, { state })).questions[0].message).toContain('interrupted');
    expect(send).toHaveBeenCalledOnce();
  },
);

test('a result that is not JSON does not read as a failed action', async () => {
  await expect(run(charging({ run: () => ({ row: 1n }) }).tool, { amount: 1 })).rejects.toMatchObject({
    code: 'invalid-output',
    message: expect.stringContaining('charge ran'),
  });
});

test('a tool that outlives its run can no longer save', async () => {
  const stop = new AbortController();
  const save = vi.fn();
  let context;
  const tool = {
    name: 'late',
    call: async (_input, given) => ((context = given), stop.abort(), new Promise(() => {})),
  };
  await expect(run(tool, {}, { signal: stop.signal, save })).rejects.toThrow('aborted');
  await expect(context.save('stale')).rejects.toThrow('shutdown');
  expect(save).not.toHaveBeenCalled();
});

test('arguments are checked against an inputSchema that stands alone', async () => {
  const inputSchema = { type: 'object', properties: { n: { type: 'number' } } };
  const tool = defineTool({ name: 'count', description: '', inputSchema, run: () => 'ran' });
  expect(await run(tool, { n: 'one' })).toMatchObject({ isError: true });
  expect(textOf((await run(tool, { n: 1 })).content)).toBe('ran');
});

test('a word for `approval` is refused at once', () => {
  expect(() => defineTool({ name: 'pay', description: '', approval: 'always', run() {} })).toThrow('`approval` must');
});
