// How an item is read, and how it moves from one status to the next.
import { Refusal, type Change, type Item, type Member, type Status } from '../model.ts';
import type { Store } from '../store.ts';

const latest = (field: string, action: string): string =>
  `(SELECT ${field} FROM changes WHERE item = items.id AND action = '${action}' ORDER BY id DESC LIMIT 1)`;

/** An item's position is the id of the change that gave it its status. */
const COLUMNS = `id, title, details, status, author, holder, claimedUntil, outcome,
  (SELECT author FROM changes WHERE id = items.position) AS movedBy,
  coalesce(${latest('text', 'approved')}, '') AS approvalNote,
  position AS revision,
  (SELECT count(*) FROM changes WHERE item = items.id AND action = 'commented') AS comments,
  ${latest('author', 'commented')} AS lastCommenter`;

export function itemOf(store: Store, itemId: number): Item {
  const [item] = store.all<Item>(`SELECT ${COLUMNS} FROM items WHERE id = ?`, itemId);
  if (!item) throw new Refusal('not-found', `There is no item ${itemId}.`);
  return item;
}

export function standing({ id: itemId, status, holder, claimedUntil }: Item): string {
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

function whyNotHeld(end: Change | undefined): string {
  if (end?.action === 'lapsed') return `Your claim lapsed at ${end.at}.`;
  return end?.action === 'released' ? `${end.author} released your claim at ${end.at}.` : 'You do not hold this item.';
}

export function heldItem(store: Store, itemId: number, member: Member): Item {
  const item = itemOf(store, itemId);
  if (item.status === 'claimed' && item.holder === member.name) return item;
  const [end] = store.all<Change>(
    `SELECT * FROM changes WHERE item = ? AND action IN ('lapsed', 'released', 'done', 'returned', 'cancelled')
     AND id > (SELECT max(id) FROM changes WHERE item = ? AND action = 'claimed' AND author = ?) ORDER BY id LIMIT 1`,
    itemId,
    itemId,
    member.name,
  );
  throw new Refusal('conflict', `${whyNotHeld(end)} ${standing(item)}`);
}

/** Gives an item a new status, and puts it last among those that have it. */
export function move(
  store: Store,
  member: Member,
  itemId: number,
  status: Status,
  { holder = null, outcome = '', approvalNote }: Partial<Item> = {},
): { item: Item } {
  const position = store.record({ author: member.name, action: status, item: itemId, text: approvalNote ?? outcome });
  const sql = 'UPDATE items SET status = ?, holder = ?, claimedUntil = NULL, outcome = ?, position = ? WHERE id = ?';
  store.all(sql, status, holder, outcome, position, itemId);
  return { item: itemOf(store, itemId) };
}

/** It leaves the position alone, so that a lapsed item gets its place in the queue back. */
export function hold(
  store: Store,
  member: Member,
  itemId: number,
  action: 'claimed' | 'renewed',
  ms: number,
): { item: Item } {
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

/** Puts a held item back at its place in the queue. */
export function release(store: Store, item: Item, change: Pick<Change, 'author' | 'action'> & { at?: string }): void {
  store.all("UPDATE items SET status = 'approved', holder = NULL, claimedUntil = NULL WHERE id = ?", item.id);
  store.record({ ...change, item: item.id, text: item.holder! });
}

/** For a member who can no longer finish them. */
export function releaseClaimsOf(store: Store, holder: string, author: string): void {
  for (const item of store.all<Item>("SELECT * FROM items WHERE status = 'claimed' AND holder = ?", holder))
    release(store, item, { author, action: 'released' });
}

/** Runs before every operation, so no timer is needed and a claim also lapses while the board is stopped. */
export function releaseLapsedClaims(store: Store): void {
  const sql = "SELECT * FROM items WHERE status = 'claimed' AND claimedUntil <= ? ORDER BY claimedUntil";
  for (const item of store.all<Item>(sql, store.time()))
    release(store, item, { author: null, action: 'lapsed', at: item.claimedUntil! });
}
