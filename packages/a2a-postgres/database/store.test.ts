import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createA2AServer } from '@ferrule/a2a-server';
import { abilityCases, storeCases } from '@ferrule/a2a-server/testing';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { postgresStore } from '../src/index.ts';
import { say, startAgent } from './released/agent.ts';
import { PATIENTLY } from './replicas.ts';

const { url, remove } = await startPostgres();
afterAll(remove);

async function sql(text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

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
    const { service, close } = await startAgent(url);
    onTestFinished(() => close());
    const [paused, done] = (await service.listTasks({ includeArtifacts: true })).tasks;
    expect(done.status.message.parts).toEqual([{ text: 'bolts for Oslo' }]);
    expect((await service.sendMessage(say('bolts'))).task).toEqual(done);
    const { task } = await service.sendMessage(say('Rome', paused.id));
    expect(task.status.message.parts).toEqual([{ text: 'nuts for Rome' }]);
    expect(task.artifacts[0].parts).toEqual([{ text: 'nuts' }, { text: 'Rome' }]);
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
