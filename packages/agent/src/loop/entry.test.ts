import { defineTool, run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { createAgent } from '../index.ts';

const go = { message: 'go' };
const said = (role, text) => ({ role, content: [{ type: 'text', text }] });
const file = (name) => ({ type: 'file', name, mediaType: 'image/png', base64: 'AA==' });
const isMarked = (node) => Object.hasOwn(node, Symbol.for('ferrule.immutable'));

/** An agent whose model calls its one tool `count` times, one after another. */
function agentOf(count, work, options) {
  const calls = Array.from({ length: count }, (_, step) => [{ name: 'look', input: { step } }]);
  const tools = [defineTool({ name: 'look', description: '', run: work })];
  return createAgent({ name: 'lead', description: '', model: scriptedModel([...calls, 'done']), tools, ...options });
}

test('a saved state stays as it was while the run goes on', async () => {
  const saves = [];
  await run(
    agentOf(3, () => 'seen'),
    go,
    { save: (state) => void saves.push({ state, text: JSON.stringify(state) }) },
  );
  expect(new Set(saves.map(({ text }) => text)).size).toBe(6);
  for (const { state, text } of saves) expect(JSON.stringify(state)).toBe(text);
});

test.each([
  ['whole', undefined],
  ['compacted', { maxTokens: 500 }],
])('a store can pass over the history in each save, when that is %s', async (_how, compaction) => {
  const history = [said('user', 'Hello'), said('assistant', 'Hello to you')];
  const saves = [];
  const agent = agentOf(4, () => 'word '.repeat(400), { compaction });
  await run(agent, go, { history, save: (state) => void saves.push(state) });
  expect(saves.at(-1).summary !== undefined).toBe(compaction !== undefined);
  for (const { earlier, steps } of saves) expect([earlier, steps, ...steps].every(isMarked)).toBe(true);
  expect(isMarked(history)).toBe(false);
});

test('each call gets the files so far, whatever an earlier call did with its list', async () => {
  const sent = [];
  const seen = [];
  const agent = agentOf(3, ({ step }, { attachments }) => {
    seen.push(attachments.splice(0).map(({ name }) => name));
    if (step === 1) sent.push([file('receipt')]);
  });
  await run(agent, go, { attachments: [file('photo')], steering: async () => sent });
  expect(seen).toEqual([['photo'], ['photo'], ['photo', 'receipt']]);
});
