import { FerruleError, type Tool } from '@ferrule/core';
import type { McpHost } from '@ferrule/mcp-host';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';
import { MONTHS } from '../calendar.ts';
import type { Offer } from '../offers.ts';
import { toolsOf } from './mcp-tool.ts';

export type Offers = { place: string; flights: Offer[]; hotels: Offer[]; mealsPerDay: number };

/** A place that is not on offer gives the names of those that are. */
export type Search = Offers | { places: string[] };

export type Booking = { confirmation: string } | { declined: true };

const input = z.object({
  place: z.string().describe('A city or island, such as Lisbon.'),
  month: z.enum(MONTHS),
  book: z
    .object({ flight: z.string(), hotel: z.string(), nights: z.int(), travellers: z.int(), price: z.number() })
    .optional()
    .describe('What to book, by the ids of an earlier search. Leave it out to search.'),
});

async function unlessDeclined(booking: Promise<unknown>): Promise<Booking> {
  try {
    return (await booking) as Booking;
  } catch (error) {
    if (error instanceof FerruleError && error.code === 'declined') return { declined: true };
    throw error;
  }
}

/** Searching and booking leave nothing to judge, so this specialist has no model. */
export async function travelAgent(host: McpHost): Promise<Tool> {
  const tool = await toolsOf(host);
  return defineWorkflow({
    name: 'travel',
    description: 'Finds flights and hotels for a place and month, and books a chosen flight and hotel.',
    input,
    async run({ place: asked, month, book }, flow): Promise<Search | Booking> {
      if (book) return unlessDeclined(flow.call('book', tool('inventory__book'), { place: asked, month, ...book }));
      const { place, places } = (await flow.call('place', tool('inventory__find_place'), { place: asked })) as {
        place?: string;
        places: string[];
      };
      if (!place) return { places };
      const [fares, stays] = (await Promise.all([
        flow.call('flights', tool('inventory__search_flights'), { place, month }),
        flow.call('hotels', tool('inventory__search_hotels'), { place, month }),
      ])) as [Pick<Offers, 'flights'>, Pick<Offers, 'hotels' | 'mealsPerDay'>];
      return { place, ...fares, ...stays };
    },
  });
}
