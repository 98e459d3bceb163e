import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { MONTHS } from '../calendar.ts';
import type { Weather } from '../offers.ts';
import { findPlace, nearness } from './sample-data.ts';

/** Written with `@modelcontextprotocol/sdk` 1.x. */
export function createWeatherServer(): McpServer {
  const server = new McpServer({ name: 'weather', version: '1.0.0' });
  server.registerTool(
    'get_climate',
    {
      description: 'The usual weather of a place in a month (sample data).',
      inputSchema: { place: z.string().describe('A city or island, such as Lisbon.'), month: z.enum(MONTHS) },
    },
    ({ place: name, month }) => {
      const place = findPlace(name);
      const between = ([low, high]: [number, number], peak: number): number =>
        Math.round(low + (high - low) * nearness(MONTHS.indexOf(month), peak));
      const weather: Weather = {
        place: place.name,
        month,
        highCelsius: between(place.highsCelsius, place.warmestMonth),
        rainyDays: between(place.rainyDays, place.wettestMonth),
      };
      return { content: [{ type: 'text', text: JSON.stringify(weather) }], structuredContent: weather };
    },
  );
  return server;
}
