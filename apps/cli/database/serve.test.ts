import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { answersPart, readQuestions, textOf } from '@ferrule/a2a-protocol';
import { afterAll, expect, test } from 'vitest';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { workspace } from '../src/fixtures/cli.ts';

const cluster = await startPostgres();
afterAll(cluster.remove);

test('a task that waits in PostgreSQL survives a kill, and is not seen from another schema', async () => {
  const { cwd, ferrule, serve } = workspace();
  await ferrule(['init']);
  const first = await serve('--store', cluster.url);
  const { task } = await (await connect(first.a2a)).send('Order tea');
  expect((await ferrule(['a2a', 'tasks', first.a2a])).stdout).toContain(`${task.id}  input-required`);
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const [second, other] = await Promise.all([
    serve('--store', cluster.url),
    serve('--store', cluster.url, '--schema', 'other'),
  ]);
  expect((await (await connect(other.a2a)).listTasks()).tasks).toEqual([]);
  const parts = [answersPart({ [readQuestions(task.status.message)[0].id]: { action: 'accept' } })];
  const { task: done } = await (await connect(second.a2a)).send({ taskId: task.id, parts });
  expect(done.status.state).toBe('TASK_STATE_COMPLETED');
  expect(textOf(done.artifacts[0].parts)).toContain('would now order tea');
  expect(existsSync(join(cwd, '.ferrule/tasks.db'))).toBe(false);
  second.child.kill('SIGTERM');
  expect(await once(second.child, 'exit')).toEqual([0, null]);
});

test('a database that refuses is explained, without the password', async () => {
  const { ferrule } = workspace();
  await ferrule(['init']);
  const url = cluster.url.replace('@', ':hunter2@').replace(/postgres$/, 'missing');
  const { code, stderr } = await ferrule(['serve', '--port', '0', '--store', url]);
  expect([code, /hunter2| {4}at /.test(stderr)]).toEqual([1, false]);
  expect(stderr).toContain('"missing" does not exist');
});
