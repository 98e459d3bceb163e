import { setImmediate as tick } from 'node:timers/promises';
import { TaskFold } from '@ferrule/a2a-protocol';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { create, envelope, framesOf, NOW, post, say, start, stopped, until } from '../fixtures/support.ts';
import { memoryStore } from '../index.ts';

/** A store with some of its connection's methods replaced. */
function wrapped(change, inner = memoryStore()) {
  return { open: (context) => inner.open(context).then((store) => ({ ...store, ...change(store) })) };
}

const NOTICES = {
  'with events': () => ({}),
  'without events': (store) => ({
    watch: (id, listener) => store.watch(id, (notice) => listener({ ...notice, events: undefined })),
  }),
  'late and empty': (store) => ({ watch: (id, listener) => store.watch(id, () => setImmediate(() => listener())) }),
};

test.each(Object.entries(NOTICES))(
  'subscribers who join at any moment miss and double nothing: notices %s',
  async (_, change) => {
    const { service } = await create({
      store: wrapped(change),
      async handler(turn) {
        for (const [n, pause] of (turn.metadata!.pauses as boolean[]).entries()) {
          await turn.artifact({ artifactId: 'a', parts: [{ data: n }] }, { append: true });
          if (pause) await tick();
        }
        await turn.ask('Well?');
      },
    });
    const property = fc.asyncProperty(
      fc.array(fc.boolean(), { minLength: 1, maxLength: 30 }),
      fc.array(fc.nat(12)),
      async (pauses, joins) => {
        const { id } = (await service.sendMessage({ ...say('go', {}, NOW), metadata: { pauses } })).task!;
        const follow = async (ticks: number) => {
          while (ticks--) await tick();
          const fold = new TaskFold();
          for await (const event of service.subscribeToTask({ id })) {
            fold.apply(event);
            if (fold.task!.status.state === 'TASK_STATE_INPUT_REQUIRED') break;
          }
          expect(fold.task!.artifacts![0].parts.map(({ data }) => data)).toEqual([...pauses.keys()]);
        };
        await Promise.all(joins.map(follow));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test('a stalled reader holds up nothing, and then gets everything from the store', async () => {
  let reads = 0;
  const store = wrapped((inner) => ({ events: (...args) => (reads++, inner.events(...args)) }));
  const { service } = await create({
    store,
    async handler(turn) {
      for (let n = 0; n < 2000; n++)
        await turn.artifact({ artifactId: 'a', parts: [{ text: `${n}`.padEnd(2000) }] }, { append: true });
    },
  });
  const stream = service.sendStreamingMessage(say('go'));
  await stream.next();
  await until(async () => (await service.listTasks({ status: 'TASK_STATE_COMPLETED' })).totalSize === 1);
  const chunks = (await Array.fromAsync(stream)).flatMap(({ artifactUpdate }) => artifactUpdate?.artifact.parts ?? []);
  expect(chunks.map(({ text }) => Number(text))).toEqual([...Array(2000).keys()]);
  expect(reads).toBeGreaterThan(10);
});

test('a reader whose task expires under it is told so', async () => {
  const { service } = await create({
    store: memoryStore({ limits: { finishedBytes: 1 } }),
    async handler(turn) {
      for (let n = 0; n < 9; n++) await turn.artifact({ parts: [{ text: 'x'.repeat(500_000) }] });
    },
  });
  const stream = service.sendStreamingMessage(say('go'));
  await stream.next();
  await until(async () => (await service.listTasks({})).totalSize === 0);
  await expect(Array.fromAsync(stream)).rejects.toMatchObject({ reason: 'TASK_NOT_FOUND' });
});

test('nothing is shown before it is stored, and the save outlives the request', async () => {
  const saving = Promise.withResolvers<void>();
  const proceed = Promise.withResolvers<void>();
  const store = wrapped((inner) => ({
    async write(write) {
      if (write.turn?.type === 'end') await (saving.resolve(), proceed.promise);
      return inner.write(write);
    },
  }));
  const { url, service } = await start({ store });
  const params = say('hi');
  const reader = (await post(url, envelope('SendStreamingMessage', params))).body!.getReader();
  await saving.promise;
  expect(Buffer.from((await reader.read()).value).toString()).not.toMatch(/COMPLETED|artifact/);
  await reader.cancel();
  proceed.resolve();
  expect((await service.sendMessage(params)).task!.status.state).toBe('TASK_STATE_COMPLETED');
});

test('events carry ids, and Last-Event-ID replays what follows, also of a finished task', async () => {
  const { url } = await start();
  const frames = await framesOf(await post(url, envelope('SendStreamingMessage', say('hi'))));
  expect(frames.map(({ id, data }) => [id, data.id])).toEqual([
    ['1', 7],
    ['2', 7],
    ['3', 7],
    ['4', 7],
  ]);
  const subscribe = (after) =>
    post(url, envelope('SubscribeToTask', { id: frames[0].data.result.task.id }), { 'last-event-id': after });
  expect(await framesOf(await subscribe('2'))).toEqual(frames.slice(2));
  for (const after of ['4', '99', 'x']) expect((await (await subscribe(after)).json()).error.code).toBe(-32004);
});

test('an idle stream gets keep-alives, and gives up its place on disconnect', async () => {
  const { url, service } = await start({ handler: stopped, keepAliveMs: 5, limits: { openStreams: 1 } });
  const { id } = (await service.sendMessage(say('hi', {}, NOW))).task!;
  const subscribe = () => fetch(`${url}/tasks/${id}:subscribe`);
  const reader = (await subscribe()).body!.pipeThrough(new TextDecoderStream()).getReader();
  while (!(await reader.read()).value!.includes(': keep-alive\n'));
  expect((await subscribe()).status).toBe(429);
  await reader.cancel();
  await until(async () => (await subscribe()).status === 200);
});

test('a stream stays open at auth-required', async () => {
  const { service } = await create({ handler: (turn) => (turn.state ? undefined : turn.requireAuth('Sign in.', 1)) });
  const states = [];
  for await (const { statusUpdate } of service.sendStreamingMessage(say('hi'))) {
    if (statusUpdate) states.push(statusUpdate.status.state.slice(11));
    if (states.at(-1) === 'AUTH_REQUIRED') await service.sendMessage(say('done', { taskId: statusUpdate!.taskId }));
  }
  expect(states).toEqual(['WORKING', 'AUTH_REQUIRED', 'WORKING', 'COMPLETED']);
});
