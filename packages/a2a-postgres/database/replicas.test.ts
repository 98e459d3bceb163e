import { afterAll, describe, test } from 'vitest';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { begin, PATIENTLY, startReplica } from './replicas.ts';
import { query } from './support.ts';

const { url, remove } = await startPostgres();
afterAll(remove);

const resultAt = async ({ client }, { id }) => (await client.getTask(id)).artifacts?.[0].parts[0].text;

/** Replicas that start together on an empty schema, with a task at work on the first of the result. */
async function atWork(context, schema, ...args) {
  const replicas = await Promise.all([0, 1, 2].map(() => startReplica(context, url, schema, ...args)));
  const task = await begin(replicas[0], 'work');
  await context.expect.poll(() => replicas.some(({ lines }) => lines.includes('working')), PATIENTLY).toBe(true);
  return { task, replicas: replicas.toSorted((a, b) => b.lines.length - a.lines.length) };
}

describe.concurrent('three replicas', () => {
  test('any of them answers, streams and cancels any task', async (context) => {
    const { task, replicas } = await atWork(context, 'any');
    const [, second, third] = replicas;
    const states = [];
    for await (const event of second.client.subscribe(task.id)) {
      if (states.push((event.task ?? event.statusUpdate).status.state) === 1) await third.client.cancelTask(task.id);
    }
    context.expect(states).toEqual(['TASK_STATE_WORKING', 'TASK_STATE_CANCELED']);
    await context.expect
      .poll(() => replicas.flatMap(({ lines }) => lines.filter((line) => line.startsWith('cancelled'))), PATIENTLY)
      .toEqual(['cancelled saved']);
    const { task: paused } = await second.client.send('ask');
    await third.client.send({ taskId: paused.id, parts: [{ text: 'yes' }] });
    context.expect(await resultAt(second, paused)).toBe('asked, then yes');
  });

  test.for(['SIGKILL', 'SIGTERM'])('after %s, another goes on from the saved state', async (signal, context) => {
    const { task, replicas } = await atWork(context, signal.toLowerCase());
    const began = Date.now();
    replicas[0].child.kill(signal);
    await context.expect.poll(() => resultAt(replicas[1], task), PATIENTLY).toBe('saved, then work');
    console.log(`After ${signal} the work moved in ${((Date.now() - began) / 1000).toFixed(1)} s.`);
  });

  test('one that was frozen cannot write after it wakes', async (context) => {
    const { task, replicas } = await atWork(context, 'frozen', 'stubborn');
    const [frozen, other] = replicas;
    frozen.child.kill('SIGSTOP');
    frozen.child.stdin.write('go on');
    await context.expect.poll(() => resultAt(other, task), PATIENTLY).toBe('saved, then work');
    const before = await other.client.getTask(task.id);
    frozen.child.kill('SIGCONT');
    await context.expect.poll(() => frozen.lines.at(-1), PATIENTLY).toBe('refused');
    context.expect(await frozen.client.getTask(task.id)).toEqual(before);
  });

  test.for([
    ['keeps its work', 'patient', 'attempt 1'],
    ['loses its work past maxBlockMs', 'impatient', 'repeated'],
  ])('one whose event loop is blocked %s', async ([, kind, result], context) => {
    const replicas = await Promise.all([0, 1].map(() => startReplica(context, url, kind, kind)));
    const task = await begin(replicas[0], 'block');
    await context.expect.poll(() => resultAt(replicas[1], task), PATIENTLY).toBe(result);
  });

  test('a task that went to sleep on one that was killed wakes on another', async (context) => {
    const first = await startReplica(context, url, 'asleep');
    const task = await begin(first, 'sleep');
    await context.expect
      .poll(() => query(url, 'SELECT FROM asleep.tasks WHERE wake_ms > 0'), PATIENTLY)
      .toHaveLength(1);
    first.child.kill('SIGKILL');
    const second = await startReplica(context, url, 'asleep');
    await context.expect.poll(() => resultAt(second, task), PATIENTLY).toBe('slept, then sleep');
  });
});
