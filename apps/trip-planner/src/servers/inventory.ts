import { acceptedContent, inputRequired, McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { MONTHS } from '../calendar.ts';
import { stayCost } from '../offers.ts';
import { activitiesIn, flightsTo, hotelsIn } from './catalog.ts';
import { AIRPORTS, findPlace, PLACE_NAMES, placesIn } from './sample-data.ts';

function reply(data: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data };
}

/** Written with `@modelcontextprotocol/server` 2.x. */
export function createInventoryServer(): McpServer {
  const server = new McpServer({ name: 'inventory', version: '1.0.0' });
  const search = z.object({ place: z.string().describe('A city or island, such as Lisbon.'), month: z.enum(MONTHS) });
  const departure = z.object({
    airport: z.enum(Object.keys(AIRPORTS)).default('SFO').meta({ title: 'Departure airport' }),
  });

  server.registerTool(
    'find_place',
    {
      description: 'The name under which a place is on offer, if it is, and the names of all that are.',
      inputSchema: search.pick({ place: true }),
    },
    ({ place }) => reply({ place: placesIn(place).at(-1)?.name, places: PLACE_NAMES }),
  );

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
      description: 'Book a flight and a hotel by their ids. This is a sample: nothing is really booked or paid.',
      inputSchema: search.extend({
        flight: z.string(),
        hotel: z.string(),
        nights: z.int().min(1),
        travellers: z.int().min(1),
        price: z.number().describe('For flight and hotel together.'),
      }),
    },
    ({ place: name, month, nights, travellers, ...wanted }) => {
      const place = findPlace(name);
      const flights = Object.keys(AIRPORTS).flatMap((from) => flightsTo(place, month, from));
      const flight = flights.find(({ id }) => id === wanted.flight);
      const hotel = hotelsIn(place, month).find(({ id }) => id === wanted.hotel);
      if (!flight || !hotel) throw new Error(`"${flight ? wanted.hotel : wanted.flight}" is not on offer.`);
      // The price is an argument so that the approver sees it, and must be the inventory's own.
      const price = flight.price * travellers + stayCost(hotel, nights, travellers);
      if (wanted.price !== price) throw new Error(`This flight and hotel cost $${price}, not $${wanted.price}.`);
      return reply({ confirmation: `SAMPLE-${crypto.randomUUID().slice(0, 6).toUpperCase()}` });
    },
  );
  return server;
}
