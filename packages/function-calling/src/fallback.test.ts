import { FerruleError } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { anthropic } from './adapters.ts';
import { fallback } from './fallback.ts';
import { messages, stub, tool, user } from './fixtures/provider.ts';
import { promptedTools } from './prompted/prompted-tools.ts';

const failing = (code, text) => ({
  name: 'first',
  async generate({ onDelta }) {
    if (text) onDelta({ type: 'text-delta', text });
    throw new FerruleError(code, 'No.');
  },
});

test.each(['overloaded', 'rate-limit', 'quota', 'timeout', 'unavailable', 'broken-stream'])(
  '%s moves on',
  async (code) => {
    expect(await fallback([failing(code), scriptedModel(['ok'])]).generate({ messages })).toMatchObject({
      model: 'scripted',
    });
  },
);

test.each(['invalid-request', 'refusal', 'authentication', 'context-overflow'])('%s does not', async (code) => {
  await expect(fallback([failing(code), scriptedModel(['ok'])]).generate({ messages })).rejects.toMatchObject({ code });
});

test("the last model's error is thrown, and an abort tries no further model", async () => {
  await expect(fallback([failing('timeout'), failing('quota')]).generate({ messages })).rejects.toMatchObject({
    code: 'quota',
  });
  const signal = AbortSignal.abort('stop');
  await expect(fallback([failing('timeout'), failing('quota')]).generate({ messages, signal })).rejects.toBe('stop');
});

test.each([(model) => model, promptedTools])('text already sent is taken back', async (wrap) => {
  const deltas = [];
  const model = wrap(fallback([failing('broken-stream', 'Half'), scriptedModel(['Whole'])]));
  const { message } = await model.generate({
    messages,
    tools: [tool('a')],
    onDelta: ({ type, text }) => deltas.push(text || type),
  });
  expect(deltas).toEqual(['Half', 'reset', 'Whole']);
  expect(message.content).toEqual([{ type: 'text', text: 'Whole' }]);
});

test('each model gets only the reasoning that it signed', async () => {
  const thought = (signature) => ({
    content: [
      { type: 'thinking', thinking: 'Hm', signature },
      { type: 'text', text: 'ok' },
    ],
  });
  const busy = () => Response.json({}, { status: 529 });
  const first = stub(anthropic, [thought('by-first'), busy(), busy()], { limits: { retries: 0 } });
  const second = stub(anthropic, [thought('by-second')]);
  const model = fallback([first.model, second.model]);
  const history = [...messages];
  for (let step = 0; step < 3; step++)
    history.push((await model.generate({ messages: history })).message, user('Go on'));
  const signatures = ({ sent }) => JSON.stringify(sent.at(-1).body).match(/by-\w+/g);
  expect([signatures(first), signatures(second)]).toEqual([['by-first'], ['by-second']]);
});

test('the window is the smallest, and an empty list is refused', () => {
  expect(
    fallback([{ ...failing(), contextWindow: 9 }, failing(), { ...failing(), contextWindow: 5 }]).contextWindow,
  ).toBe(5);
  expect(() => fallback([])).toThrow('one model or more');
});
