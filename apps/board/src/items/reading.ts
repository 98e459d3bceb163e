import { z } from 'zod';
import type { Change, Item } from '../model.ts';
import { itemId as id, operation, text, type Operation } from '../operation.ts';
import { fold } from '../store.ts';
import { itemOf } from './life.ts';

const STATUSES = ['proposed', 'approved', 'claimed', 'returned', 'done', 'cancelled'] as const;
const limit = z.int().min(1).max(200).default(50);

/** It takes the statuses, a member or '', and the words to find. */
const MATCHING = `FROM items, (SELECT ? AS statuses, ? AS member, ? AS words)
  WHERE status IN (SELECT value FROM json_each(statuses))
  AND (member = '' OR EXISTS (SELECT 1 FROM changes WHERE item = items.id AND author = member COLLATE NOCASE))
  AND NOT EXISTS (SELECT 1 FROM json_each(words) AS word WHERE NOT (
    word.value IN ('#' || items.id, '' || items.id)
    OR instr(fold(title || ' ' || details), word.value)
    OR EXISTS (
      SELECT 1 FROM changes WHERE item = items.id AND action IN ('commented', 'approved', 'done', 'returned', 'cancelled')
      AND instr(fold(text), word.value)
    )
  ))`;

function wordsOf(search: string): string[] {
  return [...new Set(fold(search).match(/\S+/g))];
}

export const readingOperations: Record<string, Operation> = {
  list_items: operation({
    description: 'Lists items in the order in which they joined their status. For approved ones that is the queue.',
    role: 'viewer',
    readOnly: true,
    input: z.strictObject({
      statuses: z
        .array(z.enum(STATUSES))
        .max(STATUSES.length)
        .default([...STATUSES]),
      search: text(200).default('').describe('Words that must all be in an item or its comments, or an id such as #12'),
      member: text(40).default('').describe('Only items that this member has proposed, worked on or commented on'),
      newestFirst: z.boolean().default(false),
      handedBackFirst: z.boolean().default(false),
      offset: z.int().min(0).default(0),
      limit,
    }),
    run(input, _member, store) {
      const filter = [JSON.stringify(input.statuses), input.member, JSON.stringify(wordsOf(input.search))];
      const first = input.handedBackFirst ? "status = 'returned' DESC," : '';
      const page = `SELECT id ${MATCHING} ORDER BY ${first} position ${input.newestFirst ? 'DESC' : 'ASC'} LIMIT ? OFFSET ?`;
      return {
        items: store.all<Item>(page, ...filter, input.limit, input.offset).map((item) => itemOf(store, item.id)),
        total: store.all<{ total: number }>(`SELECT count(*) AS total ${MATCHING}`, ...filter)[0]!.total,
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
};
