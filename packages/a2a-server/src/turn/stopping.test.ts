import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { create, NOW, say, stopped, until } from '../fixtures/support.ts';
import { memoryStore } from '../index.ts';

const describeStop = ({ state, taskState }) => ({ parts: [{ text: `Ran ${state.ran}` }], metadata: { taskState } });

test('closing tells a turn at once, and close returns when the turn does, however long the grace', async () => {
  const seen = [];
  const server = await create({
    async handler(turn) {
      seen.push(turn.closing.aborted);
      await once(turn.closing, 'abort');
      seen.push(turn.signal.aborted);
    },
  });
  const sent = server.service.sendMessage(say('hi'));
  await until(() => seen.length > 0);
  await server.close({ graceMs: Infinity });
  expect([seen, (await sent).task.status.state]).toEqual([[false, false], 'TASK_STATE_COMPLETED']);
});

test('an onCancel that hangs is aborted, and tried again', async () => {
  const signals = [];
  const warnings = [];
  const { service } = await create({
    handler: (turn) => turn.ask('Well?'),
    onCancel: ({ signal, attempt }) => signals.push(signal) && attempt === 1 && new Promise(() => {}),
    limits: { cancelMs: 20, stopMs: 10 },
    logger: { warn: (_, message) => warnings.push(message), error: () => {} },
  });
  await service.cancelTask({ id: (await service.sendMessage(say('hi'))).task.id });
  await until(() => signals.length === 2);
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  expect(warnings).toEqual(['onCancel took too long, and will run again']);
});

test('restarts that use up the tries of an onCancel do not lose the cancel', async () => {
  const tries = [];
  let isDown = true;
  const options = {
    store: memoryStore(),
    handler: (turn) => turn.ask('Well?'),
    onCancel: () => tries.push(isDown) && isDown && Promise.reject(new Error('Down.')),
    limits: { cancelAttempts: 2 },
  };
  let server = await create(options);
  await server.service.cancelTask({ id: (await server.service.sendMessage(say('hi'))).task.id });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  for (const made of [1, 2]) {
    await until(() => tries.length === made);
    await server.close();
    isDown = made < 2;
    server = await create(options);
  }
  await until(() => tries.length === 3);
  expect(tries).toEqual([true, true, false]);
});

test.each([
  ['small', ''],
  ['large', 'x'.repeat(10_000)],
])('a cancel describes the last %s state, also one saved just before its write', async (_, filler) => {
  const inner = memoryStore();
  let save;
  let hasRaced = false;
  async function open(context) {
    const connection = await inner.open(context);
    async function write(change) {
      if (change.status?.state === 'TASK_STATE_CANCELED' && !hasRaced) {
        hasRaced = true;
        await save({ filler, ran: 'refund' });
      }
      return connection.write(change);
    }
    return { ...connection, abilities: connection.abilities, write };
  }
  async function handler(turn) {
    await turn.save({ filler, ran: 'nothing' });
    save = turn.save;
    await stopped(turn);
  }
  const { service } = await create({ store: { open }, handler, describeStop });
  const { id } = (await service.sendMessage(say('hi', {}, NOW))).task;
  await until(() => save);
  expect(await service.cancelTask({ id })).toMatchObject({
    status: { message: { parts: [{ text: 'Ran refund' }] } },
    metadata: { taskState: 'TASK_STATE_CANCELED' },
  });
});

test.each([
  ['adds to the reason', describeStop, [{ text: 'Ran refund' }], 0],
  ['that throws is logged', () => JSON.parse('{'), [], 1],
  ['that gives invalid parts is logged', () => ({ parts: [{}] }), [], 1],
])('when a shutdown fails a task, a describeStop %s', async (_, hook, added, errors) => {
  const logged = [];
  let hasSaved = false;
  const server = await create({
    async handler(turn) {
      await turn.save({ ran: 'refund' });
      hasSaved = true;
      await stopped(turn);
    },
    describeStop: hook,
    logger: { warn: () => {}, error: (_, message) => logged.push(message) },
  });
  const sent = server.service.sendMessage(say('hi'));
  await until(() => hasSaved);
  await server.close({ graceMs: 0 });
  expect((await sent).task.status.message.parts).toEqual([
    { text: 'The work was cut off by a shutdown of the agent.' },
    ...added,
  ]);
  expect(logged).toHaveLength(errors);
});
