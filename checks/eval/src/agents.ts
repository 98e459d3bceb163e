import { join } from 'node:path';
import { remoteAgent } from '@ferrule/a2a-client';
import { createAgent, type Agent } from '@ferrule/agent';
import { defineTool, errorResult, type Model, type Tool, type ToolSource } from '@ferrule/core';
import { loadKnowledge } from '@ferrule/retrieval';
import { serve } from '@ferrule/serve';
import { loadSkills } from '@ferrule/skills';
import type { Kind } from './tasks.ts';

const DATA = join(import.meta.dirname, '../data');
const DEGREES = Object.entries({ oslo: 13, lima: 22, cairo: 34 });
const ORDERS: Record<number, string> = { 4417: 'Leipzig', 9021: 'Porto' };

const FUNCTIONS = [
  defineTool({
    name: 'get_weather',
    description: 'Get the current weather in a city.',
    input: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
    run({ city }) {
      const known = DEGREES.filter(([name]) => (city as string).toLowerCase().includes(name));
      return known.length === 1 ? { city, celsius: known[0]![1] } : errorResult('Give the name of one city.');
    },
  }),
  defineTool({
    name: 'get_order',
    description: 'Find out where an order is.',
    input: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
    run: ({ id }) =>
      ORDERS[id as number] ? { id, location: ORDERS[id as number] } : errorResult('There is no such order.'),
  }),
  defineTool({
    name: 'book_table',
    description: 'Book a restaurant table.',
    input: {
      type: 'object',
      properties: { people: { type: 'integer' }, time: { type: 'string', description: '24-hour HH:MM' } },
      required: ['people', 'time'],
    },
    run: () => 'Booked. The confirmation code is QX7.',
  }),
];

/** One agent for each kind of task. All use the model under test, the two that are delegated to as well. */
export async function createAgents(
  model: Model,
  maxOutputTokens: number,
): Promise<{ byKind: Record<Kind, Agent>; close(): Promise<void> }> {
  const shared = { model, limits: { steps: 4 }, modelOptions: { temperature: 0, maxOutputTokens } };
  const assistant = (...tools: (Tool | ToolSource)[]): Agent =>
    createAgent({ ...shared, name: 'assistant', description: 'Helps staff', instructions: 'Answer briefly.', tools });
  const warehouse = createAgent({
    ...shared,
    name: 'warehouse',
    description: 'Knows what is in stock, and where.',
    instructions:
      'You run the warehouse. There are 314 chairs and 58 desks in stock. The lamps are in aisle 26. Answer briefly.',
  });
  const billing = await serve(
    createAgent({
      ...shared,
      name: 'billing',
      description: 'Knows about invoices and payments.',
      instructions:
        'You do the billing. Invoice 88 is for 640 euros and is due on 9 March. Invoice 91 was paid by Norvik Ltd. Answer briefly.',
    }),
    { port: 0 },
  );
  const byKind = {
    call: assistant(...FUNCTIONS),
    parallel: assistant(...FUNCTIONS),
    skill: assistant(await loadSkills({ paths: [join(DATA, 'skills')] })),
    delegation: assistant(warehouse, await remoteAgent(billing.url)),
    documents: assistant(await loadKnowledge({ paths: [join(DATA, 'docs')] })),
  };
  return {
    byKind,
    async close() {
      await Promise.all(Object.values(byKind).map((agent) => agent.close()));
      await billing.close();
    },
  };
}
