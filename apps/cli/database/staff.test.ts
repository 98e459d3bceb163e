import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { afterAll, expect, test } from 'vitest';
import { desk, eventually, kill, PEOPLE, REFUNDS } from '../src/fixtures/desk.ts';

const cluster = await startPostgres();
afterAll(cluster.remove);

const inSchema = (name) => ['--store', cluster.url, '--schema', name];

test('a schedule fires once for each tick on two replicas, and goes on when one has stopped', async () => {
  const { folder, serve, oli } = desk();
  folder('shop', `${PEOPLE}schedules: { name: tick, cron: "* * * * * *", input: tock, caller: ann }`);
  const [north, south] = await Promise.all([serve('shop', ...inSchema('ticks')), serve('shop', ...inSchema('ticks'))]);
  const atLeast = (count) =>
    eventually(async () => {
      const { tasks } = await oli.sees(`${south.a2a}/admin/calls?pageSize=500`, {});
      expect(tasks.length).toBeGreaterThanOrEqual(count);
      return tasks;
    });
  const before = await atLeast(3);
  north.child.kill('SIGTERM');
  const reports = await Promise.all(
    (await atLeast(before.length + 3)).map(({ id }) => oli.sees(`${south.a2a}/admin/calls/${id}`, {})),
  );
  const ticks = reports.map(({ task }) => task.history[0].metadata[TOOL_EXTENSION].schedule.tick);
  expect(new Set(ticks).size).toBe(ticks.length);
});

test('another replica expires a question and ends a sleep, and its operator retries, cancels and deletes', async () => {
  const { cwd, folder, serve, payments, ann, mia, oli } = desk();
  const north = await serve(folder('shop', REFUNDS.replace('2 days', '3 seconds')), ...inSchema('staff'));
  const send = async (text) => (await ann.json('a2a', 'send', north.a2a, text, '--no-wait')).task.id;
  const requests = ['refund {"amount":1}', 'nap {"ms":3000}', 'nap {"ms":86400000}', 'fail'];
  const [expiring, short, long, failed] = await Promise.all(requests.map(send));
  await ann.sees(`${north.a2a}/calls/${long}`, { until: expect.any(String) });
  await ann.sees(`${north.a2a}/calls/${failed}`, { status: 'failed' });
  await kill(north);

  const { a2a } = await serve('shop', ...inSchema('staff'));
  await ann.sees(`${a2a}/calls/${expiring}`, { output: expect.stringContaining('Nobody approved') });
  await ann.sees(`${a2a}/calls/${short}`, { output: 'Awake' });
  await mia.sees(`${a2a}/inbox`, { questions: [] });
  expect(await oli.json('tasks', a2a, '--state', 'failed')).toMatchObject([{ id: failed, error: 'The model is down' }]);
  writeFileSync(join(cwd, 'mended'), '');
  const retried = await oli.json('tasks', 'retry', a2a, failed);
  await ann.sees(`${a2a}/calls/${retried.id}`, { output: 'Heard: fail' });
  expect(await oli.json('tasks', 'cancel', a2a, long)).toMatchObject({ state: 'canceled' });

  const deleting = { method: 'DELETE', headers: { authorization: 'Bearer secret-of-oli' } };
  await eventually(async () => {
    expect(await (await fetch(`${a2a}/admin/callers/ann`, deleting)).json()).toMatchObject({ remaining: [] });
  });
  expect([await oli.json('tasks', a2a), payments()]).toEqual([[], []]);
});
