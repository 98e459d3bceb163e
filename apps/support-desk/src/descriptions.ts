// The words that models and customers read, and the shape of each tool's input.
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const order = z.string().describe('The id of an order, such as A-1001');

export const desk = {
  name: 'support',
  description: "Helps a shop's customers with orders, deliveries, returns and refunds.",
  instructions: `You are the support desk of a shop for outdoor goods. Be brief and kind.
Look up the customer's orders before you act on one. Answer questions about the shop's rules only from search_policy.
Use refund when the customer keeps the item, and return_item when they send it back.
A manager may lower or decline a refund. Tell the customer exactly what the tool says happened.`,
};

export const orders = {
  name: 'list_orders',
  description: "Lists the customer's orders, with prices, refunds and tracking codes.",
};

export const refund = {
  name: 'refund',
  description: 'Pays money back for an order that the customer keeps.',
  input: z.object({
    order,
    amount: z.number().min(0.01).meta({ title: 'Amount to pay', description: 'In dollars' }),
    reason: z.string().max(500).describe("Why, in the customer's words"),
  }),
};

export const returns = {
  name: 'return_item',
  description: 'Takes an item back: makes a label, waits for the parcel and refunds the order.',
  input: z.object({ order }),
};

export const returnApproval = { message: () => 'Shall we start a return of this order?' };

export function posting(label: unknown): { message: string; schema: z.ZodType } {
  return {
    message: `Your return label is ${label as string}. Put it on the parcel, and tell us when you have posted it.`,
    schema: z.object({ postedAt: z.enum(['Post office', 'Parcel locker']).meta({ title: 'Where did you post it?' }) }),
  };
}

export const policy = {
  name: 'search_policy',
  description: "Searches the shop's rules on refunds, returns, delivery and warranty.",
  paths: [fileURLToPath(new URL('../policy', import.meta.url))],
  // Passages come only from a search, so that a reply about an order cites none.
  limits: { promptPassages: 0, results: 2 },
};

export const shipping = {
  name: 'shipping',
  description: 'Tells where a parcel is. Give it the tracking code.',
  instructions: 'You track parcels for a carrier. Answer in one sentence.',
};

export const track = {
  name: 'track_parcel',
  description: 'Gives the last scan of a parcel.',
  input: z.object({ code: z.string().describe('A tracking code, such as PX-48213') }),
};

export const label = {
  name: 'make_label',
  description: 'Makes a return label, and gives its code.',
  input: z.object({ order }),
};
