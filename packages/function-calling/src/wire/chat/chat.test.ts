import { expect, test } from 'vitest';
import {
  bodyFor,
  callsOf,
  chatCall,
  chatChunk,
  toolHistory,
  messages,
  sse,
  stub,
  tool,
  user,
} from '../../fixtures/provider.ts';
import { openaiCompatible } from '../../index.ts';

const read = (...events) =>
  stub(openaiCompatible, [sse(...events, '[DONE]')]).model.generate({ messages, tools: [tool('a'), tool('b')] });
const piece = (index, id, name, text) => chatChunk(chatCall(id, name, text, { index }));

test.each([
  [
    'interleaved',
    [piece(0, '1', 'a', ''), piece(1, '2', 'b', '{"n"'), piece(0, '', '', '{"n":1}'), piece(1, null, null, ':2}')],
  ],
  [
    'with no index',
    [piece(undefined, '1', 'a', '{"n":'), piece(undefined, '', '', '1}'), piece(undefined, '2', 'b', '{"n":2}')],
  ],
  ['with no ids, all at index 0', [piece(0, '', 'a', '{"n":1}'), piece(0, '', 'b', '{"n":2}')]],
  ['with id and name repeated', [piece(0, '1', 'a', '{"n":'), piece(0, '1', 'a', '1}'), piece(1, '2', 'b', '{"n":2}')]],
  ['with one id for both', [piece(0, '1', 'a', '{"n":1}'), piece(1, '1', 'b', '{"n":2}')]],
  ['with objects for arguments', [piece(0, '1', 'a', { n: 1 }), piece(1, '2', 'b', '"{\\"n\\":2}"')]],
])('reads parallel calls %s', async (_, events) => {
  const calls = callsOf(await read(...events));
  expect(calls).toMatchObject([
    { name: 'a', input: { n: 1 } },
    { name: 'b', input: { n: 2 } },
  ]);
  expect(new Set(calls.map((call) => call.id)).size).toBe(2);
});

test('reads text, reasoning and usage', async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 4, prompt_tokens_details: { cached_tokens: 3 } };
  expect(
    await read(chatChunk({ reasoning: 'Hm' }), chatChunk({ content: 'Hi' }, 'length'), { choices: [], usage }),
  ).toMatchObject({
    message: {
      content: [
        { type: 'reasoning', text: 'Hm' },
        { type: 'text', text: 'Hi' },
      ],
    },
    finishReason: 'length',
    usage: { inputTokens: 9, outputTokens: 4, cacheReadTokens: 3 },
  });
});

test('a refusal is thrown', async () => {
  await expect(read(chatChunk({ refusal: 'No.' }, 'stop'))).rejects.toMatchObject({ code: 'refusal' });
});

test('a call cut off before any argument is not taken for an empty one', async () => {
  expect(callsOf(await read(chatChunk(chatCall('1', 'a', ''), 'length')))[0].type).toBe('invalid-tool-call');
});

test('an image in a result follows in a user message', async () => {
  const history = toolHistory('1', 'a', [{ type: 'file', mediaType: 'image/png', base64: 'AAAA' }]);
  const body = await bodyFor(openaiCompatible, { messages: history });
  expect(body.messages.slice(2)).toMatchObject([
    { role: 'tool', tool_call_id: '1' },
    { role: 'user', content: [{ type: 'text' }, { image_url: { url: 'data:image/png;base64,AAAA' } }] },
  ]);
});

test("one server's reasoning is not sent to another", async () => {
  const first = stub(openaiCompatible, [sse(chatChunk({ reasoning_content: 'Hm', content: 'Hi' }, 'stop'))], {
    dialect: 'deepseek',
  });
  const { message } = await first.model.generate({ messages });
  const body = await bodyFor(openaiCompatible, { messages: [...messages, message, user('More')] }, { dialect: 'groq' });
  expect(body.messages[1]).toEqual({ role: 'assistant', content: 'Hi' });
});

test('keeps the query of an Azure address, and sends its key header', async () => {
  const { model, sent } = stub(openaiCompatible, [], {
    baseUrl: 'https://x.openai.azure.com/openai/deployments/d/?api-version=1',
  });
  await model.generate({ messages, maxOutputTokens: 5 });
  expect(sent[0]).toMatchObject({
    url: 'https://x.openai.azure.com/openai/deployments/d/chat/completions?api-version=1',
    headers: { 'api-key': 'secret-key' },
    body: { max_completion_tokens: 5 },
  });
});

test.each([
  [{ type: 'reasoning', summary: [{ type: 'summary_text', text: 'Hm.' }] }],
  [{ type: 'reasoning', text: 'Hm.' }],
  [{ type: 'thinking', thinking: 'Hm.' }],
])('the part %j is reasoning, and no part of the answer', async (thought) => {
  const reply = { choices: [{ message: { content: [thought, { type: 'text', text: '4' }] } }] };
  expect((await stub(openaiCompatible, [reply]).model.generate({ messages })).message.content).toEqual([
    { type: 'reasoning', text: 'Hm.' },
    { type: 'text', text: '4' },
  ]);
});

test.each([
  [{ context: { citations: [{ filepath: 'a.pdf', content: 'Four.' }] } }, {}, { source: 'a.pdf', quote: 'Four.' }],
  [{}, { web_search: [{ link: 'https://a.example', content: 'Four.' }] }, { url: 'https://a.example', quote: 'Four.' }],
])('the sources of Azure and Z.ai are citations: %#', async (inMessage, beside, citation) => {
  const reply = { choices: [{ message: { content: { type: 'text', text: '4' }, ...inMessage } }], ...beside };
  expect((await stub(openaiCompatible, [reply]).model.generate({ messages })).message.content).toEqual([
    { type: 'text', text: '4', citations: [citation] },
  ]);
});

test('a rule that stays off the wire does not refuse a call that repair would mend', async () => {
  const tools = [tool('dig', { properties: { depth: { type: 'integer' }, site: { type: 'string', pattern: '^a' } } })];
  async function typeOfCall(text) {
    const reply = { choices: [{ message: chatCall('c1', 'dig', text) }] };
    return callsOf(await stub(openaiCompatible, [reply]).model.generate({ messages, tools }))[0].type;
  }
  expect(await typeOfCall('{"depth":"3","site":null}')).toBe('tool-call');
  expect(await typeOfCall('{"depth":"3","site":"b"}')).toBe('invalid-tool-call');
});
