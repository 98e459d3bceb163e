import { run } from '@ferrule/core';
import { expect, test } from 'vitest';
import { defineWorkflow } from './index.ts';

async function orderOf(options) {
  const order = [];
  const workflow = defineWorkflow({
    name: 'flow',
    description: '',
    async run(_input, flow) {
      await flow.step('first', () => void order.push('first'));
      await flow.step('second', () => void order.push('second'), options);
    },
  });
  async function save({ steps }) {
    await new Promise(setImmediate);
    order.push(steps.flat().map(({ phase }) => phase));
  }
  await run(workflow, {}, { save });
  return order;
}

test.each([{}, { repeatable: true }])(
  'one save holds a result and the next step, which waits for it: %o',
  async (options) => {
    expect(await orderOf(options)).toEqual([['open'], 'first', ['done', 'open'], 'second', ['done', 'done']]);
  },
);

test('a result that cannot be saved fails the run, and no later step starts', async () => {
  let hasStarted = false;
  const workflow = defineWorkflow({
    name: 'flow',
    description: '',
    async run({ goesOn }, flow) {
      await flow.step('first', () => 1);
      if (goesOn) await flow.step('second', () => (hasStarted = true), { repeatable: true });
    },
  });
  async function save({ steps }) {
    if (steps[0][0].phase === 'done') throw new Error('disk full');
  }
  for (const goesOn of [false, true]) await expect(run(workflow, { goesOn }, { save })).rejects.toThrow('disk full');
  expect(hasStarted).toBe(false);
});
