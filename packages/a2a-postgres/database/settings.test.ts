// Databases that are not set up as a developer's own would be.
import { abilityCases, storeCases } from '@ferrule/a2a-server/testing';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { afterAll, describe, expect, test } from 'vitest';
import { postgresStore } from '../src/index.ts';
import { startPooler } from './pooler.ts';
import { query, say, serve } from './support.ts';

const cluster = await startPostgres();
const pooler = await startPooler(cluster.url);
afterAll(async () => {
  await pooler.remove();
  cluster.remove();
});

const urlOf = (database) => cluster.url.replace(/postgres$/, database);

describe.concurrent('behind PgBouncer in transaction mode', () => {
  for (const [index, each] of [...storeCases, ...Object.values(abilityCases).flat()].entries())
    test(each.name, () => each.run(postgresStore(pooler.url, { schema: `case_${index}` })));
});

test('no send fails where transactions are serializable by default', async (context) => {
  await query(cluster.url, 'CREATE DATABASE strict');
  await query(cluster.url, 'ALTER DATABASE strict SET default_transaction_isolation = serializable');
  const handler = async (turn) => {
    await turn.save(1);
    await turn.complete(turn.text);
  };
  const replicas = await Promise.all([0, 1].map(() => serve(context, postgresStore(urlOf('strict')), handler)));
  const sendTen = async (_, sender) => {
    const states = [];
    for (let n = 0; n < 10; n++)
      states.push((await replicas[sender % 2].service.sendMessage(say('hi'))).task.status.state);
    return states;
  };
  expect((await Promise.all(Array.from({ length: 20 }, sendTen))).flat()).toEqual(
    Array(200).fill('TASK_STATE_COMPLETED'),
  );
});

test('a database that cannot hold all text is refused at start, with the remedy', async () => {
  await query(cluster.url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  await expect(postgresStore(urlOf('latin')).open({})).rejects.toThrow(/encoding is LATIN1.*ENCODING 'UTF8'/);
});

test('/health fails while writes do, and recovers by itself', async (context) => {
  const server = await serve(context, postgresStore(cluster.url, { schema: 'full_disk' }), (turn) => turn.complete());
  const health = async () => (await server.fetch(new Request('http://localhost/health'))).status;
  await query(
    cluster.url,
    `CREATE FUNCTION full_disk.refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
     CREATE TRIGGER refuse BEFORE INSERT ON full_disk.log EXECUTE FUNCTION full_disk.refuse();
     CREATE TRIGGER refuse BEFORE INSERT ON full_disk.probe EXECUTE FUNCTION full_disk.refuse()`,
  );
  await expect(server.service.sendMessage(say('hi'))).rejects.toMatchObject({ reason: 'INTERNAL_ERROR' });
  expect(await health()).toBe(503);
  await query(cluster.url, 'DROP FUNCTION full_disk.refuse CASCADE');
  expect(await health()).toBe(200);
});
