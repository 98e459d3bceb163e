// One converter, two ways. As an MCP tool it takes exact input or refuses. As an A2A agent it takes words, and asks.
import { connect } from '@ferrule/a2a-client';
import { textOf as textOfParts } from '@ferrule/a2a-protocol';
import { createAgent } from '@ferrule/agent';
import { askUser, defineTool, run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { serve } from '@ferrule/serve';
import { printable } from '@ferrule/terminal';
import { z } from 'zod';
import { namedModelOption } from './model-option.ts';
import { currencyClerk } from './stand-ins/currency.ts';

const PER_DOLLAR = { USD: 1, EUR: 0.9, GBP: 0.8, JPY: 150 };
const currency = z.enum(['USD', 'EUR', 'GBP', 'JPY']);
const convert = defineTool({
  name: 'convert',
  description: 'Converts money at sample rates',
  input: z.strictObject({ amount: z.number().positive(), from: currency, to: currency }),
  repeatable: true,
  run: ({ amount, from, to }) =>
    `${amount} ${from} is ${((amount / PER_DOLLAR[from]) * PER_DOLLAR[to]).toFixed(2)} ${to}.`,
});
const agent = createAgent({
  name: 'exchange',
  description: 'Converts money, in conversation',
  instructions: 'Use convert for every sum. If the amount or a currency is missing, use ask_user.',
  model: namedModelOption() ?? currencyClerk,
  tools: [convert, askUser()],
});
const [toolServer, agentServer] = await Promise.all([serve(convert), serve(agent)]);

const host = await createMcpHost({ servers: { exchange: { url: `${toolServer.url}/mcp` } }, policy: 'allow' });
const [tool] = await host.tools();
for (const to of ['EUR', 'euros']) {
  const outcome = await run(tool!, { amount: 100, from: 'USD', to });
  if (outcome.type === 'result') console.log(`MCP, to ${to}: ${textOf(outcome.content)}`);
}

const client = await connect(agentServer.url);
let ids: { taskId?: string; contextId?: string } = {};
for (const text of ['How much is 100 dollars?', 'Euros, please', 'And in yen?']) {
  const task = (await client.send({ ...ids, parts: [{ text }] })).task!;
  const asks = task.status.state === 'TASK_STATE_INPUT_REQUIRED';
  // An answer goes to the waiting task. A follow-up is a new task in the same context.
  ids = { contextId: task.contextId, taskId: asks ? task.id : undefined };
  const parts = asks ? task.status.message?.parts : (task.artifacts?.[0] ?? task.status.message)?.parts;
  console.log(`A2A: ${text} → ${printable(textOfParts(parts))}`);
}
await Promise.all([host.close(), client.close()]);
await Promise.all([toolServer.close(), agentServer.close()]);
