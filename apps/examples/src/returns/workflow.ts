import { createAgent } from '@ferrule/agent';
import { defineTool, type Json, type Model, type Tool } from '@ferrule/core';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';

/** A real parcel takes days, and the code would be the same. */
const TRANSIT_MS = 5000;

export interface Setting {
  /** Release 2 adds a step. */
  release: number;
  model: Model;
  /** Sends a request to the carrier, the mail service, the warehouse or the bank. */
  send<Reply extends Json>(this: void, service: string, request: Json): Promise<Reply>;
}

export function returnsWorkflow({ release, model, send }: Setting): Tool {
  const readReport = defineTool({
    name: 'read_report',
    description: "Reads the warehouse's report on a returned order",
    input: z.object({ order: z.string() }),
    repeatable: true,
    run: ({ order }) => send<string>('warehouse', { order }),
  });
  const inspector = createAgent({
    name: 'inspector',
    description: 'Judges a returned item',
    instructions: "Read the warehouse's report. Refund an item unless it is damaged.",
    model,
    tools: [readReport],
    output: z.object({ refund: z.boolean(), reason: z.string() }),
  });
  const refund = defineTool({
    name: 'refund',
    description: 'Pays a refund',
    input: z.object({ order: z.string(), amount: z.number().positive() }),
    approval: { audience: 'manager', editable: ['amount'] },
    // This bank takes no idempotency key, so a payment that a crash interrupts is asked about.
    run: (payment) => send<string>('bank', payment),
  });

  return defineWorkflow({
    name: 'returns',
    description: 'Handles a return',
    input: z.object({ order: z.string(), amount: z.number() }),
    async run({ order, amount }, flow) {
      // The carrier makes one label for each key, so this step is safe to repeat.
      const label = await flow.step('label', ({ id }) => send<string>('carrier', { order, key: id }), {
        repeatable: true,
      });
      if (release >= 2) await flow.step('mail', () => send<string>('mail', { order, label }));
      await flow.sleep('in transit', TRANSIT_MS);
      const verdict = await flow.call('judgement', inspector, { message: `Judge the return of order ${order}.` });
      if (!verdict.refund) return `The return of ${order} is refused. ${verdict.reason}`;
      await flow.call('refund', refund, { order, amount });
      return `The return of ${order} is refunded.`;
    },
  });
}
