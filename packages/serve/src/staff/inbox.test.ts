// The asker chooses who answers.
import { join } from 'node:path';
import { ClientFactory } from '@a2a-js/sdk/client';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { answersPart, readQuestions } from '@ferrule/a2a-protocol';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { defineTool } from '@ferrule/core';
import { defineWorkflow } from '@ferrule/workflow';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, charging, delegating, eventually, scratchFolder } from '../fixtures/agents.ts';
import { desk, headersOf, refunding, STAFF, STORES } from '../fixtures/staff.ts';
import { serve } from '../index.ts';

const ACCEPT = { action: 'accept' };
const clerkOf = (refund) => agent('clerk', [refund], { name: 'refund', input: { amount: 500 } });

describe.each(STORES)('on %s', (_name, storeOf) => {
  test('a manager lowers an amount, it is paid once, and the model is told', async () => {
    const { refund, paid } = refunding();
    const { ann, mia } = await desk(clerkOf(refund), { store: storeOf() });
    const call = await ann.post('/tools/clerk', { message: 'refund me' });
    expect(call).toMatchObject({ code: 202, awaiting: ['manager'] });
    expect(JSON.stringify(call)).not.toContain('500');

    const [question] = await mia.questions();
    expect(question).toMatchObject({
      taskId: call.id,
      caller: { id: 'ann' },
      call: { input: { order: 'A1', amount: 500 } },
    });
    const answer = { ...ACCEPT, edits: { amount: 200 }, reason: 'Worn' };
    expect((await mia.post(`/inbox/${question.id}`, answer)).code).toBe(200);
    const { output: text } = await ann.call(call.id, 'completed');
    expect(text).toMatch(/paid 200/);
    expect(text).toMatch(/changed.*200/s);
    expect([paid.mock.calls.length, await mia.questions(0)]).toEqual([1, []]);
  });

  test('nobody outside the audience sees or answers a question, nor does a manager their own', async () => {
    const { refund, paid } = refunding();
    const { url, mia, max, fay, bob } = await desk(refund, { store: storeOf() });
    const call = await mia.post('/tools/refund', { amount: 500 });
    const [{ id }] = await max.questions();
    for (const outsider of [mia, fay, bob]) {
      expect((await outsider.get('/inbox')).questions).toEqual([]);
      expect((await outsider.post(`/inbox/${id}`, ACCEPT)).code).toBe(404);
    }
    expect((await mia.post(`/calls/${call.id}/answers`, { [id]: ACCEPT })).error).toMatch(/decision by: manager/);
    const client = await connect(url, { headers: headersOf('mia') });
    await expect(client.send({ taskId: call.id, parts: [answersPart({ [id]: ACCEPT })] })).rejects.toThrow(
      /decision by/,
    );
    await expect(client.send({ taskId: call.id, parts: [{ text: 'yes' }] })).rejects.toThrow(/decision by/);
    expect((await fetch(`${url}/inbox`)).status).toBe(401);
    expect(paid).not.toHaveBeenCalled();
  });

  test('two approvers at once give one action and one refusal, and a resend is harmless', async () => {
    const { refund, paid } = refunding();
    const { ann, mia, max } = await desk(refund, { store: storeOf() });
    const call = await ann.post('/tools/refund', { amount: 500 });
    const path = `/inbox/${(await mia.questions())[0].id}`;
    const replies = await Promise.all([mia.post(path, ACCEPT), max.post(path, ACCEPT)]);
    expect(replies.map(({ code }) => code).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect(replies.find(({ code }) => code === 409).error).toMatch(/(mia|max) has answered it/);
    await ann.call(call.id, 'completed');
    const winner = replies[0].code === 200 ? mia : max;
    expect([(await winner.post(path, ACCEPT)).code, (await winner.post(path, { action: 'decline' })).code]).toEqual([
      200, 409,
    ]);
    expect(paid).toHaveBeenCalledTimes(1);
  });

  test('a question belongs to its tenant', async () => {
    const roles = ({ id }, { tenant }) => (id === `${tenant}-boss` ? 'manager' : []);
    const { url, bob } = await desk(refunding().refund, { store: storeOf(), roles });
    await (
      await connect(url, { tenant: 'acme', headers: headersOf('ann') })
    ).send({ parts: [{ data: { amount: 5 } }] });
    const inboxOf = async (name, path) =>
      (await (await fetch(url + path, { headers: headersOf(name) })).json()).questions;
    const [{ id }] = await inboxOf('acme-boss', '/acme/inbox');
    expect(await inboxOf('acme-boss', '/inbox?tenant=acme')).toHaveLength(1);
    expect([await inboxOf('zeta-boss', '/acme/inbox'), await inboxOf('zeta-boss', '/zeta/inbox')]).toEqual([[], []]);
    const answered = await fetch(`${url}/zeta/inbox/${id}`, {
      method: 'POST',
      headers: headersOf('zeta-boss'),
      body: JSON.stringify(ACCEPT),
    });
    expect([answered.status, (await bob.get('/acme/inbox')).questions]).toEqual([404, []]);
  });

  test('a question that expires is declined, and a late answer is told so', async () => {
    const { refund, paid } = refunding({ expiresInMs: 300 });
    const notify = vi.fn();
    const { ann, mia } = await desk(clerkOf(refund), { store: storeOf(), notify });
    const call = await ann.post('/tools/clerk', { message: 'go' });
    expect((await ann.call(call.id, 'completed')).output).toMatch(/expired|in time/);
    const late = await mia.post(`/inbox/${notify.mock.calls[0][0].question.id}`, ACCEPT);
    expect([late.code, late.error]).toEqual([409, 'This question is closed: it has expired.']);
    expect(paid).not.toHaveBeenCalled();
  });

  test('a cancel takes the question out of the inbox', async () => {
    const { ann, mia } = await desk(refunding().refund, { store: storeOf() });
    const call = await ann.post('/tools/refund', { amount: 500 });
    const [{ id }] = await mia.questions();
    await ann.request('DELETE', `/calls/${call.id}`);
    expect([await mia.questions(0), (await mia.post(`/inbox/${id}`, ACCEPT)).code]).toEqual([[], 409]);
  });

  test('the inbox is paged, oldest first', async () => {
    const { ann, mia } = await desk(refunding().refund, { store: storeOf() });
    for (const amount of [1, 2, 3, 4, 5]) await ann.post('/tools/refund', { amount });
    const amounts = [];
    for (let token = ''; amounts.length === 0 || token;) {
      const { questions, nextPageToken } = await mia.get(`/inbox?pageSize=2&pageToken=${token}`);
      amounts.push(questions.map(({ call }) => call.input.amount));
      token = nextPageToken;
    }
    expect(amounts).toEqual([[1, 2], [3, 4], [5]]);
    expect([(await mia.get('/inbox?pageSize=0')).code, (await mia.get('/inbox?pageToken=nonsense')).code]).toEqual([
      400, 400,
    ]);
  });

  test('the caller and two audiences answer their questions of one task in any order', async () => {
    const { refund } = refunding();
    const { charge } = charging();
    const audit = defineTool({
      name: 'audit',
      description: '',
      approval: { audience: 'finance' },
      run: () => 'audited',
    });
    const calls = [
      { name: 'refund', input: { amount: 5 } },
      { name: 'charge', input: { amount: 1 } },
      { name: 'audit', input: {} },
    ];
    const { ann, mia, fay } = await desk(agent('clerk', [refund, charge, audit], calls), { store: storeOf() });
    const call = await ann.post('/tools/clerk', { message: 'go' });
    expect(call.questions.map(({ path }) => path.at(-1))).toEqual(['charge']);
    await fay.post(`/inbox/${(await fay.questions())[0].id}`, ACCEPT);
    const [managers] = await mia.questions();
    const replies = await Promise.all([
      ann.post(`/calls/${call.id}/answers`, { [call.questions[0].id]: ACCEPT }),
      mia.post(`/inbox/${managers.id}`, ACCEPT),
    ]);
    expect(replies.map(({ error }) => error)).toEqual([undefined, undefined]);
    expect((await ann.call(call.id, 'completed')).output).toBe('paid 5|charged 1|audited');
  });
});

test.each([
  [{ ...ACCEPT, edits: { order: 'B2' } }, /order/],
  [{ ...ACCEPT, edits: { amount: 5000 } }, /amount/],
  [{ ...ACCEPT, edit: { amount: 5 } }, /no field "edit"/],
  [{ action: 'yes' }, /action/],
  [[], /action|answer/],
])('the answer %j is refused, and the question stays open', async (answer, problem) => {
  const { ann, mia } = await desk(refunding().refund);
  await ann.post('/tools/refund', { amount: 500 });
  const [{ id }] = await mia.questions();
  expect(await mia.post(`/inbox/${id}`, answer)).toMatchObject({ code: 400, error: expect.stringMatching(problem) });
  await mia.questions();
});

test('a reason for declining reaches the model, and nobody can answer in another’s name', async () => {
  const { ann, mia, admin } = await desk(clerkOf(refunding().refund));
  const call = await ann.post('/tools/clerk', { message: 'go' });
  await mia.post(`/inbox/${(await mia.questions())[0].id}`, {
    action: 'decline',
    reason: 'Out of warranty',
    by: 'max',
  });
  expect((await ann.call(call.id, 'completed')).output).toContain('Out of warranty');
  const { answer } = (await admin.get(call.id)).trail.find(({ type }) => type === 'question');
  expect(answer).toMatchObject({ action: 'decline', by: 'mia', at: expect.any(String) });
});

test('audienceOf addresses a workflow’s question, and one about a call that a stop cut off', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const paying = vi.fn(
    (_input, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
  );
  const pay = defineTool({ name: 'pay', description: '', run: paying });
  const job = defineWorkflow({
    name: 'job',
    description: '',
    async run(_input, flow) {
      await flow.ask('sure', { message: 'Sure?' });
      return flow.call('pay', pay, {});
    },
  });
  const open = () => desk(job, { store: sqliteStore(file), audienceOf: () => 'finance' });
  const first = await open();
  const call = await first.ann.post('/tools/job');
  await first.fay.post(`/inbox/${(await first.fay.questions())[0].id}`, { ...ACCEPT, value: 'yes' });
  await eventually(() => expect(paying).toHaveBeenCalled());
  await first.close({ graceMs: 0 });

  const { ann, fay } = await open();
  expect((await fay.questions())[0].interrupted).toBe(true);
  expect((await ann.get(`/calls/${call.id}`)).questions ?? []).toEqual([]);
  expect(paying).toHaveBeenCalledTimes(1);
});

test('notify runs until it has succeeded once, across a restart', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { refund } = refunding();
  const failing = vi.fn(() => Promise.reject(new Error('mail is down')));
  const first = await desk(refund, { store: sqliteStore(file), notify: failing });
  const call = await first.ann.post('/tools/refund', { amount: 500 });
  await eventually(() => expect(failing).toHaveBeenCalled());
  await first.close();

  const notify = vi.fn();
  const { ann, mia } = await desk(refund, { store: sqliteStore(file), notify });
  await eventually(() => expect(notify).toHaveBeenCalled());
  const [{ question, taskId, caller }] = notify.mock.calls[0];
  expect([question.audience, taskId, caller]).toEqual(['manager', call.id, { id: 'ann' }]);
  await mia.post(`/inbox/${question.id}`, ACCEPT);
  await ann.call(call.id, 'completed');
  expect(notify).toHaveBeenCalledTimes(1);
});

test('a manager answers two hops down, and each agent above goes on by itself', async () => {
  const { refund, paid } = refunding();
  const bottom = await desk(clerkOf(refund));
  const middle = await desk(delegating('billing', await remoteAgent(bottom.url, { headers: headersOf('billing') })));
  const top = await desk(delegating('planner', await remoteAgent(middle.url, { headers: headersOf('planner') })));
  const client = await connect(top.url, { headers: headersOf('ann') });
  const { task } = await client.send('refund me');
  expect([task.status.state, readQuestions(task.status.message)]).toEqual(['TASK_STATE_AUTH_REQUIRED', []]);
  expect([await top.mia.questions(0), await middle.mia.questions(0)]).toEqual([[], []]);

  await bottom.mia.post(`/inbox/${(await bottom.mia.questions())[0].id}`, ACCEPT);
  expect((await top.ann.call(task.id, 'completed')).output).toBe('paid 500');
  expect(paid).toHaveBeenCalledTimes(1);
});

test('the official clients see a task that waits', async () => {
  const { url, mia } = await desk(refunding().refund, {
    authenticate: ({ headers }) => STAFF.authenticate({ headers }) ?? { id: 'ann' },
  });
  const official = await new ClientFactory().createFromUrl(url);
  const parts = [{ content: { $case: 'data', value: { amount: 5 } } }];
  const task = await official.sendMessage({ message: { messageId: 'm1', role: 1, parts } });
  expect(task.status.message.parts[0].content.value).toMatch(/manager/);
  const events = Array.fromAsync(official.resubscribeTask({ id: task.id }));
  await mia.post(`/inbox/${(await mia.questions())[0].id}`, ACCEPT);
  await events;
  await eventually(async () => expect((await official.getTask({ id: task.id })).artifacts).toHaveLength(1));

  const mcp = new Client({ name: 'test', version: '1' });
  await mcp.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`)));
  onTestFinished(() => mcp.close());
  const { content } = await mcp.callTool({ name: 'refund', arguments: { amount: 6 } });
  expect(content[0].text).toMatch(/manager/);
});

test('a server with no roles fails the task instead of asking the caller', async () => {
  const { refund, paid } = refunding();
  const { ann } = await desk(refund, { roles: undefined, operatorRole: undefined });
  const call = await ann.post('/tools/refund', { amount: 500 });
  expect([call.status, call.error, paid.mock.calls]).toEqual([
    'failed',
    expect.stringMatching(/decision by "manager"/),
    [],
  ]);
  expect((await ann.get('/inbox')).code).toBe(404);
});

test.each([
  [{ notify() {} }, /needs `roles`/],
  [{ roles: () => [] }, /needs `authenticate`/],
  [{ ...STAFF, roles: ['manager'] }, /must be a function/],
  [{ whenBusy: 'queue' }, /"refuse" or "steer"/],
])('options that cannot work are refused at the start: %#', async (options, problem) => {
  await expect(serve(refunding().refund, options)).rejects.toThrow(problem);
});

test.each([
  [{ action: 'accept', value: { amount: 200 } }, 'send `edits`'],
  [{ action: 'decline', reason: 'x'.repeat(10_001) }, '10000 characters'],
  [{ action: 'accept', value: '200' }, 'send `edits`'],
  ['accept', 'is an object'],
])('a mistaken answer leaves the question open: %#', async (answer, problem) => {
  const { ann, mia } = await desk(refunding().refund, {
    roles: ({ id, claims }) => new Set(id === 'mia' ? ['manager'] : claims.roles),
  });
  await ann.post('/tools/refund', { amount: 500 });
  const [{ id }] = await mia.questions();
  expect(await mia.post(`/inbox/${id}`, answer)).toEqual({ code: 400, error: expect.stringContaining(problem) });
  await mia.questions(1);
  await ann.questions(0);
});

test('nobody is told of a question that has been answered', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { refund } = refunding();
  const hanging = vi.fn(() => new Promise(() => {}));
  const first = await desk(refund, { store: sqliteStore(file), notify: hanging });
  const call = await first.ann.post('/tools/refund?wait=false', { amount: 500 });
  await eventually(() => expect(hanging).toHaveBeenCalled());
  await first.mia.post(`/inbox/${(await first.mia.questions())[0].id}`, ACCEPT);
  await first.close({ graceMs: 0 });

  const notify = vi.fn();
  await (await desk(refund, { store: sqliteStore(file), notify })).ann.call(call.id, 'completed');
  expect(notify).not.toHaveBeenCalled();
});

test('an answer outlasts a deploy that does not serve its tool', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { refund, paid } = refunding();
  const first = await desk(refund, { store: sqliteStore(file) });
  const call = await first.ann.post('/tools/refund', { amount: 500 });
  await first.close();

  const logger = { warn: vi.fn(), error: vi.fn(), info() {}, debug() {} };
  const other = defineTool({ name: 'other', description: '', run: () => 1 });
  const second = await desk(other, { store: sqliteStore(file), logger });
  await second.mia.post(`/inbox/${(await second.mia.questions())[0].id}`, ACCEPT);
  await eventually(() =>
    expect(logger.warn).toHaveBeenCalledWith({ taskId: call.id, tool: 'refund' }, expect.any(String)),
  );
  await second.close();

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000 });
  onTestFinished(() => void vi.useRealTimers());
  await (await desk(refund, { store: sqliteStore(file) })).ann.call(call.id, 'completed');
  expect(paid).toHaveBeenCalledOnce();
});
