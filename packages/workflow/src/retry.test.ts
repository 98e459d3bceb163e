import { errorResult, run, textOf } from '@ferrule/core';
import { expect, test, vi } from 'vitest';
import { defineWorkflow } from './index.ts';

const workflow = (body, name = 'job') => defineWorkflow({ name, description: '', run: (_input, flow) => body(flow) });
const host = { waitUpToMs: 0 };
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Fails a run in an outage, and retries it once afterwards. Gives the actions of the retry. */
async function actionsOfRetry(body) {
  let [isDown, actions, state] = [true, [], undefined];
  const works = (name) => () => void actions.push(name);
  const fails = (name) => () => (isDown ? Promise.reject(new Error('down')) : works(name)());
  const job = workflow((flow) => body(flow, { works, fails }));
  const options = { id: 'r', host, save: (next) => void (state = stored(next)) };
  expect(await run(job, {}, options).catch(() => ({ isError: true }))).toMatchObject({ isError: true });
  [isDown, actions] = [false, []];
  const retried = await run(job, {}, { ...options, state, host: { ...host, retries: 1 } });
  expect([retried.type, retried.isError]).toEqual(['result', undefined]);
  return actions.sort((a, b) => a.localeCompare(b));
}

test("only an operator's retry runs the failed step again", async () => {
  const [first, second] = [vi.fn(), vi.fn().mockRejectedValueOnce(new Error('down')).mockReturnValue('ok')];
  const job = workflow((flow) => flow.step('first', first).then(() => flow.step('second', second)));
  let state;
  const options = { id: 'r', save: (next) => void (state = stored(next)) };
  await expect(run(job, {}, { ...options, host })).rejects.toThrow('down');
  await expect(run(job, {}, { ...options, state, host })).rejects.toThrow('down');
  expect(textOf((await run(job, {}, { ...options, state, host: { ...host, retries: 1 } })).content)).toBe('ok');
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 2]);
});

test.each([
  [
    'each failed item of a map',
    (flow, { fails }) => flow.map('m', ['a', 'b'], (item, { step }) => step('s', fails(item))),
  ],
  [
    'the items that a map had not begun',
    (flow, { fails }) => flow.map('m', ['a', 'b'], (item, { step }) => step('s', fails(item)), { concurrency: 1 }),
  ],
  [
    'the failed items of a map in a map',
    (flow, { fails }) =>
      flow.map('m', [['a'], ['b']], (items, { map }) => map('n', items, (item, { step }) => step('s', fails(item)))),
  ],
  [
    'steps that failed side by side',
    ({ step }, { fails }) => Promise.all([step('a', fails('a')), step('b', fails('b'))]),
  ],
  [
    'a step whose error was put in other words',
    ({ step }, { fails, works }) =>
      step('a', fails('a')).then(
        () => step('b', works('b')),
        () => errorResult('Sorry.'),
      ),
  ],
  [
    'the cause of an error that was reported first',
    async ({ map, step }, { fails, works }) => {
      try {
        await map('m', ['a', 'b'], (item, flow) => flow.step('s', fails(item)));
      } catch (cause) {
        await step('report', works('report'));
        throw new Error('Could not ship.', { cause });
      }
    },
  ],
  [
    'no step whose failure the function got past',
    async ({ step }, { fails, works }) => {
      await step('first choice', fails('first choice')).catch(() => step('fallback', works('fallback')));
      await step('a', fails('a'));
      await step('b', works('b'));
    },
  ],
  [
    'only the unfinished steps of a workflow that it called',
    async (flow, { fails, works }) => {
      const inner = workflow(({ step }) => step('pay', works('pay')).then(() => step('a', fails('a'))), 'inner');
      await flow.call('inner', inner, {});
      await flow.step('b', works('b'));
    },
  ],
])('a retry runs %s', async (_what, body) => {
  expect(await actionsOfRetry(body)).toEqual(['a', 'b']);
});

test('a retry holds for a step that a later entry reaches', async () => {
  const ship = vi.fn().mockRejectedValueOnce(new Error('down')).mockReturnValue('shipped');
  let state;
  const options = { id: 'r', host, save: (next) => void (state = stored(next)) };
  await expect(
    run(
      workflow(({ step }) => step('ship', ship)),
      {},
      options,
    ),
  ).rejects.toThrow('down');
  const deployed = workflow(({ ask, step }) => ask('check', 'Go?').then(() => step('ship', ship)));
  const retry = { id: 'r', host: { ...host, retries: 1 } };
  const pause = await run(deployed, {}, { ...retry, state });
  const answers = { [pause.questions[0].id]: { action: 'accept' } };
  expect(textOf((await run(deployed, {}, { ...retry, state: stored(pause.state), answers })).content)).toBe('shipped');
});
