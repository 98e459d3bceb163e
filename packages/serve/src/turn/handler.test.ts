import { connect } from '@ferrule/a2a-client';
import { answersPart, readQuestions, textOf } from '@ferrule/a2a-protocol';
import { createAgent } from '@ferrule/agent';
import { defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test, vi } from 'vitest';
import { agent, asking, charging, eventually, served } from '../fixtures/agents.ts';

async function caller(tool, options, connection) {
  const client = await connect((await served(tool, options)).url, connection);
  const send = async (part, fields) =>
    (
      await client.send({
        parts: [part].flat().map((each) => (typeof each === 'string' ? { text: each } : each)),
        ...fields,
      })
    ).task;
  return { client, send, reply: (task, part) => send(part, { taskId: task.id }) };
}
const said = (task) => textOf(task.status.message.parts);
const result = (task) => textOf(task.artifacts[0].parts);
const twoCharges = (charge) =>
  agent('shop', [charge], { name: 'charge', input: { amount: 1 } }, { name: 'charge', input: { amount: 2 } });

test('an approval sent twice does not approve the next charge', async () => {
  const { charge, charged } = charging();
  const { send, reply } = await caller(twoCharges(charge));
  const task = await send('buy');
  const [question] = readQuestions(task.status.message);
  expect(question).toMatchObject({
    kind: 'approval',
    path: ['shop', 'charge'],
    call: { tool: 'charge', input: { amount: 1 } },
  });
  const approval = answersPart({ [question.id]: { action: 'accept' } });
  expect((await reply(task, approval)).status.state).toBe('TASK_STATE_INPUT_REQUIRED');
  await expect(reply(task, approval)).rejects.toThrow('not open');
  expect(charged).toHaveBeenCalledOnce();
});

test('in plain text, an approval takes its code and a clear word', async () => {
  const { charge, charged } = charging();
  const { send, reply } = await caller(twoCharges(charge));
  const codeIn = (task) => /"approve (\w+)"/.exec(said(task))[1];
  const first = await send('buy');
  expect(said(first)).toContain('charge {"amount":1}');
  await expect(reply(first, 'yes')).rejects.toThrow('must name its question');
  await expect(reply(first, `never ${codeIn(first)}`)).rejects.toThrow('neither');
  await expect(reply(first, `approve ${codeIn(first)} not`)).rejects.toThrow('neither');
  const second = await reply(first, codeIn(first).toLowerCase());
  await expect(reply(first, `approve ${codeIn(first)}`)).rejects.toThrow('closed');
  expect(result(await reply(first, `Decline ${codeIn(second)}.`))).toContain('declined');
  expect(charged).toHaveBeenCalledOnce();
});

test('plain text answers the one open input question, is checked, and leaves an approval open', async () => {
  const { send, reply } = await caller(
    agent('shop', [asking().seats, charging().charge], [{ name: 'seats' }, { name: 'charge', input: { amount: 1 } }]),
  );
  const task = await send('buy');
  await expect(reply(task, 'a few')).rejects.toThrow('seats must be integer');
  const open = readQuestions((await reply(task, '3')).status.message);
  expect(open).toEqual(readQuestions(task.status.message).slice(1));
  expect(result(await reply(task, answersPart({ [open[0].id]: { action: 'accept' } })))).toBe('{"seats":3}|charged 1');
});

test('input that does not fit makes no task, and an exception is logged but not shown', async () => {
  const logger = { error: vi.fn(), warn: vi.fn() };
  const tool = defineTool({
    name: 'boom',
    description: '',
    input: { type: 'object', required: ['a', 'b'], properties: { a: {}, b: {} } },
    run: () => Promise.reject(new Error('password=hunter2')),
  });
  const { client, send } = await caller(tool, { logger });
  await expect(send('hello')).rejects.toThrow('Send a data part with the fields: a, b');
  expect((await client.listTasks()).totalSize).toBe(0);
  const task = await send({ data: { a: 1, b: 2 } });
  expect(task.status.state).toBe('TASK_STATE_FAILED');
  expect(JSON.stringify(task)).not.toContain('hunter2');
  expect(logger.error).toHaveBeenCalledOnce();
});

test("a new task remembers the context's earlier ones, for that caller only", async () => {
  const model = scriptedModel(({ messages }) => messages.map(({ content }) => content[0].text).join('+'));
  const { url } = await served(createAgent({ name: 'echo', description: '', model }), {
    authenticate: ({ headers }) => ({ id: headers.who }),
  });
  const say = async (who, text) =>
    result((await (await connect(url, { headers: { who } })).send({ contextId: 'c', parts: [{ text }] })).task);
  expect([await say('one', 'a'), await say('one', 'b'), await say('two', 'c')]).toEqual(['a', 'a+a+b', 'c']);
});

test('a file reaches the tool after a pause, and what it makes comes back as an artifact', async () => {
  const copy = defineTool({
    name: 'copy',
    description: '',
    approval: true,
    run: (_input, { attachments }) => ({ type: 'result', content: attachments }),
  });
  const { send, reply } = await caller(copy);
  const file = { raw: 'AAEC', mediaType: 'image/png', filename: 'a.png' };
  const task = await send(['copy this', file]);
  const done = await reply(task, answersPart({ [readQuestions(task.status.message)[0].id]: { action: 'accept' } }));
  expect(done.artifacts).toMatchObject([{ name: 'a.png', parts: [file] }]);
});

test.each([false, true])('text streams, and inner steps show only with shareSteps: %j', async (shareSteps) => {
  const seen = Promise.withResolvers();
  const model = scriptedModel([
    { name: 'inner' },
    async ({ onDelta }) => (onDelta({ type: 'text-delta', text: 'Hel' }), await seen.promise, 'Hello'),
  ]);
  const { client } = await caller(
    createAgent({
      name: 'a',
      description: '',
      model,
      tools: [defineTool({ name: 'inner', description: '', run: () => 1 })],
    }),
    { shareSteps },
  );
  const events = [];
  for await (const event of client.stream('go')) if (events.push(event) && event.artifactUpdate) seen.resolve();
  expect(events.flatMap(({ artifactUpdate }) => artifactUpdate?.artifact.parts ?? [])).toEqual([
    { text: 'Hel' },
    { text: 'Hello' },
  ]);
  expect(result(await client.getTask(events[0].task.id))).toBe('Hello');
  expect(JSON.stringify(events).includes('inner')).toBe(shareSteps);
});

test('a mistyped code does not answer another question', async () => {
  const name = defineTool({
    name: 'name',
    description: '',
    run: (_input, { answer, ask }) => answer?.value ?? ask('Name?'),
  });
  const { send, reply } = await caller(
    agent('shop', [name, charging().charge], [{ name: 'name' }, { name: 'charge', input: { amount: 1 } }]),
  );
  await expect(reply(await send('buy'), 'approve Z1ZZZZ')).rejects.toThrow('No open question has that code');
});

test('an exception that fails a paused task cancels what it held', async () => {
  const { seats, cancelled } = asking();
  const source = { tools: vi.fn(async () => []) };
  const { send, reply } = await caller(agent('shop', [seats, source], { name: 'seats' }));
  const task = await send('buy');
  source.tools.mockRejectedValue(new Error('down'));
  expect((await reply(task, '2')).status.state).toBe('TASK_STATE_FAILED');
  await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
});
