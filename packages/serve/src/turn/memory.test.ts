// What ran is remembered.
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { answersPart, readQuestions, textOf, TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { defineTool, FerruleError } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test, vi } from 'vitest';
import { agent, asking, charging, eventually, scratchFolder, served } from '../fixtures/agents.ts';

const said = (task) => textOf(task.status.message.parts);
const lookup = defineTool({
  name: 'hotels',
  description: '',
  repeatable: true,
  run: () => [{ price: 120 }, { price: 98.76 }],
});
const withModel = (script, tools, more) =>
  createAgent({ name: 'shop', description: '', tools, model: scriptedModel(script), ...more });

async function conversation(tools, options) {
  const server = await served(tools, options);
  const client = await connect(server.url);
  const send = async (message) => (await client.send(message)).task;
  return {
    server,
    client,
    say: (text, extension) =>
      send({ contextId: 'c', parts: [{ text }], ...(extension && { metadata: { [TOOL_EXTENSION]: extension } }) }),
    approve: (task, value) =>
      send({
        taskId: task.id,
        parts: [answersPart({ [readQuestions(task.status.message)[0].id]: { action: 'accept', value } })],
      }),
  };
}

test('after a refund and an outage, the caller and the next turn both know that it ran', async () => {
  const { charge, charged } = charging();
  const requests = [];
  const script = ({ messages }) => {
    requests.push(messages);
    if (messages.at(-1).role === 'tool') throw new FerruleError('overloaded', 'Overloaded');
    return messages.some(({ role }) => role === 'tool') ? 'It went through.' : { name: 'charge', input: { amount: 5 } };
  };
  const file = join(scratchFolder(), 'tasks.db');
  const first = await conversation(withModel(script, [charge]), { store: sqliteStore(file) });
  const failed = await first.approve(await first.say('Refund me'));
  expect(said(failed)).toBe(
    'The agent failed with an internal error.\nOf the actions that were approved:\n- charge {"amount":5} had run.',
  );
  expect(failed.metadata[TOOL_EXTENSION].ran).toEqual([{ tool: 'charge', input: { amount: 5 }, outcome: 'ran' }]);
  await first.server.close();

  const second = await conversation(withModel(script, [charge]), { store: sqliteStore(file) });
  expect(textOf((await second.say('Try again')).artifacts[0].parts)).toBe('It went through.');
  expect(charged).toHaveBeenCalledOnce();
  expect(requests.at(-1)).toMatchObject([
    { role: 'user', content: [{ text: 'Refund me' }] },
    { role: 'assistant', content: [{ type: 'tool-call', name: 'charge', input: { amount: 5 } }] },
    { role: 'tool', content: [{ content: [{ text: 'charged 5' }] }] },
    { role: 'assistant', content: [{ text: expect.stringContaining('did not finish') }] },
    { role: 'user', content: [{ text: 'Try again' }] },
  ]);
});

test('a cancel tells which approved actions had run, at any depth, and the next turn learns of them', async () => {
  const aide = agent(
    'aide',
    [charging().charge, asking().seats],
    { name: 'charge', input: { amount: 5 } },
    { name: 'seats' },
  );
  const model = scriptedModel(({ messages }) =>
    messages.length === 1 ? { name: 'aide', input: { message: 'go' } } : JSON.stringify(messages),
  );
  const { say, approve, client } = await conversation(
    createAgent({ name: 'lead', description: '', tools: [aide], model }),
  );
  const { id } = await approve(await say('Book'));
  expect(said(await client.cancelTask(id))).toContain('charge {"amount":5} had run.');
  expect(textOf((await say('And?')).artifacts[0].parts)).toMatch(
    /may or may not have taken effect.*had run:\\ncharge \{\\"amount\\":5\}/,
  );
});

test('an approved action that a cancel cuts off may or may not have run', async () => {
  const started = vi.fn(() => new Promise(() => {}));
  const { say, client } = await conversation(
    defineTool({ name: 'wire', description: '', approval: true, run: started }),
  );
  const task = await say('go');
  const parts = [answersPart({ [readQuestions(task.status.message)[0].id]: { action: 'accept' } })];
  await client.send({
    message: { messageId: 'm', role: 'ROLE_USER', taskId: task.id, parts },
    configuration: { returnImmediately: true },
  });
  await eventually(() => expect(started).toHaveBeenCalled());
  expect(said(await client.cancelTask(task.id))).toContain('wire {} may or may not have run.');
});

test('a later turn sees earlier results and readable answers, which no caller does', async () => {
  const model = scriptedModel(({ messages }) => {
    if (messages.length === 1) return [{ name: 'hotels' }, { name: 'seats' }];
    return 'ok';
  });
  const { say, approve, client } = await conversation(
    createAgent({ name: 'shop', description: '', model, tools: [lookup, asking().seats] }),
  );
  await approve(await say('Hotels?'), { seats: 2 });
  await say("What was the second hotel's price?");
  const history = JSON.stringify(model.requests.at(-1).messages);
  expect(history).toContain('98.76');
  expect(history).not.toContain('answers');
  expect(JSON.stringify(await client.listTasks({ includeArtifacts: true }))).not.toContain('98.76');
});

test("one tool's calls and one end user's exchanges are not shown to another", async () => {
  const echo = (name) =>
    createAgent({
      name,
      description: '',
      tools: [lookup],
      model: scriptedModel(({ messages }) =>
        messages.at(-1).content[0].text === 'look'
          ? { name: 'hotels' }
          : messages.at(-1).role === 'tool'
            ? 'done'
            : JSON.stringify(messages),
      ),
    });
  const { say } = await conversation([echo('one'), echo('two')]);
  const seen = async (extension) => textOf((await say('recall', extension)).artifacts[0].parts);
  await say('look', { endUser: 'alice' });
  expect(await seen({ endUser: 'bob' })).not.toContain('look');
  expect(await seen()).not.toContain('look');
  expect(await seen({ endUser: 'alice', tool: 'two' })).not.toContain('98.76');
  expect(await seen({ endUser: 'alice' })).toContain('98.76');
});

test("a tool's exception reaches the logger, and no caller", async () => {
  const logger = { error: vi.fn(), warn: vi.fn() };
  const broken = defineTool({
    name: 'db',
    description: '',
    run: () => Promise.reject(new Error('postgres://u:hunter2@db')),
  });
  const { client } = await conversation(withModel([{ name: 'db' }, 'Sorry.'], [broken]), { logger, shareSteps: true });
  expect(JSON.stringify(await Array.fromAsync(client.stream('go')))).not.toContain('hunter2');
  expect(logger.error.mock.calls).toMatchObject([
    [{ err: { message: expect.stringContaining('hunter2') }, path: ['shop', 'db'] }, 'A tool threw'],
  ]);
});

test.each([
  [true, [true, true]],
  ['names', [true, false]],
  [(event) => event.type === 'call-start', [true, false]],
  [false, [false, false]],
])('shareSteps %s', async (shareSteps, expected) => {
  const { client } = await conversation(withModel([{ name: 'hotels' }, 'Done.'], [lookup]), { shareSteps });
  const events = JSON.stringify(await Array.fromAsync(client.stream('go')));
  expect([events.includes('hotels'), events.includes('98.76')]).toEqual(expected);
});

test('usage is reported for a task that fails, with its caller', async () => {
  const [onUsage, usage] = [vi.fn(), { inputTokens: 7, outputTokens: 3 }];
  const first = {
    message: { role: 'assistant', content: [{ type: 'tool-call', id: 'c', name: 'hotels', input: {} }] },
    usage,
  };
  const shop = withModel([first, () => Promise.reject(new Error('down'))], [lookup], { price: () => 0.5 });
  const task = await (await conversation(shop, { onUsage, authenticate: () => ({ id: 'ann' }) })).say('go');
  expect(task.metadata[TOOL_EXTENSION]).toEqual({ usage: { ...usage, cost: 0.5 }, partlyDone: true });
  expect(onUsage.mock.calls).toMatchObject([[{ usage: { cost: 0.5 }, taskId: task.id }, { caller: { id: 'ann' } }]]);
});
