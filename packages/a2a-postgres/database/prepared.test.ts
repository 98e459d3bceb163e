import { startPostgres } from '@ferrule/check-helpers/postgres';
import pg from 'pg';
import { afterAll, expect, test } from 'vitest';
import { postgresStore } from '../src/index.ts';
import { PreparedStatements } from '../src/prepared.ts';
import { query, say, serve } from './support.ts';

const cluster = await startPostgres();
afterAll(() => cluster.remove());

async function connect(context) {
  const client = new pg.Client(cluster.url);
  await client.connect();
  context.onTestFinished(() => client.end());
  return client;
}

test('a plan is kept for a few writes, and made anew for a burst', async (context) => {
  const client = await connect(context);
  await client.query('CREATE TABLE jobs (id int PRIMARY KEY) WITH (autovacuum_enabled = off); ANALYZE jobs');
  const statements = new PreparedStatements();
  async function planAfter(writes) {
    await (await statements.sessionOn(client, writes)).query('SELECT id FROM jobs WHERE id = 7');
    return (await client.query('EXPLAIN EXECUTE ferrule_0')).rows[0]['QUERY PLAN'];
  }
  expect(await planAfter(1)).toMatch('Seq Scan');
  await client.query('INSERT INTO jobs SELECT generate_series(1, 20000)');
  expect(await planAfter(1)).toMatch('Seq Scan');
  expect(await planAfter(256)).toMatch('Index');
});

test('however many forms the statements take, a connection keeps a bounded number, and all run', async (context) => {
  const client = await connect(context);
  const session = await new PreparedStatements().sessionOn(client, 0);
  for (let n = 0; n < 100; n++) expect((await session.query(`SELECT ${n} AS n`)).rows).toEqual([{ n }]);
  expect((await client.query('SELECT name FROM pg_prepared_statements')).rowCount).toBe(64);
});

test('a running replica goes on after a migration has changed the type of a result', async (context) => {
  const server = await serve(context, postgresStore(cluster.url, { schema: 'altered' }), (turn) => turn.complete());
  const send = async () => (await server.service.sendMessage(say('hi'))).task.status.state;
  expect(await send()).toBe('TASK_STATE_COMPLETED');
  await query(cluster.url, 'ALTER TABLE altered_jobs.job ALTER retry_count TYPE smallint');
  expect([await send(), await send()]).toEqual(Array(2).fill('TASK_STATE_COMPLETED'));
});
