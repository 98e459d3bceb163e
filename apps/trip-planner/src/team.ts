import { fileURLToPath } from 'node:url';
import { remoteAgent } from '@ferrule/a2a-client';
import type { AgentCard } from '@ferrule/a2a-protocol';
import type { TaskStore } from '@ferrule/a2a-server';
import { createAgent, type Agent } from '@ferrule/agent';
import type { Model, ToolSource } from '@ferrule/core';
import { createMcpHost, type McpHost, type McpHostOptions } from '@ferrule/mcp-host';
import { serve } from '@ferrule/serve';
import { loadSkills } from '@ferrule/skills';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { budgetTool } from './budget.ts';
import { createInventoryServer } from './servers/inventory.ts';
import { createWeatherServer } from './servers/weather.ts';

export interface Team {
  planner: Agent;
  /** Each is an A2A server on loopback. */
  specialists: { name: string; url: string }[];
  cards: AgentCard[];
  hosts: McpHost[];
  close(): Promise<void>;
}

export interface TeamOptions {
  /** Where a specialist keeps its tasks. Default: in memory. */
  storeFor?(this: void, name: string): TaskStore;
  plannerTools?: ToolSource[];
  onMcpMessage?: McpHostOptions['onMessage'];
  /** How the planner reaches a specialist. */
  fetchFor?(this: void, name: string): typeof fetch;
}

async function createSpecialists(
  model: Model,
  onMessage: McpHostOptions['onMessage'],
): Promise<{ agents: Agent[]; hosts: McpHost[] }> {
  const inventory = createMcpHandler(createInventoryServer);
  const [travelTools, activityTools] = await Promise.all([
    createMcpHost({
      servers: { inventory: { server: inventory, excludeTools: ['search_activities'] } },
      policy: { inventory: { book: 'ask', '*': 'allow' } },
      onMessage,
    }),
    createMcpHost({
      servers: {
        weather: { server: createWeatherServer },
        inventory: { server: inventory, includeTools: ['search_activities'] },
      },
      policy: 'allow',
      onMessage,
    }),
  ]);
  const report = 'Report every name and price exactly as your tools give them, and pass on their errors plainly.';
  const agents = [
    createAgent({
      name: 'travel',
      description: 'Finds flights and hotels for a place and month, and books a chosen flight and hotel.',
      instructions: `Search flights and hotels in one step. Book only when asked to, and never again after a refusal. ${report}`,
      model,
      tools: [travelTools],
    }),
    createAgent({
      name: 'activities',
      description: 'Tells the weather of a place in a month, and suggests activities that suit it.',
      instructions: `Get the climate and the activities in one step. In a rainy month, put indoor activities first. ${report}`,
      model,
      tools: [activityTools],
    }),
    createAgent({
      name: 'budget',
      description: 'Chooses among priced options so that a trip fits its budget, and adds up the costs.',
      instructions: `Call fit_budget, and do no sums yourself. ${report}`,
      model,
      tools: [budgetTool()],
    }),
  ];
  return { agents, hosts: [travelTools, activityTools] };
}

/** Serves the three specialists, and makes a planner that knows them only by their Agent Cards. */
export async function startTeam(model: Model, options: TeamOptions = {}): Promise<Team> {
  const { storeFor, plannerTools = [], onMcpMessage, fetchFor } = options;
  const { agents, hosts } = await createSpecialists(model, onMcpMessage);
  const servers = await Promise.all(
    agents.map((agent) => serve(agent, { port: 0, shareSteps: true, store: storeFor?.(agent.name) })),
  );
  const remotes = await Promise.all(
    servers.map(({ url }, index) => remoteAgent(url, { fetch: fetchFor?.(agents[index]!.name) })),
  );
  const planner = createAgent({
    name: 'planner',
    description: 'Plans a trip day by day within a budget, and books it if you approve. All prices are sample data.',
    instructions:
      'You plan trips with the help of specialist agents. Load the trip-planning skill first, and follow it.',
    model,
    tools: [
      await loadSkills({ paths: [fileURLToPath(new URL('../skills', import.meta.url))] }),
      ...remotes,
      ...plannerTools,
    ],
  });
  return {
    planner,
    specialists: servers.map(({ url }, index) => ({ name: agents[index]!.name, url })),
    cards: remotes.map(({ card }) => card),
    hosts,
    async close() {
      await planner.close();
      await Promise.all(servers.map((server) => server.close()));
      await Promise.all(agents.map((agent) => agent.close()));
    },
  };
}
