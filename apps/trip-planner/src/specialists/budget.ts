import type { Model, Tool } from '@ferrule/core';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';
import { offer, stayCost, type Offer } from '../offers.ts';
import { choiceRequest, chooser } from './chooser.ts';

/** A whole trip with its costs, which are for the whole party. */
export type Itinerary = {
  flight: Offer;
  hotel: Offer;
  nights: number;
  activities: Offer[];
  costs: { flight: number; hotel: number; activities: number; meals: number };
  total: number;
};

/** When nothing fits, the itinerary is the cheapest there is. */
export type Selection = { fits: boolean; itinerary: Itinerary };

const input = z.object({
  days: z.int().min(1),
  travellers: z.int().min(1),
  budget: z.number().optional().describe('Dollars for the whole party. Leave out for no limit.'),
  wishes: z.string().optional(),
  mealsPerDay: z.number().min(0),
  flights: z.array(offer).min(1),
  hotels: z.array(offer).min(1),
  activities: z.array(offer).describe('Best first.'),
});
type Choices = z.infer<typeof input>;

function priced(
  { days, travellers, mealsPerDay }: Choices,
  flight: Offer,
  hotel: Offer,
  activities: Offer[],
): Itinerary {
  const nights = Math.max(1, days - 1);
  const costs = {
    flight: flight.price * travellers,
    hotel: stayCost(hotel, nights, travellers),
    activities: activities.reduce((sum, { price }) => sum + price * travellers, 0),
    meals: mealsPerDay * days * travellers,
  };
  const total = costs.flight + costs.hotel + costs.activities + costs.meals;
  return { flight, hotel, nights, activities, costs, total };
}

/** The flight and hotel with the best activities that the budget allows, one a day at most. */
function itineraryFor(choices: Choices, flight: Offer, hotel: Offer): Itinerary {
  let itinerary = priced(choices, flight, hotel, []);
  for (const activity of choices.activities) {
    const fuller = priced(choices, flight, hotel, [...itinerary.activities, activity]);
    if (fuller.activities.length <= choices.days && fuller.total <= (choices.budget ?? Infinity)) itinerary = fuller;
  }
  return itinerary;
}

const idOf = ({ hotel, flight }: Itinerary): string => `${hotel.id}/${flight.id}`;

/** Software does the sums, and the model chooses among the trips that fit. */
export function budgetAgent(model: Model): Tool {
  return defineWorkflow({
    name: 'budget',
    description: 'Chooses among priced options so that a trip fits its budget, and adds up the costs.',
    input,
    async run(choices, flow): Promise<Selection> {
      const { budget = Infinity, wishes = 'none' } = choices;
      const all = choices.hotels
        .flatMap((hotel) => choices.flights.map((flight) => itineraryFor(choices, flight, hotel)))
        .sort((a, b) => a.total - b.total);
      const fitting = all.filter(({ total }) => total <= budget);
      if (fitting.length <= 1) return { fits: fitting.length === 1, itinerary: all[0]! };
      const choose = chooser(model, {
        name: 'choose_trip',
        instructions: 'Choose the trip that suits the wishes best, by id. All are within the budget.',
        output: z.object({ trip: z.enum(fitting.map(idOf)) }),
      });
      const options = Object.fromEntries(
        fitting.map((each) => [idOf(each), { activities: each.activities.length, total: each.total }]),
      );
      const { trip } = (await flow.call('choose', choose, choiceRequest({ wishes, options }, { trip: 'KEY' }))) as {
        trip: string;
      };
      return { fits: true, itinerary: fitting.find((each) => idOf(each) === trip)! };
    },
  });
}
