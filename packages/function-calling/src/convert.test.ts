import Anthropic from '@anthropic-ai/sdk';
import { BedrockRuntimeClient, ConverseCommand } from '@aws-sdk/client-bedrock-runtime';
import { GoogleGenAI } from '@google/genai';
import { Ollama } from 'ollama';
import OpenAI from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chatCall, chatChunk, toolHistory, listen, OK, tool } from './fixtures/provider.ts';
import { anthropic, bedrock, convertRequest, gemini, ollama, openai, openaiCompatible } from './index.ts';

const apiKey = 'test-key';
const credentials = { accessKeyId: 'AKIDTEST', secretAccessKey: 'test-secret', sessionToken: 'test-token' };
const image = { type: 'file', mediaType: 'image/png', base64: 'AAAA' };
const request = { system: 'S', messages: toolHistory('c1', 'a.b', [image]), tools: [tool('a.b')], maxOutputTokens: 9 };

// The AWS client speaks HTTP/2 unless it is handed a transport.
const requestHandler = {
  async handle({ port, path, headers, body }) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method: 'POST', headers, body });
    return {
      response: { statusCode: reply.status, headers: Object.fromEntries(reply.headers), body: await reply.bytes() },
    };
  },
};

const SDKS = [
  ['openai', openai, (baseURL, params) => new OpenAI({ apiKey, baseURL }).responses.create(params)],
  [
    'openaiCompatible',
    openaiCompatible,
    (baseURL, params) => new OpenAI({ apiKey, baseURL }).chat.completions.create(params),
  ],
  [
    'anthropic',
    anthropic,
    (baseURL, params) => new Anthropic({ apiKey, authToken: null, baseURL }).messages.create(params),
  ],
  [
    'gemini',
    gemini,
    (baseUrl, params) =>
      new GoogleGenAI({
        apiKey,
        vertexai: false,
        httpOptions: { baseUrl, apiVersion: 'v1beta' },
      }).models.generateContent(params),
  ],
  ['ollama', ollama, (host, params) => new Ollama({ host }).chat(params)],
  [
    'bedrock',
    bedrock,
    (endpoint, params) =>
      new BedrockRuntimeClient({
        endpoint,
        region: 'us-east-1',
        credentials,
        requestHandler,
        authSchemePreference: ['sigv4'],
      }).send(new ConverseCommand(params)),
  ],
];

test.each(SDKS)(
  "the vendor's SDK sends what the %s adapter sends, to the same place",
  async (provider, adapter, send) => {
    const seen = [];
    const baseUrl = await listen(async (incoming, response) => {
      const {
        stream: _stream,
        stream_options: _options,
        ...body
      } = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
      seen.push({ path: incoming.url.replace(/-stream|\?alt=sse/, '').replace('streamG', 'g'), body });
      const reply = provider === 'bedrock' ? { output: { message: { content: [{ text: 'ok' }] } } } : OK;
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    });
    const ours = await adapter({ model: 'm', baseUrl }).generate(request);
    const { params, readReply } = convertRequest(request, { provider, model: 'm', baseUrl });
    expect(await readReply(await send(baseUrl, params))).toEqual(ours);
    expect(seen[1]).toMatchObject(seen[0]);
  },
);

test("reads an SDK's stream, and maps names back", async () => {
  const { readStream } = convertRequest(request, { provider: 'openaiCompatible', model: 'm' });
  const reply = await readStream([chatChunk(chatCall('1', 'a_b', '{}'), 'tool_calls')]);
  expect(reply.message.content).toEqual([{ type: 'tool-call', id: '1', name: 'a.b', input: {} }]);
});

test("Bedrock's signature is the one that AWS's own signer gives", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-01-02T03:04:05Z') });
  onTestFinished(() => void vi.useRealTimers());
  let sent;
  const fetch = async (url, init) => (
    (sent = { url: new URL(url), ...init }),
    Response.json({ output: { message: {} } })
  );
  await bedrock({
    model: 'arn:aws:bedrock:x/model-v1:0',
    region: 'eu-west-1',
    credentials: async () => credentials,
    fetch,
  }).generate(request);

  const signer = await new BedrockRuntimeClient({ region: 'eu-west-1', credentials }).config.signer();
  const { hostname, pathname: path } = sent.url;
  const { authorization } = sent.headers;
  const unsignableHeaders = new Set(['x-amz-content-sha256']);
  const signed = await signer.sign(
    { method: 'POST', protocol: 'https:', hostname, path, headers: { host: hostname }, body: sent.body },
    { unsignableHeaders },
  );
  expect(authorization).toBe(signed.headers.authorization);
});
