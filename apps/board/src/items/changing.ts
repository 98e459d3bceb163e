import { z } from 'zod';
import { Refusal, type Item } from '../model.ts';
import { itemId as id, operation, text, type Operation } from '../operation.ts';
import { heldItem, hold, itemOf, move, release, standing } from './life.ts';

const note = text(20_000).min(1, 'It is empty');
const forMs = z.int().min(1000).max(86_400_000).default(900_000).describe('How long to hold it, from now');

export const changingOperations: Record<string, Operation> = {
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
    input: z.strictObject({
      id,
      note: text(20_000).default('').describe('For whoever does the work'),
      revision: z.int().optional().describe('Approve only if the item still has this revision'),
    }),
    run(input, member, store) {
      const item = itemOf(store, input.id);
      if (item.status !== 'proposed' && item.status !== 'returned') throw new Refusal('conflict', standing(item));
      if (input.revision !== undefined && input.revision !== item.revision)
        throw new Refusal('conflict', `${standing(item)} It has changed since you read it.`);
      return move(store, member, item.id, 'approved', { approvalNote: input.note });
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
  release_claim: operation({
    description: "Ends someone's claim, and puts the item back at its place in the queue. For people only.",
    role: 'approver',
    input: z.strictObject({ id }),
    run(input, member, store) {
      const item = itemOf(store, input.id);
      if (item.status !== 'claimed') throw new Refusal('conflict', standing(item));
      release(store, item, { author: member.name, action: 'released' });
      return { item: itemOf(store, item.id) };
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
