import { inspect } from 'node:util';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { defineTool } from '@ferrule/core';
import { generateText } from 'ai';
import { expect, test } from 'vitest';
import { answered, chatCall, chatChunk, messages, sse, stub, tool } from '../fixtures/provider.ts';
import { fromAiSdk, toAiSdkTools } from '../index.ts';

const sdkModel = ({ fetch }) => createOpenAICompatible({ name: 'test', baseURL: 'http://127.0.0.1/v1', fetch })('m');
const adapter = (options) => fromAiSdk(sdkModel(options), options);

test("an AI SDK provider's model streams, calls and replays", async () => {
  const usage = { prompt_tokens: 3, completion_tokens: 4 };
  const replies = [
    sse(chatChunk({ content: 'Hi' }), chatChunk(chatCall('c1', 'a_b', '{"n":1}'), 'tool_calls'), {
      choices: [],
      usage,
    }),
    sse(chatChunk({ content: 'ok' }, 'stop')),
  ];
  const { model, sent } = stub(adapter, replies);
  const deltas = [];
  const tools = [tool('a.b')];
  const reply = await model.generate({ messages, tools, onDelta: ({ text }) => deltas.push(text) });
  expect(reply).toMatchObject({
    message: { content: [{ text: 'Hi' }, { name: 'a.b', input: { n: 1 } }] },
    usage: { inputTokens: 3, outputTokens: 4 },
  });
  expect(deltas).toEqual(['Hi']);
  await model.generate({
    messages: [
      ...answered(reply),
      { role: 'user', content: [{ type: 'file', mediaType: 'image/png', base64: 'AAAA' }] },
    ],
    tools,
  });
  expect(sent[1].body.messages.slice(1)).toMatchObject([
    { tool_calls: [{ id: 'c1', function: { name: 'a_b' } }] },
    { tool_call_id: 'c1', content: 'ok' },
    { content: [{ image_url: { url: 'data:image/png;base64,AAAA' } }] },
  ]);
});

test('its failures are coded and retried, and do not hold the request', async () => {
  const busy = () =>
    Response.json({ error: { message: 'Slow down' } }, { status: 429, headers: { 'retry-after': '0' } });
  const { model, sent } = stub(adapter, [busy(), busy()], { limits: { retries: 1 } });
  const error = await model.generate({ system: 'private plan', messages }).catch((thrown) => thrown);
  expect([error.code, sent.length]).toEqual(['rate-limit', 2]);
  expect(inspect(error, { depth: 9 })).not.toContain('private plan');
});

test('a model of specification v2 works, and gets its signatures back', async () => {
  const prompts = [];
  const providerMetadata = { p: { signature: 's' } };
  const events = [
    { type: 'reasoning-delta', id: '0', delta: 'Hm', providerMetadata },
    { type: 'tool-call', toolCallId: 'c', toolName: 'a', input: '{}' },
    { type: 'tool-input-start', id: 'd', toolName: 'a' },
    { type: 'finish', finishReason: 'length', usage: { inputTokens: 1, outputTokens: 2 } },
  ];
  const doStream = async ({ prompt }) => (prompts.push(prompt), { stream: ReadableStream.from(events) });
  const model = fromAiSdk({ specificationVersion: 'v2', provider: 'p', modelId: 'm', doStream });
  const reply = await model.generate({ messages });
  expect(reply.message.content.map(({ type }) => type)).toEqual(['reasoning', 'tool-call', 'invalid-tool-call']);
  await model.generate({ messages: answered(reply) });
  expect(prompts[1][1].content[0]).toEqual({ type: 'reasoning', text: 'Hm', providerOptions: providerMetadata });
  expect(() => fromAiSdk('openai/gpt-5')).toThrow(/model object/);
});

test.each([
  ['accepted', '{"amount":5}', { onQuestion: () => ({ action: 'accept' }) }, [5]],
  ['declined', '{"amount":5}', { onQuestion: () => ({ action: 'decline' }) }, []],
  ['not asked', '{"amount":5}', {}, []],
  ['invalid', '{"amount":"x"}', { onQuestion: () => ({ action: 'accept' }) }, []],
])('generateText runs our tool only when it is valid and approved: %s', async (_, text, options, expected) => {
  const charged = [];
  const input = { type: 'object', properties: { amount: { type: 'number' } } };
  const charge = defineTool({
    name: 'card.charge',
    description: 'Charge',
    approval: true,
    input,
    run: ({ amount }) => (charged.push(amount), 'Paid'),
  });
  const { model, sent } = stub(sdkModel, [
    { choices: [{ message: chatCall('c', 'card_charge', text), finish_reason: 'tool_calls' }] },
  ]);
  await generateText({
    model,
    prompt: 'Pay',
    tools: toAiSdkTools([charge], options),
    stopWhen: ({ steps }) => steps.length > 1,
  });
  expect(sent[0].body.tools[0].function.parameters).toEqual(input);
  expect(charged).toEqual(expected);
  expect(sent[1].body.messages.at(-1).content === 'Paid').toBe(expected.length > 0);
});

test("the vendor's own stop reason counts where the SDK does not know it", async () => {
  const replies = [sse(chatChunk(chatCall('c1', 'pay', '{}'), 'schema_enforcement_failed'))];
  const { model } = stub(adapter, replies, { limits: { retries: 0 } });
  await expect(model.generate({ messages, tools: [tool('pay')] })).rejects.toMatchObject({ code: 'invalid-output' });
});
