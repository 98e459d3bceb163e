import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBoard } from '../fixtures/board.ts';
import { addFirstAdmin } from '../members.ts';
import { Refusal } from '../model.ts';
import { perform } from '../perform.ts';
import { openStore } from '../store.ts';

test.each(['modern', 'legacy'])('a %s client works an item, and each change has its author', async (era) => {
  const { ada, join } = await startBoard();
  const scout = await join('scout', { era });
  const { id } = (await scout('propose_item', { title: "Robert'); DROP TABLE items; --" })).item;
  expect(await scout('claim_next')).toEqual({ item: null });
  await ada('approve_item', { id });
  expect((await scout('claim_next')).item).toMatchObject({ id, claimedUntil: '2026-03-02T09:15:00.000Z' });
  await scout('add_comment', { id, text: 'Looking' });
  await expect(scout('hand_back_item', { id, reason: ' ' })).rejects.toThrow(/reason.*empty/s);
  await scout('hand_back_item', { id, reason: 'No access' });
  expect(await scout('claim_next')).toEqual({ item: null });
  await ada('approve_item', { id });
  await scout('claim_next');
  expect((await scout('finish_item', { id, result: 'Found' })).item).toMatchObject({
    title: "Robert'); DROP TABLE items; --",
    status: 'done',
    outcome: 'Found',
  });
  await expect(ada('approve_item', { id })).rejects.toThrow('Item 1 was finished by scout.');
  const { changes } = await scout('get_history', { id });
  expect(changes.toReversed().map(({ author, action, text }) => `${author} ${action} ${text}`.trim())).toEqual([
    'scout proposed',
    'Ada approved',
    'scout claimed 2026-03-02T09:15:00.000Z',
    'scout commented Looking',
    'scout returned No access',
    'Ada approved',
    'scout claimed 2026-03-02T09:15:00.000Z',
    'scout done Found',
  ]);
  expect(await scout('get_history', { id, before: changes[1].id, limit: 2 })).toEqual({
    changes: changes.slice(2, 4),
    more: true,
  });
});

test('a lapsed claim gets its place in the queue back, and its holder is told why', async () => {
  const { ada, join, queue, clock } = await startBoard();
  const [slow, quick] = [await join('slow'), await join('quick')];
  const id = await queue('First');
  await queue('Second');
  await slow('claim_next', { forMs: 60_000 });
  clock.now += 59_999;
  await slow('renew_claim', { id, forMs: 60_001 });
  clock.now += 60_000;
  await expect(quick('finish_item', { id, result: 'Mine' })).rejects.toThrow(
    'You do not hold this item. Item 1 is held by slow until 2026-03-02T09:02:00.000Z.',
  );
  clock.now += 1;
  await expect(slow('renew_claim', { id })).rejects.toThrow('Your claim lapsed at 2026-03-02T09:02:00.000Z.');
  expect((await quick('claim_next')).item.id).toBe(id);
  await expect(slow('finish_item', { id, result: 'Late' })).rejects.toThrow(/lapsed.*held by quick/);
  const { changes } = await ada('get_history', { id });
  expect(changes.filter(({ action }) => action === 'lapsed')).toMatchObject([{ author: null, text: 'slow' }]);
  await ada('cancel_item', { id, reason: 'Not needed' });
  await expect(quick('finish_item', { id, result: 'Done' })).rejects.toThrow('Item 1 was cancelled.');
});

test('the queue is in the order of approval, and lists come in pages', async () => {
  const { ada } = await startBoard();
  for (const title of 'abcd') await ada('propose_item', { title });
  for (const id of [3, 1, 2]) await ada('approve_item', { id });
  expect(await ada('list_items', { statuses: ['approved'], offset: 1, limit: 1 })).toMatchObject({
    items: [{ id: 1 }],
    total: 3,
  });
  expect((await ada('claim_next')).item.id).toBe(3);
});

test('in any order of calls, the history shows one holder at a time and no claim without approval', async () => {
  const inputs = {
    propose_item: () => ({ title: 'x' }),
    approve_item: (id) => ({ id }),
    claim_next: () => ({ forMs: 1000 }),
    renew_claim: (id) => ({ id, forMs: 1000 }),
    finish_item: (id) => ({ id, result: 'x' }),
    hand_back_item: (id) => ({ id, reason: 'x' }),
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(inputs)),
    fc.nat(1),
    fc.integer({ min: 1, max: 2 }),
    fc.nat(500),
  );
  const seen = new Set();
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
    let now = 0;
    const store = openStore(':memory:', () => now);
    const admin = addFirstAdmin(store, 'a');
    const tokens = [admin, perform(store, admin, 'add_member', { name: 'b', kind: 'agent', role: 'worker' }).token];
    for (const [name, who, id, ms] of steps) {
      now += ms;
      try {
        perform(store, tokens[who], name, inputs[name](id));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    const last = new Map();
    for (const change of store.all('SELECT * FROM changes WHERE item IS NOT NULL ORDER BY id')) {
      const before = last.get(change.item);
      if (change.action === 'claimed') expect(before.action).toMatch(/approved|lapsed/);
      if (change.action === 'approved') expect(change.author).toBe('a');
      if (/renewed|done|returned/.test(change.action)) {
        expect(`${before.author} ${before.action}`).toMatch(new RegExp(`^${change.author} (claimed|renewed)`));
        expect(change.at < before.text).toBe(true);
      }
      last.set(change.item, change);
      seen.add(change.action);
    }
    store.close();
  });
  await fc.assert(property, { seed: 10, numRuns: 40 });
  expect(seen.size).toBe(7);
});

test('a search finds words in any case, in comments too, and an id; a filter finds what a member touched', async () => {
  const { ada, join, queue } = await startBoard();
  const scout = await join('scout');
  await queue('Ship to Ålesund', '100% by sea');
  await scout('add_comment', { id: await queue('Count the bolts'), text: 'Half are in ÅLESUND' });
  await scout('propose_item', { title: 'Order samples' });
  const found = async (filter) => (await ada('list_items', filter)).items.map(({ id }) => id);
  expect(await found({ search: 'alesund' })).toEqual([1, 2]);
  expect(await found({ search: ' bolts  Ålesund ' })).toEqual([2]);
  expect(await found({ search: '%' })).toEqual([1]);
  expect(await found({ search: '#3' })).toEqual([3]);
  expect(await found({ member: 'Scout' })).toEqual([2, 3]);
  expect(await ada('list_items', { member: 'scout', search: 'half' })).toMatchObject({
    items: [{ comments: 1, lastCommenter: 'scout' }],
    total: 1,
  });
});

test("an approver's note reaches the agent, and an approval of an older revision is refused", async () => {
  const { ada, join } = await startBoard();
  const scout = await join('scout');
  const { id, revision } = (await scout('propose_item', { title: 'Deploy' })).item;
  await ada('approve_item', { id, revision, note: 'Staging only' });
  expect((await scout('claim_next')).item).toMatchObject({ approvalNote: 'Staging only', outcome: '' });
  await scout('hand_back_item', { id, reason: 'May I drop the table?' });
  await expect(ada('approve_item', { id, revision })).rejects.toThrow('changed since you read it');
});

test.each([
  ['release_claim', { id: 1 }],
  ['revoke_token', { name: 'scout' }],
  ['set_role', { name: 'scout', role: 'viewer' }],
])('%s gives a held item its place in the queue back', async (name, input) => {
  const { ada, join, queue } = await startBoard();
  await queue('First');
  await queue('Second');
  const scout = await join('scout');
  await scout('claim_next');
  await ada(name, input);
  if (name === 'release_claim')
    await expect(scout('renew_claim', { id: 1 })).rejects.toThrow('Ada released your claim');
  expect((await ada('claim_next')).item.id).toBe(1);
});

test('a request that is sent again under its key acts once', async () => {
  const { ada, join } = await startBoard();
  const scout = await join('scout');
  const request = { title: 'Once', key: 'k' };
  expect(await scout('propose_item', request)).toEqual(await scout('propose_item', request));
  await expect(scout('propose_item', { ...request, title: 'Other' })).rejects.toThrow('with other input');
  expect((await ada('propose_item', request)).item.id).toBe(2);
});
