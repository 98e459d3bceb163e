import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, defineTool, FerruleError, run, textOf } from '../index.ts';
import { skippingClock } from '../testing/index.ts';

const tool = (work, more) => defineTool({ name: 'pay', description: '', run: work, ...more });
const accept = ({ id, state, questions }, value) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', value } },
});

test.each([
  ['any format', { format: 'anything-else' }, (inner, context) => inner.call({}, context)],
  ['no format, through callTool', { job: 1 }, (inner, context) => callTool(inner, {}, context)],
])(
  'a function that acts and then hands its context to a waiting tool of %s is asked about',
  async (_how, saved, delegate) => {
    const [charge, stop] = [vi.fn(), new AbortController()];
    const inner = {
      name: 'inner',
      call: (_input, { save }) =>
        save(saved, { waiting: true })
          .then(() => stop.abort())
          .then(() => stop.signal.throwIfAborted()),
    };
    const outer = tool((_input, context) => (charge(), delegate(inner, context)));
    let state;
    await expect(run(outer, {}, { signal: stop.signal, save: (next) => void (state = next) })).rejects.toThrow(
      'aborted',
    );
    expect((await run(outer, {}, { state })).questions).toMatchObject([{ interrupted: true }]);
    expect(charge).toHaveBeenCalledOnce();
  },
);

test('a function can say that a state with a format is its own', async () => {
  const poll = tool(
    (_input, { state, save }) => state?.format ?? save({ format: 'job' }, { waiting: true, own: true }),
  );
  let state;
  await run(poll, {}, { save: (next) => void (state = next) });
  expect(textOf((await run(poll, {}, { state })).content)).toBe('job');
});

describe('an absent server', () => {
  const absent = () => Promise.reject(new FerruleError('absent', 'down'));

  test('is waited for with backoff, and the approval stands', async () => {
    const [clock, times, onQuestion] = [skippingClock(new Date(0)), [], vi.fn(() => ({ action: 'accept' }))];
    const pay = tool(() => (times.push(clock.now()) < 6 ? absent() : 'paid'), { approval: true });
    expect(textOf((await run(pay, {}, { clock, onQuestion })).content)).toBe('paid');
    expect([times, onQuestion.mock.calls.length]).toEqual([[0, 250, 500, 750, 1125, 1688], 1]);
  });

  test('is asked about after five minutes, and a call that is given up did not run', async () => {
    const clock = skippingClock(new Date(0));
    const pay = tool(absent);
    const pause = await run(pay, {}, { clock });
    expect([clock.now(), pause.questions[0].message]).toEqual([
      300_000,
      'pay cannot be reached, so this call is on hold. Try again, or give up?',
    ]);
    expect((await run(pay, {}, { ...pause, clock })).questions).toEqual(pause.questions);
    expect(textOf((await run(pay, {}, { ...accept(pause), clock })).content)).toContain('did not run');
    await run(pay, {}, { ...accept(pause, { choice: 'try-again' }), clock });
    expect(clock.now()).toBe(600_000);
  });

  test('does not lose the answer that the round was to get', async () => {
    let isDown = true;
    const ship = tool((_input, { answer, ask }) => {
      if (!answer) return ask('Where?');
      return isDown ? ((isDown = false), absent()) : answer.value;
    });
    expect(
      textOf((await run(ship, {}, { ...accept(await run(ship, {}), 'Oslo'), clock: skippingClock() })).content),
    ).toBe('Oslo');
  });
});

describe('a rule in code', () => {
  const amount = z.object({ n: z.number().refine((n) => n <= 100, 'too much') });
  const asking = (schema, more) =>
    tool((_input, { answer, ask }) => answer?.value ?? ask({ message: 'How much?', schema }), more);

  test('holds for an answer, in another process too', async () => {
    const deploy = () => asking(amount, { answerSchemas: { amount } });
    const again = await run(deploy(), {}, accept(await run(deploy(), {}), { n: 1_000_000 }));
    expect(again.questions[0].message).toBe('That answer does not fit: n: too much.\nHow much?');
    expect((await run(deploy(), {}, accept(again, { n: 5 }))).content[0].value).toEqual({ n: 5 });
  });

  test.each([amount, z.array(z.string().superRefine(() => {})), z.string().pipe(z.email())])(
    'is refused with advice if it would be lost',
    async (schema) => {
      await expect(run(asking(schema), {})).rejects.toThrow('answerSchemas');
    },
  );

  test('is not seen in built-in rules', async () => {
    expect((await run(asking(z.object({ n: z.number().max(100), mail: z.email() })), {})).type).toBe('pause');
  });
});

test('a stored call that a changed schema refuses says whether it had begun', async () => {
  const stricter = tool(() => 'paid', { approval: true, input: z.object({ note: z.string() }) });
  const { state } = await run(
    tool(() => 'paid', { approval: true }),
    {},
  );
  expect(textOf((await run(stricter, {}, { state })).content)).toMatch(/no longer takes.*This call did not run\.$/);
});

test('a wait of thirty days does not overflow its timer', async () => {
  vi.useFakeTimers();
  const work = vi.fn(
    (_input, { state }) => state ?? { type: 'pause', questions: [], state: 'woke', retryAfterMs: 30 * 86_400_000 },
  );
  const running = run(tool(work), {});
  await vi.advanceTimersByTimeAsync(29 * 86_400_000);
  expect(work).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(86_400_000);
  vi.useRealTimers();
  expect(textOf((await running).content)).toBe('woke');
});
