import { remoteAgent } from '@ferrule/a2a-client';
import type { AgentCard } from '@ferrule/a2a-protocol';
import type { Logger, TaskStore } from '@ferrule/a2a-server';
import type { Model, Tool, ToolSource } from '@ferrule/core';
import { createMcpHost, type McpHost, type McpHostOptions } from '@ferrule/mcp-host';
import { serve } from '@ferrule/serve';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createPlanner, type Planner } from './planner/planner.ts';
import { createInventoryServer } from './servers/inventory.ts';
import { createWeatherServer } from './servers/weather.ts';
import { activitiesAgent } from './specialists/activities.ts';
import { budgetAgent } from './specialists/budget.ts';
import { travelAgent } from './specialists/travel.ts';

export interface Team {
  planner: Planner;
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
  /** Told why a specialist failed, which the planner is not. */
  logger?: Logger;
  onMcpMessage?: McpHostOptions['onMessage'];
  /** How the planner reaches a specialist. */
  fetchFor?(this: void, name: string): typeof fetch;
}

async function createSpecialists(
  model: Model,
  onMessage: McpHostOptions['onMessage'],
): Promise<{ agents: Tool[]; hosts: McpHost[] }> {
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
  const agents = [await travelAgent(travelTools), await activitiesAgent(model, activityTools), budgetAgent(model)];
  return { agents, hosts: [travelTools, activityTools] };
}

/** Serves the three specialists, and makes a planner that knows them only by their Agent Cards. */
export async function startTeam(model: Model, options: TeamOptions = {}): Promise<Team> {
  const { storeFor, plannerTools = [], onMcpMessage, fetchFor, logger } = options;
  const { agents, hosts } = await createSpecialists(model, onMcpMessage);
  const servers = await Promise.all(
    agents.map((agent) => serve(agent, { port: 0, shareSteps: true, store: storeFor?.(agent.name), logger })),
  );
  const remotes = await Promise.all(
    servers.map(({ url }, index) => remoteAgent(url, { fetch: fetchFor?.(agents[index]!.name) })),
  );
  const [travel, activities, budget] = remotes;
  const planner = await createPlanner(
    model,
    { travel: travel!, activities: activities!, budget: budget! },
    plannerTools,
  );
  return {
    planner,
    specialists: servers.map(({ url }, index) => ({ name: agents[index]!.name, url })),
    cards: remotes.map(({ card }) => card),
    hosts,
    async close() {
      await planner.close();
      await Promise.all(servers.map((server) => server.close()));
      await Promise.all(hosts.map((host) => host.close()));
    },
  };
}
