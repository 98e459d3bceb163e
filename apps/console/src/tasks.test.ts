import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersPart, readQuestions } from '@ferrule/a2a-protocol';
import { createAgent } from '@ferrule/agent';
import { defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, onTestFinished, test } from 'vitest';
import { connectLocal, Traffic } from './index.ts';
import { Journal } from './journal.ts';
import { Tasks } from './tasks.ts';

const until = (value) => expect.poll(value, { timeout: 20_000 });

/** An agent whose steps are `hold`, which waits to be released, then `look`, `pay` with an approval, and `thank`. */
async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-console-'));
  const held = Promise.withResolvers();
  const tools = ['hold', 'look', 'pay', 'thank'].map((name) =>
    defineTool({
      name,
      description: name,
      approval: name === 'pay',
      input: { type: 'object' },
      run: () => held.promise.then(() => 'ok'),
    }),
  );
  const model = scriptedModel([...tools.map(({ name }) => ({ name })), 'All done.']);
  const agent = createAgent({ name: 'a', description: 'b', model, tools });
  const client = await connectLocal([agent], { file: join(folder, 'tasks.db'), traffic: new Traffic() });
  let stop;
  function restart() {
    const journal = new Journal(join(folder, 'journal.db'));
    const tasks = new Tasks(client, journal);
    stop = () => (tasks.close(), journal.close());
    const exchange = () => journal.exchange(journal.summaries(1).summaries[0]?.id ?? '');
    const steps = () => [...(exchange()?.steps.values() ?? [])].map(({ name, outcome }) => `${name} ${outcome}`);
    return { journal, tasks, exchange, steps, stop };
  }
  onTestFinished(async () => {
    stop();
    await client.close();
    rmSync(folder, { recursive: true });
  });
  return { client, restart, release: held.resolve };
}

test('steps taken while the console is down are caught up, once each, past a pause and to the end', async () => {
  const { client, restart, release } = await setUp();
  const before = restart();
  await before.tasks.send({ parts: [{ text: 'go' }] });
  await until(before.steps).toEqual(['hold running']);
  const { id } = before.exchange().task;
  before.stop();
  release();
  await until(async () => (await client.getTask(id)).status.state).toBe('TASK_STATE_INPUT_REQUIRED');
  const [question] = readQuestions((await client.getTask(id)).status.message);
  const { task } = await client.send({ taskId: id, parts: [answersPart({ [question.id]: { action: 'accept' } })] });

  const { journal, exchange, steps } = restart();
  await until(() => exchange().task.status).toEqual(task.status);
  expect(steps()).toEqual(['hold result', 'look result', 'pay result', 'thank result']);
  expect(exchange().task.artifacts).toEqual(task.artifacts);
  const ids = journal.conversation(exchange().id, 0).entries.flatMap(({ eventId }) => eventId ?? []);
  expect(ids).toEqual([...new Set(ids)]);
});

test('a task that began elsewhere comes with its steps', async () => {
  const { client, restart, release } = await setUp();
  release();
  const { task } = await client.send('go');
  const { exchange, steps } = restart();
  await until(() => exchange()?.task.status).toEqual(task.status);
  expect(steps()).toEqual(['hold result', 'look result', 'pay pause']);
});
