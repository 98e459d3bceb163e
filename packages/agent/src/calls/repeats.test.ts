import { defineTool, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { createAgent } from '../index.ts';

function looping(results, limits, inputOf = () => ({ a: 1, b: 2 })) {
  let calls = 0;
  const model = scriptedModel(() => (calls < results.length ? { name: 'look', input: inputOf(calls) } : 'done'));
  const look = defineTool({ name: 'look', description: '', run: () => results[calls++] });
  const noticed = () =>
    model.requests.slice(1).map(({ messages }) => textOf(messages.at(-1).content[0].content).includes('same call'));
  return {
    noticed,
    running: run(createAgent({ name: 'lead', description: '', model, tools: [look], limits }), { message: 'go' }),
  };
}

test('a model is told when a call and its result repeat, and may go on polling', async () => {
  const { noticed, running } = looping(['busy', 'busy', 'busy', 'ready', 'busy']);
  expect(textOf((await running).content)).toBe('done');
  expect(noticed()).toEqual([false, true, true, false, true]);
});

test('another input is no repeat', async () => {
  const { noticed, running } = looping(['none', 'none'], { repeats: 0 }, (page) => ({ page }));
  expect([textOf((await running).content), noticed()]).toEqual(['done', [false, false]]);
});

test('`limits.repeats` ends the run with the reason', async () => {
  const { noticed, running } = looping(Array(15).fill('same'), { repeats: 2 });
  expect(await running).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('limit of 2 repeats: it kept making the same call') }],
  });
  expect(noticed()).toHaveLength(3);
});
