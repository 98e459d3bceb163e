// What saves, files and later turns cost, counted in the characters that pass between the server and its store.
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { basicStore, create, meteredStore, say, tempFile, until, webhook } from '../fixtures/support.ts';
import { memoryStore } from '../index.ts';
import { sqliteStore } from '../store/sqlite.ts';

const FILE = Buffer.alloc(300_000, 'file').toString('base64');
const NO_HISTORY = { historyLength: 0 };

test('500 steps that each add 1 KB write a few times what they add', async () => {
  const store = meteredStore();
  const { service } = await create({
    store,
    async handler(turn) {
      if (turn.state) return turn.complete(`${turn.state.results.length} ${turn.state.results[499].at(0)}`);
      const state = { results: [] };
      for (let step = 0; step < 500; step++) {
        state.results.push('r'.repeat(1000));
        await turn.save(state);
      }
      await turn.ask('Done?');
    },
  });
  const taskId = (await service.sendMessage(say('hi'))).task.id;
  expect(store.written).toBeLessThan(4 * 500_000);
  expect((await service.sendMessage(say('yes', { taskId }))).task.status.message.parts).toEqual([{ text: '500 r' }]);
});

test('a late round of questions reads and writes as little as an early one', async () => {
  const store = meteredStore();
  const checked = [];
  const { service } = await create({
    store,
    checkHistoryLength: 0,
    checkMessage: ({ task, state }) => checked.push([task?.history, task?.status.state, state?.length]),
    handler: (turn) => turn.ask('Well?', (turn.state ?? []).concat(turn.text.padEnd(500))),
  });
  const taskId = (await service.sendMessage(say('first'))).task.id;
  const costs = [];
  for (let round = 1; round < 300; round++) {
    const before = store.read + store.written;
    await service.sendMessage(say(`${round}`, { taskId }, NO_HISTORY));
    costs.push(store.read + store.written - before);
  }
  const medianOf = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
  expect(medianOf(costs.slice(-20))).toBeLessThan(1.1 * medianOf(costs.slice(50, 70)));
  expect(checked.at(-1)).toEqual([undefined, 'TASK_STATE_INPUT_REQUIRED', 299]);
});

test('after a restart, answering one of 200 open questions writes only that', async () => {
  const store = meteredStore(sqliteStore(tempFile()));
  const all = Array.from({ length: 200 }, (_, id) => ({ id: `${id}`, message: 'm'.repeat(500) }));
  const handler = (turn) =>
    turn.ask('Which?', { open: (turn.state?.open ?? all).filter(({ id }) => id !== turn.text) });
  const first = await create({ store, handler });
  const taskId = (await first.service.sendMessage(say('hi'))).task.id;
  await first.close();
  const { service } = await create({ store, handler });
  store.written = 0;
  for (const id of ['0', '100']) await service.sendMessage(say(id, { taskId }));
  expect(store.written).toBeLessThan(4000);
});

test('what a check or a handler does to its copy of the state is not stored', async () => {
  const { service } = await create({
    checkMessage: ({ state, task }) => {
      state?.list.fill('check');
      task?.history[0].parts.pop();
    },
    async handler(turn) {
      const first = turn.state?.list[0];
      turn.state?.list.fill('handler');
      await turn.ask(`${first}`, turn.state ? undefined : { list: Array(5000).fill('saved') });
    },
  });
  const taskId = (await service.sendMessage(say('hi'))).task.id;
  await service.sendMessage(say('a', { taskId }));
  const { status, history } = (await service.sendMessage(say('b', { taskId }))).task;
  expect([status.message.parts, history[0].parts]).toEqual([[{ text: 'saved' }], [{ text: 'hi' }]]);
});

describe('a file', () => {
  async function keepEverywhere(turn) {
    const earlier = await turn.earlierTasks();
    const files = [turn.message, ...earlier.map(({ history }) => history[0])].map(({ parts }) => parts[0]);
    await turn.artifact({ parts: files });
    await turn.complete(files, { state: { deep: [{ files }] } });
  }
  const sendFile = (service, id, configuration = {}) =>
    service.sendMessage(say('', { contextId: 'c', parts: [{ raw: FILE }] }, configuration), { caller: { id } });

  test('is stored once for each owner, and deleted with its last task', async () => {
    const path = tempFile();
    const first = await create({ store: sqliteStore(path), handler: keepEverywhere });
    for (const owner of ['ann', 'ann', 'bob']) await sendFile(first.service, owner);
    await first.close();
    const database = new DatabaseSync(path);
    const number = (sql) => Object.values(database.prepare(sql).get())[0];
    expect(number('SELECT count(*) FROM blobs')).toBe(2);
    expect(number('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')).toBeLessThan(
      2.5 * FILE.length,
    );

    for (const [owner, left] of [
      ['ann', 2],
      ['ann', 1],
      ['bob', 0],
    ]) {
      const tasks = number('SELECT count(*) FROM tasks');
      database.exec(
        `UPDATE tasks SET status_ms = 1 WHERE ordinal = (SELECT min(ordinal) FROM tasks WHERE owner LIKE '%${owner}%')`,
      );
      const sweeper = await create({ store: sqliteStore(path, { retentionMs: 3_600_000 }) });
      await sweeper.close();
      expect([number('SELECT count(*) FROM tasks'), number('SELECT count(*) FROM blobs')]).toEqual([tasks - 1, left]);
    }
    expect([number('SELECT count(*) FROM journal'), number('SELECT count(*) FROM blob_uses')]).toEqual([0, 0]);
    database.close();
  });

  test('comes whole in streams, pushes and listings, and is not read when they leave it out', async () => {
    const store = meteredStore();
    const hook = await webhook();
    const { service } = await create({
      store,
      push: { allow: ['127.0.0.1'] },
      handler: (turn) => turn.artifact({ parts: turn.message.parts }),
    });
    const params = say('', { parts: [{ raw: FILE }] }, { taskPushNotificationConfig: { url: hook.url } });
    const events = await Array.fromAsync(service.sendStreamingMessage(params));
    await until(() => hook.calls.length === events.length);
    expect(events[2].artifactUpdate.artifact.parts).toEqual([{ raw: FILE }]);
    expect(hook.calls.map(({ body }) => body)).toEqual(events);
    const [listed] = (await service.listTasks({ includeArtifacts: true })).tasks;
    expect([listed.history[0].parts, listed.artifacts[0].parts]).toEqual([[{ raw: FILE }], [{ raw: FILE }]]);
    store.read = 0;
    expect((await service.listTasks(NO_HISTORY)).tasks[0].status.state).toBe('TASK_STATE_COMPLETED');
    expect(store.read).toBeLessThan(10_000);
  });

  test("counts against the memory store's limit, and leaves with its task", async () => {
    const store = meteredStore(memoryStore({ limits: { finishedBytes: FILE.length } }));
    const { service } = await create({ store, handler: () => {} });
    await sendFile(service, 'ann');
    expect((await service.listTasks({}, { caller: { id: 'ann' } })).tasks).toEqual([]);
    expect(await (await store.open({})).readBlobs([store.writes[0].blobs[0].key])).toEqual([undefined]);
  });
});

test.each([
  ['with every ability', (store) => store],
  ['with none', basicStore],
])('earlierStates gives the state that each task ended with, on a store %s', async (_, limit) => {
  const store = meteredStore();
  let earlier;
  const { service } = await create({
    store: limit(store),
    async handler(turn) {
      earlier = await turn.earlierStates({ limit: 3 });
      if (turn.text !== 'none') await turn[turn.text]('Over.', { state: { ran: turn.text.padEnd(10_000) } });
    },
  });
  for (const text of ['complete', 'fail', 'none', 'reject', 'none'])
    await service.sendMessage(say(text, { contextId: 'c' }));
  expect(earlier.map(({ task, state }) => [task.status.state, state?.ran.trim()])).toEqual([
    ['TASK_STATE_FAILED', 'fail'],
    ['TASK_STATE_COMPLETED', undefined],
    ['TASK_STATE_REJECTED', 'reject'],
  ]);
  expect(store.writes.filter(({ state }) => state).map(({ turn }) => turn.type)).toEqual(['end', 'end', 'end']);
});
