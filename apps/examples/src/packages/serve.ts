// An approval over plain HTTP. The idempotency key makes a resent request the same call.
import { defineTool } from '@ferrule/core';
import { serve } from '@ferrule/serve';
import { z } from 'zod';

let refunds = 0;
const server = await serve(
  defineTool({
    name: 'refund',
    description: 'Refunds an order',
    input: z.object({ order: z.string() }),
    approval: true,
    run: ({ order }) => ({ order, refund: ++refunds }),
  }),
);

type Call = { id: string; status: string; output?: unknown; questions?: { id: string; message: string }[] };

async function post(path: string, body: object, headers: Record<string, string> = {}): Promise<Call> {
  const response = await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body), headers });
  const call = (await response.json()) as Call;
  console.log(response.status, call.status, call.questions?.[0]?.message ?? JSON.stringify(call.output));
  return call;
}

const { id, questions } = await post('/tools/refund', { order: 'A-17' }, { 'Idempotency-Key': 'A-17' });
await post(`/calls/${id}/answers`, { [questions![0]!.id]: { action: 'accept' } });
await post('/tools/refund', { order: 'A-17' }, { 'Idempotency-Key': 'A-17' });
console.log(`Refunds made: ${refunds}`);
await server.close();
