import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent, createNotes } from '@ferrule/agent';
import { defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { defineWorkflow } from '@ferrule/workflow';
import { validate } from '@readme/openapi-parser';
import { describe, expect, test, vi } from 'vitest';
import { agent, asking, eventually, hanging, scratchFolder } from '../fixtures/agents.ts';
import { desk, headersOf, refunding, STORES } from '../fixtures/staff.ts';

const echo = defineTool({ name: 'echo', description: '', run: () => 'hi' });
const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

/** It pays, and then its model is down until `outage.isOn` is cleared. */
function payingThenFailing() {
  const outage = { isOn: true };
  const paid = vi.fn(() => 'paid');
  const scripted = scriptedModel([{ name: 'pay', input: {} }, 'done']);
  async function generate(request) {
    if (outage.isOn && request.messages.at(-1).role === 'tool') throw new Error('db.internal is down');
    return scripted.generate(request);
  }
  const tools = [defineTool({ name: 'pay', description: '', run: paid })];
  return {
    outage,
    paid,
    clerk: createAgent({ name: 'clerk', description: '', tools, model: { name: 'm', generate } }),
  };
}

describe.each(STORES)('on %s', (_name, storeOf) => {
  test('an operator lists every caller’s tasks by state, caller, tool and age', async () => {
    const { ann, bob, oli } = await desk([echo, refunding().refund, asking().seats], { store: storeOf() });
    const ids = [];
    for (const [who, tool] of [
      [ann, 'echo'],
      [bob, 'refund'],
      [ann, 'seats'],
      [bob, 'echo'],
    ])
      ids.push((await who.post(`/tools/${tool}`, { amount: 1 })).id);
    const listed = async (query) => idsOf(await oli.get(`/admin/calls?${query}`));
    expect(await listed('')).toEqual(ids.toReversed());
    expect(await listed('state=auth-required')).toEqual([ids[1]]);
    expect(await listed('caller=ann&state=input-required')).toEqual([ids[2]]);
    expect(await listed('tool=echo')).toEqual([ids[3], ids[0]]);
    expect([await listed('olderThanMs=600000'), await listed('olderThanMs=0')]).toEqual([[], ids.toReversed()]);

    const page = await oli.get('/admin/calls?pageSize=3');
    expect(await listed(`pageToken=${page.nextPageToken}`)).toEqual([ids[0]]);
    for (const query of ['state=stuck', 'status=failed', 'olderThanMs=soon'])
      expect((await oli.get(`/admin/calls?${query}`)).code).toBe(400);
    expect([(await ann.get('/admin/calls')).code, (await ann.get(`/admin/calls/${ids[0]}`)).code]).toEqual([403, 403]);
  });

  test('a failed task shows its real error, and a retry goes on from where it stopped', async () => {
    const { clerk, paid, outage } = payingThenFailing();
    const { ann, oli } = await desk(clerk, { store: storeOf() });
    const failed = await ann.post('/tools/clerk', { message: 'go' });
    expect([failed.status, JSON.stringify(failed).includes('db.internal')]).toEqual(['failed', false]);
    const { error, trail } = await oli.get(`/admin/calls/${failed.id}`);
    expect([error, trail.at(-1)]).toMatchObject([
      expect.stringContaining('db.internal'),
      { path: ['clerk', 'pay'], outcome: 'result' },
    ]);

    outage.isOn = false;
    const retries = await Promise.all([1, 2].map(() => oli.post(`/admin/calls/${failed.id}/retry`)));
    expect(retries).toMatchObject([{ id: retries[0].id, retryOf: failed.id }, { id: retries[0].id }]);
    expect((await ann.call(retries[0].id, 'completed')).output).toBe('done');
    expect(paid).toHaveBeenCalledTimes(1);
    expect((await oli.post(`/admin/calls/${retries[0].id}/retry`)).code).toBe(409);
  });

  test('a retry needs force once the conversation has moved on', async () => {
    const { url, admin } = await desk(payingThenFailing().clerk, { store: storeOf() });
    const client = await connect(url, { headers: headersOf('ann') });
    const { task } = await client.send('go');
    await client.send({ contextId: task.contextId, parts: [{ text: 'again' }] });
    await expect(admin.retry(task.id)).rejects.toThrow(/moved on/);
    expect((await admin.retry(task.id, { force: true })).retryOf).toBe(task.id);
  });

  test('an operator’s cancel reaches the tool', async () => {
    const { hang, started, cancelled } = hanging();
    const { ann, oli } = await desk(hang, { store: storeOf() });
    const { id } = await ann.post('/tools/hang?wait=false');
    await eventually(() => expect(started).toHaveBeenCalled());
    expect((await oli.post(`/admin/calls/${id}/cancel`)).state).toBe('canceled');
    await eventually(() => expect(cancelled).toHaveBeenCalledTimes(1));
    expect((await oli.post('/admin/calls/none/cancel')).code).toBe(404);
  });

  test('one caller’s data is exported and deleted, and another’s stays', async () => {
    const notes = createNotes();
    const [save] = await notes.tools();
    const { seats, cancelled } = asking();
    const keeper = agent('keeper', [notes], { name: save.name, input: { text: 'likes tea' } });
    const { ann, bob, mia, oli } = await desk([keeper, seats, refunding().refund], { store: storeOf() });
    for (const who of [ann, bob])
      for (const tool of ['keeper', 'seats', 'refund']) await who.post(`/tools/${tool}`, { message: 'go', amount: 1 });
    const { lines } = await oli.get('/admin/callers/ann');
    expect(lines.map((line) => JSON.parse(line)).map(({ tool, caller }) => `${caller.id} ${tool}`)).toEqual([
      'ann refund',
      'ann seats',
      'ann keeper',
    ]);

    expect(await oli.request('DELETE', '/admin/callers/ann')).toEqual({ code: 200, deleted: 3, remaining: [] });
    expect(cancelled).toHaveBeenCalledTimes(1);
    expect((await oli.get('/admin/calls')).tasks.map(({ caller }) => caller.id)).toEqual(['bob', 'bob', 'bob']);
    expect((await mia.questions())[0].caller).toEqual({ id: 'bob' });
    const notesOf = async (id) => JSON.stringify(await notes.augment('', { caller: { id } }));
    expect([(await notesOf('ann')).includes('tea'), (await notesOf('bob')).includes('tea')]).toEqual([false, true]);
  });

  test('an operator of one tenant sees no other’s tasks', async () => {
    const { url, oli } = await desk(echo, {
      store: storeOf(),
      roles: (_caller, { tenant }) => (tenant === 'acme' ? ['operator'] : []),
    });
    const send = async (tenant) =>
      (await (await connect(url, { tenant, headers: headersOf('ann') })).send({ parts: [{ data: {} }] })).task.id;
    const [ours, theirs] = [await send('acme'), await send('zeta')];
    expect(idsOf(await oli.get('/acme/admin/calls'))).toEqual([ours]);
    const codes = ['/admin/calls', '/zeta/admin/calls', `/acme/admin/calls/${theirs}`].map(
      async (path) => (await oli.get(path)).code,
    );
    expect(await Promise.all(codes)).toEqual([403, 403, 404]);
    expect((await oli.request('DELETE', '/acme/admin/callers/ann')).deleted).toBe(1);
  });
});

test('no table keeps a row of a deleted caller', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { url, admin, mia, close } = await desk(refunding().refund, { store: sqliteStore(file) });
  const client = await connect(url, { headers: headersOf('ann') });
  const parts = [
    { data: { amount: 5 } },
    { raw: Buffer.alloc(200_000, 'x').toString('base64'), filename: 'receipt.txt' },
  ];
  for (const _ of [1, 2]) await client.send({ parts });
  await mia.post(`/inbox/${(await mia.questions(2))[0].id}`, { action: 'accept' });
  await eventually(async () => expect((await admin.list({ state: 'completed' })).tasks).toHaveLength(1));
  await admin.deleteCaller('ann');
  await close();

  const database = new DatabaseSync(file, { readOnly: true });
  const tables = database
    .prepare("select name from sqlite_schema where type = 'table' and name not like 'sqlite_%'")
    .all();
  const rows = tables.flatMap(({ name }) =>
    database
      .prepare(`select * from "${name}"`)
      .all()
      .map((row) => [name, row]),
  );
  database.close();
  expect(rows).toEqual([]);
});

test('a tool’s exception inside an agent reaches the logger', async () => {
  const lookup = defineTool({ name: 'lookup', description: '', run: () => Promise.reject(new Error('db is down')) });
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn(), debug: vi.fn() };
  const { ann } = await desk(agent('clerk', [lookup], { name: 'lookup', input: {} }), { logger });
  const { id } = await ann.post('/tools/clerk', { message: 'go' });
  expect([...logger.warn.mock.calls, ...logger.error.mock.calls]).toMatchObject([
    [{ taskId: id, err: { message: 'db is down' } }, expect.any(String)],
  ]);
});

test('the OpenAPI description is valid, and lists the staff’s routes', async () => {
  const { code: _code, ...description } = await (await desk(echo)).ann.get('/openapi.json');
  expect(Object.keys(description.paths)).toEqual(
    expect.arrayContaining(['/inbox', '/admin/calls', '/admin/callers/{callerId}']),
  );
  expect(await validate(description)).toMatchObject({ valid: true });
});

test('a retry asks anew for an approval that was refused, so the refusal cannot be sent again', async () => {
  const { ann, mia, admin } = await desk(refunding().refund);
  const call = await ann.post('/tools/refund', { amount: 500 });
  const [refused] = await mia.questions();
  await mia.post(`/inbox/${refused.id}`, { action: 'decline' });
  await ann.call(call.id, 'failed');

  const retry = await admin.retry(call.id);
  const [asked] = await mia.questions();
  expect(asked.id).not.toBe(refused.id);
  await mia.post(`/inbox/${asked.id}`, { action: 'accept' });
  await ann.call(retry.id, 'completed');
  const answers = (await admin.get(retry.id)).trail.flatMap(({ answer }) => answer?.action ?? []);
  expect(answers).toEqual(['decline', 'accept']);
});

test('a mistaken tenant does not widen a deletion to all tenants', async () => {
  const { ann, oli, admin } = await desk(echo);
  await ann.post('/tools/echo');
  for (const options of ['acme', { tennant: 'acme' }, { tenant: '' }])
    await expect(admin.deleteCaller('ann', options)).rejects.toThrow('The only option is `tenant`');
  for (const query of ['tennant=acme', 'tenant='])
    expect((await oli.request('DELETE', `/admin/callers/ann?${query}`)).code).toBe(400);
  expect((await admin.list()).tasks).toHaveLength(1);
});

test('the trail has an answer that no turn got to read', async () => {
  const app = vi.fn(() => ({}));
  const { ann, mia, admin } = await desk(refunding().refund, { app });
  const call = await ann.post('/tools/refund', { amount: 500 });
  app.mockRejectedValueOnce(new Error('The database is down'));
  await mia.post(`/inbox/${(await mia.questions())[0].id}`, { action: 'accept' });
  await ann.call(call.id, 'failed');
  expect((await admin.get(call.id)).trail.at(-1).answer).toMatchObject({ action: 'accept', by: 'mia' });
});

test.each([
  ['its own agent', 'completed', async (clerk) => clerk],
  ['a remote agent', 'failed', async (clerk) => remoteAgent((await desk(clerk)).url, { headers: headersOf('hop') })],
])('a workflow’s retry does not have %s pay again', async (_which, status, reach) => {
  const { refund, paid } = refunding({ when: () => false });
  const report = vi.fn().mockRejectedValueOnce(new Error('The model is down')).mockReturnValue('Paid.');
  const model = scriptedModel([{ name: 'refund', input: { amount: 5 } }, report]);
  const clerk = await reach(createAgent({ name: 'clerk', description: '', tools: [refund], model }));
  const run = (_input, flow) => flow.call('clerk', clerk, { message: 'Refund me' });
  const { ann, admin } = await desk(defineWorkflow({ name: 'job', description: '', run }));
  const call = await ann.post('/tools/job');
  await ann.call((await admin.retry(call.id)).id, status);
  expect(paid).toHaveBeenCalledOnce();
});

test('deleting a caller reaches a workflow’s forget', async () => {
  const forget = vi.fn();
  const { admin } = await desk(defineWorkflow({ name: 'job', description: '', forget, run: () => 'done' }));
  await admin.deleteCaller('ann');
  expect(forget).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ caller: { id: 'ann' } }));
});
