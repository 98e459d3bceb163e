import { z } from 'zod';
import { Refusal, type Change, type Item, type Member, type Status } from './model.ts';
import { operation, text, type Operation } from './operation.ts';
import type { Store } from './store.ts';

const COLUMNS = 'id, title, details, status, author, holder, claimedUntil, outcome';
const STATUSES = ['proposed', 'approved', 'claimed', 'returned', 'done', 'cancelled'] as const;

const id = z.int().positive().describe("The item's id");
const note = text(20_000).min(1, 'It is empty');
const limit = z.int().min(1).max(200).default(50);
const forMs = z.int().min(1000).max(86_400_000).default(900_000).describe('How long to hold it, from now');

function itemOf(store: Store, itemId: number): Item {
  const [item] = store.all<Item>(`SELECT ${COLUMNS} FROM items WHERE id = ?`, itemId);
  if (!item) throw new Refusal('not-found', `There is no item ${itemId}.`);
  return item;
}

function standing({ id: itemId, status, holder, claimedUntil }: Item): string {
  const phrases: Record<Status, string> = {
    proposed: 'waits for approval',
    approved: 'is approved and waits in the queue',
    claimed: `is held by ${holder} until ${claimedUntil}`,
    returned: `was handed back by ${holder} and waits for approval`,
    done: `was finished by ${holder}`,
    cancelled: 'was cancelled',
  };
  return `Item ${itemId} ${phrases[status]}.`;
}

function heldItem(store: Store, itemId: number, member: Member): Item {
  const item = itemOf(store, itemId);
  if (item.status === 'claimed' && item.holder === member.name) return item;
  const [end] = store.all<Change>(
    `SELECT * FROM changes WHERE item = ? AND action IN ('lapsed', 'done', 'returned', 'cancelled')
     AND id > (SELECT max(id) FROM changes WHERE item = ? AND action = 'claimed' AND author = ?) ORDER BY id LIMIT 1`,
    itemId,
    itemId,
    member.name,
  );
  const why = end?.action === 'lapsed' ? `Your claim lapsed at ${end.at}.` : 'You do not hold this item.';
  throw new Refusal('conflict', `${why} ${standing(item)}`);
}

/** Gives an item a new status, and puts it last among those that have it. */
function move(
  store: Store,
  member: Member,
  itemId: number,
  status: Status,
  { holder = null, outcome = '' }: Partial<Item> = {},
): { item: Item } {
  const position = store.record({ author: member.name, action: status, item: itemId, text: outcome });
  const sql = 'UPDATE items SET status = ?, holder = ?, claimedUntil = NULL, outcome = ?, position = ? WHERE id = ?';
  store.all(sql, status, holder, outcome, position, itemId);
  return { item: itemOf(store, itemId) };
}

/** It leaves the position alone, so that a lapsed item gets its place in the queue back. */
function hold(store: Store, member: Member, itemId: number, action: 'claimed' | 'renewed', ms: number): { item: Item } {
  const until = store.time(ms);
  store.all(
    "UPDATE items SET status = 'claimed', holder = ?, claimedUntil = ? WHERE id = ?",
    member.name,
    until,
    itemId,
  );
  store.record({ author: member.name, action, item: itemId, text: until });
  return { item: itemOf(store, itemId) };
}

/** Runs before every operation, so no timer is needed and a claim also lapses while the board is stopped. */
export function releaseLapsedClaims(store: Store): void {
  const sql = `SELECT ${COLUMNS} FROM items WHERE status = 'claimed' AND claimedUntil <= ? ORDER BY claimedUntil`;
  for (const item of store.all<Item>(sql, store.time())) {
    store.all("UPDATE items SET status = 'approved', holder = NULL, claimedUntil = NULL WHERE id = ?", item.id);
    store.record({ author: null, action: 'lapsed', item: item.id, text: item.holder!, at: item.claimedUntil! });
  }
}

export const itemOperations: Record<string, Operation> = {
  list_items: operation({
    description: 'Lists items in the order in which they joined their status. For approved ones that is the queue.',
    role: 'viewer',
    readOnly: true,
    input: z.strictObject({
      statuses: z
        .array(z.enum(STATUSES))
        .max(STATUSES.length)
        .default([...STATUSES]),
      newestFirst: z.boolean().default(false),
      offset: z.int().min(0).default(0),
      limit,
    }),
    run(input, _member, store) {
      const from = 'FROM items WHERE status IN (SELECT value FROM json_each(?))';
      const page = `ORDER BY position ${input.newestFirst ? 'DESC' : 'ASC'} LIMIT ? OFFSET ?`;
      const statuses = JSON.stringify(input.statuses);
      return {
        items: store.all<Item>(`SELECT ${COLUMNS} ${from} ${page}`, statuses, input.limit, input.offset),
        total: store.all<{ total: number }>(`SELECT count(*) AS total ${from}`, statuses)[0]!.total,
      };
    },
  }),
  get_item: operation({
    description: 'Gives one item. Its comments are in get_history.',
    role: 'viewer',
    readOnly: true,
    input: z.strictObject({ id }),
    run: (input, _member, store) => ({ item: itemOf(store, input.id) }),
  }),
  get_history: operation({
    description: 'Who did what, newest first, comments included: for one item, or for the whole board.',
    role: 'viewer',
    readOnly: true,
    input: z.strictObject({
      id: id.optional(),
      before: z.int().default(Number.MAX_SAFE_INTEGER).describe('Only changes with a lower id'),
      limit,
    }),
    run(input, _member, store) {
      const item = input.id === undefined ? [] : [itemOf(store, input.id).id];
      const sql = `SELECT * FROM changes WHERE ${item.length > 0 ? 'item = ? AND' : ''} id < ? ORDER BY id DESC LIMIT ?`;
      const changes = store.all<Change>(sql, ...item, input.before, input.limit + 1);
      return { changes: changes.slice(0, input.limit), more: changes.length > input.limit };
    },
  }),
  propose_item: operation({
    description: 'Adds an item. Nobody can claim it until a person approves it.',
    role: 'worker',
    input: z.strictObject({ title: text(200).min(1, 'It is empty'), details: text(20_000).default('') }),
    run({ title, details }, member, store) {
      const sql = "INSERT INTO items (title, details, status, author) VALUES (?, ?, 'proposed', ?) RETURNING id";
      return move(store, member, store.all<Item>(sql, title, details, member.name)[0]!.id, 'proposed');
    },
  }),
  approve_item: operation({
    description: 'Puts a proposed or handed-back item at the end of the queue. For people only.',
    role: 'approver',
    input: z.strictObject({ id }),
    run(input, member, store) {
      const item = itemOf(store, input.id);
      if (item.status !== 'proposed' && item.status !== 'returned') throw new Refusal('conflict', standing(item));
      return move(store, member, item.id, 'approved');
    },
  }),
  cancel_item: operation({
    description: 'Withdraws an unfinished item, even one that is held. For people only.',
    role: 'approver',
    input: z.strictObject({ id, reason: note }),
    run(input, member, store) {
      const item = itemOf(store, input.id);
      if (item.status === 'done' || item.status === 'cancelled') throw new Refusal('conflict', standing(item));
      return move(store, member, item.id, 'cancelled', { outcome: input.reason });
    },
  }),
  claim_next: operation({
    description: 'Takes the next approved item for a limited time. The item is null when the queue is empty.',
    role: 'worker',
    input: z.strictObject({ forMs }),
    run(input, member, store) {
      const [next] = store.all<Item>("SELECT id FROM items WHERE status = 'approved' ORDER BY position LIMIT 1");
      return next ? hold(store, member, next.id, 'claimed', input.forMs) : { item: null };
    },
  }),
  renew_claim: operation({
    description: 'Gets more time for an item that you hold.',
    role: 'worker',
    input: z.strictObject({ id, forMs }),
    run: (input, member, store) => hold(store, member, heldItem(store, input.id, member).id, 'renewed', input.forMs),
  }),
  add_comment: operation({
    description: 'Comments on any item.',
    role: 'worker',
    input: z.strictObject({ id, text: note }),
    run(input, member, store) {
      const item = itemOf(store, input.id);
      store.record({ author: member.name, action: 'commented', item: item.id, text: input.text });
      return { item };
    },
  }),
  finish_item: operation({
    description: 'Marks an item that you hold as done, with what came of it.',
    role: 'worker',
    input: z.strictObject({ id, result: note }),
    run: (input, member, store) =>
      move(store, member, heldItem(store, input.id, member).id, 'done', { holder: member.name, outcome: input.result }),
  }),
  hand_back_item: operation({
    description: 'Gives up an item that you hold, and says why. A person then decides whether it is tried again.',
    role: 'worker',
    input: z.strictObject({ id, reason: note }),
    run: (input, member, store) =>
      move(store, member, heldItem(store, input.id, member).id, 'returned', {
        holder: member.name,
        outcome: input.reason,
      }),
  }),
};
