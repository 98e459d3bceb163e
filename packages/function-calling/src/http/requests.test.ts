import { expect, test } from 'vitest';
import { anthropic, bedrock, gemini, ollama, openai, openaiCompatible } from '../adapters.ts';
import { bodyFor, toolHistory, listen, messages, OK, stub, tool } from '../fixtures/provider.ts';

const tools = [tool('pay')];
const refused = (message) => Response.json({ error: { message } }, { status: 400 });

test.each([openai, openaiCompatible, anthropic, gemini, bedrock, ollama])(
  '%o sends no half of a character',
  async (adapter) => {
    const results = [
      { type: 'text', text: 'Cut \ud83d' },
      { type: 'json', value: { '\ud83d': '\ud83d' } },
    ];
    const body = await bodyFor(adapter, { system: '\ud83d', tools, messages: toolHistory('c1', 'pay', results) });
    expect(JSON.stringify(body)).toContain('Cut \ufffd');
    expect(JSON.stringify(body)).not.toContain('ud83d');
  },
);

test.each([
  ['RIFF\0\0\0\0WEBPVP8 ', { source: { media_type: 'image/webp' } }],
  ['II*\0', { text: expect.stringContaining('image/tiff') }],
])('a file labelled as PNG goes by its bytes', async (bytes, block) => {
  const content = [{ type: 'file', mediaType: 'image/png', base64: btoa(bytes) }];
  expect((await bodyFor(anthropic, { messages: [{ role: 'user', content }] })).messages[0].content).toMatchObject([
    block,
  ]);
});

test("Kimi's long ids go back unchanged, but not to OpenAI", async () => {
  const id = 'functions.tracker__list_open_pull_requests:0';
  const sentId = async (options) =>
    (await bodyFor(openaiCompatible, { messages: toolHistory(id, 'pay') }, options)).messages[2].tool_call_id;
  expect(await sentId({ baseUrl: 'http://127.0.0.1:1/v1' })).toBe(id);
  expect(await sentId({ dialect: 'openai' })).toHaveLength(9);
});

test("Bedrock's own tools join the caller's", async () => {
  const system = { systemTool: { name: 'nova_grounding' } };
  const body = await bodyFor(bedrock, { tools }, { providerOptions: { toolConfig: { tools: [system] } } });
  expect(body.toolConfig.tools).toMatchObject([{ toolSpec: { name: 'pay' } }, system]);
});

test("rules by a model's name can be overridden", async () => {
  const choice = async (options) =>
    (await bodyFor(anthropic, { tools, toolChoice: 'required' }, options)).tool_choice.type;
  expect(await choice({ model: 'claude-mythos-5-1' })).toBe('auto');
  expect(await choice({ model: 'claude-mythos-5-1', supports: { forcedCalls: true } })).toBe('any');
  const effort = async (options) => (await bodyFor(openaiCompatible, { tools }, options)).reasoning_effort;
  expect(await effort({ model: 'gpt-6-astra' })).toBeUndefined();
  expect(await effort({ model: 'gpt-6', supports: { reasoningWithTools: true } })).toBeUndefined();
  expect(
    (await bodyFor(openai, { outputSchema: { type: 'object' } }, { supports: { outputSchema: false } })).text,
  ).toBeUndefined();
});

test('a refused tool choice moves to the prompt, and that is remembered', async () => {
  const { model, sent } = stub(anthropic, [refused('tool_choice: type "any" is not supported for this model.')]);
  await model.generate({ messages, tools, toolChoice: 'required' });
  await model.generate({ messages, tools, toolChoice: 'required' });
  expect(sent.map(({ body }) => body.tool_choice.type)).toEqual(['any', 'auto', 'auto']);
  expect(sent[1].body.system).toContain('must now call');
});

test('a refused reasoning effort is turned round once', async () => {
  const { model, sent } = stub(openaiCompatible, [refused('Bad reasoning_effort'), refused('Bad reasoning_effort')], {
    model: 'gpt-7',
  });
  await expect(model.generate({ messages, tools })).rejects.toMatchObject({ code: 'invalid-request' });
  expect(sent.map(({ body }) => body.reasoning_effort)).toEqual(['none', undefined]);
});

const LOCATION = 'http://127.0.0.1:1/v1/projects/p/locations/global';

test.each([`${LOCATION}/publishers/google`, LOCATION])(
  'Gemini on Vertex AI at %s gets a fresh token for each attempt',
  async (baseUrl) => {
    let tokens = 0;
    const busy = Response.json({}, { status: 503, headers: { 'retry-after-ms': '0' } });
    const { model, sent } = stub(gemini, [busy], { baseUrl, apiKey: async () => `token-${++tokens}` });
    await model.generate({ messages });
    expect(sent[0].url).toBe(`${LOCATION}/publishers/google/models/m:streamGenerateContent?alt=sse`);
    expect(sent.map(({ headers }) => headers.authorization)).toEqual(['Bearer token-1', 'Bearer token-2']);
  },
);

test('Claude on Vertex AI', async () => {
  const { model, sent } = stub(anthropic, [], { baseUrl: LOCATION, model: 'claude@1', apiKey: () => 'token' });
  await model.generate({ messages });
  const [{ url, headers, body }] = sent;
  expect(url).toBe(`${LOCATION}/publishers/anthropic/models/claude@1:streamRawPredict`);
  expect(headers).toEqual({ authorization: 'Bearer token', 'content-type': 'application/json' });
  expect(body).toEqual({
    anthropic_version: 'vertex-2023-10-16',
    max_tokens: 16_000,
    stream: true,
    messages: [{ role: 'user', content: [{ type: 'text', text: 'Hi', cache_control: { type: 'ephemeral' } }] }],
  });
});

test('an Entra token is only a bearer token, and no error quotes it or a header', async () => {
  const options = {
    dialect: 'azure',
    apiKey: () => 'entra-token',
    headers: async () => ({ 'x-tenant': 'tenant-secret' }),
  };
  const { model, sent } = stub(openaiCompatible, [refused('Bad entra-token for tenant-secret')], options);
  await expect(model.generate({ messages })).rejects.toThrow('Bad [hidden] for [hidden]');
  expect(Object.keys(sent[0].headers)).toEqual(['authorization', 'content-type', 'x-tenant']);
});

test('a token that cannot be had is an authentication error', async () => {
  const { model } = stub(openai, [], { apiKey: () => Promise.reject(new Error('Signed out')) });
  await expect(model.generate({ messages })).rejects.toMatchObject({ code: 'authentication' });
});

test("an idleMs above five minutes turns off fetch's own limits", async ({ onTestFinished }) => {
  const baseUrl = await listen((_request, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(OK)),
  );
  await fetch(baseUrl);
  const seen = [];
  for (const version of [1, 2]) {
    const dispatcher = globalThis[Symbol.for(`undici.globalDispatcher.${version}`)];
    if (!dispatcher || Object.hasOwn(dispatcher, 'dispatch')) continue;
    const dispatch = dispatcher.dispatch.bind(dispatcher);
    dispatcher.dispatch = (options, handler) => seen.push(options) && dispatch(options, handler);
    onTestFinished(() => {
      delete dispatcher.dispatch;
    });
  }
  await openaiCompatible({ model: 'm', baseUrl, limits: { idleMs: 600_000 } }).generate({ messages });
  expect(seen[0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
});
