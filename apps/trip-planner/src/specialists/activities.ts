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
      const count = Math.min(days, activities.length);
      const choose = chooser(model, {
        name: 'choose_activities',
        instructions: `Choose ${count} different activities by id, best first. Follow the wishes. With 10 or more rainy days, prefer indoor ones.`,
        output: z.object({
          activities: z
            .array(z.enum(activities.map(({ id }) => id)))
            .min(1)
            .max(activities.length),
        }),
      });
      const options = Object.fromEntries(activities.map(({ id, setting }) => [id, setting]));
      const request = choiceRequest(
        { wishes, rainyDays: weather.rainyDays, options },
        { activities: ['first-choice', 'second-choice'] },
      );
      const chosen = (await flow.call('choose', choose, request)) as { activities: string[] };
      const ranked = [...new Set(chosen.activities)].map((id) => activities.find((activity) => activity.id === id)!);
      return { weather, activities: ranked };
    },
  });
}
