import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createA2AServer } from '@ferrule/a2a-server';
import { abilityCases, storeCases } from '@ferrule/a2a-server/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { postgresStore } from '../src/index.ts';
import { BUYER, LARGE, say, startAgent } from './released/agent.ts';
import { PATIENTLY } from './replicas.ts';
import { query, say as sayWith, serve } from './support.ts';

const { url, remove } = await startPostgres();
afterAll(remove);

const sql = (text) => query(url, text);

for (const [index, storeCase] of [...storeCases, ...Object.values(abilityCases).flat()].entries())
  test(storeCase.name, () => storeCase.run(postgresStore(url, { schema: `case_${index}` })));

test('a newer schema is refused', async () => {
  const store = postgresStore(url, { schema: 'newer' });
  await (await store.open({})).close();
  await sql('UPDATE newer.version SET version = 99');
  await expect(store.open({})).rejects.toThrow('has version 99');
});

test.each(globSync('released/*.sql', { cwd: import.meta.dirname }))(
  'the tasks in %s open whole, and go on',
  async (path) => {
    await sql('DROP SCHEMA IF EXISTS released CASCADE');
    await sql(readFileSync(join(import.meta.dirname, path), 'utf8'));
    const { service, inbox, close } = await startAgent(url);
    onTestFinished(() => close());
    const [paused, done] = (await service.listTasks({ includeArtifacts: true })).tasks;
    expect(done.status.message.parts).toEqual([{ text: 'bolts for Oslo' }]);
    expect((await service.sendMessage(say('bolts'))).task).toEqual(done);
    const { task } = await service.sendMessage(say('Rome', paused.id));
    expect(task.status.message.parts).toEqual([{ text: 'nuts for Rome' }]);
    expect(task.artifacts[0].parts).toEqual([{ text: 'nuts' }, { text: 'Rome' }]);
    if (path === 'released/1.sql') return;

    const [posting] = (await inbox.list({ topics: ['managers'], limit: 10 })).postings;
    await inbox.reply(posting.id, 'yes');
    const said = async () => (await service.getTask({ id: posting.taskId }, BUYER)).status.message?.parts[0].text;
    const state = { terms: LARGE, bids: Array.from({ length: 2001 }, (_, index) => index) };
    await expect.poll(said, PATIENTLY).toBe(JSON.stringify([state, 'yes']));
  },
);

test('a second agent is kept off the default schema', async () => {
  await (await postgresStore(url).open({ agentName: 'one' })).close();
  await expect(postgresStore(url).open({ agentName: 'two' })).rejects.toThrow('belongs to the agent "one"');
  expect(await sql("SELECT to_regclass('tasks') AS visible")).toEqual([{ visible: null }]);
  await (await postgresStore(url, { schema: 'ferrule_a2a' }).open({ agentName: 'renamed' })).close();
});

test('retention deletes finished tasks with all that is theirs, and keeps paused ones', async () => {
  const store = postgresStore(url, { schema: 'kept', retentionMs: 100 });
  const server = await createA2AServer({
    card: { name: 'a', description: 'a' },
    store,
    handler: (turn) => turn.text === 'ask' && turn.ask('Well?'),
  });
  onTestFinished(() => server.close());
  for (const text of ['ask', 'done'])
    await server.service.sendMessage({
      message: { messageId: text, role: 'ROLE_USER', contextId: 'odd "\\é', parts: [{ text }] },
    });
  await expect
    .poll(
      async () => (await server.service.listTasks({})).tasks.map(({ contextId, status }) => [contextId, status.state]),
      PATIENTLY,
    )
    .toEqual([['odd "\\é', 'TASK_STATE_INPUT_REQUIRED']]);
  expect(
    await sql(
      'SELECT (SELECT count(*) FROM kept.messages)::int AS messages, (SELECT count(DISTINCT task) FROM kept.log)::int AS logs',
    ),
  ).toEqual([{ messages: 1, logs: 1 }]);
});

test('a file is kept once for each owner, and goes with its last task', async (context) => {
  const store = postgresStore(url, { schema: 'files', retentionMs: 100 });
  const { service } = await serve(context, store, (turn) => turn.state ?? turn.ask('Well?', { copy: turn.text }));
  const send = async (id, params) => (await service.sendMessage(params, { caller: { id } })).task.id;
  const count = async (table) => (await sql(`SELECT count(*)::int FROM files.${table}`))[0].count;
  const tasks = [];
  for (const owner of ['ann', 'ann', 'bob']) tasks.push([owner, await send(owner, sayWith('x'.repeat(20_000)))]);
  const blobsLeft = [await count('blobs')];
  for (const [index, [owner, taskId]] of tasks.entries()) {
    await send(owner, sayWith('yes', { taskId }));
    await expect.poll(() => count('tasks'), PATIENTLY).toBe(2 - index);
    blobsLeft.push(await count('blobs'));
  }
  expect([blobsLeft, await count('journal')]).toEqual([[2, 2, 1, 0], 0]);
});

test('a wake-up that is replaced leaves no job behind', async (context) => {
  const wakeAt = new Date(Date.now() + 30 * 86_400_000);
  const store = postgresStore(url, { schema: 'replaced' });
  const { service } = await serve(context, store, (turn) => turn.state ?? turn.ask('Well?', 1, { wakeAt }));
  const jobs = () => sql(`SELECT start_after FROM replaced_jobs.job WHERE name = 'wake-ups'`);
  const [answered, cancelled] = await Promise.all(
    [0, 1].map(async () => (await service.sendMessage(sayWith('hi'))).task),
  );
  expect(await jobs()).toEqual([{ start_after: wakeAt }, { start_after: wakeAt }]);
  await service.sendMessage(sayWith('yes', { taskId: answered.id }));
  await service.cancelTask({ id: cancelled.id });
  expect(await jobs()).toEqual([]);
});

test('notifications that are not ours are passed over', async (context) => {
  const store = postgresStore(url, { schema: 'noisy' });
  const [listener, writer] = [await store.open({}), await store.open({})];
  context.onTestFinished(() => Promise.all([listener.close(), writer.close()]));
  const notices = [];
  listener.watch('t', (notice) => notices.push(notice?.seq));
  for (const payload of ['', 'null', '{}', '[1]', '["a","t"]', String.raw`["a","\\",1,1,"x"]`])
    await sql(`NOTIFY noisy_tasks, '${payload}'`);
  const status = { state: 'TASK_STATE_WORKING', timeMs: 1 };
  await writer.write({ taskId: 't', owner: '', fence: 0, create: { contextId: 'c' }, events: ['1'], status });
  await expect.poll(() => notices, PATIENTLY).toEqual([1]);
});
