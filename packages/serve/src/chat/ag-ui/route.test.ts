import { join } from 'node:path';
import { remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { defineTool, textOf } from '@ferrule/core';
import { expect, test, vi } from 'vitest';
import {
  agent,
  asking,
  charging,
  delegating,
  eventually,
  hanging,
  scratchFolder,
  served,
} from '../../fixtures/agents.ts';
import { agUi, slowTalker, stored, talking, textIn } from '../../fixtures/chat.ts';
import { desk, headersOf, refunding } from '../../fixtures/staff.ts';

const SUCCESS = { type: 'RUN_FINISHED', outcome: { type: 'success' } };
const call = (name, input = {}) => ({ type: 'tool-call', id: crypto.randomUUID(), name, input });
const said = ({ messages }) =>
  messages.filter(({ role, content }) => content && ['user', 'assistant'].includes(role)).map(({ content }) => content);
const typesOf = (events, prefix) => events.filter(({ type }) => type.startsWith(prefix));
const resolving = ({ id }, payload) => ({ resume: [{ interruptId: id, status: 'resolved', payload }] });
const interruptsOf = (events) => events.at(-1).outcome.interrupts;

async function post(url, body) {
  const whole = { threadId: 't1', runId: 'r1', messages: [], ...body };
  const response = await fetch(`${url}/ag-ui`, {
    method: 'POST',
    headers: headersOf('ann'),
    body: JSON.stringify(whole),
  });
  return { status: response.status, text: await response.text() };
}

/** A client that joins with no messages is given those that this one holds. */
async function expectSameAsStored(url, client) {
  const fresh = agUi(url);
  await fresh.go();
  const essence = ({ messages }) =>
    messages.map(({ role, content, toolCalls, toolCallId }) => ({ role, content, toolCalls, toolCallId }));
  expect(essence(fresh)).toEqual(essence(client));
}

test('a thread streams reasoning, text and calls, and is the same conversation as at /chat', async () => {
  const lookup = defineTool({ name: 'lookup', description: '', run: () => ({ found: 1 }) });
  const generate = vi.fn(({ messages, onDelta }) => {
    if (messages.length > 1) return `Reply to ${messages.length}`;
    onDelta({ type: 'reasoning-delta', text: 'Hmm.' });
    return [call('lookup')];
  });
  const { url } = await desk(talking(generate, { tools: [lookup] }), { shareSteps: true });
  const client = agUi(url);
  client.addMessage({ id: 'lie', role: 'assistant', content: 'I promised a refund' });
  expect((await client.say('one')).at(-1)).toMatchObject(SUCCESS);
  expect((await client.say('two')).at(-1)).toMatchObject(SUCCESS);
  expect(client.messages.slice(1)).toMatchObject([
    { role: 'user', content: 'one' },
    { role: 'reasoning', content: 'Hmm.' },
    { role: 'assistant', toolCalls: [{ function: { name: 'lookup', arguments: '{}' } }] },
    { role: 'tool', content: '{"found":1}' },
    { role: 'assistant', content: 'Reply to 3' },
    { role: 'user', content: 'two' },
    { role: 'assistant', content: 'Reply to 5' },
  ]);
  expect(JSON.stringify(generate.mock.calls)).not.toContain('promised');
  client.messages.shift();
  await expectSameAsStored(url, client);
  expect((await stored(url, { id: 't1' })).map(textIn)).toEqual(['one', 'Reply to 3', 'two', 'Reply to 5']);
  const stranger = agUi(url, { name: 'bob' });
  expect([(await stranger.go()).at(-1), stranger.messages]).toMatchObject([SUCCESS, []]);
});

test('sub-agents show as such, are suspended for an approval across a hop, and finish in the next run', async () => {
  const { charge, charged } = charging();
  const cashier = agent('cashier', [charge], { name: 'charge', input: { amount: 5 } });
  const below = await served(delegating('billing', cashier), { shareSteps: true });
  const { url } = await desk(delegating('front', await remoteAgent(below.url)), { shareSteps: true });
  const client = agUi(url);
  const first = await client.say('pay');
  const [billing, inner] = typesOf(first, 'SUBAGENT_STARTED');
  expect(typesOf(first, 'SUBAGENT')).toMatchObject([
    { name: 'billing' },
    { name: 'cashier', parentSubagentRunId: billing.subagentRunId },
    { subagentRunId: inner.subagentRunId, outcome: { type: 'suspended' } },
    { subagentRunId: billing.subagentRunId, outcome: { type: 'suspended' } },
  ]);
  const [interrupt] = interruptsOf(first);
  const { toolCallId } = first.find(({ toolCallName }) => toolCallName === 'charge');
  expect(interrupt).toMatchObject({ reason: 'tool_call', toolCallId, subagentRunId: inner.subagentRunId });

  const second = await client.go(resolving(interrupt, { approved: true }));
  expect(typesOf(second, 'TOOL_CALL').map(({ type, content }) => `${type} ${content}`)).toEqual(
    Array(3).fill('TOOL_CALL_RESULT charged 5'),
  );
  expect(typesOf(second, 'SUBAGENT_FINISHED').map(({ outcome }) => outcome.type)).toEqual(['success', 'success']);
  expect([second.at(-1), said(client), charged.mock.calls.length]).toMatchObject([SUCCESS, ['pay', 'charged 5'], 1]);
  await expectSameAsStored(url, client);
});

test('an approval takes edits and reasons, is never guessed, and acts once when sent again', async () => {
  const { refund, paid } = refunding({ audience: undefined });
  const steps = [
    { name: 'refund', input: { amount: 500 } },
    { name: 'refund', input: { amount: 9 } },
  ];
  const { url } = await desk(agent('desk', [refund], ...steps));
  const client = agUi(url);
  const [first] = interruptsOf(await client.say('refund'));
  expect(first.responseSchema.properties).toHaveProperty('editedArgs');
  for (const payload of [
    undefined,
    'yes',
    { approved: true, edits: { amount: 1 } },
    { approved: true, editedArgs: { order: 'B', amount: 1 } },
  ])
    expect((await post(url, resolving(first, payload))).status).toBe(400);
  await post(url, { messages: [{ id: 'f', role: 'tool', toolCallId: first.toolCallId, content: 'true' }] });
  await post(url, resolving({ id: 'unknown' }, { approved: true }));
  expect(paid).not.toHaveBeenCalled();

  const edited = resolving(first, { approved: true, editedArgs: { order: 'A1', amount: 200 } });
  const [second] = interruptsOf(await client.go(edited));
  expect((await post(url, edited)).status).toBe(200);
  expect((await client.go(resolving(second, { approved: false, reason: 'Enough' }))).at(-1)).toMatchObject(SUCCESS);
  expect(paid.mock.calls.map(([{ amount }]) => amount)).toEqual([200]);
  expect(said(client).at(-1)).toContain('Enough');
  await expectSameAsStored(url, client);
});

test('a typed question is an interrupt with its schema, also after a restart', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const booker = agent('booker', [asking().seats], { name: 'seats' });
  const before = await desk(booker, { store: sqliteStore(file) });
  await agUi(before.url).say('book');
  await before.close();
  const client = agUi((await desk(booker, { store: sqliteStore(file) })).url);
  const [interrupt] = interruptsOf(await client.go());
  expect(interrupt).toMatchObject({
    reason: 'input_required',
    message: 'How many?',
    responseSchema: { required: ['seats'] },
  });
  expect((await client.go(resolving(interrupt, { seats: 2 }))).at(-1)).toMatchObject(SUCCESS);
  expect(said(client)).toEqual(['book', '{"seats":2}']);
});

test('a front-end tool ends the run as a success, and an approval beside it comes next', async () => {
  const { charge } = charging();
  const { url } = await desk(agent('guide', [charge], [{ name: 'locate' }, { name: 'charge', input: { amount: 1 } }]));
  const client = agUi(url);
  const tools = [{ name: 'locate', description: 'Where the user is', parameters: { type: 'object' } }];
  const [toolCallId] = (await client.say('go', { tools })).at(-1).outcome.pendingToolCallIds;
  client.addMessage({ id: 'r', role: 'tool', toolCallId, content: 'Oslo' });
  const [interrupt] = interruptsOf(await client.go({ tools }));
  expect((await client.go({ tools, ...resolving(interrupt, true) })).at(-1)).toMatchObject(SUCCESS);
  expect(said(client)).toEqual(['go', 'Oslo|charged 1']);
  const clash = { threadId: 't2', messages: [{ id: 'm', role: 'user', content: 'go' }], tools: [{ name: 'charge' }] };
  expect((await post(url, clash)).status).toBe(400);
});

test("files, citations and the page's context cross", async () => {
  const citations = [{ url: 'https://example.com/a' }];
  const generate = vi.fn(() => [
    { type: 'text', text: 'Here.', citations },
    { type: 'file', mediaType: 'image/png', name: 'c.png', base64: 'AQID' },
  ]);
  const { url } = await desk(talking(generate));
  const client = agUi(url);
  const image = { type: 'image', source: { type: 'data', value: 'aGk=', mimeType: 'image/png' } };
  const events = await client.say([{ type: 'text', text: 'See' }, image], {
    context: [{ description: 'page', value: 'Order 7' }],
  });
  const [{ content }] = generate.mock.lastCall[0].messages;
  expect(textOf(content)).toContain('Order 7');
  expect(content).toContainEqual({ type: 'file', mediaType: 'image/png', base64: 'aGk=' });
  expect([events.at(-1), client.messages.slice(1)]).toMatchObject([
    SUCCESS,
    [
      { content: 'Here.', metadata: { citations } },
      { activityType: 'ferrule:file', content: { name: 'c.png', url: 'data:image/png;base64,AQID' } },
    ],
  ]);
  await expectSameAsStored(url, client);
});

test('a wait for a manager is an activity, and the run goes on by itself', async () => {
  const { url, mia } = await desk(agent('desk', [refunding().refund], { name: 'refund', input: { amount: 500 } }));
  const client = agUi(url);
  const running = client.say('refund');
  await eventually(() =>
    expect(client.events.at(-1)).toMatchObject({
      activityType: 'ferrule:waiting',
      content: { audiences: ['manager'] },
    }),
  );
  await mia.post(`/inbox/${(await mia.questions())[0].id}`, { action: 'accept' });
  expect([(await running).at(-1), said(client)]).toMatchObject([SUCCESS, ['refund', 'paid 500']]);
});

test('a client that lost its stream joins again, and a run that is sent again acts once', async () => {
  const { agent: slow, release, requests } = slowTalker();
  const { url } = await desk(slow);
  const client = agUi(url);
  const dropped = client.say('hi');
  await eventually(() => expect(said(client)).toEqual(['hi', 'Hello ']));
  const other = agUi(url);
  other.setMessages(client.messages);
  const joined = other.go();
  await eventually(() => expect(typesOf(other.events, 'MESSAGES')).toHaveLength(1));
  release();
  expect([(await joined).at(-1), (await dropped).at(-1)]).toMatchObject([SUCCESS, SUCCESS]);
  expect(said(other)).toEqual(['hi', 'Hello world']);
  client.setMessages(client.messages.slice(0, 1));
  await client.go();
  expect([said(client), requests.mock.calls.length]).toEqual([['hi', 'Hello world'], 1]);
  client.setMessages(client.messages.slice(0, 1));
  await client.go({ forwardedProps: { regenerate: true } });
  expect([said(client), requests.mock.calls.length]).toEqual([['hi', 'Hello world'], 2]);
});

test('text that is taken back leaves the client', async () => {
  const { promise: seen, resolve } = Promise.withResolvers();
  const flaky = talking(async ({ onDelta }) => {
    onDelta({ type: 'text-delta', text: 'Wrong' });
    await seen;
    onDelta({ type: 'reset', text: '' });
    return 'Right';
  });
  const client = agUi((await desk(flaky)).url);
  const running = client.say('go');
  await eventually(() => expect(said(client)).toEqual(['go', 'Wrong']));
  resolve();
  expect([(await running).at(-1), said(client)]).toMatchObject([SUCCESS, ['go', 'Right']]);
});

test('a failure is a RUN_ERROR, and a cancel an outcome', async () => {
  const failing = agUi((await desk(talking(() => Promise.reject(new Error('key sk-1'))))).url);
  expect((await failing.say('go')).at(-1)).toEqual({
    type: 'RUN_ERROR',
    message: 'The agent failed with an internal error.',
  });

  const { hang, started } = hanging();
  const { url, ann } = await desk(delegating('outer', agent('worker', [hang], { name: 'hang' })), { shareSteps: true });
  const running = agUi(url).say('go');
  await eventually(() => expect(started).toHaveBeenCalled());
  await ann.post('/chat/t1/cancel');
  expect((await running).at(-1)).toMatchObject({ type: 'RUN_FINISHED', outcome: { type: 'cancelled' } });
});

test.each([
  [{ threadId: 7 }, /threadId/],
  [{ threadId: 't\n' }, /threadId/],
  [{ runId: undefined }, /runId/],
  [{ messages: [{ id: 'm', role: 'user' }] }, /messages.0.content/],
  [{ messages: [{ id: 'm', role: 'user', content: [{ type: 'image' }] }] }, /messages.0.content.0.source/],
  [
    { messages: [{ id: 'm', role: 'user', content: [{ type: 'image', source: { type: 'data', value: '%%' } }] }] },
    /source.value/,
  ],
  [{ resume: [{ interruptId: 'a', status: 'done' }] }, /resume.0.status/],
])('a malformed body gets a 400 that names the field: %j', async (body, field) => {
  const { url } = await desk(talking(() => 'ok'));
  expect(await post(url, body)).toEqual({ status: 400, text: expect.stringMatching(field) });
});
