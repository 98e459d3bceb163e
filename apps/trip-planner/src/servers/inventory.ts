import { acceptedContent, inputRequired, McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { MONTHS } from '../calendar.ts';
import { activitiesIn, flightsTo, hotelsIn } from './catalog.ts';
import { AIRPORTS, findPlace } from './sample-data.ts';

function reply(data: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data };
}

/** Written with `@modelcontextprotocol/server` 2.x. */
export function createInventoryServer(): McpServer {
  const server = new McpServer({ name: 'inventory', version: '1.0.0' });
  const search = z.object({ place: z.string(), month: z.enum(MONTHS) });
  const departure = z.object({
    airport: z.enum(Object.keys(AIRPORTS)).default('SFO').meta({ title: 'Departure airport' }),
  });

  server.registerTool(
    'search_flights',
    {
      description: 'Return fares for one person (sample data). It asks the traveller for the departure airport itself.',
      inputSchema: search,
    },
    ({ place: name, month }, { mcpReq: { inputResponses } }) => {
      const place = findPlace(name);
      const from = acceptedContent(inputResponses, 'departure', departure)?.airport;
      if (from) return reply({ flights: flightsTo(place, month, from) });
      if (inputResponses?.departure) throw new Error('There are no fares without a departure airport.');
      const question = inputRequired.elicit({
        message: `Which airport do you leave from for ${place.name}?`,
        requestedSchema: departure,
      });
      return inputRequired({ inputRequests: { departure: question } });
    },
  );

  server.registerTool(
    'search_hotels',
    {
      description: 'Nightly prices of a room for two, and what meals cost one person a day (sample data).',
      inputSchema: search,
    },
    ({ place, month }) =>
      reply({ hotels: hotelsIn(findPlace(place), month), mealsPerDay: findPlace(place).mealsPerDay }),
  );

  server.registerTool(
    'search_activities',
    {
      description: 'Things to do, best first, with the price for one person (sample data).',
      inputSchema: search.pick({ place: true }),
    },
    ({ place }) => reply({ activities: activitiesIn(findPlace(place)) }),
  );

  server.registerTool(
    'book',
    {
      description: 'Book a flight and a hotel by their names. This is a sample: nothing is really booked or paid.',
      inputSchema: search.extend({
        flight: z.string(),
        hotel: z.string(),
        nights: z.int().min(1),
        travellers: z.int().min(1),
        price: z.number().describe('For flight and hotel together.'),
      }),
    },
    ({ place: name, month, flight, hotel }) => {
      const place = findPlace(name);
      const offered = [
        ...Object.keys(AIRPORTS).flatMap((from) => flightsTo(place, month, from)),
        ...hotelsIn(place, month),
      ];
      for (const wanted of [flight, hotel])
        if (!offered.some((offer) => offer.name === wanted))
          throw new Error(`"${wanted}" is not on offer. Use the exact name from the search.`);
      return reply({ confirmation: `SAMPLE-${crypto.randomUUID().slice(0, 6).toUpperCase()}` });
    },
  );
  return server;
}
