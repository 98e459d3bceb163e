import { join } from 'node:path';
import { remoteAgent } from '@ferrule/a2a-client';
import { createAgent } from '@ferrule/agent';
import { scriptedModel } from '@ferrule/core/testing';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { checkValue, defineTool, run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { agent, asking, charging, eventually, hanging, scratchFolder, served } from '../fixtures/agents.ts';

const info = { name: 'test', version: '1' };
const go = { name: 'shop', arguments: { message: 'go' } };
const shop = (charge) =>
  agent('shop', [asking().seats, charge], { name: 'seats' }, { name: 'charge', input: { amount: 5 } });

async function oldClient(transport, onElicit) {
  const client = new OldClient(info, { capabilities: onElicit ? { elicitation: {} } : {} });
  if (onElicit) client.setRequestHandler(ElicitRequestSchema, onElicit);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, call: (params, options) => client.callTool(params, undefined, options) };
}

const clients = {
  async '2026-07-28 over HTTP'(url, onElicit) {
    const client = new Client(info, {
      capabilities: onElicit ? { elicitation: { form: {} } } : {},
      versionNegotiation: { mode: { pin: '2026-07-28' } },
    });
    if (onElicit) client.setRequestHandler('elicitation/create', onElicit);
    await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`)));
    onTestFinished(() => client.close());
    return { client, call: (params, options) => client.callTool(params, options) };
  },
  'SDK 1.x over HTTP': (url, onElicit) => oldClient(new OldTransport(new URL(`${url}/mcp`)), onElicit),
  'SDK 1.x over stdio, through a bridge': (url, onElicit) =>
    oldClient(
      new StdioClientTransport({
        command: process.execPath,
        args: ['--conditions=@ferrule/source', join(import.meta.dirname, '../fixtures/bridge.ts'), url],
      }),
      onElicit,
    ),
};

describe.each(Object.entries(clients))('%s', (kind, connect) => {
  test('questions are elicitations, and the card is a resource', async () => {
    const { charge, charged } = charging();
    const onElicit = vi.fn(({ params }) => ({
      action: 'accept',
      content: params.requestedSchema.properties.seats ? { seats: 2 } : {},
    }));
    const { client, call } = await connect((await served(shop(charge))).url, onElicit);
    expect((await client.listTools()).tools).toMatchObject([{ name: 'shop', inputSchema: { required: ['message'] } }]);
    expect((await call(go)).content).toEqual([{ type: 'text', text: 'charged 5' }]);
    expect(onElicit.mock.calls.map(([{ params }]) => params.message)).toEqual([
      'shop > seats: How many?',
      'shop > charge: Allow charge to run?\ncharge {"amount":5}',
    ]);
    expect(charged).toHaveBeenCalledOnce();
    const { resources } = await client.listResources();
    const bridged = kind.includes('bridge');
    expect(resources.map(({ uri }) => uri)).toEqual(['a2a://card', ...(bridged ? ['a2a://agents/shop'] : [])]);
    const card = JSON.parse((await client.readResource({ uri: 'a2a://card' })).contents[0].text);
    expect(card.description).toContain('The shop agent');
    expect(card.supportedInterfaces.length === 0).toBe(bridged);
  });

  test('a cancel reaches the tool, and a client that cannot be asked is told so', async () => {
    const { hang, started, cancelled } = hanging();
    const { call } = await connect((await served(agent('shop', [hang], { name: 'hang' }))).url);
    const controller = new AbortController();
    const calling = call(go, { signal: controller.signal }).catch(() => 'aborted');
    await eventually(() => expect(started).toHaveBeenCalled());
    controller.abort();
    expect(await calling).toBe('aborted');
    await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
    const mute = await connect((await served(shop(charging().charge))).url);
    const text = expect.stringContaining('does not support elicitation');
    if (kind.startsWith('2026')) await expect(mute.call(go)).rejects.toMatchObject({ code: -32021, message: text });
    else expect(await mute.call(go)).toMatchObject({ isError: true, content: [{ text }] });
  });
});

test('requestState is a handle: it outlives a restart, and a replayed answer approves nothing more', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { charge, charged } = charging();
  const start = (port) =>
    served(
      agent('shop', [charge], { name: 'charge', input: { amount: 1 } }, { name: 'charge', input: { amount: 2 } }),
      { store: sqliteStore(file), port },
    );
  const server = await start(0);
  const host = await createMcpHost({ servers: { shop: { url: `${server.url}/mcp` } }, policy: 'allow' });
  onTestFinished(() => host.close());
  const [tool] = await host.tools();
  const { id, state, questions } = await run(tool, go.arguments);
  await server.close();
  await start(Number(new URL(server.url).port));
  const answer = { id, state, answers: { [questions[0].id]: { action: 'accept' } } };
  await run(tool, go.arguments, answer);
  const replayed = await run(tool, go.arguments, answer);
  expect(charged).toHaveBeenCalledOnce();
  expect(
    textOf(
      (await run(tool, go.arguments, { id, state: replayed.state, onQuestion: () => ({ action: 'accept' }) })).content,
    ),
  ).toBe('charged 2');
});

test("the cards of a served agent's remote agents are resources, at any depth", async () => {
  const remote = await remoteAgent((await served(agent('far', []))).url);
  const { url } = await served(agent('lead', [remote, agent('helper', [remote])]));
  const { client } = await clients['2026-07-28 over HTTP'](url);
  const uris = (await client.listResources()).resources.map(({ uri }) => uri);
  expect(uris).toEqual(['a2a://card', 'a2a://agents/lead/far', 'a2a://agents/lead/helper/far']);
  expect(JSON.parse((await client.readResource({ uri: uris[2] })).contents[0].text)).toEqual(remote.card);
});

test.each(['modern', 'legacy'])('a cycle of agents joined by %s MCP ends, and nobody tries again', async (era) => {
  let host;
  const model = scriptedModel(() => ({ name: 'self__loop', input: { message: 'go' } }));
  const tools = [{ tools: () => host.tools() }];
  const loop = createAgent({ name: 'loop', description: '', model, tools, limits: { depth: 3 } });
  const { url } = await served(loop);
  host = await createMcpHost({ servers: { self: { url: `${url}/mcp`, era } }, policy: 'allow' });
  onTestFinished(() => host.close());
  const outcome = await run(loop, { message: 'go' });
  expect(outcome).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('depth limit') }] });
  expect(model.requests).toHaveLength(3);
});

const plain = (name, options) => defineTool({ name, description: '', run: (input) => input, ...options });

test('an input that is no object keeps its references, and its result stays JSON', async () => {
  const node = z.object({
    get children() {
      return z.array(node);
    },
  });
  const { url } = await served(plain('tree', { input: z.array(node) }));
  const { client, call } = await clients['2026-07-28 over HTTP'](url);
  const [{ inputSchema }] = (await client.listTools()).tools;
  expect(await checkValue(inputSchema, { input: [{ children: [1] }] })).toMatchObject({ ok: false });
  const input = [{ children: [] }];
  expect((await call({ name: 'tree', arguments: { input } })).structuredContent).toEqual(input);
});

test('data that comes after a remark is still the structured result', async () => {
  const content = [
    { type: 'text', text: 'Here:' },
    { type: 'json', value: { a: 1 } },
  ];
  const tool = plain('t', { output: z.object({ a: z.number() }), run: () => ({ type: 'result', content }) });
  const { client, call } = await clients['SDK 1.x over HTTP']((await served(tool)).url);
  await client.listTools();
  expect((await call({ name: 't' })).structuredContent).toEqual({ a: 1 });
});

test('a form offers untyped choices as choices, and an optional field may be left empty', async () => {
  const properties = { size: { enum: ['s', 'm'] }, extra: { type: 'object' }, note: { type: 'string' } };
  const schema = { type: 'object', properties };
  const tool = plain('t', { run: (_input, { answer, ask }) => answer?.value ?? ask({ message: '?', schema }) });
  const onElicit = vi.fn().mockReturnValue({ action: 'decline' });
  onElicit.mockReturnValueOnce({ action: 'accept', content: { size: 'm', extra: '', note: '' } });
  const { call } = await clients['2026-07-28 over HTTP']((await served(tool)).url, onElicit);
  expect((await call({ name: 't' })).structuredContent).toEqual({ size: 'm', note: '' });
  expect(onElicit.mock.calls[0][0].params.requestedSchema.properties.size).toEqual({
    type: 'string',
    enum: ['s', 'm'],
  });
});
