import { textOf } from '@ferrule/core';
import { describe, expect, test } from 'vitest';
import { callsOf, tool, user } from '../src/fixtures/provider.ts';
import { modelFromName } from '../src/index.ts';

// Only variables made for this suite are read, so a key that happens to be set is never spent.
const names = (process.env.FERRULE_LIVE_MODELS ?? '').split(',').filter(Boolean);

const weather = {
  ...tool('weather.current', { properties: { city: { type: 'string', pattern: '\\S' } }, required: ['city'] }),
  description: 'The current temperature in a city',
};
const awkward = tool('files/search', {
  properties: { paths: { type: 'array' }, scopes: { type: 'array' } },
  anyOf: [{ required: ['paths'] }, { required: ['scopes'] }],
});

test('FERRULE_LIVE_MODELS names a model, such as anthropic:claude-sonnet-5', () => expect(names).not.toEqual([]));

describe.each(names)('%s', (name) => {
  const prefix = `FERRULE_LIVE_${name.split(':')[0].toUpperCase().replace('-', '_')}`;
  const model = modelFromName(name, { apiKey: process.env[`${prefix}_KEY`], baseUrl: process.env[`${prefix}_URL`] });

  test('streams text and counts tokens', async () => {
    let streamed = '';
    const reply = await model.generate({
      messages: [user('What is the capital of France?')],
      onDelta: ({ type, text }) => (streamed += type === 'text-delta' ? text : ''),
    });
    expect(streamed).toContain('Paris');
    expect(reply.usage.outputTokens).toBeGreaterThan(0);
  });

  test('takes awkward tools, calls in parallel, and accepts its own turn back', async () => {
    const tools = [weather, awkward];
    const messages = [user('Look up the temperature in Paris and in Rome, both at once.')];
    const reply = await model.generate({ messages, tools, toolChoice: 'required' });
    expect(callsOf(reply)).toContainEqual(expect.objectContaining({ type: 'tool-call', name: 'weather.current' }));
    const content = callsOf(reply).map(({ id }) => ({
      type: 'tool-result',
      id,
      name: weather.name,
      content: [{ type: 'json', value: { celsius: 17 } }],
    }));
    const answer = await model.generate({
      messages: [...messages, reply.message, { role: 'tool', content }],
      tools,
      toolChoice: 'none',
    });
    expect(textOf(answer.message.content)).toContain('17');
  });

  test('gives structured output', async () => {
    const outputSchema = { type: 'object', properties: { sum: { type: 'number' } }, required: ['sum'] };
    const reply = await model.generate({ messages: [user('Add 2 and 3.')], outputSchema });
    expect(JSON.parse(textOf(reply.message.content))).toEqual({ sum: 5 });
  });

  test('stops in mid-stream', async () => {
    const stop = new AbortController();
    const reply = model.generate({
      messages: [user('Count to 300.')],
      signal: stop.signal,
      onDelta: () => stop.abort('enough'),
    });
    await expect(reply).rejects.toBe('enough');
  });
});
