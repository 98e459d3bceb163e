import type { Model, Tool } from '@ferrule/core';
import type { McpHost } from '@ferrule/mcp-host';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';
import { MONTHS } from '../calendar.ts';
import type { Activity, Weather } from '../offers.ts';
import { choiceRequest, chooser } from './chooser.ts';
import { toolsOf } from './mcp-tool.ts';

/** The activities come best first. */
export type Suggestions = { weather: Weather; activities: Activity[] };

const input = z.object({
  place: z.string().describe('A city or island, such as Lisbon.'),
  month: z.enum(MONTHS),
  days: z.int().min(1),
  wishes: z.string().optional(),
});

export async function activitiesAgent(model: Model, host: McpHost): Promise<Tool> {
  const tool = await toolsOf(host);
  return defineWorkflow({
    name: 'activities',
    description: 'Tells the weather of a place in a month, and suggests activities that suit it.',
    input,
    async run({ place, month, days, wishes = 'none' }, flow): Promise<Suggestions> {
      const [weather, { activities }] = (await Promise.all([
        flow.call('weather', tool('weather__get_climate'), { place, month }),
        flow.call('search', tool('inventory__search_activities'), { place }),
      ])) as [Weather, { activities: Activity[] }];
      // Small models fill named fields more surely than a list.
      const slots = activities.slice(0, days).map((_, index) => `choice${index + 1}`);
      const inEachSlot = <Value>(value: Value): Record<string, Value> =>
        Object.fromEntries(slots.map((slot) => [slot, value]));
      const choose = chooser(model, {
        name: 'choose_activities',
        instructions: `Choose ${slots.length} different activities, best first. Follow the wishes. With 10 or more rainy days, prefer indoor ones.`,
        output: z.object(inEachSlot(z.enum(activities.map(({ id }) => id)))),
      });
      const options = Object.fromEntries(activities.map(({ id, setting }) => [id, setting]));
      const request = choiceRequest({ wishes, rainyDays: weather.rainyDays, options }, inEachSlot('KEY'));
      const chosen = (await flow.call('choose', choose, request)) as Record<string, string>;
      const ranked = [...new Set(slots.map((slot) => chosen[slot]))].map((id) =>
        activities.find((activity) => activity.id === id)!,
      );
      return { weather, activities: ranked };
    },
  });
}
