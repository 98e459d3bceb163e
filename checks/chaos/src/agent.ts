// One agent process, written as a user would. It is started with an AgentConfig as JSON.
import { setTimeout as sleep } from 'node:timers/promises';
import { remoteAgent } from '@ferrule/a2a-client';
import type { TaskStore } from '@ferrule/a2a-server';
import { createAgent } from '@ferrule/agent';
import { defineTool, FerruleError, textOf, type Json, type Message, type Tool, type ToolSource } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import { scriptedModel } from '@ferrule/core/testing';
import { serve } from '@ferrule/serve';
import type { Action } from './ledger.ts';
import { FOLLOW_UP, meetsOutage } from './outage.ts';

export type Role = 'planner' | 'specialist' | 'second' | 'clerk';
export type Sabotage = 'no-silent-repeat' | 'one-answer-one-question';

export interface AgentConfig {
  role: Role;
  store: { sqlite: string } | { postgres: string; schema: string };
  urls: Record<Role | 'world' | 'ledger', string>;
  sabotage?: Sabotage;
}

type Plan = { tools: (Tool | ToolSource)[]; steps: [tool: string, call?: string][][] };

const { role, store, urls, sabotage } = JSON.parse(process.argv[2]!) as AgentConfig;

async function act(input: Json, changes: Partial<Action> = {}): Promise<void> {
  const body = JSON.stringify({ round: 0, ...(input as object), ...changes });
  await fetch(`${urls.ledger}/act`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

/** The card is read through a network that drops connections. */
async function reach(url: string): Promise<Tool> {
  for (;;) {
    const tool = await remoteAgent(url).catch(() => sleep(50));
    if (tool) return tool;
  }
}

function chargeTool(): Tool {
  const options = { name: 'charge', description: '', run: (input: Json) => act(input) };
  if (sabotage !== 'one-answer-one-question')
    return defineTool({ ...options, approval: true, repeatable: sabotage === 'no-silent-repeat' });
  // The fault of other stacks: each asking has the same id, so an old approval fits the next charge.
  const charge = defineTool(options);
  return {
    ...charge,
    async call(input, context) {
      const { state = null, answers } = context;
      if (state !== null || answers.approve?.action === 'accept')
        return charge.call(input, { ...context, state: state ?? undefined });
      if (answers.approve) return { type: 'result', content: [] };
      return {
        type: 'pause',
        state: null,
        questions: [
          { id: 'approve', kind: 'approval', message: 'Charge?', path: ['charge'], call: { tool: 'charge', input } },
        ],
      };
    },
  };
}

const PLANS: Record<Role, () => Promise<Plan>> = {
  planner: async () => ({
    tools: [await reach(urls.specialist), await reach(`${urls.world}/official`)],
    steps: [[['specialist'], ['official']]],
  }),
  async specialist() {
    const hold = defineTool({
      name: 'hold',
      description: '',
      async run(input, { answer, ask }) {
        await act(input, { round: answer ? 1 : 0 });
        return answer ? 'kept' : ask('Keep the seat?');
      },
      cancel: (input) => act(input, { call: 'release' }),
    });
    return { tools: [await reach(urls.second), hold], steps: [[['second'], ['hold', 'hold']]] };
  },
  async second() {
    const { createMcpHost } = await import('@ferrule/mcp-host');
    const host = await createMcpHost({
      servers: {
        modern: { url: `${urls.world}/modern` },
        legacy: { url: `${urls.world}/legacy` },
        hop: { url: `${urls.clerk}/mcp` },
      },
      policy: 'allow',
    });
    return {
      tools: [host, chargeTool()],
      steps: [
        [['modern__form', 'form'], ['legacy__confirm', 'confirm'], ['charge', 'charge-1'], ['hop__clerk']],
        [['charge', 'charge-2']],
      ],
    };
  },
  clerk: async () => ({ tools: [chargeTool()], steps: [[['charge', 'charge-3']]] }),
};

async function openStore(): Promise<TaskStore> {
  if ('sqlite' in store) return (await import('@ferrule/a2a-server/sqlite')).sqliteStore(store.sqlite);
  return (await import('@ferrule/a2a-postgres')).postgresStore(store.postgres, { schema: store.schema });
}

const { tools, steps } = await PLANS[role]();

/** The model has no memory but its messages, so in a follow-up it makes again any call that they do not show. */
function nextCalls(job: string, messages: Message[]): { name: string; input: Json }[] | undefined {
  const made = messages
    .flatMap((message) => (message.role === 'assistant' ? message.content : []))
    .flatMap((part) => (part.type === 'tool-call' ? { name: part.name, input: part.input } : []));
  return steps
    .map((step) => step.map(([name, call]) => ({ name, input: (call ? { job, call } : { message: job }) as Json })))
    .map((calls) => calls.filter((call) => !made.some((earlier) => sameJson(earlier, call))))
    .find((due) => due.length > 0);
}

const overloaded = new FerruleError('overloaded', 'The model is overloaded.');
const model = scriptedModel(({ messages }) => {
  const [job = '', ...later] = messages.flatMap((message) => (message.role === 'user' ? textOf(message.content) : []));
  const calls = nextCalls(job, messages);
  if (calls) return calls;
  if (role === 'planner' && meetsOutage(job) && !later.includes(FOLLOW_UP)) throw overloaded;
  const results = messages.flatMap((message) => (message.role === 'tool' ? message.content : []));
  return results.map(({ name, content }) => `${name}: ${textOf(content)}`).join('\n');
});

function log(fields: { err?: unknown }, message: string): void {
  if (fields.err !== overloaded) console.error(role, message, fields);
}

const { url } = await serve(createAgent({ name: role, description: role, model, tools }), {
  store: await openStore(),
  url: urls[role],
  logger: { warn: () => {}, error: log },
});
process.on('disconnect', () => process.exit()).send!(Number(new URL(url).port));
