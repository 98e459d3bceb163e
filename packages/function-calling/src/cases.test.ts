// Faults that users of other products reported, each reduced to a small input.
import { expect, test } from 'vitest';
import { toolsIn } from './fixtures/provider-rules.ts';
import {
  answered,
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
} from './fixtures/provider.ts';
import {
  anthropic,
  bedrock,
  checkTools,
  gemini,
  modelFromName,
  ollama,
  openai,
  openaiCompatible,
  promptedTools,
} from './index.ts';

const ALL = Object.entries({ openai, openaiCompatible, anthropic, gemini, bedrock, ollama });

async function chat(tools, events, options = {}) {
  const { model, sent } = stub(openaiCompatible, [sse(...events, '[DONE]')], options);
  const reply = await model.generate({ messages, tools });
  await model.generate({ messages: answered(reply), tools });
  return { calls: callsOf(reply), replay: sent[1].body.messages };
}
const callWith = async (spec, text, name = spec.name) =>
  (await chat([spec], [chatChunk(chatCall('1', name, text))])).calls[0];
const sentBy = async (provider, adapter, spec) => toolsIn(provider, await bodyFor(adapter, { tools: [spec] }))[0];

const union = tool('find', { anyOf: [{ required: ['paths'] }, { required: ['scopes'] }] });

test.each(ALL)('a union at the root becomes one object and a sentence, for %s', async (provider, adapter) => {
  const { schema, description } = await sentBy(provider, adapter, union);
  expect(schema).toEqual({ type: 'object', properties: { paths: {}, scopes: {} } });
  expect(description).toContain('at least one of these forms: {paths} or {scopes}');
});

test('a union at the root is still enforced', async () => {
  expect(await callWith(union, '{"paths":[]}')).toMatchObject({ type: 'tool-call' });
  expect(await callWith(union, '{}')).toMatchObject({
    type: 'invalid-tool-call',
    error: expect.stringContaining('paths is required'),
  });
});

test.each(ALL)('an array with no item schema gets one that allows anything, for %s', async (provider, adapter) => {
  const { schema } = await sentBy(provider, adapter, tool('a', { properties: { texts: { type: 'array' } } }));
  expect(schema.properties.texts).toEqual({ type: 'array', items: {} });
});

test.each([false, true])('Responses is always told whether a tool is strict: %s', async (strict) => {
  const body = await bodyFor(
    openai,
    { tools: [tool('a', { properties: { note: { type: 'string' } } })] },
    strict ? { strict } : {},
  );
  expect(body.tools[0].strict).toBe(strict);
});

test('Gemini gets JSON Schema under parametersJsonSchema', async () => {
  const body = await bodyFor(gemini, {
    tools: [tool('a', { $schema: 'http://json-schema.org/draft-07/schema#', additionalProperties: false })],
  });
  expect(body.tools[0].functionDeclarations).toEqual([
    {
      name: 'a',
      description: 'A tool',
      parametersJsonSchema: { type: 'object', properties: {}, additionalProperties: false },
    },
  ]);
});

test('patterns and large bounds stay off the wire, and are checked locally', async () => {
  const spec = tool('a', { properties: { text: { type: 'string', pattern: '\\S', maxLength: 100_000 } } });
  const { schema } = await sentBy('openaiCompatible', openaiCompatible, spec);
  expect(schema.properties.text).toEqual({
    type: 'string',
    description: 'Must match the pattern \\S At most 100000 characters.',
  });
  expect(await callWith(spec, '{"text":" "}')).toMatchObject({ type: 'invalid-tool-call' });
  expect(await callWith(spec, '{"text":"x"}')).toMatchObject({ type: 'tool-call' });
});

test('a name with dots or slashes is mapped with no collision, and back', async () => {
  const tools = ['admin.tools.list', 'admin/tools/list', 'admin_tools_list'].map((name) => tool(name));
  const names = checkTools(tools, 'openai').map(({ sent }) => sent.name);
  expect(new Set(names).size).toBe(3);
  const { calls, replay } = await chat(
    tools,
    names.map((name, index) => chatChunk(chatCall(`${index}`, name, '{}'))),
  );
  expect(calls.map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
  expect(replay[1].tool_calls.map((call) => call.function.name)).toEqual(names);
});

test('a long name is shortened with a stable suffix', async () => {
  const spec = tool('AzureMCP-AllTools-azmcp_managedlustre_filesystem_subnetsize_validate');
  const { name } = await sentBy('bedrock', bedrock, spec);
  expect(name).toMatch(/^AzureMCP-AllTools-\w{37}_[\da-f]{8}$/);
  expect(checkTools([tool('other'), { ...spec }], 'openai')[1].sent.name).toBe(name);
});

test.each([openai, openaiCompatible])(
  'too many tools are refused before sending, and none is dropped',
  async (adapter) => {
    const tools = Array.from({ length: 129 }, (_, index) => tool(`t${index}`));
    const { model, sent } = stub(adapter);
    await expect(model.generate({ messages, tools })).rejects.toMatchObject({
      code: 'limit',
      message: expect.stringMatching(/129.*128.*search/),
    });
    expect(sent).toEqual([]);
    expect(
      checkTools(tools, 'openai')
        .filter(({ refused }) => refused)
        .map(({ name }) => name),
    ).toEqual(['t128']);
    expect((await bodyFor(adapter, { tools }, { limits: { tools: 200 } })).tools).toHaveLength(129);
  },
);

test("a call's extra_content goes back with it", async () => {
  const extra_content = { google: { thought_signature: 'sig' } };
  const { replay } = await chat([tool('a')], [chatChunk(chatCall('1', 'a', '{}', { extra_content }))]);
  expect(replay[1].tool_calls[0].extra_content).toEqual(extra_content);
});

test('reasoning_content goes back on every assistant turn', async () => {
  const { model, sent } = stub(openaiCompatible, [
    sse(chatChunk({ reasoning_content: 'Hm', ...chatCall('1', 'a', '{}') }, 'tool_calls')),
  ]);
  const history = answered(await model.generate({ messages }));
  await model.generate({ messages: [...history, ...toolHistory('2', 'a')] });
  expect(
    sent[1].body.messages.filter(({ role }) => role === 'assistant').map((turn) => turn.reasoning_content),
  ).toEqual(['Hm', '']);
});

test('every thinking block goes back in order, and earlier turns never change', async () => {
  const turn = (n) => [
    { type: 'thinking', thinking: '', signature: `s${n}` },
    { type: 'redacted_thinking', data: `r${n}` },
    { type: 'tool_use', id: `t${n}`, name: 'a', input: {} },
  ];
  const { model, sent } = stub(anthropic, [{ content: turn(1) }, { content: turn(2) }]);
  const first = answered(await model.generate({ messages }));
  const second = answered(await model.generate({ messages: first })).slice(1);
  await model.generate({ messages: [...first, ...second] });
  expect(sent[2].body.messages.slice(0, 3)).toEqual(sent[1].body.messages);
  expect([1, 3].map((index) => sent[2].body.messages[index].content)).toEqual([turn(1), turn(2)]);
});

test('thinking that no longer fits its history is left out on a second try', async () => {
  const stale = Response.json({ error: { message: 'Invalid `signature` in `thinking` block' } }, { status: 400 });
  const { model, sent } = stub(anthropic, [
    {
      content: [
        { type: 'thinking', thinking: 'Hm', signature: 's' },
        { type: 'text', text: 'Hi' },
      ],
    },
    stale,
  ]);
  const { message } = await model.generate({ messages });
  await model.generate({ messages: [...messages, message, user('More')] });
  expect(sent[2].body.messages[1].content).toEqual([{ type: 'text', text: 'Hi' }]);
});

test.each(['enc', undefined])(
  'with storage off, reasoning is replayed only with its encrypted content: %s',
  async (encrypted_content) => {
    const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content };
    const call = { type: 'function_call', id: 'fc_1', call_id: 'c', name: 'a', arguments: '{}' };
    const { model, sent } = stub(openai, [{ output: [reasoning, call] }]);
    await model.generate({ messages: answered(await model.generate({ messages })) });
    expect(sent[0].body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
    expect(sent[1].body.input.slice(1, -1)).toEqual(
      encrypted_content ? [reasoning, call] : [{ ...call, id: undefined }],
    );
  },
);

test.each([{ baseUrl: 'https://api.mistral.ai/v1' }, { model: 'mistral-large-latest' }, { dialect: 'mistral' }])(
  'Mistral gets ids of nine letters or digits: %j',
  async (options) => {
    const body = await bodyFor(
      openaiCompatible,
      { messages: toolHistory('call_PTLP8xhu3uwZk4l3nlnrrJha', 'a') },
      options,
    );
    expect(body.messages[1].tool_calls[0].id).toMatch(/^[a-zA-Z0-9]{9}$/);
    expect(body.messages[2].tool_call_id).toBe(body.messages[1].tool_calls[0].id);
  },
);

test('a new id at the same index starts a new call', async () => {
  const { calls } = await chat(
    [tool('write_file')],
    [1, 2].map((n) => chatChunk(chatCall(`c${n}`, 'write_file', `{"n":${n}}`))),
  );
  expect(calls).toEqual([1, 2].map((n) => ({ type: 'tool-call', id: `c${n}`, name: 'write_file', input: { n } })));
});

test.each(['length', 'stop'])('cut-off arguments are never run, under finish reason %s', async (finish) => {
  const { calls, replay } = await chat(
    [tool('a')],
    [chatChunk(chatCall('1', 'a', '{"path":"a.txt","content":"line1'), finish)],
  );
  expect(calls).toEqual([{ type: 'invalid-tool-call', id: '1', name: 'a', error: expect.stringContaining('cut off') }]);
  expect(replay[1].tool_calls[0].function.arguments).toBe('{}');
});

test.each([{}, { tools: [tool('a')], toolChoice: 'none' }])(
  'with no tools on offer, Bedrock gets earlier calls as text',
  async (request) => {
    const body = await bodyFor(bedrock, { messages: toolHistory('1', 'a'), ...request });
    expect(body.toolConfig).toBeUndefined();
    expect(body.messages.slice(1).map(({ content }) => content)).toEqual([
      [{ text: 'Called a with {}' }],
      [{ text: 'Result of a:' }, { text: 'ok' }],
    ]);
  },
);

test.each([
  [[1, 2], { text: '[1,2]' }],
  [null, { text: 'null' }],
  [{ n: 1 }, { json: { n: 1 } }],
])('Bedrock gets the result %j as %j', async (value, block) => {
  const body = await bodyFor(bedrock, {
    messages: toolHistory('1', 'a', [{ type: 'json', value }]),
    tools: [tool('a')],
  });
  expect(body.messages[2].content[0].toolResult.content).toEqual([block]);
});

const QWEN_CALL = '<function=Glob>\n<parameter=pattern>\n*.md\n</parameter>\n</function>\n</tool_call>';

test.each([(model) => model, promptedTools])(
  'a Qwen3-Coder call with no opening tag is recovered, also when it names an unknown tool',
  async (wrap) => {
    const generate = (name) =>
      wrap(stub(openaiCompatible, [sse(chatChunk({ content: QWEN_CALL }, 'stop'))]).model).generate({
        messages,
        tools: [tool(name)],
      });
    expect((await generate('Glob')).message.content).toMatchObject([
      { type: 'tool-call', name: 'Glob', input: { pattern: '*.md' } },
    ]);
    expect((await generate('other')).message.content).toMatchObject([{ type: 'tool-call', name: 'Glob' }]);
  },
);

test('OpenAI is reached through Responses, and Chat Completions turns reasoning off where it must', async () => {
  const { model, sent } = stub((options) => modelFromName('openai:gpt-5.6', options));
  await model.generate({ messages, tools: [tool('a')] });
  expect(sent[0].url).toBe('https://api.openai.com/v1/responses');
  expect((await bodyFor(openaiCompatible, { tools: [tool('a')] }, { model: 'gpt-5.6' })).reasoning_effort).toBe('none');
  expect(
    (await bodyFor(openaiCompatible, { tools: [tool('a')] }, { model: 'gpt-4.1' })).reasoning_effort,
  ).toBeUndefined();
});
