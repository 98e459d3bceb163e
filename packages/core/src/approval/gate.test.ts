import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineTool, requireApproval, run, textOf } from '../index.ts';
import { crashAtEverySave, skippingClock } from '../testing/index.ts';

const order = { order: 'A' };
const answering = ({ id, state, questions }, answer) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', ...answer } },
});

function refunds(amount, approval = true, paid = vi.fn(() => 'paid')) {
  const input = z.object({ order: z.string(), amount });
  return {
    paid,
    refund: defineTool({ name: 'refund', description: '', input, approval, run: (given) => paid(given) }),
  };
}

describe('the question shows what will run', () => {
  const shapes = { itself: (tool) => tool(true), 'a wrapper': (tool) => requireApproval(tool(false)) };
  test.each(Object.keys(shapes))(
    'with defaults, when %s asks; and a changed default needs a new approval',
    async (shape) => {
      const paid = vi.fn();
      const deploy = (amount) =>
        shapes[shape]((approval) => refunds(z.number().default(amount), approval, paid).refund);
      const first = await run(deploy(500), order);
      expect(first.questions[0].call.input).toEqual({ order: 'A', amount: 500 });
      const second = await run(deploy(5000), order, answering(first));
      expect([second.questions[0].call.input.amount, paid.mock.calls]).toEqual([5000, []]);
      await run(deploy(5000), order, answering(second));
      expect(paid.mock.calls).toEqual([[{ order: 'A', amount: 5000 }]]);
    },
  );

  test.each([Math.random, () => performance.now()])('a default that changes by the moment is held', async (draw) => {
    const { refund, paid } = refunds(z.number().default(() => draw()));
    const pause = await run(refund, order);
    expect((await run(refund, order, pause)).questions).toEqual(pause.questions);
    await run(refund, order, answering(pause));
    expect(paid.mock.calls).toEqual([[pause.questions[0].call.input]]);
  });

  test('a call that is under way keeps its approved input, and its answer, when the default changes', async () => {
    const deploy = (amount) =>
      defineTool({
        name: 'refund',
        description: '',
        input: z.object({ order: z.string(), amount: z.number().default(amount) }),
        approval: true,
        run: (input, { answer, ask }) => (answer ? `${input.amount} to ${answer.value}` : ask('To whom?')),
      });
    const asked = await run(deploy(500), order, answering(await run(deploy(500), order)));
    expect(textOf((await run(deploy(5000), order, answering(asked, { value: 'Ada' }))).content)).toBe('500 to Ada');
  });

  test('a value with no JSON form is shown as it was sent', async () => {
    const { refund, paid } = refunds(z.string().transform(BigInt));
    const pause = await run(refund, { order: 'A', amount: '12' });
    await run(refund, { order: 'A', amount: '12' }, answering(pause));
    expect([pause.questions[0].call.input.amount, paid.mock.calls[0][0].amount]).toEqual(['12', 12n]);
  });

  test('an approval from before defaults were shown is asked again', async () => {
    const { refund, paid } = refunds(z.number().default(500));
    const call = { tool: 'refund', input: order };
    const question = { id: 'q', kind: 'approval', message: '', path: ['refund'], call };
    const state = { format: 'approval', version: 1, call, question };
    expect(
      (await run(refund, order, { state, answers: { q: { action: 'accept' } } })).questions[0].call.input.amount,
    ).toBe(500);
    expect(paid).not.toHaveBeenCalled();
  });
});

describe('edits', () => {
  const call = { order: 'A', amount: 500 };
  const editable = (more) =>
    refunds(
      z
        .number()
        .max(9000)
        .refine((n) => n !== 13, 'unlucky'),
      { editable: ['amount'], ...more },
    );

  test('the edited input runs once, whatever crashes, and the result says so', async () => {
    await crashAtEverySave(() => {
      const paid = vi.fn(() => 'paid');
      return {
        input: call,
        createTool: () => refunds(z.number(), { editable: ['amount'] }, paid).refund,
        onQuestion: ({ interrupted }) =>
          interrupted
            ? { action: 'accept', value: { choice: paid.mock.calls.length > 0 ? 'already-happened' : 'run-again' } }
            : { action: 'accept', edits: { amount: 200 } },
        check({ result }) {
          expect(paid.mock.calls).toEqual([[{ order: 'A', amount: 200 }]]);
          expect(result.note).toContain('{"amount":200}');
        },
      };
    });
  });

  test.each([
    [{ order: 'B' }, 'order cannot be changed (only amount can)'],
    [{ amount: 'all' }, 'amount must be number'],
    [{ amount: 1e6 }, 'amount must be <= 9000'],
    ['less', 'must be an object'],
  ])('%j is refused', async (edits, problem) => {
    const { refund } = editable();
    await expect(run(refund, call, answering(await run(refund, call), { edits }))).rejects.toThrow(problem);
  });

  test('none is ignored in silence where none is allowed', async () => {
    const { refund } = refunds(z.number());
    await expect(run(refund, call, answering(await run(refund, call), { edits: { amount: 1 } }))).rejects.toThrow(
      'no field can',
    );
  });

  test('one that breaks a refinement is asked again', async () => {
    const { refund, paid } = editable();
    const again = await run(refund, call, answering(await run(refund, call), { edits: { amount: 13 } }));
    expect([again.questions[0].message, paid.mock.calls]).toEqual([expect.stringContaining('unlucky'), []]);
  });

  test('one that is for another audience to decide goes to them', async () => {
    const { refund, paid } = editable({ audience: ({ amount }) => (amount > 1000 ? 'director' : 'manager') });
    const first = await run(refund, call);
    const second = await run(refund, call, answering(first, { edits: { amount: 2000 } }));
    expect([first, second].map(({ questions: [{ audience, call: shown }] }) => [audience, shown.input.amount])).toEqual(
      [
        ['manager', 500],
        ['director', 2000],
      ],
    );
    await run(refund, call, answering(second));
    expect(paid.mock.calls).toEqual([[{ order: 'A', amount: 2000 }]]);
  });

  test('they hold if the approval is then taken away', async () => {
    const { refund, paid } = editable();
    await run(
      refunds(z.number(), false, paid).refund,
      call,
      answering(await run(refund, call), { edits: { amount: 200 } }),
    );
    expect(paid.mock.calls).toEqual([[{ order: 'A', amount: 200 }]]);
  });
});

describe('audience and expiry', () => {
  const call = { order: 'A', amount: 1 };

  test('where nothing can route the question, the call fails', async () => {
    const { refund } = refunds(z.number(), { audience: 'manager' });
    await expect(run(refund, call, { host: { waitUpToMs: 0, routesAudiences: false } })).rejects.toMatchObject({
      code: 'unroutable',
    });
  });

  test('no wrapper can answer for the audience', async () => {
    const { refund, paid } = refunds(z.number(), { audience: 'manager' });
    const eager = {
      ...refund,
      async call(input, context) {
        const { state, answers } = answering(await refund.call(input, context));
        return refund.call(input, { ...context, state, answers });
      },
    };
    expect([(await run(eager, call)).type, paid.mock.calls]).toEqual(['pause', []]);
  });

  test('an answer that comes too late is an expiry', async () => {
    const clock = skippingClock(new Date(0));
    const { refund, paid } = refunds(z.number(), { expiresInMs: 1000 });
    const pause = await run(refund, call, { clock });
    expect(pause.questions[0].expiresAt).toBe('1970-01-01T00:00:01.000Z');
    clock.skip(1000);
    const result = await run(refund, call, { ...answering(pause), clock });
    expect([result.declined, textOf(result.content), paid.mock.calls]).toEqual([
      true,
      expect.stringContaining('in time'),
      [],
    ]);
  });

  test('a reason for declining is passed on', async () => {
    const { refund } = refunds(z.number(), { audience: 'manager' });
    const result = await run(refund, call, { onQuestion: () => ({ action: 'decline', reason: 'Past 30 days' }) });
    expect(textOf(result.content)).toContain(
      '(manager) declined this call of refund, so it did not run. Their reason: "Past 30 days".',
    );
  });
});
