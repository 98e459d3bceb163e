import { describe, expect, test } from 'vitest';
import { eventStream } from './fixtures/event-stream.ts';
import { answered, bodyFor, callsOf, toolHistory, messages, sse, stub, tool, user } from './fixtures/provider.ts';
import * as api from './index.ts';

const { anthropic, bedrock, gemini, modelFromName, ollama, openai, openaiCompatible } = api;
const ALL = Object.entries({ openai, openaiCompatible, anthropic, gemini, bedrock, ollama });
const tools = [tool('a')];
const once = { limits: { retries: 0 } };
const binary = (bytes) => new Response(bytes, { headers: { 'content-type': 'application/vnd.amazon.eventstream' } });

/** A call after signed reasoning, from each provider. */
const SIGNED = {
  openai: {
    output: [
      { type: 'reasoning', id: 'rs', summary: [], encrypted_content: 'SIGNED' },
      { type: 'function_call', id: 'fc', call_id: 'c', name: 'a', arguments: '{"n":7}' },
    ],
  },
  openaiCompatible: {
    choices: [
      {
        message: {
          reasoning_content: 'SIGNED',
          tool_calls: [{ id: 'functions.a:0', function: { name: 'a', arguments: '{"n":7}' } }],
        },
      },
    ],
  },
  anthropic: {
    content: [
      { type: 'thinking', thinking: 'Hm', signature: 'SIGNED' },
      { type: 'tool_use', id: 't', name: 'a', input: { n: 7 } },
    ],
  },
  gemini: {
    candidates: [{ content: { parts: [{ functionCall: { name: 'a', args: { n: 7 } }, thoughtSignature: 'SIGNED' }] } }],
  },
  bedrock: {
    output: {
      message: {
        content: [
          { reasoningContent: { redactedContent: 'SIGNEDAA' } },
          { toolUse: { toolUseId: 't', name: 'a', input: { n: 7 } } },
        ],
      },
    },
  },
  ollama: {
    message: { thinking: 'SIGNED', tool_calls: [{ function: { name: 'a', arguments: { n: 7 } } }] },
    done: true,
  },
};

test('the exports are a decision', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    'anthropic bedrock checkTools convertRequest fallback fromAiSdk gemini modelFromName ollama openai openaiCompatible promptedTools toAiSdkTools',
  );
});

describe.each(ALL)('%s', (provider, adapter) => {
  test.each(ALL)('takes over a stored conversation from %s, with only its own reasoning', async (origin, other) => {
    const history = JSON.parse(
      JSON.stringify(answered(await stub(other, [SIGNED[origin]]).model.generate({ messages, tools }))),
    );
    const before = structuredClone(history);
    const sent = JSON.stringify(await bodyFor(adapter, { messages: history, tools }));
    expect(sent).toMatch(/"n\\?":7/);
    expect(sent.includes('SIGNED')).toBe(origin === provider);
    expect(history).toEqual(before);
  });

  test('shows images from messages and results, and says what it cannot show', async () => {
    const file = (mediaType, base64) => ({ type: 'file', mediaType, base64 });
    const history = [
      {
        role: 'user',
        content: [file('image/png', 'AAAA'), file('application/zip', 'CCCC'), file('text/csv', btoa('a,b'))],
      },
      ...toolHistory('1', 'a', [{ type: 'file', mediaType: 'image/jpeg', url: 'data:image/jpeg;base64,BBBB' }]),
    ];
    const sent = JSON.stringify(await bodyFor(adapter, { messages: history, tools }));
    for (const shown of ['AAAA', 'BBBB', 'a,b', '(application/zip), which cannot be shown'])
      expect(sent).toContain(shown);
    expect(sent).not.toContain('CCCC');
  });

  test('sends the output schema natively, or in the prompt when it cannot', async () => {
    const outputSchema = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };
    expect(JSON.stringify(await bodyFor(adapter, { outputSchema }))).toMatch(/^(?!.*final answer).*total/);
    expect(JSON.stringify(await bodyFor(adapter, { outputSchema: { type: 'array', items: outputSchema } }))).toContain(
      'total',
    );
  });

  test('merges provider options, with those of the request on top', async () => {
    const providerOptions = { [provider]: { extra: { b: 2 }, gone: null }, other: { foreign: 1 } };
    const body = await bodyFor(adapter, { providerOptions }, { providerOptions: { extra: { a: 1, b: 1 }, gone: 1 } });
    expect([body.extra, body.gone, body.foreign]).toEqual([{ a: 1, b: 2 }, undefined, undefined]);
  });

  test('an empty stream is a broken one', async () => {
    await expect(stub(adapter, [sse()], once).model.generate({ messages })).rejects.toMatchObject({
      code: 'broken-stream',
    });
  });
});

test.each([
  ['openai', { type: 'function', name: 'a_b' }, (body) => body.tool_choice],
  ['openaiCompatible', { type: 'function', function: { name: 'a_b' } }, (body) => body.tool_choice],
  ['anthropic', { type: 'tool', name: 'a_b' }, (body) => body.tool_choice],
  ['gemini', { mode: 'ANY', allowedFunctionNames: ['a_b'] }, (body) => body.toolConfig.functionCallingConfig],
  ['bedrock', { tool: { name: 'a_b' } }, (body) => body.toolConfig.toolChoice],
  ['ollama', 'You must now call the tool a_b.', (body) => body.messages[0].content],
])('%s is told which tool to call', async (provider, expected, pick) => {
  expect(
    pick(await bodyFor(Object.fromEntries(ALL)[provider], { tools: [tool('a.b')], toolChoice: { name: 'a.b' } })),
  ).toEqual(expected);
});

test.each([
  ['openai:m', 'https://api.openai.com/v1/responses', 'authorization'],
  ['Anthropic:m', 'https://api.anthropic.com/v1/messages', 'x-api-key'],
  [
    'gemini:m',
    'https://generativelanguage.googleapis.com/v1beta/models/m:streamGenerateContent?alt=sse',
    'x-goog-api-key',
  ],
  ['bedrock:m-v1:0', 'https://bedrock-runtime.us-east-1.amazonaws.com/model/m-v1%3A0/converse-stream', 'authorization'],
  ['ollama:qwen3:4b', 'http://127.0.0.1:11434/api/chat', 'authorization'],
])('%s goes to %s', async (name, url, header) => {
  const { model, sent } = stub((options) => modelFromName(name, options));
  await model.generate({ messages });
  expect([model.name, sent[0].url, sent[0].headers[header]]).toEqual([
    name.toLowerCase(),
    url,
    expect.stringContaining('secret-key'),
  ]);
});

test.each([
  ['gpt-5', /provider:name/],
  ['acme:x', /Unknown provider "acme".*ollama, local/],
  ['openai:', /names no model/],
  ['openai-compatible:x', /base URL/],
])('the name %s is refused', (name, message) => expect(() => modelFromName(name)).toThrow(message));

test('untidy history becomes alternating turns in which each call has one result', async () => {
  const call = { type: 'tool-call', id: 'x:1', name: 'a', input: {} };
  const history = [
    user('One'),
    { role: 'assistant', content: [{ type: 'text', text: ' ' }] },
    { role: 'user', content: [{ type: 'json', value: [2] }] },
    { role: 'assistant', content: [call, call, { type: 'invalid-tool-call', id: 'bad', name: '', error: 'Cut.' }] },
    user('Three'),
    {
      role: 'tool',
      content: [
        { type: 'tool-result', id: 'x:1', name: 'a', content: [] },
        { type: 'tool-result', id: 'lost', name: 'b', content: [{ type: 'text', text: 'Four' }] },
      ],
    },
  ];
  const [first, calls, results, ...rest] = (await bodyFor(anthropic, { messages: history })).messages.map(
    ({ content }) => content,
  );
  expect([first.map(({ text }) => text), rest]).toEqual([['One', '[2]'], []]);
  expect(new Set(calls.map(({ id }) => id).filter((id) => /^\w+$/.test(id))).size).toBe(3);
  expect(results.map((block) => block.tool_use_id ?? block.text)).toEqual([
    ...calls.map(({ id }) => id),
    'Three',
    'Result of b:',
    'Four',
  ]);
  expect(results.slice(0, 2)).toMatchObject([{ content: [{ text: '(no output)' }] }, { is_error: true }]);
});

test('Responses streams, and does not run a call that met the token limit', async () => {
  const item = { type: 'function_call', call_id: 'c', name: 'a', arguments: '' };
  const stream = sse(
    { type: 'response.output_text.delta', output_index: 0, delta: 'Hi' },
    { type: 'response.output_item.added', output_index: 1, item },
    { type: 'response.function_call_arguments.delta', output_index: 1, delta: '{"n":' },
    {
      type: 'response.incomplete',
      response: { incomplete_details: { reason: 'max_output_tokens' }, usage: { input_tokens: 1, output_tokens: 2 } },
    },
  );
  expect(await stub(openai, [stream]).model.generate({ messages, tools })).toMatchObject({
    message: { content: [{ text: 'Hi' }, { type: 'invalid-tool-call' }] },
    finishReason: 'length',
    usage: { inputTokens: 1, outputTokens: 2 },
  });
});

test("Gemini gets a placeholder signature for another model's call, and a result with $ref as text", async () => {
  const { contents } = await bodyFor(gemini, {
    messages: toolHistory('1', 'a', [{ type: 'json', value: { $ref: 'x' } }]),
  });
  expect(contents[1].parts[0].thoughtSignature).toBe('skip_thought_signature_validator');
  expect(contents[2].parts).toEqual([{ functionResponse: { name: 'a', response: { output: '{"$ref":"x"}' } } }]);
});

test.each([
  ['SAFETY', 'refusal'],
  ['MALFORMED_FUNCTION_CALL', 'invalid-output'],
])("Gemini's finish reason %s is thrown", async (finishReason, code) => {
  await expect(
    stub(gemini, [sse({ candidates: [{ finishReason }] })], once).model.generate({ messages }),
  ).rejects.toMatchObject({ code });
});

test('where there is no switch for parallel calls, only the first is kept', async () => {
  const parts = [1, 2].map((n) => ({ functionCall: { name: 'a', args: { n } } }));
  const reply = await stub(gemini, [{ candidates: [{ content: { parts } }] }]).model.generate({
    messages,
    tools,
    parallelToolCalls: false,
  });
  expect(callsOf(reply)).toMatchObject([{ input: { n: 1 } }]);
});

test('Bedrock reads binary frames, and notices damage and exceptions', async () => {
  const bytes = eventStream([
    { contentBlockStart: { contentBlockIndex: 0, start: { toolUse: { toolUseId: 't', name: 'a' } } } },
    { contentBlockDelta: { contentBlockIndex: 0, delta: { toolUse: { input: '{"n":1}' } } } },
    { messageStop: { stopReason: 'tool_use' } },
    { metadata: { usage: { inputTokens: 1, outputTokens: 2, cacheReadInputTokens: 4 } } },
  ]);
  const generate = (body) => stub(bedrock, [binary(body)], once).model.generate({ messages, tools });
  expect(await generate(bytes)).toMatchObject({
    message: { content: [{ id: 't', input: { n: 1 } }] },
    usage: { inputTokens: 5 },
  });
  await expect(generate(bytes.with(bytes.indexOf(':1}') + 1, 0x32))).rejects.toMatchObject({ code: 'broken-stream' });
  await expect(generate(eventStream([{ throttlingException: { message: 'Slow' } }]))).rejects.toMatchObject({
    code: 'rate-limit',
  });
});

test('caching is asked for where it is offered, unless switched off', async () => {
  const request = { system: 'S' };
  expect((await bodyFor(bedrock, request, { model: 'us.anthropic.claude-sonnet-4-5' })).system).toEqual([
    { text: 'S' },
    { cachePoint: { type: 'default' } },
  ]);
  expect((await bodyFor(bedrock, request, { model: 'meta.llama3' })).system).toEqual([{ text: 'S' }]);
  expect((await bodyFor(anthropic)).cache_control).toEqual({ type: 'ephemeral' });
  expect((await bodyFor(anthropic, {}, { cache: false })).cache_control).toBeUndefined();
});

test.each(['application/x-ndjson', 'application/json'])(
  'Ollama reads lines sent as %s, and is told its window',
  async (type) => {
    const lines = [
      { message: { content: 'Hi' } },
      { message: SIGNED.ollama.message },
      { done: true, prompt_eval_count: 3, eval_count: 4 },
    ];
    const { model, sent } = stub(ollama, [
      new Response(lines.map((line) => JSON.stringify(line)).join('\n'), { headers: { 'content-type': type } }),
    ]);
    const reply = await model.generate({ messages, tools });
    expect([callsOf(reply)[0].input, reply.usage]).toEqual([{ n: 7 }, { inputTokens: 3, outputTokens: 4 }]);
    expect(sent[0].body.options.num_ctx).toBe(model.contextWindow);
  },
);
