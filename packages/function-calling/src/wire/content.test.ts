import { expect, test } from 'vitest';
import { anthropic, bedrock, gemini, ollama, openai, openaiCompatible } from '../adapters.ts';
import { eventStream } from '../fixtures/event-stream.ts';
import { answered, callsOf, chatChunk, messages, sse, stub, tool, user } from '../fixtures/provider.ts';
import { promptedTools } from '../prompted/prompted-tools.ts';

const url = 'https://example.com/lease';
const tools = [tool('pay')];
const chat = (message, more = {}) => ({ choices: [{ message, finish_reason: 'stop' }], ...more });
const converse = (content) => ({ output: { message: { content } }, stopReason: 'end_turn' });
const converseStream = (...events) =>
  new Response(eventStream([...events, { messageStop: { stopReason: 'end_turn' } }]));
const delta = (contentBlockIndex, given) => ({ contentBlockDelta: { contentBlockIndex, delta: given } });
const read = (adapter, reply, request = {}) => stub(adapter, [reply]).model.generate({ messages, tools, ...request });
const textIn = (reply) => reply.message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');

/** The reply, and the body of the request that follows it. */
async function replay(adapter, first) {
  const { model, sent } = stub(adapter, [first]);
  const reply = await model.generate({ messages, tools });
  await model.generate({ messages: [...answered(reply), user('Go on')], tools });
  return { reply, body: sent[1].body };
}

test('a whole reply with an empty delta beside its message is read', async () => {
  expect(
    textIn(await read(openaiCompatible, { choices: [{ message: { content: '4' }, delta: { content: '' } }] })),
  ).toBe('4');
});

const webCitation = {
  type: 'web_search_result_location',
  url,
  title: 'Lease',
  cited_text: 'thirty',
  encrypted_index: 'x',
};
const span = { url, title: 'Lease', start_index: 0, end_index: 7 };
const bedrockCitation = { title: 'Lease', location: { web: { url } } };

test.each([
  ['Anthropic', anthropic, { content: [{ type: 'text', text: '30 days', citations: [webCitation] }] }],
  [
    'Anthropic, streamed',
    anthropic,
    sse(
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'citations_delta', citation: webCitation } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: '30 days' } },
      { type: 'message_stop' },
    ),
  ],
  [
    'Responses',
    openai,
    {
      output: [
        {
          type: 'message',
          content: [{ type: 'output_text', text: '30 days', annotations: [{ type: 'url_citation', ...span }] }],
        },
      ],
    },
  ],
  ['Chat Completions', openaiCompatible, chat({ content: '30 days', annotations: [{ url_citation: span }] })],
  [
    'Gemini',
    gemini,
    {
      candidates: [
        {
          content: { parts: [{ text: '30 days' }] },
          groundingMetadata: {
            groundingChunks: [{ web: { uri: url, title: 'Lease' } }],
            groundingSupports: [{ segment: { text: '30 days' }, groundingChunkIndices: [0] }],
          },
        },
      ],
    },
  ],
  [
    'Bedrock',
    bedrock,
    converse([{ citationsContent: { content: [{ text: '30 days' }], citations: [bedrockCitation] } }]),
  ],
  [
    'Bedrock, streamed',
    bedrock,
    converseStream(delta(0, { citation: bedrockCitation }), delta(0, { text: '30 days' })),
  ],
])('a citation from %s has the neutral form', async (_, adapter, reply) => {
  const { content } = (await read(adapter, reply)).message;
  expect(content).toMatchObject([
    { type: 'text', text: '30 days', citations: [{ url, title: 'Lease', claim: '30 days' }] },
  ]);
});

test("Perplexity's sources come once, also through prompted calling", async () => {
  const sources = { citations: [url], search_results: [{ url, title: 'Lease' }] };
  const reply = sse(
    { ...chatChunk({ content: '30 ' }), ...sources },
    { ...chatChunk({ content: 'days' }, 'stop'), ...sources },
  );
  const { message } = await promptedTools(stub(openaiCompatible, [reply]).model).generate({ messages, tools });
  expect(message.content).toEqual([{ type: 'text', text: '30 days', citations: [{ url, title: 'Lease' }] }]);
});

test('a generated image comes out as a file, and goes back as it came', async () => {
  const item = { type: 'image_generation_call', id: 'ig', status: 'completed', output_format: 'webp', result: 'AAAA' };
  const responses = await replay(openai, { output: [item] });
  expect(responses.reply.message.content).toMatchObject([{ type: 'file', mediaType: 'image/webp', base64: 'AAAA' }]);
  expect(responses.body.input[1]).toEqual(item);
  const part = { inlineData: { mimeType: 'image/png', data: 'AAAA' }, thoughtSignature: 'sig' };
  const { body } = await replay(gemini, { candidates: [{ content: { parts: [part] } }] });
  expect(body.contents[1].parts).toEqual([part]);
});

test('spoken and drawn replies of Chat Completions give files, and the transcript', async () => {
  const reply = sse(
    chatChunk({ audio: { data: 'AQ==', transcript: 'Hel' } }),
    chatChunk(
      { audio: { data: 'Ag==', transcript: 'lo' }, images: [{ image_url: { url: 'data:image/png;base64,AAAA' } }] },
      'stop',
    ),
  );
  const { message } = await read(openaiCompatible, reply, {
    providerOptions: { openaiCompatible: { audio: { format: 'mp3' } } },
  });
  expect(message.content).toEqual([
    { type: 'text', text: 'Hello' },
    { type: 'file', mediaType: 'image/png', base64: 'AAAA' },
    { type: 'file', mediaType: 'audio/mpeg', base64: 'AQI=' },
  ]);
});

test('tokens written to the cache are counted', async () => {
  const details = { cache_write_tokens: 7 };
  expect((await read(openai, { output: [], usage: { input_tokens_details: details } })).usage.cacheWriteTokens).toBe(7);
  expect(
    (await read(openaiCompatible, chat({}, { usage: { prompt_tokens_details: details } }))).usage.cacheWriteTokens,
  ).toBe(7);
});

test("Claude's server tools, citations, callers and container go back, and its files come out", async () => {
  const content = [
    { type: 'server_tool_use', id: 's', name: 'code_execution', input: { code: 'pay()' } },
    { type: 'code_execution_tool_result', tool_use_id: 's', content: { content: [{ file_id: 'file_1' }] } },
    { type: 'text', text: '30 days', citations: [webCitation] },
    { type: 'tool_use', id: 'c', name: 'pay', input: {}, caller: { type: 'code_execution_20260120', tool_id: 's' } },
  ];
  const { reply, body } = await replay(anthropic, {
    content,
    container: { id: 'box', expires_at: '2000-01-01T00:00:00Z' },
  });
  expect(reply.message.content).toContainEqual(expect.objectContaining({ type: 'file', name: 'file_1' }));
  expect(body.messages[1].content).toEqual(content);
  expect(body.container).toBe('box');
});

test("Bedrock's server tools are not run here, and go back", async () => {
  const toolUse = { toolUseId: 's', name: 'nova_grounding', type: 'server_tool_use' };
  const toolResult = { toolUseId: 's', status: 'success' };
  const content = [
    { toolUse: { ...toolUse, input: { q: 1 } } },
    { toolResult: { ...toolResult, content: [{ text: 'Found' }] } },
    { text: 'Cold.' },
  ];
  const streamed = converseStream(
    { contentBlockStart: { contentBlockIndex: 0, start: { toolUse } } },
    delta(0, { toolUse: { input: '{"q":1}' } }),
    { contentBlockStart: { contentBlockIndex: 1, start: { toolResult } } },
    delta(1, { toolResult: [{ text: 'Found' }] }),
    delta(2, { text: 'Cold.' }),
  );
  for (const first of [converse(content), streamed]) {
    const { reply, body } = await replay(bedrock, first);
    expect(callsOf(reply)).toEqual([]);
    expect(body.messages[1].content).toEqual(content);
  }
});

const ID = '1790000000000000123';
const raw = (text) => new Response(text, { headers: { 'content-type': 'application/json' } });

test.each([
  [openaiCompatible, () => chat({ tool_calls: [{ function: { name: 'pay', arguments: `{"id":${ID}}` } }] })],
  [openaiCompatible, () => chat({ content: `<tool_call>{"name":"pay","arguments":{"id":${ID}}}</tool_call>` })],
  [
    gemini,
    () =>
      sse(
        `{"candidates":[{"content":{"parts":[{"functionCall":{"name":"pay","args":{"id":${ID}}}}]},"finishReason":"STOP"}]}`,
      ),
  ],
  [anthropic, () => raw(`{"content":[{"type":"tool_use","id":"c","name":"pay","input":{"id":${ID}}}]}`)],
  [ollama, () => raw(`{"message":{"tool_calls":[{"function":{"name":"pay","arguments":{"id":${ID}}}}]},"done":true}`)],
])('long integer %# keeps its digits, or the call does not run', async (adapter, reply) => {
  const callFor = async (type) =>
    callsOf(await read(adapter, reply(), { tools: [tool('pay', { properties: { id: { type } } })] }))[0];
  expect((await callFor('string')).input).toEqual({ id: ID });
  expect(await callFor('integer')).toMatchObject({ type: 'invalid-tool-call', error: expect.stringContaining('2^53') });
});

test.each(['pay<|channel|>commentary', 'functions.pay', 'functions.pay:0'])('the name %s means pay', async (name) => {
  const reply = await read(openaiCompatible, chat({ tool_calls: [{ function: { name, arguments: '{}' } }] }));
  expect(callsOf(reply)[0].name).toBe('pay');
});
