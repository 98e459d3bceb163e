import assert from 'node:assert/strict';
import type { TaskQuery } from '../store/contract.ts';
import { change, creation, until, type Cases } from './support.ts';

const ids = (tasks: { id: string }[]): string => tasks.map(({ id }) => id).join(' ');

export const DATA_CASES: Cases = {
  async 'keeps events and state exactly, across a reopening'({ open }) {
    const odd = JSON.stringify({ z: 'é😀\u0000\n\ud800', a: 1 });
    const first = await open();
    assert.deepEqual(await first.write(creation('t', { state: '1' })), { type: 'written', seq: 1 });
    await change(first, 't', {
      events: [odd, '3'],
      state: odd,
      status: { state: 'TASK_STATE_INPUT_REQUIRED', timeMs: 1_800_000_000_123 },
    });
    await change(first, 't', { events: ['4'] });
    await first.close();
    const { ordinal, fence, ...task } = (await (await open()).load('t')) ?? assert.fail('The task is gone.');
    assert.deepEqual([typeof ordinal, typeof fence], ['number', 'number']);
    assert.deepEqual(task, {
      id: 't',
      owner: 'ann',
      contextId: 'context',
      state: 'TASK_STATE_INPUT_REQUIRED',
      statusTimeMs: 1_800_000_000_123,
      seq: 4,
      events: ['"first"', odd, '3', '4'],
      savedState: odd,
    });
  },

  async 'knows nothing of an absent task, whatever its id'({ open }) {
    const store = await open();
    const id = "not a uuid'; --";
    assert.deepEqual(
      [await store.get(id), await store.load(id), await store.findMessage('', id)],
      [undefined, undefined, undefined],
    );
    assert.deepEqual([await store.events(id, 0), await store.pushTargets(id)], [[], []]);
    assert.deepEqual(await store.write({ taskId: id, owner: '', fence: 0, events: ['1'] }), { type: 'conflict' });
  },

  async 'pages through a long log from any place'({ open }) {
    const store = await open();
    const events = Array.from({ length: 60 }, (_, index) => JSON.stringify(`${index}`.padEnd(20_000)));
    await store.write(creation('t', { events: events.slice(0, 7) }));
    for (let at = 7; at < 60; at += 7) await change(store, 't', { events: events.slice(at, at + 7) });
    for (const start of [0, 3, 7, 59, 60]) {
      const read: string[] = [];
      for (let page; (page = await store.events('t', start + read.length)).length > 0;) read.push(...page);
      assert.deepEqual(read, events.slice(start));
    }
  },

  async 'lets one of several rival writes win, and applies nothing of the others'({ open }) {
    const [a, b] = [await open(), await open()];
    await a.write(creation('t'));
    assert.deepEqual(await b.write(creation('t')), { type: 'conflict' });
    const fence = (await a.get('t'))?.fence ?? NaN;
    const rival = { taskId: 't', owner: 'ann', fence, turn: { type: 'end' } } as const;
    const results = await Promise.all(
      [a, b, a, b].map((store, n) => store.write({ ...rival, events: [`${n}`], state: `${n}`, messageId: `m${n}` })),
    );
    assert.equal(results.filter(({ type }) => type === 'written').length, 1);
    const winner = results.findIndex(({ type }) => type === 'written');
    const task = await a.load('t');
    assert.deepEqual([task?.events, task?.savedState], [['"first"', `${winner}`], `${winner}`]);
    for (const n of [0, 1, 2, 3]) assert.equal(await a.findMessage('ann', `m${n}`), n === winner ? 't' : undefined);
  },

  async 'gives a message id to one task for each owner'({ open }) {
    const [a, b] = [await open(), await open()];
    const results = await Promise.all([a, b, a].map((store, n) => store.write(creation(`t${n}`, { messageId: 'm' }))));
    const taskId = await a.findMessage('ann', 'm');
    assert.deepEqual(
      results.filter(({ type }) => type !== 'written'),
      [
        { type: 'duplicate', taskId },
        { type: 'duplicate', taskId },
      ],
    );
    assert.equal((await a.list({ owner: 'ann', limit: 9 })).total, 1);
    assert.deepEqual(await a.write({ taskId: taskId ?? '', owner: 'ann', fence: 99, events: [], messageId: 'm' }), {
      type: 'duplicate',
      taskId,
    });
    assert.equal((await a.write(creation('other', { owner: 'bob', messageId: 'm' }))).type, 'written');
  },

  async 'lists by owner, context, state and time, latest first'({ open }) {
    const store = await open();
    const now = Date.now();
    for (const [id, contextId, age] of [
      ['a', 'x', 30],
      ['b', 'y', 20],
      ['c', 'x', 20],
      ['d', 'x', 10],
    ] as const) {
      await store.write(
        creation(id, { create: { contextId }, status: { state: 'TASK_STATE_WORKING', timeMs: now - age } }),
      );
    }
    await store.write(creation('e', { owner: '', create: { contextId: 'x' } }));
    await change(store, 'a', { events: ['2'], status: { state: 'TASK_STATE_COMPLETED', timeMs: now } });
    const list = async (query: Partial<TaskQuery>): Promise<string> => {
      const { tasks, total } = await store.list({ owner: 'ann', limit: 9, ...query });
      return `${ids(tasks)} of ${total}`;
    };
    assert.equal(await list({}), 'a d c b of 4');
    assert.equal(await list({ owner: '' }), 'e of 1');
    assert.equal(await list({ contextId: 'x' }), 'a d c of 3');
    assert.equal(await list({ state: 'TASK_STATE_WORKING', limit: 2 }), 'd c of 3');
    assert.equal(await list({ sinceMs: now - 10 }), 'a d of 2');
    assert.equal(await list({ contextId: 'x', state: 'TASK_STATE_WORKING', sinceMs: now - 10 }), 'd of 1');
    assert.deepEqual((await store.list({ owner: 'ann', limit: 1 })).tasks[0]?.events, ['"first"', '2']);
    const after = await store.get('c');
    await change(store, 'c', { status: { state: 'TASK_STATE_FAILED', timeMs: now + 1 } });
    assert.equal(await list({ after }), 'b of 4');
    assert.equal(await list({ after, contextId: 'y' }), 'b of 1');
  },

  async 'lists an outline in place of its events only when asked'({ open }) {
    const store = await open();
    await store.write(creation('a'));
    await change(store, 'a', { events: ['"bulk"'], outline: [] });
    await change(store, 'a', { events: ['"bulk"', '"last"'], outline: ['"last"'] });
    const listed = async (outlines: boolean): Promise<string[] | undefined> =>
      (await store.list({ owner: 'ann', limit: 1, outlines })).tasks[0]?.events;
    const all = ['"first"', '"bulk"', '"bulk"', '"last"'];
    assert.deepEqual([await listed(false), (await store.load('a'))?.events], [all, all]);
    assert.deepEqual(
      (await listed(true))?.filter((event) => event !== '"bulk"'),
      ['"first"', '"last"'],
    );
  },

  async 'bounds a page of events by its size, however few writes it holds'({ open }) {
    const store = await open();
    const large = JSON.stringify('x'.repeat(1024 * 1024));
    await store.write(creation('a'));
    for (let count = 0; count < 4; count++) await change(store, 'a', { events: [large] });
    const { length } = await store.events('a', 1);
    assert.ok(length > 0 && length < 4, `The page has ${length} events of 1 MiB.`);
  },

  async "gives a context's earlier tasks in order of creation"({ open }) {
    const store = await open();
    for (const id of ['d', 'c', 'b']) await store.write(creation(id));
    await store.write(creation('theirs', { owner: 'bob' }));
    await store.write(creation('elsewhere', { create: { contextId: 'other' } }));
    for (const id of ['this', 'later']) await store.write(creation(id));
    await change(store, 'd', { status: { state: 'TASK_STATE_COMPLETED', timeMs: Date.now() + 5 } });
    const task = (await store.get('this')) ?? assert.fail();
    assert.deepEqual(await Promise.all([9, 2, 0].map(async (limit) => ids(await store.earlier(task, limit)))), [
      'd c b',
      'c b',
      '',
    ]);
  },

  async "tells a watcher of another connection's commits, until it stops"({ open }) {
    const [a, b] = [await open(), await open()];
    const seen: Record<string, number> = {};
    const watch = (name: string): (() => void) =>
      b.watch('t', (notice) => {
        if (notice) seen[name] = notice.seq;
        else void b.get('t').then((task) => (seen[name] = task?.seq ?? 0));
      });
    const stop = watch('leaves');
    watch('stays');
    await a.write(creation('t'));
    await until(() => seen.leaves === 1);
    stop();
    await change(a, 't', { events: ['2', '3'] });
    await until(() => seen.stays === 3);
    assert.equal(seen.leaves, 1);
  },

  async 'keeps push targets with their progress'({ open }) {
    const store = await open();
    await store.write(creation('t', { push: { id: 'b', config: '1' } }));
    await store.putPush('t', { id: 'a', config: '2' });
    await change(store, 't', { events: ['2', '3'] });
    const fresh = { failures: 0, dueMs: 0 };
    assert.deepEqual(await store.pushTargets('t'), [
      { id: 'a', config: '2', seq: 1, ...fresh },
      { id: 'b', config: '1', seq: 0, ...fresh },
    ]);
    await store.deletePush('t', 'a');
    await store.deletePush('t', 'a');
    await store.advancePush('t', 'a', { seq: 2, ...fresh });
    await store.advancePush('t', 'b', { seq: 2, failures: 3, dueMs: 1_800_000_000_000 });
    await store.advancePush('t', 'b', { seq: 1, ...fresh });
    assert.deepEqual(await store.pushTargets('t'), [
      { id: 'b', config: '1', seq: 2, failures: 3, dueMs: 1_800_000_000_000 },
    ]);
    await store.putPush('t', { id: 'b', config: '3' });
    assert.deepEqual(await store.pushTargets('t'), [{ id: 'b', config: '3', seq: 2, ...fresh }]);
  },
};
