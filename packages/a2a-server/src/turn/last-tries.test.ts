import { expect, test } from 'vitest';
import { create, NOW, say, stopped, until } from '../fixtures/support.ts';
import { memoryStore } from '../store/memory.ts';

/** A store in which every turn has been through one crash already. */
function crashedOnce() {
  const inner = memoryStore();
  const open = async (context) => {
    const store = await inner.open(context);
    const start = (worker) =>
      store.start({ ...worker, runTurn: (job) => worker.runTurn({ ...job, attempt: job.attempt + 1 }) });
    return { ...store, start };
  };
  return { store: { open }, recover: 'repeat', limits: { turnCrashes: 2 } } as const;
}

test('last tries run one at a time, and each gives way only once', async () => {
  const attempts = [];
  let [running, most] = [0, 0];
  const { service } = await create({
    ...crashedOnce(),
    async handler(turn) {
      most = Math.max(most, ++running);
      attempts.push(turn.attempt);
      await turn.save(1);
      running--;
    },
  });
  await Promise.all(Array.from({ length: 30 }, () => service.sendMessage(say('hi'))));
  expect([most, attempts]).toEqual([1, [2, ...Array(29).fill(3)]]);
});

test('a last try that waits holds up neither its cancel hook nor a shutdown', async () => {
  const [begun, canceled] = [[], []];
  const server = await create({
    ...crashedOnce(),
    handler: (turn) => (begun.push(turn.text), stopped(turn)),
    onCancel: ({ text }) => void canceled.push(text),
  });
  await server.service.sendMessage(say('first', {}, NOW));
  const { task } = await server.service.sendMessage(say('second', {}, NOW));
  await server.service.sendMessage(say('third', {}, NOW));
  await until(() => begun.length > 0);
  await server.service.cancelTask({ id: task!.id });
  await until(() => canceled.length > 0);
  await server.close({ graceMs: 0 });
  expect([begun, canceled]).toEqual([['first'], ['second']]);
});
