import { expect, test } from 'vitest';
import { gemini, openai, openaiCompatible } from '../adapters.ts';
import { messages, sse, stub } from '../fixtures/provider.ts';

const failed = (code) =>
  sse({ type: 'response.failed', response: { status: 'failed', error: { code, message: 'No.' } } });
const http = (status, body) => Response.json(body, { status });
const stream = (text) => new Response(text, { headers: { 'content-type': 'text/event-stream' } });

test.each([
  ['refusal', openai, failed('misalignment_policy_violation')],
  ['refusal', openai, failed('bio_policy')],
  ['refusal', openai, http(403, { error: { code: 'misalignment_policy_violation', message: 'No.' } })],
  ['refusal', openaiCompatible, http(400, { error: { message: 'Output blocked by content filtering policy' } })],
  ['refusal', openaiCompatible, http(400, { error: { message: 'Content Exists Risk' } })],
  ['context-overflow', openaiCompatible, http(422, { error: '`inputs` tokens + `max_new_tokens` must be <= 4096.' })],
  ['context-overflow', openaiCompatible, http(400, { error: { message: 'Prompt exceeds max length' } })],
  ['authentication', openaiCompatible, http(400, { error: { message: 'Invalid Authentication' } })],
  ['context-overflow', openaiCompatible, http(400, { error: { message: '`inputs` must have less than 4096 tokens' } })],
  ['context-overflow', openaiCompatible, http(400, { error: { code: 'tokens_limit_reached', message: 'No.' } })],
  ['quota', openaiCompatible, http(400, { error: { type: 'budget_exceeded', message: 'No.' } })],
  ['quota', openaiCompatible, http(403, { error: 'Your team has reached its monthly spending limit.' })],
  ['refusal', openaiCompatible, http(403, { error: { message: 'Your input was flagged.' } })],
  ['refusal', openaiCompatible, http(400, { error: { innererror: { code: 'ResponsibleAIPolicyViolation' } } })],
  ['invalid-request', openai, failed('invalid_image')],
  ['invalid-request', openai, failed('image_too_large')],
  ['context-overflow', openaiCompatible, http(400, { error: { type: 'too_many_prompt_tokens', message: 'No.' } })],
  ['context-overflow', openaiCompatible, http(400, { message: 'Input Tokens Exceeded: too many' })],
  [
    'authentication',
    openaiCompatible,
    http(400, { code: 'invalid-argument', error: 'Incorrect API key provided: x.' }),
  ],
])('failure %# is %s, and is not retried', async (code, adapter, reply) => {
  const { model, sent } = stub(adapter, [reply]);
  await expect(model.generate({ messages })).rejects.toMatchObject({ code, retryable: false });
  expect(sent).toHaveLength(1);
});

test.each([
  [openaiCompatible, 'error: {"code":500,"message":"The slot broke"}\n\ndata: [DONE]\n\n'],
  [openaiCompatible, 'event: error\ndata: The slot broke\n\n'],
  [gemini, '{\n  "error": {\n    "code": 500,\n    "message": "The slot broke"\n  }\n}\n'],
])('an error in the middle of stream %# keeps its message', async (adapter, text) => {
  const { model } = stub(adapter, [stream(text)], { limits: { retries: 0 } });
  await expect(model.generate({ messages })).rejects.toThrow('The slot broke');
});

test('spent capacity is an overload, whatever its status', async () => {
  const reply = http(498, { error: { code: 'capacity_exceeded', message: 'No.' } });
  const { model } = stub(openaiCompatible, [reply], { limits: { retries: 0 } });
  await expect(model.generate({ messages })).rejects.toMatchObject({ code: 'overloaded', retryable: true });
});
