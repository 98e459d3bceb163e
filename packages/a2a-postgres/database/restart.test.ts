import { expect, test } from 'vitest';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { begin, PATIENTLY, startReplica } from './replicas.ts';

test('a crash of the database is an error while it lasts, and loses no task, turn or stream', async (context) => {
  const cluster = await startPostgres();
  context.onTestFinished(cluster.remove);
  const [one, two] = await Promise.all([0, 1].map(() => startReplica(context, cluster.url, 'restart')));
  const { task: paused } = await one.client.send('ask');
  const working = await begin(one, 'work');
  await expect.poll(() => [...one.lines, ...two.lines], PATIENTLY).toContain('working');
  const stream = two.client.subscribe(paused.id);
  await stream.next();

  cluster.crash();
  await expect(one.client.send('ask')).rejects.toThrow();
  cluster.start();

  const answer = { messageId: 'answer', taskId: paused.id, parts: [{ text: 'yes' }] };
  await expect
    .poll(async () => (await one.client.send(answer)).task.status.state, PATIENTLY)
    .toBe('TASK_STATE_COMPLETED');
  expect(JSON.stringify(await Array.fromAsync(stream))).toContain('asked, then yes');
  for (const { child } of [one, two]) child.stdin.write('go on');
  await expect
    .poll(async () => (await two.client.getTask(working.id)).status.state, PATIENTLY)
    .toBe('TASK_STATE_COMPLETED');
});
