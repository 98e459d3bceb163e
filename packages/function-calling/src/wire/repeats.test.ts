import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anthropic, openai, openaiCompatible } from '../adapters.ts';
import { callsOf, chatChunk, messages, sse, stub, tool } from '../fixtures/provider.ts';
import { joinArguments } from './repeats.ts';

const named = (text, id = 'c1', index = 0) => ({ index, id, function: { name: 'pay', arguments: text } });
const more = (text) => ({ index: 0, function: { arguments: text } });
const WHOLE = '{"sum":40}';

async function inputsOf(reply, adapter = openaiCompatible) {
  const calls = callsOf(await stub(adapter, [reply]).model.generate({ messages, tools: [tool('pay')] }));
  return calls.map((call) => call.input ?? 'invalid');
}
const streamed = (pieces) => inputsOf(sse(...pieces.map((piece) => chatChunk({ tool_calls: [piece] })), '[DONE]'));

test.each([
  ['in pieces, then whole', [named(''), more('{"sum"'), more(':40}'), named(WHOLE)]],
  ['whole again under another index', [named(WHOLE), named(WHOLE, 'c1', 1)]],
  ['whole again with no id', [named(WHOLE), named('{ "sum": 40 }', null)]],
  ['twice in pieces', [named('{"sum"'), more(':40}'), named(''), more('{"sum"'), more(':40}')]],
  ['as a placeholder first', [named('{}'), more(WHOLE)]],
  ['as a placeholder, then with its name', [named('{}'), named(WHOLE)]],
  ['as a placeholder, then in pieces', [named({}), more('{"sum"'), more(':40}')]],
  ['with a placeholder last', [named(WHOLE), named('{}')]],
  ['as all that there is so far', [named('{"s'), named('{"sum":4'), named(WHOLE)]],
  ['in part, then whole', [named('{"s'), more('um"'), named(WHOLE)]],
])('a call sent %s runs once', async (_, pieces) => {
  expect(await streamed(pieces)).toEqual([{ sum: 40 }]);
});

test.each([`{}${WHOLE}`, WHOLE + WHOLE])('the arguments %s run once in the other formats too', async (text) => {
  const fromClaude = sse(
    { type: 'content_block_start', index: 0, content_block: { type: 'tool_use', id: 'c1', name: 'pay', input: {} } },
    { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: text } },
    { type: 'message_stop' },
  );
  expect(await inputsOf(fromClaude, anthropic)).toEqual([{ sum: 40 }]);
  const output = [{ type: 'function_call', call_id: 'c1', name: 'pay', arguments: text }];
  expect(await inputsOf({ output }, openai)).toEqual([{ sum: 40 }]);
});

test('a whole reply that lists a call twice runs it once', async () => {
  expect(await inputsOf({ choices: [{ message: { tool_calls: [named(WHOLE), named(WHOLE)] } }] })).toHaveLength(1);
  const block = { type: 'tool_use', id: 'c1', name: 'pay', input: { sum: 40 } };
  expect(await inputsOf({ content: [block, block], stop_reason: 'tool_use' }, anthropic)).toHaveLength(1);
});

test('a last chunk that restates the reply adds nothing', async () => {
  const message = { content: 'Paying.', tool_calls: [named(WHOLE)] };
  const reply = sse(chatChunk(message), { choices: [{ message, finish_reason: 'stop' }] });
  const { content } = (await stub(openaiCompatible, [reply]).model.generate({ messages })).message;
  expect(content).toMatchObject([{ text: 'Paying.' }, { input: { sum: 40 } }]);
});

test('calls that differ in id or arguments all run, and pieces that contradict each other do not', async () => {
  expect(await streamed([named(WHOLE), named(WHOLE, 'c2')])).toHaveLength(2);
  expect(await streamed([named(WHOLE), named('{"sum":5}')])).toEqual([{ sum: 40 }, { sum: 5 }]);
  expect(await streamed([named(WHOLE), more('{"sum":5}')])).toEqual(['invalid']);
});

test('arguments that are cut anywhere and sent up to three times read as they were written', async () => {
  const texts = fc
    .dictionary(fc.string(), fc.oneof(fc.string(), fc.integer(), fc.constant({ a: '}{"' })))
    .map((value) => JSON.stringify(value));
  await fc.assert(
    fc.property(texts, fc.nat(), fc.integer({ min: 1, max: 3 }), (text, cut, times) => {
      const pieces = [text.slice(0, cut % text.length), text.slice(cut % text.length)].filter(Boolean);
      expect(joinArguments(Array.from({ length: times }, () => pieces).flat())).toBe(text);
    }),
    { seed: 3 },
  );
});
