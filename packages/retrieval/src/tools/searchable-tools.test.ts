import { createAgent } from '@ferrule/agent';
import {
  cancel,
  defineTool,
  FerruleError,
  run,
  textOf,
  type CallContext,
  type Json,
  type Pause,
  type Result,
  type Tool,
  type ToolSource,
} from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test, vi } from 'vitest';
import { toolNamed, topicEmbedder } from '../fixtures/helpers.ts';
import { indexTools, loadKnowledge, searchableTools } from '../index.ts';

const via = (name: string, input: Json = {}) => ({ name: 'call_tool', input: { name, input } });
const said = async (tool: Tool, input: Json, options = {}) =>
  textOf(((await run(tool, input, options)) as Result).content);
const pairOf = async (source: ToolSource) => (await source.tools()) as [Tool, Tool];

test('an approval reads as without the wrapper, and survives a restart', async () => {
  const charged = vi.fn(() => 'charged');
  const charge = defineTool({ name: 'charge', description: 'Charge the card', approval: true, run: charged });
  const model = scriptedModel([
    { name: 'search_tools', input: { query: 'card' } },
    via('charge', { amount: 5 }),
    'Done',
  ]);
  const make = () =>
    createAgent({
      name: 'shop',
      description: '',
      model,
      tools: [searchableTools({ tools: [charge, toolNamed('clock', 'Time')], visible: ['clock'] })],
    });
  const pause = (await run(make(), { message: 'Pay' }, { id: 'r' })) as Pause;
  expect(pause.questions).toMatchObject([
    { kind: 'approval', path: ['shop', 'charge'], call: { tool: 'charge', input: { amount: 5 } } },
  ]);
  expect(charged).not.toHaveBeenCalled();
  const answers = { [pause.questions[0]!.id]: { action: 'accept' } };
  expect(
    await said(make(), { message: 'Pay' }, { id: 'r', state: JSON.parse(JSON.stringify(pause.state)), answers }),
  ).toBe('Done');
  expect(charged).toHaveBeenCalledOnce();
  expect(JSON.stringify(model.requests[1]!.messages.at(-1))).toContain('Charge the card');
  for (const { tools } of model.requests)
    expect(tools!.map(({ name }) => name)).toEqual(['search_tools', 'call_tool', 'clock']);
});

test('state, waiting saves, pinned results and cancel pass through', async () => {
  const result: Result = { type: 'result', content: [], pinned: true };
  const cancelled = vi.fn();
  const slow: Tool = {
    ...toolNamed('slow', ''),
    call: (_input, { state, save }) => save({ after: state! }, { waiting: true }).then(() => result),
    cancel: async (input, { state }) => cancelled(input, state),
  };
  const [, call] = await pairOf(searchableTools({ tools: [slow] }));
  const save = vi.fn(async () => {});
  expect(await call.call(via('slow').input, { state: 1, save } as unknown as CallContext)).toBe(result);
  expect(save).toHaveBeenCalledWith({ after: 1 }, { waiting: true });
  await cancel(call, via('slow', '{"a":1}').input, { state: 2 });
  expect(cancelled).toHaveBeenCalledWith({ a: 1 }, 2);
  await expect(cancel(call, via('gone').input, { state: 2 })).rejects.toMatchObject({
    code: 'unavailable',
    retryable: true,
  });
  expect(await said(call, via('gone').input, { state: 2 })).toContain('may or may not');
  expect(await said(call, via('gone').input)).toContain('search_tools');
  for (const bad of [null, {}, { name: 'slow', a: 1 }, via('slow', '{').input, via('slow', [1]).input])
    expect(await said(call, bad)).toContain('Invalid arguments');
});

test('a source instructs, augments, approves by its own calls, and is closed', async () => {
  const tools = [
    toolNamed('unlock', ''),
    defineTool({ name: 'deploy', description: '', approval: true, run: () => 'deployed' }),
  ];
  const close = vi.fn(async () => {});
  const source: ToolSource = {
    tools: async () => tools,
    instructions: async () => 'Be brief.',
    augment: async (request) => [{ type: 'text', text: `About ${request}` }],
    approves: async ({ tool }, messages) =>
      tool === 'deploy' && messages.some(({ role, content }) => role === 'tool' && content[0]!.name === 'unlock'),
    close,
  };
  const make = (model: ReturnType<typeof scriptedModel>) =>
    createAgent({ name: 'a', description: '', model, tools: [searchableTools({ tools: [source] })] });
  expect((await run(make(scriptedModel([via('deploy')])), { message: 'x' })).type).toBe('pause');
  const model = scriptedModel([via('unlock'), via('deploy'), 'Done']);
  const agent = make(model);
  expect(await agent.invoke({ message: 'it' })).toBe('Done');
  expect(model.requests[0]!.system).toContain('Be brief.');
  expect(textOf(model.requests[0]!.messages[0]!.content)).toContain('About it');
  await agent.close();
  expect(close).toHaveBeenCalledOnce();
});

test("a caller neither finds nor calls another's tools, and only new tools are embedded", async () => {
  const embedder = topicEmbedder();
  const source: ToolSource = {
    tools: async (scope) => [
      toolNamed('sky', 'rain'),
      ...(scope?.caller?.id === 'admin' ? [toolNamed('payout', 'money')] : []),
    ],
  };
  const [search, call] = await pairOf(searchableTools({ tools: [source], embedder }));
  const admin = { caller: { id: 'admin' } };
  expect(await said(search, { query: 'cash' }, admin)).toContain('payout');
  expect(await said(search, { query: 'cash' })).not.toContain('payout');
  expect(await said(call, via('payout').input, admin)).toBe('payout ran');
  expect(await said(call, via('payout').input)).toContain('no tool named');
  expect(embedder.documents).toHaveLength(2);
});

test('a failed indexing is tried again, and a repeated name is refused', async () => {
  const embedder = topicEmbedder();
  vi.spyOn(embedder, 'embed').mockRejectedValueOnce(new Error('down'));
  const sky = toolNamed('sky', 'rain');
  const [search] = await pairOf(searchableTools({ tools: [sky], embedder }));
  await expect(said(search, { query: 'umbrella' })).rejects.toThrow('down');
  expect(await said(search, { query: 'umbrella' })).toContain('sky');
  await expect(searchableTools({ tools: [sky, sky] }).tools()).rejects.toThrow('named "sky"');
});

test('a call whose tool has gone is still owed a cancel', async () => {
  const [, call] = await pairOf(searchableTools({ tools: [] }));
  expect(await run(call, via('job').input, { state: 'job-1' })).toMatchObject({ isError: true, cancelPending: true });
  expect(await run(call, via('job').input)).not.toHaveProperty('cancelPending');
});

test('a misspelt option is refused, as search would otherwise be by keywords alone in silence', async () => {
  const embeder = topicEmbedder;
  expect(() => searchableTools({ tools: [], embeder })).toThrow('has no option "embeder"');
  await expect(indexTools([], { embeder })).rejects.toThrow('has no option "embeder"');
  await expect(loadKnowledge({ paths: [], embeder })).rejects.toThrow('has no option "embeder"');
});

test('an approved call waits for an absent source, and finds its renamed tool for the whole scope', async () => {
  const charged = vi.fn(() => 'charged');
  const toolOf = (names) => defineTool({ ...names, description: '', approval: true, run: charged });
  const source = { tools: vi.fn(async () => [toolOf({ name: 'charge' })]), find: vi.fn() };
  const model = scriptedModel([via('charge'), 'Done']);
  const shop = createAgent({ name: 'shop', description: '', model, tools: [searchableTools({ tools: [source] })] });
  const scope = { caller: { id: 'planner' }, tenant: 'acme', endUser: 'u1' };
  const { id, state, questions } = await run(shop, { message: 'Pay' }, scope);
  source.tools.mockResolvedValue([]);
  source.find.mockImplementation(async () => {
    source.tools.mockResolvedValue([toolOf({ name: 'pay', formerNames: ['charge'] })]);
    throw new FerruleError('absent', 'It is down.');
  });
  const answers = { [questions[0].id]: { action: 'accept' } };
  expect(await said(shop, { message: 'Pay' }, { ...scope, id, state, answers })).toBe('Done');
  expect(charged).toHaveBeenCalledOnce();
  expect(source.find).toHaveBeenCalledWith('charge', expect.objectContaining(scope));
});

test("a model that calls a searchable tool directly is pointed to call_tool, and gets its sources' advice", async () => {
  const source = { tools: async () => [], explain: async () => 'Load it first.' };
  const searchable = searchableTools({ tools: [toolNamed('clock', 'Time'), source] });
  expect(await searchable.explain('clock')).toContain('through call_tool');
  expect(await searchable.explain('skill')).toBe('Load it first.');
});

test("a model's arguments are repaired by the schema of the tool that it names", async () => {
  const input = { type: 'object', properties: { depth: { type: 'integer' } } };
  const dig = defineTool({ name: 'dig', description: '', input, run: (given) => given });
  const [, call] = await pairOf(searchableTools({ tools: [dig] }));
  expect(await said(call, { name: 'dig', input: { depth: '3' } })).toBe('{"depth":3}');
});

test('a long integer in arguments that come as JSON text keeps its digits', async () => {
  const remove = defineTool({ name: 'remove', description: '', run: (given) => given });
  const [, call] = await pairOf(searchableTools({ tools: [remove] }));
  expect(await said(call, { name: 'remove', input: '{"id":1790000000000000123}' })).toBe(
    '{"id":"1790000000000000123"}',
  );
});
