import { expect, test } from 'vitest';
import { anthropic, bedrock, gemini, ollama, openai, openaiCompatible } from '../adapters.ts';
import { messages, sse, stub, tool } from '../fixtures/provider.ts';

const candidate = (finishReason, text = 'Half', more = {}) => ({
  candidates: [{ content: { parts: [{ text }] }, finishReason, ...more }],
});
const incomplete = (reason) => ({ output: [], status: 'incomplete', incomplete_details: { reason } });
const choice = (finish_reason, content = 'Half', more = {}) => ({
  choices: [{ message: { content }, finish_reason, ...more }],
});
const generate = (adapter, replies) =>
  stub(adapter, replies, { limits: { retries: 0 } }).model.generate({ messages, tools: [tool('pay')] });

test.each([
  [
    'invalid-output',
    anthropic,
    { content: [{ type: 'tool_use', id: 'a', name: 'pay', input: {} }], stop_reason: 'schema_enforcement_failed' },
  ],
  ['invalid-output', anthropic, { content: [], stop_reason: 'from_next_year' }],
  ['refusal', gemini, candidate('MODEL_ARMOR')],
  ['refusal', gemini, candidate('ESCALATION')],
  ['refusal', gemini, candidate('LANGUAGE')],
  ['invalid-output', gemini, candidate('CONTINUATION')],
  ['invalid-output', gemini, candidate('OTHER')],
  ['invalid-output', openai, incomplete('reasoning_deadline_exceeded')],
  ['invalid-output', openai, incomplete('max_messages')],
  ['invalid-output', openai, { output: [], status: 'cancelled' }],
  ['invalid-output', openai, { output: [{ type: 'mcp_approval_request', id: 'a' }], status: 'completed' }],
  ['invalid-output', openaiCompatible, choice('insufficient_system_resource')],
  ['invalid-output', openaiCompatible, choice('coined', '')],
  ['refusal', openaiCompatible, choice('SAFETY')],
  ['refusal', openaiCompatible, choice('MODEL_ARMOR')],
  ['refusal', openaiCompatible, choice('content_filtered')],
  ['refusal', openaiCompatible, choice('content_filter: PROHIBITED_CONTENT')],
  ['refusal', openaiCompatible, choice('stop', 'Half', { native_finish_reason: 'refusal' })],
  ['invalid-output', openaiCompatible, choice('schema_enforcement_failed')],
  ['invalid-output', openaiCompatible, choice('function_call_filter: MALFORMED_FUNCTION_CALL')],
  ['invalid-output', openaiCompatible, choice('stop', '', { native_finish_reason: 'MALFORMED_FUNCTION_CALL' })],
  ['invalid-output', openaiCompatible, choice('stop', 'Let me look.', { native_finish_reason: 'pause_turn' })],
  ['broken-stream', openaiCompatible, sse('[DONE]')],
  ['invalid-output', ollama, { message: { content: '' }, done: true, done_reason: 'load' }],
  ['invalid-output', ollama, { message: { content: 'Half' }, done: true, done_reason: 'abort' }],
  ['invalid-output', bedrock, { output: { message: { content: [] } }, stopReason: 'from_next_year' }],
])('reply %# fails with %s', async (code, adapter, reply) => {
  await expect(generate(adapter, [reply])).rejects.toMatchObject({ code });
});

test("a compatible server's own word for the end keeps the reply", async () => {
  expect(await generate(openaiCompatible, [choice('coined')])).toMatchObject({ finishReason: 'other' });
});

test.each([
  ['stop', 'end_turn'],
  ['stop', 'coined'],
  ['length', 'MAX_TOKENS'],
])("a gateway's plain stop is %s when the vendor said %s", async (finishReason, native_finish_reason) => {
  const reply = choice('stop', 'Half', { native_finish_reason });
  expect(await generate(openaiCompatible, [reply])).toMatchObject({ finishReason });
});

const search = { type: 'server_tool_use', id: 's1', name: 'web_search', input: { query: 'Oslo' } };
const usage = { input_tokens: 3, output_tokens: 2 };

test.each([[[{ type: 'text', text: 'Let me look.' }, search]], [[search]]])(
  'a paused reply is sent back and finished',
  async (content) => {
    const done = { content: [{ type: 'text', text: 'Cold.' }], stop_reason: 'end_turn', usage };
    const { model, sent } = stub(anthropic, [{ content, stop_reason: 'pause_turn', usage }, done]);
    const reply = await model.generate({ messages });
    expect(sent[1].body.messages.at(-1)).toEqual({ role: 'assistant', content });
    expect(reply).toMatchObject({ finishReason: 'stop', usage: { inputTokens: 6, outputTokens: 4 } });
    expect(reply.message.content).toHaveLength(content.length + 1);
  },
);

test('a reply that pauses for ever meets a limit', async () => {
  const replies = Array.from({ length: 30 }, () => ({ content: [search], stop_reason: 'pause_turn' }));
  await expect(generate(anthropic, replies)).rejects.toMatchObject({ code: 'limit' });
});

test("Gemini's continuation goes on by its token", async () => {
  const { model, sent } = stub(gemini, [
    candidate('CONTINUATION', 'Hal', { continuationToken: 'dG9r' }),
    candidate('STOP', 'f'),
  ]);
  expect((await model.generate({ messages })).message.content).toEqual([{ type: 'text', text: 'Half' }]);
  expect(sent[1].body).toEqual({ ...sent[0].body, continuationToken: 'dG9r' });
});
