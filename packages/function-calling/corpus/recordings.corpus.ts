import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsOf, messages, stub } from '../src/fixtures/provider.ts';
import { ADAPTERS, readLines, recordings, repliesOf, respond } from './data.ts';

// Model-labelled: taken from the recordings by a separate reader, which shares no code with the adapters.
const expected = new Map(
  readLines('expected.jsonl', new URL(import.meta.url)).map(({ file, replies }) => [file, replies]),
);
const SPLITS = [
  [Infinity],
  [1],
  [2],
  [7],
  ...(await fc.sample(fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 5 }), { seed: 6, numRuns: 12 })),
];

async function outcomeOf(api, response) {
  let streamed = '';
  const onDelta = ({ type, text }) => (streamed += type === 'text-delta' ? text : '');
  const reply = await stub(ADAPTERS[api], [response], { limits: { retries: 0 } })
    .model.generate({ messages, onDelta })
    .catch((error) => error);
  if (reply instanceof Error) return { summary: { error: reply.code } };
  const text = reply.message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  expect(streamed).toBe(text);
  const calls = callsOf(reply).map((call) => [call.name, call.type === 'tool-call' ? call.input : 'invalid']);
  return {
    summary: { calls, textLength: text.length },
    detail: JSON.stringify(reply).replace(/"call_[\da-f]{24}"/g, '"made here"'),
  };
}

test('every recording has an expected outcome', () => {
  expect(new Set(expected.keys())).toEqual(new Set(recordings.map(({ file }) => file)));
});

test.each(recordings)('$file reads the same however its bytes are split', async (recording) => {
  const summaries = [];
  for (const reply of repliesOf(recording)) {
    const whole = await outcomeOf(recording.api, respond(reply));
    for (const sizes of SPLITS) expect(await outcomeOf(recording.api, respond(reply, sizes))).toEqual(whole);
    summaries.push(whole.summary);
  }
  expect(summaries).toEqual(expected.get(recording.file));
});

test.each(recordings)('$file never gives a wrong call when it is cut short', async (recording) => {
  for (const [index, reply] of repliesOf(recording).entries()) {
    for (let share = 1; share < 40; share++) {
      const bytes = reply.bytes.subarray(0, Math.floor((reply.bytes.length * share) / 40));
      const { summary } = await outcomeOf(recording.api, respond({ ...reply, bytes }));
      if (!summary.error) expect(summary).toEqual(expected.get(recording.file)[index]);
      else if (reply.status === 200)
        expect(['broken-stream', expected.get(recording.file)[index].error]).toContain(summary.error);
    }
  }
});
