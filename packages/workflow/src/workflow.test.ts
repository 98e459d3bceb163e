import { cancel, defineTool, errorResult, FerruleError, requireApproval, run, stopReason, textOf } from '@ferrule/core';
import { crashAtEverySave, skippingClock } from '@ferrule/core/testing';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineWorkflow } from './index.ts';

const DAY = 86_400_000;
const workflow = (body, more) =>
  defineWorkflow({ name: 'job', description: '', run: (input, flow) => body(flow, input), ...more });
const tool = (name, work, more) => defineTool({ name, description: '', run: work, ...more });
const accept = () => ({ action: 'accept' });
/** As a server runs it: each wait is returned. */
const host = { waitUpToMs: 0, routesAudiences: true };
const stored = (value) => JSON.parse(JSON.stringify(value));
const resume = ({ id, state, questions }, answer = accept()) => ({
  id,
  state: stored(state),
  answers: questions[0] ? { [questions[0].id]: answer } : {},
});
const holding = (onCancel, more) =>
  tool('hold', (_input, { ask }) => ask('Well?', 'held'), { cancel: onCancel, ...more });

describe('steps', () => {
  test('each runs once, however often the function does', async () => {
    const [label, entries] = [vi.fn(({ id }) => ({ id })), vi.fn()];
    const refund = tool('refund', ({ amount }) => ({ paid: amount }), { approval: true });
    const returns = workflow(async (flow) => {
      entries();
      const { id } = await flow.step('label', label);
      await flow.sleep('in transit', 3 * DAY);
      const answer = await flow.ask('inspection', { message: 'Worth?', schema: z.number() });
      return { id, ...(await flow.call('refund', refund, { amount: answer.value })) };
    });
    const clock = skippingClock(new Date(0));
    const asked = [];
    const onQuestion = ({ path }) => (asked.push(path), { action: 'accept', value: 40 });
    expect(await returns.invoke({}, { clock, onQuestion })).toEqual({ id: label.mock.calls[0][0].id, paid: 40 });
    expect([label.mock.calls.length, entries.mock.calls.length, clock.now()]).toEqual([1, 4, 3 * DAY]);
    expect(asked).toEqual([
      ['job', 'inspection'],
      ['job', 'refund'],
    ]);
  });

  test('a pause runs no catch and no finally', async () => {
    const seen = [];
    const job = workflow(async (flow) => {
      try {
        await flow.ask('go', 'Go?');
      } catch {
        seen.push('catch');
      } finally {
        seen.push('finally');
      }
    });
    const pause = await run(job, {});
    expect((await run(job, {}, pause)).questions).toEqual(pause.questions);
    expect(seen).toEqual([]);
    await run(job, {}, resume(pause));
    expect(seen).toEqual(['finally']);
  });

  test('a failure is stored, and thrown the same on each entry', async () => {
    const [failing, caught] = [vi.fn(() => Promise.reject(new FerruleError('quota', 'No labels left.'))), []];
    const job = workflow(async (flow) => {
      await flow.step('label', failing).catch(({ code, message, step }) => caught.push([code, message, step]));
      await flow.ask('go', 'Go?');
    });
    await job.invoke({}, { onQuestion: accept });
    expect(caught).toEqual(Array(2).fill(['quota', 'No labels left.', 'label']));
    expect(failing).toHaveBeenCalledOnce();
  });

  test('retries back off, under one id', async () => {
    const clock = skippingClock(new Date(0));
    const tries = [];
    const flaky = ({ id, attempt }) => (
      tries.push([id, clock.now()]),
      attempt < 4 ? Promise.reject(new Error('busy')) : attempt
    );
    expect(
      await workflow((flow) => flow.step('s', flaky, { repeatable: true, retries: 3 })).invoke({}, { clock }),
    ).toBe(4);
    expect(tries).toEqual([0, 500, 1500, 3500].map((ms) => [tries[0][0], ms]));
    await expect(
      workflow((flow) => flow.step('s', flaky, { repeatable: true, retries: 2 })).invoke({}, { clock }),
    ).rejects.toThrow('busy');
  });

  test('a value that is changed after its step is stored as it was', async () => {
    const job = workflow(async (flow) => {
      const list = await flow.step('list', () => [1]);
      list.push(2);
      await flow.ask('go', 'Go?');
      return list;
    });
    expect(await job.invoke({}, { onQuestion: accept })).toEqual([1, 2]);
  });

  test('a value that looks like an outcome stays a value', async () => {
    const lookalike = { type: 'pause', questions: [], state: 1 };
    expect(await workflow(async (flow) => [await flow.step('s', () => lookalike)]).invoke({})).toEqual([lookalike]);
  });

  test.each([
    [{ at: new Date(0) }, 'at is a Date'],
    [[1n], '[0] is a bigint'],
    [Number.NaN, 'it is NaN'],
    [new Map(), 'it is a Map'],
  ])('a result that is not JSON names its step: %o', async (value, problem) => {
    await expect(workflow((flow) => flow.step('stock', () => value)).invoke({})).rejects.toThrow(
      `The step "stock" ran, but its result is not JSON: ${problem}.`,
    );
  });

  test.each([
    ['"a" is used twice', (flow) => flow.step('a', () => 1).then(() => flow.step('a', () => 2))],
    ['must be `repeatable`', (flow) => flow.step('a', () => 1, { retries: 1 })],
    ['has no option "repeatible"', (flow) => flow.step('a', () => 1, { repeatible: true })],
    ['inside another step', (flow) => flow.step('a', () => flow.sleep('b', 1))],
    ['"late" stands inside', (flow) => flow.step('a', () => Promise.resolve().then(() => flow.ask('late', 'Go?')))],
    ['needs a function', (flow) => flow.map('a', [1])],
    ['Is an await missing?', (flow) => flow.call('a', Promise.resolve(), {})],
    ['milliseconds, or a date', (flow) => flow.sleep('a', '3d')],
    ['needs a name', (flow) => flow.step(() => 1)],
  ])('a misuse cannot be caught: %s', async (message, body) => {
    await expect(workflow((flow) => body(flow).catch(() => 'hidden')).invoke({})).rejects.toThrow(message);
  });

  test('a refinement holds for an answer', async () => {
    const job = workflow(
      async (flow) =>
        (await flow.ask('n', { message: 'How many?', schema: z.number().refine((n) => n <= 100, 'too many') })).value,
    );
    const again = await run(job, {}, resume(await run(job, {}), { action: 'accept', value: 1e6 }));
    expect(again.questions[0].message).toBe('That answer does not fit: too many.\nHow many?');
    expect((await run(job, {}, resume(again, { action: 'accept', value: 7 }))).content[0].value).toBe(7);
  });

  test('a default is held for the whole run', async () => {
    const seen = new Set();
    const input = z.object({ key: z.string().default(() => crypto.randomUUID()) });
    await workflow((flow, { key }) => (seen.add(key), flow.ask('go', 'Go?')), { input }).invoke(
      {},
      { onQuestion: accept },
    );
    expect(seen.size).toBe(1);
  });
});

describe('calls', () => {
  test('an error result is thrown, and uncaught it is the result', async () => {
    const refund = tool('refund', () => 'paid', { approval: true });
    const decline = () => ({ action: 'decline' });
    const catching = workflow((flow) => flow.call('r', refund, {}).catch(({ code }) => code));
    expect(await catching.invoke({}, { onQuestion: decline })).toBe('declined');
    expect(
      await run(
        workflow((flow) =>
          flow.call(
            'r',
            tool('t', () => errorResult('Sold out.')),
            {},
          ),
        ),
        {},
      ),
    ).toEqual(errorResult('Sold out.'));
  });

  test('later entries use the input that first reached the tool', async () => {
    let amount = 5;
    const pay = tool('pay', (input) => input.amount, { approval: true });
    expect(await workflow((flow) => flow.call('p', pay, { amount: amount++ })).invoke({}, { onQuestion: accept })).toBe(
      5,
    );
  });

  test('a cancel reaches an open call, and starts nothing', async () => {
    const [onCancel, later] = [vi.fn(), vi.fn()];
    const inner = workflow((flow) => flow.call('h', holding(onCancel), {}), { name: 'inner' });
    const job = workflow(async (flow) => {
      await flow.step('first', () => 1);
      await flow.call('inner', inner, {});
      await flow.step('later', later);
    });
    await cancel(job, {}, stored(await run(job, {})));
    expect(onCancel.mock.calls.map(([, { state }]) => state)).toEqual(['held']);
    expect(later).not.toHaveBeenCalled();
  });

  test('steps that are open when the function ends are cancelled', async () => {
    const [onCancel, stops] = [vi.fn(), []];
    const slow = ({ signal }) =>
      new Promise((resolve) => (signal.onabort = () => resolve(stops.push(stopReason(signal)))));
    const failing = () => new Promise((_resolve, reject) => setTimeout(reject, 20, new Error('no stock')));
    const job = workflow((flow) =>
      Promise.all([flow.call('h', holding(onCancel), {}), flow.step('slow', slow), flow.step('bad', failing)]),
    );
    await expect(run(job, {})).rejects.toThrow('no stock');
    expect([stops, onCancel.mock.calls.length]).toEqual([['cancel'], 1]);
  });

  test('a cycle ends', async () => {
    const job = workflow((flow) => flow.call('again', job, {}));
    expect(textOf((await run(job, {})).content)).toContain('depth limit');
  });

  test('approval around a workflow holds for invoke too', async () => {
    const act = vi.fn();
    await expect(requireApproval(workflow((flow) => flow.step('a', act))).invoke({})).rejects.toMatchObject({
      code: 'unanswered',
    });
    expect(act).not.toHaveBeenCalled();
  });

  test('a function that acts and then hands its context to a sleeping workflow acts once', async () => {
    const act = vi.fn();
    const sleeper = workflow((flow) => flow.sleep('nap', DAY).then(() => 'rested'));
    const result = await run(
      tool('outer', (_input, context) => (act(), sleeper.call({}, context))),
      {},
      { clock: skippingClock(), host },
    );
    expect([textOf(result.content), act.mock.calls.length]).toEqual(['rested', 1]);
  });
});

describe('waits', () => {
  test('a deadline is stored, and the earliest one wakes the run', async () => {
    const clock = skippingClock(new Date(0));
    const job = workflow((flow) =>
      Promise.all([flow.sleep('long', 30 * DAY), flow.sleep('date', new Date(DAY)), flow.ask('go', 'Go?')]),
    );
    const first = await run(job, {}, { clock, host });
    expect([first.retryAfterMs, first.questions.length]).toEqual([DAY, 1]);
    clock.skip(2 * DAY);
    const second = await run(job, {}, { ...resume(first), clock, host });
    expect([second.retryAfterMs, second.questions]).toEqual([28 * DAY, []]);
  });

  test('a short wait ends while a sibling is still at work', async () => {
    const woke = Promise.withResolvers();
    const job = workflow((flow) =>
      Promise.all([
        flow.sleep('nap', 5).then(() => flow.step('wake', () => woke.resolve())),
        flow.step('busy', () => woke.promise.then(() => 'done')),
      ]),
    );
    expect(await job.invoke({}, { host })).toEqual([null, 'done']);
  });

  test('a question does not wait for a slow repeatable step, which goes on after the answer', async () => {
    const search = vi
      .fn()
      .mockReturnValueOnce(new Promise(() => {}))
      .mockReturnValue('found');
    const job = workflow(
      async (flow) =>
        (await Promise.all([flow.step('search', search, { repeatable: true }), flow.ask('go', 'Go?')]))[0],
    );
    const pause = await run(job, {});
    expect((await run(job, {}, pause)).questions).toEqual(pause.questions);
    expect(search).toHaveBeenCalledOnce();
    expect(textOf((await run(job, {}, resume(pause))).content)).toBe('found');
  });

  test('a question expires', async () => {
    const clock = skippingClock();
    const job = workflow((flow) => flow.ask('go', { message: 'Go?', expiresInMs: DAY }));
    const pause = await run(job, {}, { clock });
    clock.skip(DAY);
    expect((await run(job, {}, { ...resume(pause), clock })).content[0].value).toEqual({
      action: 'decline',
      expired: true,
    });
  });
});

describe('deploys', () => {
  test('an answer is kept for its step while a new one before it waits', async () => {
    const before = workflow(async (flow) => (await flow.ask('go', 'Go?')).value);
    const after = workflow(async (flow) => [
      (await flow.ask('new', 'New?')).value,
      (await flow.ask('go', 'Go?')).value,
    ]);
    const second = await run(after, {}, resume(await run(before, {}), { action: 'accept', value: 'old' }));
    expect(second.questions.map(({ message }) => message)).toEqual(['New?']);
    expect((await run(after, {}, resume(second, { action: 'accept', value: 'new' }))).content[0].value).toEqual([
      'new',
      'old',
    ]);
  });

  test('a renamed step runs again, and its earlier call is cancelled', async () => {
    const onCancel = vi.fn();
    const hold = tool('hold', (_input, { answer, ask }) => (answer ? 'ok' : ask('Well?', 'held')), {
      cancel: onCancel,
    });
    const pause = await run(
      workflow((flow) => flow.call('old', hold, {})),
      {},
    );
    const result = await run(
      workflow((flow) => flow.call('new', hold, {})),
      {},
      { ...resume(pause), onQuestion: accept },
    );
    expect([textOf(result.content), onCancel.mock.calls.length]).toEqual(['ok', 1]);
  });

  test('a step that now calls another tool is refused, unless that has the former name', async () => {
    const pay = (name, formerNames) =>
      workflow((flow) =>
        flow.call(
          'p',
          tool(name, () => 'paid', { approval: true, formerNames }),
          {},
        ),
      );
    const pause = await run(pay('pay'), {});
    await expect(run(pay('charge'), {}, resume(pause))).rejects.toThrow('formerNames');
    expect(textOf((await run(pay('charge', ['pay']), {}, resume(pause))).content)).toBe('paid');
  });
});

describe('map', () => {
  test('keeps its items, its order and its concurrency', async () => {
    let [items, active, most] = [[3, 1, 2, 5], 0, 0];
    const work = async (item) => {
      most = Math.max(most, ++active);
      await new Promise((resolve) => setTimeout(resolve, item));
      active--;
      return item * 2;
    };
    const each = async (item, flow) => {
      const value = await flow.step('double', () => work(item));
      if (item === 2) await flow.ask('go', 'Go?');
      return value;
    };
    const job = workflow((flow) => flow.map('items', items, each, { concurrency: 2 }));
    const pause = await run(job, {});
    expect(pause.questions[0].path).toEqual(['job', 'items[2].go']);
    items = [];
    expect([(await run(job, {}, resume(pause))).content[0].value, most]).toEqual([[6, 2, 4, 10], 2]);
  });

  test('after a failure no further item starts, on any entry', async () => {
    const started = [];
    const each = async (item, flow) => {
      await flow.step('start', () => started.push(item));
      if (item === 0) await flow.step('fail', () => Promise.reject(new Error('bad item')));
      else await flow.step('slow', () => new Promise((resolve) => setTimeout(resolve, 30)));
    };
    const job = workflow(async (flow) => {
      const message = await flow.map('items', [0, 1, 2, 3], each, { concurrency: 2 }).catch((error) => error.message);
      await flow.ask('go', 'Go?');
      return message;
    });
    expect([await job.invoke({}, { onQuestion: accept }), started]).toEqual(['bad item', [0, 1]]);
  });

  test('takes 10,000 items', async () => {
    const items = Array.from({ length: 10_000 }, (_, index) => index);
    const job = workflow((flow) =>
      flow.map('items', items, (item, each) => each.step('s', () => item + 1), { concurrency: 50 }),
    );
    expect(await job.invoke({})).toEqual(items.map((item) => item + 1));
  });
});

const { branches } = fc.letrec((tie) => ({
  branches: fc.array(
    fc.array(fc.oneof({ maxDepth: 2 }, fc.constantFrom('step', 'call', 'ask', 'sleep'), tie('branches')), {
      minLength: 1,
      maxLength: 3,
    }),
    {
      minLength: 1,
      maxLength: 2,
    },
  ),
}));

test('in any workflow, with a crash at any save, no action runs twice or unapproved', async () => {
  await fc.assert(
    fc.asyncProperty(branches, async (shape) => {
      await crashAtEverySave(() => {
        const [ran, approved] = [[], new Set()];
        const expected = new Set();
        const play = (flow, node, name) => {
          if (node === 'ask') return flow.ask(name, 'Go?');
          if (node === 'sleep') return flow.sleep(name, DAY);
          if (!Array.isArray(node)) expected.add(name);
          if (node === 'step') return flow.step(name, () => void ran.push(name));
          if (node === 'call')
            return flow.call(
              name,
              tool(name, () => void ran.push(approved.has(name) ? name : 'unapproved'), { approval: true }),
              {},
            );
          return Promise.all(
            node.map(async (branch, b) => {
              for (const [s, step] of branch.entries()) await play(flow, step, `${name}_${b}_${s}`);
            }),
          );
        };
        return {
          input: {},
          createTool: () => workflow((flow) => play(flow, shape, 'n').then(() => 'done')),
          onQuestion({ kind, call, interrupted }) {
            if (kind === 'approval') approved.add(call.tool);
            return interrupted
              ? { action: 'accept', value: { choice: ran.includes(call.tool) ? 'already-happened' : 'run-again' } }
              : accept();
          },
          check({ result }) {
            expect(textOf(result.content)).toBe('done');
            expect([ran.length, new Set(ran)]).toEqual([expected.size, expected]);
          },
        };
      });
    }),
    { seed: 3, numRuns: 12 },
  );
}, 120_000);
