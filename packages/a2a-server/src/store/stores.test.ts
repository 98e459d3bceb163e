import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { create, NOW, say, tempFile, until } from '../fixtures/support.ts';
import { storeCases } from '../testing/index.ts';
import { memoryStore } from './memory.ts';
import { sqliteStore } from './sqlite.ts';

describe.each([
  ['memory', () => memoryStore()],
  ['SQLite', () => sqliteStore(tempFile())],
])('%s', (_, makeStore) => {
  for (const each of storeCases) test(each.name, () => each.run(makeStore()));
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

const asks = { handler: (turn) => (turn.text === 'ask' ? turn.ask('Well?') : undefined) };

function skipAhead(ms: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

describe('memory', () => {
  test.each([{ finishedTasks: 3 }, { finishedBytes: 2500 }])(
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
      [newer, 'PRAGMA user_version = 2'],
      [foreign, 'CREATE TABLE mine (a)'],
    ]) {
      const database = new DatabaseSync(path);
      database.exec(sql);
      database.close();
    }
    writeFileSync(text, 'Not a database. '.repeat(100));
    for (const [path, problem] of [
      [newer, /format 2.*Upgrade/],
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
