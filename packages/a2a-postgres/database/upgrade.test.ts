// The release with schema version 1 and this one, side by side on one database.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { afterAll, describe, test } from 'vitest';
import { extractRelease } from './released/extract.ts';
import { begin, PATIENTLY, startScript } from './replicas.ts';
import { query } from './support.ts';

const SCRIPT = join(import.meta.dirname, 'upgrade-replica.ts');
const LARGE = 'x'.repeat(50_000);

const { url, remove } = await startPostgres();
const release = extractRelease('bcf52e9', SCRIPT);
afterAll(() => {
  remove();
  release.remove();
});

const startOld = (context, schema) => startScript(context, release.script, url, schema, 'old');
const startNew = (context, schema) => startScript(context, SCRIPT, url, schema, 'new');
const stop = ({ child }) => (child.kill('SIGTERM'), once(child, 'exit'));
const said = ({ status }) => status.message?.parts[0].text;
const saidAt = async ({ client }, { id }) => said(await client.getTask(id));
const answer = ({ client }, { id }, configuration = {}) =>
  client.send({ message: { taskId: id, parts: [{ text: 'yes' }] }, configuration });

describe.concurrent('a rolling upgrade', () => {
  test('fails no request of the old replica, whose tasks go on under either', async (context) => {
    const old = await startOld(context, 'busy');
    const [first, second] = [(await old.client.send(LARGE)).task, (await old.client.send(LARGE)).task];
    let isUpgrading = true;
    const sendUntilUpgraded = async () => {
      const answers = new Set();
      while (isUpgrading) answers.add(said((await old.client.send('quick')).task).slice(0, 5));
      return [...answers];
    };
    const sending = Promise.all([sendUntilUpgraded(), sendUntilUpgraded()]);
    const upgraded = await startNew(context, 'busy').finally(() => (isUpgrading = false));
    context.expect(await sending).toEqual([['quick'], ['quick']]);

    context.expect(said((await answer(upgraded, first)).task)).toMatch(/^50000 characters/);
    await stop(upgraded);
    context.expect(said((await answer(old, second)).task)).toBe('50000 characters on old');
  });

  test("the old replica shows the new one's tasks whole and takes their messages, but never runs them", async (context) => {
    const old = await startOld(context, 'mixed');
    const first = await startNew(context, 'mixed');
    const tasks = [];
    for (const text of [LARGE, 'expiring', `${LARGE}x`]) tasks.push((await first.client.send(text)).task);
    const [large, expiring, cancelled] = tasks;
    const sleeping = await begin(first, 'sleep');
    await context.expect.poll(() => query(url, 'SELECT FROM mixed.tasks WHERE wake_ms > 0'), PATIENTLY).toHaveLength(2);
    await stop(first);

    context.expect(await old.client.getTask(large.id)).toEqual(large);
    for (const task of [large, expiring]) await answer(old, task, { returnImmediately: true });
    await old.client.cancelTask(cancelled.id);
    await context.expect
      .poll(() => query(url, 'SELECT DISTINCT task_id FROM mixed.hand_offs'), PATIENTLY)
      .toHaveLength(3);
    await sleep(2000);
    context
      .expect([await saidAt(old, large), await saidAt(old, expiring), old.lines.slice(1)])
      .toEqual([undefined, undefined, []]);

    const second = await startNew(context, 'mixed');
    await context.expect
      .poll(() => Promise.all([large, expiring, sleeping].map((task) => saidAt(old, task))), PATIENTLY)
      .toEqual(['50000 characters on new', '8 characters on new', 'woken on new']);
    await context.expect.poll(() => second.lines, PATIENTLY).toContain('cancelled 50001');
  });

  test('the old replica refuses a message that it would misjudge, or that would cut a woken turn off', async (context) => {
    const old = await startOld(context, 'checked');
    const upgraded = await startNew(context, 'checked');
    const tasks = [(await upgraded.client.send(LARGE)).task, (await upgraded.client.send('polling')).task];
    await context.expect.poll(() => upgraded.lines, PATIENTLY).toContain('polling');
    for (const task of tasks) {
      await context.expect(answer(old, task)).rejects.toThrow('Internal error');
      context.expect(await upgraded.client.getTask(task.id)).toEqual(task);
    }
    context.expect(said((await answer(upgraded, tasks[0])).task)).toBe('50000 characters on new');
  });
});
