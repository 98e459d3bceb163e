import { defineTool, run } from '@ferrule/core';
import { expect, test } from 'vitest';
import { createAgent } from '../index.ts';

const go = { message: 'go' };
const said = (role, text) => ({ role, content: [{ type: 'text', text }] });
const file = (name) => ({ type: 'file', name, mediaType: 'image/png', base64: 'AA==' });
const isMarked = (node) => Object.hasOwn(node, Symbol.for('ferrule.immutable'));

/** An agent whose model calls its one tool `count` times, one after another. */
function agentOf(count, work, options) {
  let step = -1;
  async function generate() {
    if (++step === count) return { message: said('assistant', 'done') };
    const call = { type: 'tool-call', id: `call_${step}`, name: 'look', input: { step } };
    return { message: { role: 'assistant', content: [call] } };
  }
  const tools = [defineTool({ name: 'look', description: '', run: work })];
  return createAgent({ name: 'lead', description: '', model: { generate }, tools, ...options });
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

test('calls still get a file whose message was compacted away, and a resumed run does not take it in again', async () => {
  const [sent, seen, saves] = [[], [], []];
  function look({ step }, { attachments, answer, ask }) {
    if (step === 0) sent.push([file('receipt')]);
    if (step === 4 && !answer) return ask('Go on?');
    seen.push(attachments.map(({ name }) => name).join());
    return 'word '.repeat(400);
  }
  const agent = agentOf(6, look, { compaction: { maxTokens: 2500 } });
  const options = { steering: async () => sent, save: (state) => void saves.push(state) };
  const { state, questions } = await run(agent, go, options);
  expect(JSON.stringify(state.steps)).not.toContain('receipt');

  const answers = { [questions[0].id]: { action: 'accept', value: 'yes' } };
  saves.length = 0;
  await run(agent, go, { ...options, state, answers, attachments: [file('receipt')] });
  expect(seen).toEqual(['', 'receipt', 'receipt', 'receipt', 'receipt', 'receipt']);
  expect(JSON.stringify(saves.map(({ steps }) => steps))).not.toContain('receipt');
});
