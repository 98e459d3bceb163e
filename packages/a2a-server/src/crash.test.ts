import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { create, envelope, framesOf, NOW, post, rpc, say, tempFile, until, webhook } from './fixtures/support.ts';
import { sqliteStore } from './store/sqlite.ts';

async function launch(path: string, options = {}, shell = '') {
  const command = [
    process.execPath,
    '--conditions=@ferrule/source',
    join(import.meta.dirname, 'fixtures/agent.ts'),
    path,
    JSON.stringify(options),
  ];
  const child = spawn('sh', ['-c', `${shell} exec "$@"`, 'sh', ...command]);
  const exited = once(child, 'close');
  let output = '';
  let isOver = false;
  void exited.then(() => (isOver = true));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited);
  onTestFinished(async () => {
    await kill();
  });
  await until(() => isOver || /http:.*\n/.test(output));
  const url = /http:.*/.exec(output)?.[0] ?? '';
  const call = async (method: string, params: unknown) => (await rpc(url, method, params)).result;
  return {
    url,
    call,
    kill,
    exited,
    output: () => output,
    prints: (text: string) => until(() => output.includes(text)),
  };
}

test('after a kill, paused tasks wait on, turns go on from their state, and streams, pushes and cancel hooks resume', async () => {
  const path = tempFile();
  let isUp = false;
  const hook = await webhook(() => (isUp ? 200 : 503));
  const first = await launch(path, { recover: 'repeat', hangOnCancel: true, durability: 'power-loss' });
  const [paused, cancelled] = [
    (await first.call('SendMessage', say('ask'))).task,
    (await first.call('SendMessage', say('ask'))).task,
  ];
  await first.call('CancelTask', { id: cancelled.id });
  const params = say('hang', {}, { ...NOW, taskPushNotificationConfig: { url: hook.url } });
  const { task } = await first.call('SendMessage', params);
  await first.prints('hanging');
  await first.prints('onCancel');
  await expect(create({ store: sqliteStore(path) })).rejects.toThrow(/another server is using it/);
  await first.kill();

  isUp = true;
  const second = await launch(path, { recover: 'repeat' });
  const frames = await framesOf(
    await post(second.url, envelope('SubscribeToTask', { id: task.id }), { 'last-event-id': '3' }),
  );
  expect(frames.map(({ id }) => id)).toEqual(['4', '5']);
  expect(frames[0].data.result.artifactUpdate.artifact.parts).toEqual([{ data: { state: 'halfway', attempt: 2 } }]);
  expect((await second.call('SendMessage', params)).task.id).toBe(task.id);
  const answered = await second.call('SendMessage', say('answer', { taskId: paused.id }));
  expect(answered.task.artifacts[0].parts).toEqual([{ data: { state: 'asked', attempt: 1 } }]);
  await second.prints('onCancel "asked"');
  await until(() => hook.delivered().length === 5);
  expect(hook.delivered()).toEqual(['task', 'WORKING', 'artifactUpdate', 'artifactUpdate', 'COMPLETED']);
});

test('by default a turn that a kill cut off fails its task with that reason, and the cancel hook tidies up', async () => {
  const path = tempFile();
  const first = await launch(path);
  const params = say('hang');
  await first.call('SendMessage', { ...params, configuration: NOW });
  await first.prints('hanging');
  await first.kill();
  const states = [];
  const { service } = await create({ store: sqliteStore(path), onCancel: ({ state }) => states.push(state) });
  const { status, artifacts } = (await service.sendMessage(params)).task!;
  expect(status).toMatchObject({
    state: 'TASK_STATE_FAILED',
    message: { parts: [{ text: expect.stringMatching(/cut off by a crash/) }] },
  });
  expect(artifacts).toHaveLength(1);
  await until(() => states.length > 0);
  expect(states).toEqual(['halfway']);
});

test('a turn that keeps killing the process is given up', async () => {
  const path = tempFile();
  const options = { recover: 'repeat', limits: { turnCrashes: 2 } } as const;
  const params = say('poison');
  await expect((await launch(path, options)).call('SendMessage', params)).rejects.toThrow();
  expect(await (await launch(path, options)).exited).toEqual([null, 'SIGKILL']);
  const { service } = await create({ ...options, store: sqliteStore(path) });
  expect((await service.sendMessage(params)).task!.status.message!.parts[0].text).toMatch(/crash 2 times/);
});

test('a turn that keeps killing the process does not fail the turns beside it', async () => {
  const path = tempFile();
  const options = { recover: 'repeat', limits: { turnCrashes: 2 } } as const;
  const messages = [say('slow'), say('poison')];
  const first = await launch(path, options);
  await first.call('SendMessage', { ...messages[0], configuration: NOW });
  await expect(first.call('SendMessage', messages[1])).rejects.toThrow();
  expect(await (await launch(path, options)).exited).toEqual([null, 'SIGKILL']);
  const { service } = await create({ ...options, store: sqliteStore(path) });
  const ends = await Promise.all(messages.map((params) => service.sendMessage(params)));
  expect(ends.map(({ task }) => task!.status.state)).toEqual(['TASK_STATE_COMPLETED', 'TASK_STATE_FAILED']);
});

test('SIGTERM hands work back without cancelling it, and the process ends by itself', async () => {
  const path = tempFile();
  const options = { recover: 'repeat', limits: { turnCrashes: 1 } } as const;
  const first = await launch(path, options);
  const params = say('hang');
  const waiting = first.call('SendMessage', params);
  await first.prints('hanging');
  expect(await first.kill('SIGTERM')).toEqual([0, null]);
  expect((await waiting).task.status.state).toBe('TASK_STATE_WORKING');
  expect(first.output()).not.toContain('onCancel');
  const { service } = await create({
    ...options,
    store: sqliteStore(path),
    handler: (turn) => turn.complete(turn.state as string),
  });
  expect((await service.sendMessage(params)).task!.status.message!.parts).toEqual([{ text: 'halfway' }]);
});

test('kills under load lose no acknowledged message, and lose or double no chunk', async () => {
  const path = tempFile();
  const acknowledged = [];
  for (const delayMs of [0, 7, 31]) {
    const agent = await launch(path, { recover: 'repeat' });
    const before = acknowledged.length;
    const send = async () => {
      for (;;) {
        const params = say('count');
        acknowledged.push({ params, id: (await agent.call('SendMessage', { ...params, configuration: NOW })).task.id });
      }
    };
    const senders = Promise.allSettled([send(), send(), send()]);
    await until(() => acknowledged.length > before + 5);
    await sleep(delayMs);
    await agent.kill();
    await senders;
  }
  const last = await launch(path, { recover: 'repeat' });
  for (const { params, id } of acknowledged) {
    const { task } = await last.call('SendMessage', params);
    expect([task.id, task.status.state]).toEqual([id, 'TASK_STATE_COMPLETED']);
    expect(task.artifacts[0].parts.map(({ data }) => data)).toEqual([...Array(20).keys()]);
  }
}, 60_000);

test('a file that cannot grow gives an error, and loses nothing acknowledged', async () => {
  const path = tempFile();
  const agent = await launch(path, {}, 'ulimit -f 2000;');
  const { task } = await agent.call('SendMessage', say('small'));
  expect((await rpc(agent.url, 'SendMessage', say('x'.repeat(3_000_000)))).error).toMatchObject({ code: -32603 });
  expect((await agent.call('SendMessage', say('small again'))).task.status.state).toBe('TASK_STATE_COMPLETED');
  await agent.kill();
  const { service } = await create({ store: sqliteStore(path) });
  expect(await service.getTask({ id: task.id })).toEqual(task);
  expect((await service.listTasks({})).totalSize).toBe(2);
});

test('kills while a task sleeps count as no crash, and it wakes in the next process', async () => {
  const path = tempFile();
  const first = await launch(path);
  const { id } = (await first.call('SendMessage', say('nap', {}, NOW))).task;
  await first.prints('asleep');
  await first.kill();
  const second = await launch(path);
  await until(async () => (await second.call('GetTask', { id })).status.state !== 'TASK_STATE_WORKING');
  expect((await second.call('GetTask', { id })).artifacts[0].parts).toEqual([
    { data: { state: 'napped', attempt: 1 } },
  ]);
});

test('a large state that is saved in changes comes through kills whole', async () => {
  const path = tempFile();
  const options = { recover: 'repeat', limits: { turnCrashes: 10 } };
  const params = say('grow');
  for (const step of [25, 60, 110]) {
    const agent = await launch(path, options);
    const { id } = (await agent.call('SendMessage', { ...params, configuration: NOW })).task;
    // On a busy machine the work may be done before a kill lands.
    const isDone = async () => (await agent.call('GetTask', { id })).status.state === 'TASK_STATE_COMPLETED';
    await until(async () => (await isDone()) || Number(/(\d+) \n$/.exec(agent.output())?.[1]) >= step);
    await agent.kill();
  }
  const { task } = await (await launch(path, options)).call('SendMessage', params);
  const steps = Array.from({ length: 150 }, (_, index) => `${index} `.repeat(20));
  expect(task.status.message.parts).toEqual([{ data: { steps, file: '150'.repeat(5000) } }]);
});

test('/health fails once the file cannot grow', async () => {
  const agent = await launch(tempFile(), {}, 'ulimit -f 2000;');
  const health = async () => (await fetch(`${agent.url}/health`)).status;
  expect(await health()).toBe(200);
  await until(async () => (await rpc(agent.url, 'SendMessage', say('x'.repeat(5000)))).error);
  expect([await health(), await health()]).toEqual([503, 503]);
});

test('15 MB of empty objects are refused under a small heap', async () => {
  const agent = await launch(tempFile(), {}, 'export NODE_OPTIONS=--max-old-space-size=128;');
  const body = JSON.stringify(say('', { parts: [{ data: 'many' }] })).replace(
    '"many"',
    `[${'{},'.repeat(5_000_000)}{}]`,
  );
  expect((await post(`${agent.url}/message:send`, body)).status).toBe(413);
  expect((await agent.call('SendMessage', say('small'))).task.status.state).toBe('TASK_STATE_COMPLETED');
});
