import { defineTool, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createAgent } from './index.ts';

const agentWith = (model, options) => createAgent({ name: 'lead', description: '', model, ...options });
const tool = (name, work, options) => defineTool({ name, description: '', run: work, ...options });
const go = { message: 'go' };
const reply = (content, usage) => ({ message: { role: 'assistant', content }, usage });

test('calls run side by side, and their results go back in call order', async () => {
  const gate = Promise.withResolvers();
  const model = scriptedModel([[{ name: 'slow' }, { name: 'quick' }], 'done']);
  const tools = [tool('slow', () => gate.promise), tool('quick', () => (gate.resolve('first'), 'second'))];
  expect(await agentWith(model, { tools, instructions: 'Be brief.' }).invoke(go)).toBe('done');
  expect(model.requests[1].system).toBe('Be brief.');
  expect(model.requests[1].messages.at(-1).content.map(({ content }) => textOf(content))).toEqual(['first', 'second']);
});

test('failures go back to the model in words it can act on', async () => {
  const call = (name, input) => ({ type: 'tool-call', id: 'same', name, input });
  const model = scriptedModel([
    reply([
      call('boom', {}),
      call('add', { a: 'x' }),
      call('nope', {}),
      { type: 'invalid-tool-call', id: '', name: 'add', error: 'It was cut off.' },
    ]),
    'sorry',
  ]);
  const tools = [
    tool('boom', () => Promise.reject(new Error('no fuel'))),
    tool('add', () => 1, { input: z.object({ a: z.number() }) }),
  ];
  await agentWith(model, { tools }).invoke(go);
  const [, asked, answered] = model.requests[1].messages;
  expect(answered.content.map(({ content, isError }) => isError && textOf(content))).toEqual([
    'boom failed: no fuel',
    expect.stringContaining('Invalid arguments for add: a:'),
    'There is no tool named "nope". The tools are: boom, add.',
    expect.stringContaining('It was cut off.'),
  ]);
  expect(answered.content.map(({ id }) => id)).toEqual(asked.content.map(({ id }) => id));
  expect(new Set(asked.content.map(({ id }) => id)).size).toBe(4);
});

test('a source adds instructions, passages and tools; a changed list drops signed reasoning', async () => {
  const tools = [tool('install', () => tools.push(tool('new', () => 'ok')))];
  const source = {
    tools: async () => [...tools],
    instructions: async () => 'Catalog',
    augment: async (request) => [{ type: 'text', text: `about ${request}` }],
  };
  const thinking = (name) =>
    reply([
      { type: 'reasoning', text: name, providerData: { x: 'signed' } },
      { type: 'tool-call', id: name, name, input: {} },
    ]);
  const model = scriptedModel([thinking('install'), thinking('new'), 'done']);
  await agentWith(model, { tools: [source] }).invoke(go);
  const last = model.requests[2];
  expect([last.system, textOf(last.messages[0].content), last.tools.length]).toEqual(['Catalog', 'go\nabout go', 2]);
  expect(
    last.messages.flatMap(({ content }) => content.filter(({ type }) => type === 'reasoning')).map(({ text }) => text),
  ).toEqual(['new']);
});

test('files reach the model and, after a pause, its tools; files that tools make come back', async () => {
  const photo = { type: 'file', mediaType: 'image/png', base64: 'AA==' };
  const thumb = tool(
    'thumb',
    (_input, { attachments }) => ({ type: 'result', content: [{ ...attachments[0], name: 'thumb' }] }),
    { approval: true },
  );
  const model = scriptedModel([{ name: 'thumb' }, 'done']);
  const agent = agentWith(model, { tools: [thumb] });
  const { id, state, questions } = await run(agent, go, { attachments: [photo] });
  const result = await run(agent, go, { id, state, answers: { [questions[0].id]: { action: 'accept' } } });
  expect(model.requests[0].messages[0].content[1]).toEqual(photo);
  expect(result.content).toEqual([
    { type: 'text', text: 'done' },
    { ...photo, name: 'thumb' },
  ]);
});

test("a sub-agent gets no history, and its events and usage join its parent's", async () => {
  const usage = { inputTokens: 10, outputTokens: 1 };
  const inner = scriptedModel([reply([{ type: 'text', text: 'hi' }], usage)]);
  const outer = scriptedModel(({ messages }) =>
    reply(
      [messages.length > 2 ? { type: 'text', text: 'done' } : { type: 'tool-call', id: 'c', name: 'aide', input: go }],
      usage,
    ),
  );
  const events = [];
  const history = [{ role: 'user', content: [{ type: 'text', text: 'private' }] }];
  const result = await run(agentWith(outer, { tools: [agentWith(inner, { name: 'aide' })] }), go, {
    id: 'root',
    history,
    onEvent: (event) => events.push(event),
  });
  expect(JSON.stringify(inner.requests)).not.toContain('private');
  expect(result.usage).toEqual({ inputTokens: 30, outputTokens: 3 });
  expect(events).toContainEqual(
    expect.objectContaining({ type: 'call-start', path: ['lead', 'aide'], parentId: 'root' }),
  );
  expect(events).toContainEqual(expect.objectContaining({ type: 'text-delta', text: 'hi', path: ['lead', 'aide'] }));
});

test('mistakes in the options are refused at once', () => {
  const model = scriptedModel([]);
  expect(() => agentWith(model, { tools: [Promise.resolve()] })).toThrow('Is an await missing?');
  expect(() => agentWith(model, { tools: [tool('a', () => 1), tool('a', () => 2)] })).toThrow('named "a"');
  expect(() => agentWith(model, { limits: { steps: 0 } })).toThrow('limits.steps');
});

describe('limits', () => {
  const forever = () =>
    scriptedModel(() =>
      reply([{ type: 'tool-call', id: 'c', name: 'work', input: go }], { inputTokens: 40, outputTokens: 10 }),
    );

  test.each([
    [{ steps: 3 }, '3 steps', 3],
    [{ tokens: 100 }, '100 tokens', 2],
  ])('%j', async (limits, reason, requests) => {
    const model = forever();
    await expect(agentWith(model, { limits, tools: [tool('work', () => 1)] }).invoke(go)).rejects.toThrow(
      `lead stopped at its limit of ${reason}.`,
    );
    expect(model.requests).toHaveLength(requests);
  });

  test('time stops the running call and cancels it', async () => {
    const cancel = vi.fn();
    const work = tool('work', (_input, { signal }) => new Promise((resolve) => (signal.onabort = resolve)), { cancel });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const onEvent = ({ type, path }) =>
      type === 'call-start' && path.length === 2 && setImmediate(() => vi.advanceTimersByTime(5000));
    const result = await run(agentWith(forever(), { limits: { timeMs: 5000 }, tools: [work] }), go, {
      onEvent,
    }).finally(() => vi.useRealTimers());
    expect(textOf(result.content)).toBe('lead stopped at its limit of 5000 ms.');
    expect(cancel).toHaveBeenCalledOnce();
  });

  test('a cycle ends at once, even with a model that would try again', async () => {
    const model = forever();
    const agent = agentWith(model, { name: 'work', limits: { depth: 4 }, tools: [{ tools: async () => [agent] }] });
    await expect(agent.invoke(go)).rejects.toThrow('depth limit');
    expect(model.requests).toHaveLength(4);
  });
});

describe('as a typed function', () => {
  const typed = (model) =>
    agentWith(model, { input: z.object({ city: z.string() }), output: z.object({ celsius: z.number() }) });

  test('the model is shown what was wrong, and tries again', async () => {
    const model = scriptedModel(['Warm.', '{"celsius":"20"}', 'Here:\n```json\n{"celsius":20}\n```']);
    expect(await typed(model).invoke({ city: 'Oslo' })).toEqual({ celsius: 20 });
    expect(textOf(model.requests[0].messages[0].content)).toBe('{"city":"Oslo"}');
    expect(textOf(model.requests[2].messages.at(-1).content)).toMatch(/celsius: .*number/);
  });

  test('a long integer keeps its digits', async () => {
    const agent = agentWith(scriptedModel(['{"id":1790000000000000123}']), { output: { type: 'object' } });
    expect(await agent.invoke(go)).toEqual({ id: '1790000000000000123' });
  });

  test('tries are bounded, and bad input never reaches the model', async () => {
    const model = scriptedModel(() => 'no');
    await expect(typed(model).invoke({ town: 'Oslo' })).rejects.toThrow('Invalid arguments for lead: city');
    await expect(typed(model).invoke({ city: 'Oslo' })).rejects.toThrow('no valid output in 3 tries');
    expect(model.requests).toHaveLength(3);
  });
});
