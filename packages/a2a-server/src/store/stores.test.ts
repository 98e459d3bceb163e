import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { basicStore, create, NOW, say, tempFile, until } from '../fixtures/support.ts';
import { abilityCases, storeCases } from '../testing/index.ts';
import { memoryStore } from './memory.ts';
import { sqliteStore } from './sqlite.ts';

describe.each([
  ['memory', () => memoryStore()],
  ['SQLite', () => sqliteStore(tempFile())],
])('%s', (_, makeStore) => {
  for (const each of [...storeCases, ...Object.values(abilityCases).flat()])
    test(each.name, () => each.run(makeStore()));
});

describe('a store with only the basic contract', () => {
  for (const each of storeCases) test(each.name, () => each.run(basicStore()));

  test.each(Object.entries(abilityCases))('fails the cases of %s', async (_, [first]) => {
    await expect(first.run(basicStore())).rejects.toThrow('does not list the ability');
  });
});

test('the suite catches a store that ignores the fence', async () => {
  const inner = memoryStore();
  const open = async (context) => {
    const store = await inner.open(context);
    return {
      ...store,
      write: async (write) => store.write({ ...write, fence: (await store.get(write.taskId))?.fence ?? 0 }),
    };
  };
  await expect(storeCases.find(({ name }) => name.includes('fencing'))!.run({ open })).rejects.toThrow(/conflict/);
});

test.each([
  ['memory', () => memoryStore()],
  ['SQLite', () => sqliteStore(':memory:')],
])('on %s, a message in the same commit as a wake-up has its turn handed out once', async (_, makeStore) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const store = await makeStore().open({});
  const attempts = [];
  const write = (fence, turn) => store.write({ taskId: 't', owner: '', fence, events: [], turn });
  await store.write({
    taskId: 't',
    owner: '',
    fence: 0,
    create: { contextId: 'c' },
    events: [],
    turn: { type: 'start', input: '1' },
  });
  await write(1, { type: 'end', wakeAtMs: 0 });
  await store.start({ runTurn: async ({ input, attempt }) => void attempts.push([input, attempt]) });
  vi.runOnlyPendingTimers();
  await write(2, { type: 'start', input: '2' });
  await store.close();
  expect(attempts).toEqual([['2', 1]]);
});

const asks = { handler: (turn) => (turn.text === 'ask' ? turn.ask('Well?') : undefined) };

function skipAhead(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

describe('memory', () => {
  test.each([{ finishedTasks: 3 }, { finishedBytes: 1900 }])(
    'drops the oldest finished tasks past %o',
    async (limits) => {
      const { service } = await create({ ...asks, store: memoryStore({ limits }) });
      const paused = await service.sendMessage(say('ask'));
      const first = await service.sendMessage(say('x'));
      for (let n = 0; n < 20; n++) await service.sendMessage(say('x'));
      await expect(service.getTask({ id: first.task!.id })).rejects.toMatchObject({ reason: 'TASK_NOT_FOUND' });
      const { tasks } = await service.listTasks({});
      expect(tasks).toHaveLength(4);
      expect(tasks.at(-1)!.id).toBe(paused.task!.id);
    },
  );

  test('finished tasks expire after an hour, and paused ones never', async () => {
    const { service } = await create(asks);
    for (const text of ['ask', 'x']) await service.sendMessage(say(text));
    skipAhead(3_600_001);
    expect((await service.listTasks({})).tasks.map(({ status }) => status.state)).toEqual([
      'TASK_STATE_INPUT_REQUIRED',
    ]);
  });
});

describe('SQLite', () => {
  test('lists and counts as the memory store does, whatever the times and changes of state', async () => {
    // Times on both sides of the edges of the buckets in which tasks are counted.
    const near = fc.integer({ min: -1, max: 1 });
    const timeMs = fc
      .tuple(near, near, near, near)
      .map(([a, b, c, d]) => 2 ** 42 + a * 2 ** 30 + b * 2 ** 20 + c * 2 ** 10 + d);
    const state = fc.constantFrom(...['WORKING', 'COMPLETED', 'INPUT_REQUIRED'].map((name) => `TASK_STATE_${name}`));
    const writes = fc.array(fc.record({ task: fc.nat(11), status: fc.record({ state, timeMs }) }), { size: 'medium' });
    const after = fc.record({ statusTimeMs: timeMs, ordinal: fc.nat(12) });
    const query = fc.record({ state, sinceMs: timeMs, after, contextId: fc.constant('0') }, { requiredKeys: [] });
    const property = fc.asyncProperty(writes, fc.array(query, { minLength: 10 }), async (all, queries) => {
      const [ours, expected] = await Promise.all(
        [sqliteStore(':memory:'), memoryStore()].map(async (each) => {
          const store = await each.open({});
          const made = new Set();
          for (const half of [all.slice(0, all.length / 2), all.slice(all.length / 2)]) {
            await Promise.all(
              half.map(({ task, status }) => {
                const create = made.has(task) ? undefined : { contextId: String(task % 3) };
                made.add(task);
                return store.write({
                  taskId: String(task),
                  owner: task < 10 ? 'ann' : 'bob',
                  fence: 0,
                  create,
                  events: ['0'],
                  status,
                });
              }),
            );
          }
          const pages = await Promise.all(queries.map((filter) => store.list({ owner: 'ann', limit: 4, ...filter })));
          await store.close();
          return pages.map(({ tasks, total }) => [total, tasks.map(({ id, events }) => [id, events])]);
        }),
      );
      expect(ours).toEqual(expected);
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test('a listing without artifacts does not read them, and shows the same tasks', async () => {
    const inner = sqliteStore(':memory:');
    const sizes = [];
    const open = async (context) => {
      const store = await inner.open(context);
      const list = async (query) => {
        const page = await store.list(query);
        sizes.push(page.tasks[0].events.join('').length);
        return page;
      };
      return { ...store, list };
    };
    const parts = [{ text: 'x'.repeat(100_000) }];
    const { service } = await create({
      store: { open },
      async handler(turn) {
        await turn.artifact({ parts });
        await turn.save(1);
        await turn.artifact({ parts });
        await turn.save(2);
        await turn.artifact({ parts });
        return turn.complete('Done');
      },
    });
    const { artifacts, ...task } = (await service.sendMessage(say('x'))).task!;
    expect((await service.listTasks({})).tasks).toEqual([task]);
    expect((await service.listTasks({ includeArtifacts: true })).tasks).toEqual([{ ...task, artifacts }]);
    expect(sizes.map((size) => Math.floor(size / 100_000))).toEqual([0, 3]);
  });

  test('deletes nothing unless retention is set, and then all of a finished task', async () => {
    const path = tempFile();
    const first = await create({
      store: sqliteStore(path),
      handler: (turn) => (turn.text === 'ask' ? turn.ask('Well?') : turn.save(1)),
    });
    for (const text of ['ask', 'x']) await first.service.sendMessage(say(text));
    await first.close();
    skipAhead(1e10);
    const keeps = await create({ store: sqliteStore(path) });
    expect((await keeps.service.listTasks({})).totalSize).toBe(2);
    await keeps.close();
    const { service } = await create({ store: sqliteStore(path, { retentionMs: 60_000 }) });
    await expect.poll(async () => (await service.listTasks({})).totalSize, { timeout: 20_000 }).toBe(1);
    const database = new DatabaseSync(path);
    const counts = ['tasks', 'messages', 'states'].map(
      (table) => database.prepare(`SELECT * FROM ${table}`).all().length,
    );
    database.close();
    expect(counts).toEqual([1, 1, 0]);
  });

  test('refuses a newer format, another program’s database and a file that is none, and leaves them as they were', async () => {
    const [newer, foreign, text] = [tempFile(), tempFile(), tempFile()];
    await (await create({ store: sqliteStore(newer) })).close();
    for (const [path, sql] of [
      [newer, 'PRAGMA user_version = 3'],
      [foreign, 'CREATE TABLE mine (a)'],
    ]) {
      const database = new DatabaseSync(path);
      database.exec(sql);
      database.close();
    }
    writeFileSync(text, 'Not a database. '.repeat(100));
    for (const [path, problem] of [
      [newer, /format 3.*Upgrade/],
      [foreign, /another program/],
      [text, /not a database/],
    ] as const) {
      const before = readFileSync(path);
      await expect(create({ store: sqliteStore(path) })).rejects.toThrow(problem);
      expect(readFileSync(path).equals(before)).toBe(true);
    }
  });

  test('is private to its user, and is locked under any name', async () => {
    const path = tempFile();
    await create({ store: sqliteStore(path) });
    expect(statSync(path).mode & 0o077).toBe(0);
    symlinkSync(path, `${path}.link`);
    await expect(create({ store: sqliteStore(`${path}.link`) })).rejects.toThrow(/another server is using it/);
  });

  test('a locked database gives an error, and loses nothing acknowledged', async () => {
    const path = tempFile();
    const locked = Promise.withResolvers<void>();
    const reasons = [];
    const { service } = await create({
      store: sqliteStore(path, { busyTimeoutMs: 30 }),
      recover: 'repeat',
      async handler(turn) {
        await locked.promise;
        await turn.save('x').catch((error) => {
          reasons.push(error.reason);
          throw error;
        });
      },
    });
    const params = say('acknowledged');
    const { id } = (await service.sendMessage({ ...params, configuration: NOW })).task!;
    const waiting = service.sendMessage(params).catch((error) => error);
    await until(async () => (await service.getTask({ id })).status.state === 'TASK_STATE_WORKING');
    const other = new DatabaseSync(path);
    other.exec('BEGIN EXCLUSIVE');
    locked.resolve();
    await expect(service.sendMessage(say('refused'))).rejects.toMatchObject({ reason: 'INTERNAL_ERROR' });
    expect(await waiting).toMatchObject({ reason: 'INTERNAL_ERROR' });
    other.close();
    expect((await service.sendMessage(params)).task).toMatchObject({ id, status: { state: 'TASK_STATE_COMPLETED' } });
    expect([reasons, (await service.listTasks({})).totalSize]).toEqual([['shutdown'], 1]);
  });
});

test("the memory store's expiry leaves the rest of a context, and of a caller's list, in order", async () => {
  const { service } = await create({
    store: memoryStore({ limits: { finishedTasks: 2 } }),
    async handler(turn) {
      if (turn.text === 'ask') return turn.ask('Well?');
      return turn.complete(
        (await turn.earlierTasks()).map(({ history }) => history![0].parts[0].text).join() || 'none',
      );
    },
  });
  for (const text of ['a', 'ask', 'b', 'c', 'd']) await service.sendMessage(say(text, { contextId: 'one' }));
  const { task } = await service.sendMessage(say('e', { contextId: 'one' }));
  expect(task!.status.message!.parts).toEqual([{ text: 'ask,c,d' }]);
  expect((await service.listTasks({})).tasks.map(({ history }) => history![0].parts[0].text)).toEqual([
    'e',
    'd',
    'ask',
  ]);
});
