import assert from 'node:assert/strict';
import type { PostingWrite, StoreConnection, TaskWrite } from '../store/contract.ts';
import { change, creation, say, until, type Cases } from './support.ts';

const FAR_FUTURE = new Date(Date.UTC(9000, 0));
const posting = (id: string, topic = 'managers'): PostingWrite => ({
  id,
  topic,
  text: JSON.stringify(`about ${id}`),
  postedMs: 1000,
});

async function outcomeOf(store: StoreConnection, taskId: string, more: Partial<TaskWrite>): Promise<string> {
  const { owner, fence } = (await store.get(taskId)) ?? assert.fail(`There is no task ${taskId}.`);
  return (await store.write({ taskId, owner, fence, events: [], ...more })).type;
}

async function openIds(
  store: StoreConnection,
  topic = 'managers',
  afterPlace = 0,
  limit = 10,
): Promise<string[] | undefined> {
  return (await store.listPostings?.(topic, afterPlace, limit))?.map(({ id }) => id);
}

export const MAIL_CASES: Cases = {
  async 'keeps mail in order, and a write can depend on its count'({ open }) {
    const store = await open();
    await store.write(creation('a'));
    const { fence } = (await store.get('a')) ?? assert.fail();
    for (const mail of ['"one"', '"two"']) await change(store, 'a', { mail });
    assert.deepEqual([await store.readMail?.('a', 0), await store.readMail?.('a', 1)], [['"one"', '"two"'], ['"two"']]);
    assert.equal((await store.get('a'))?.fence, fence);
    assert.equal(await outcomeOf(store, 'a', { ifMailCount: 1, state: '1' }), 'conflict');
    assert.equal(await outcomeOf(store, 'a', { ifMailCount: 2, state: '1' }), 'written');
  },

  async 'lists the open postings of a topic in pages, oldest first'({ open }) {
    const store = await open();
    await store.write(creation('a'));
    await change(store, 'a', { post: [posting('z'), posting('other', 'clerks'), posting('y'), posting('x')] });
    await change(store, 'a', { withdraw: ['y'] });
    assert.deepEqual([await openIds(store), await openIds(store, 'managers', 0, 1)], [['z', 'x'], ['z']]);
    const first = (await store.getPosting?.('z')) ?? assert.fail();
    assert.deepEqual(
      { ...first, place: 0 },
      { ...posting('z'), taskId: 'a', place: 0, isOpen: true, reply: undefined },
    );
    assert.deepEqual(await openIds(store, 'managers', first.place), ['x']);
  },

  async 'lets one write close a posting, and keeps its mail as the reply'({ open }) {
    const [one, two] = [await open(), await open()];
    for (const id of ['a', 'b']) await one.write(creation(id));
    await change(one, 'a', { post: [posting('q')] });
    assert.equal(await outcomeOf(one, 'b', { closes: 'q', mail: '0' }), 'conflict');
    const outcomes = await Promise.all(
      [one, two].map((store, index) => outcomeOf(store, 'a', { closes: 'q', mail: String(index) })),
    );
    assert.deepEqual(outcomes.toSorted(), ['conflict', 'written']);
    const reply = String(outcomes.indexOf('written'));
    assert.deepEqual(
      [(await two.getPosting?.('q'))?.reply, await two.readMail?.('a', 0), await openIds(two)],
      [reply, [reply], []],
    );
  },

  async 'closes the postings of a task that ends, and lets another task post the id again'({ open }) {
    const store = await open();
    for (const id of ['a', 'b']) await store.write(creation(id));
    await change(store, 'a', { post: [posting('q')] });
    await change(store, 'a', { status: { state: 'TASK_STATE_CANCELED', timeMs: Date.now() } });
    assert.deepEqual([await openIds(store), (await store.getPosting?.('q'))?.isOpen], [[], false]);
    await change(store, 'b', { post: [posting('q')] });
    assert.deepEqual([await openIds(store), (await store.getPosting?.('q'))?.taskId], [['q'], 'b']);
  },

  async 'wakes a task for a reply, and for one that comes during its turn'({ serve }) {
    const gate = Promise.withResolvers<void>();
    const seen: number[] = [];
    const server = await serve({
      async handler(turn) {
        const mail = (await turn.readMail?.()) ?? [];
        seen.push(mail.length);
        if (mail.length === 2) return turn.complete();
        if (mail.length === 1) await gate.promise;
        const post = turn.woken ? [] : ['p', 'q'].map((id) => ({ id, topic: 'managers', content: id }));
        return turn.requireAuth('Waiting.', undefined, { wakeAt: FAR_FUTURE, post, mailSeen: mail.length });
      },
    });
    const id = (await server.service.sendMessage(say('go'))).task?.id ?? '';
    assert.equal(await server.inbox?.reply('p', 'yes'), true);
    await until(() => seen.length === 2);
    assert.deepEqual([await server.inbox?.reply('q', 'no'), await server.inbox?.reply('q', 'yes')], [true, false]);
    gate.resolve();
    await until(async () => (await server.service.getTask({ id })).status.state === 'TASK_STATE_COMPLETED');
    assert.deepEqual(seen, [0, 1, 2]);
  },
};

const ended = (state: 'TASK_STATE_FAILED' | 'TASK_STATE_COMPLETED', timeMs = Date.now()): Partial<TaskWrite> => ({
  status: { state, timeMs },
});

export const OVERVIEW_CASES: Cases = {
  async 'lists the tasks of all owners, highest id first'({ open }) {
    const startMs = Date.now();
    const store = await open();
    await store.write(creation('a', { owner: 'ann 1', ...ended('TASK_STATE_FAILED', startMs - 1) }));
    await store.write(creation('b', { owner: 'bob', ...ended('TASK_STATE_FAILED') }));
    await store.write(creation('c', { owner: 'ann 2', ...ended('TASK_STATE_COMPLETED') }));
    await store.write(creation('d', { owner: 'an%', turn: { type: 'start', input: '{}' } }));
    const ids = async (query: object): Promise<string | undefined> =>
      (await store.listAll?.({ limit: 9, ...query }))?.map(({ id }) => id).join('');
    const queries = [
      {},
      { limit: 2, beforeId: 'd' },
      { state: 'TASK_STATE_FAILED' },
      { state: 'TASK_STATE_COMPLETED' },
      { state: 'TASK_STATE_SUBMITTED' },
      { ownerPrefix: 'ann ' },
      { ownerPrefix: 'an%' },
      { beforeMs: startMs },
    ];
    assert.deepEqual(await Promise.all(queries.map(ids)), ['dcba', 'cb', 'ba', 'c', 'd', 'ca', 'd', 'a']);
  },

  async 'counts the open tasks'({ open }) {
    const store = await open();
    for (const timeMs of [300, 200])
      await store.write(creation(`w${timeMs}`, { status: { state: 'TASK_STATE_INPUT_REQUIRED', timeMs } }));
    await store.write(
      creation('s', { status: { state: 'TASK_STATE_SUBMITTED', timeMs: 100 }, turn: { type: 'start', input: '{}' } }),
    );
    await store.write(creation('f', ended('TASK_STATE_FAILED')));
    assert.deepEqual(
      (await store.takeCensus?.())?.open.toSorted((a, b) => a.oldestMs - b.oldestMs),
      [
        { state: 'TASK_STATE_SUBMITTED', count: 1, oldestMs: 100 },
        { state: 'TASK_STATE_INPUT_REQUIRED', count: 2, oldestMs: 200 },
      ],
    );
  },

  async 'deletes an ended task whole, but none that has work left'({ open }) {
    const store = await open();
    await store.write(creation('open'));
    await store.write(creation('canceling', { ...ended('TASK_STATE_FAILED'), cancel: '{}' }));
    await store.write(creation('done', { messageId: 'm', state: '1', push: { id: 'p', config: '{}' } }));
    await change(store, 'done', { events: ['"last"'], ...ended('TASK_STATE_COMPLETED') });
    assert.equal((await store.peek?.('canceling'))?.hasCancel, true);
    assert.deepEqual(await Promise.all(['open', 'canceling', 'done'].map(async (id) => store.deleteTask?.(id))), [
      false,
      false,
      true,
    ]);
    const left = [await store.load('done'), await store.findMessage('ann', 'm'), await store.pushTargets('done')];
    assert.deepEqual([left, (await store.list({ owner: 'ann', limit: 9 })).total], [[undefined, undefined, []], 2]);
  },
};
