import { expect, test } from 'vitest';
import { answered, bodyFor, messages, sse, stub, tool } from '../../fixtures/provider.ts';
import { anthropic } from '../../index.ts';

const start = (index, content_block) => ({ type: 'content_block_start', index, content_block });
const delta = (index, fields) => ({ type: 'content_block_delta', index, delta: fields });

test('streams thinking, text and parallel calls, and replays them', async () => {
  const stream = sse(
    { type: 'message_start', message: { content: [], usage: { input_tokens: 2, cache_read_input_tokens: 5 } } },
    start(0, { type: 'thinking', thinking: '' }),
    delta(0, { type: 'thinking_delta', thinking: 'Hm' }),
    delta(0, { type: 'signature_delta', signature: 'sig' }),
    start(1, { type: 'text', text: '' }),
    delta(1, { type: 'text_delta', text: 'Look' }),
    start(2, { type: 'tool_use', id: 't1', name: 'a', input: {} }),
    delta(2, { type: 'input_json_delta', partial_json: '{"n":' }),
    delta(2, { type: 'input_json_delta', partial_json: '1}' }),
    start(3, { type: 'tool_use', id: 't2', name: 'a', input: {} }),
    delta(3, { type: 'input_json_delta', partial_json: '' }),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 8, input_tokens: null } },
  );
  const { model, sent } = stub(anthropic, [stream]);
  const deltas = [];
  const reply = await model.generate({ messages, tools: [tool('a')], onDelta: ({ type }) => deltas.push(type) });
  expect(deltas).toEqual(['reasoning-delta', 'text-delta']);
  expect(reply).toMatchObject({
    finishReason: 'tool-calls',
    usage: { inputTokens: 7, outputTokens: 8, cacheReadTokens: 5 },
  });
  await model.generate({ messages: answered(reply) });
  expect(sent[1].body.messages[1].content).toEqual([
    { type: 'thinking', thinking: 'Hm', signature: 'sig' },
    { type: 'text', text: 'Look' },
    { type: 'tool_use', id: 't1', name: 'a', input: { n: 1 } },
    { type: 'tool_use', id: 't2', name: 'a', input: {} },
  ]);
  expect(sent[1].body.messages[2].content.map((block) => block.tool_use_id)).toEqual(['t1', 't2']);
});

test('an error inside the stream has its code', async () => {
  const stream = sse({ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } });
  await expect(
    stub(anthropic, [stream], { limits: { retries: 0 } }).model.generate({ messages }),
  ).rejects.toMatchObject({ code: 'overloaded' });
});

test.each([
  [{ model: 'claude-sonnet-4-5-20250929' }, 'any'],
  [{ model: 'claude-opus-5' }, 'any'],
  [{ model: 'claude-3-7-sonnet-20250219' }, 'any'],
  [{ model: 'claude-opus-5-5' }, 'auto'],
  [{ model: 'claude-fable-5-1' }, 'auto'],
  [{ providerOptions: { thinking: { type: 'enabled', budget_tokens: 2000 } } }, 'auto'],
])('a required call with %j is sent as %s', async (options, type) => {
  const body = await bodyFor(anthropic, { tools: [tool('a')], toolChoice: 'required' }, options);
  expect(body.tool_choice).toEqual({ type });
  expect(body.system).toBe(type === 'auto' ? 'You must now call one of the tools.' : undefined);
});

test.each(['data:image/png;base64,iVBORw0KGgr/7w==', 'iVBORw0K\r\nGgr/7w==', 'iVBORw0KGgr_7w'])(
  'the image %j goes out in plain base64',
  async (base64) => {
    const content = [{ type: 'file', mediaType: 'image/png', base64 }];
    const body = await bodyFor(anthropic, { messages: [{ role: 'user', content }] });
    expect(body.messages[0].content[0].source.data).toBe('iVBORw0KGgr/7w==');
  },
);
