import { defineTool, type Tool } from '@ferrule/core';
import { z } from 'zod';
import { MAX_DAYS } from './calendar.ts';

type Offer = { name: string; price: number };

export type Choices = {
  days: number;
  travellers: number;
  budget?: number;
  mealsPerDay: number;
  flights: Offer[];
  hotels: Offer[];
  activities: Offer[];
};

export type Selection = {
  /** False when even this, the cheapest trip, is over the budget. */
  fits: boolean;
  flight: Offer;
  hotel: Offer;
  nights: number;
  activities: Offer[];
  costs: { flight: number; hotel: number; activities: number; meals: number };
  total: number;
};

/** Starts from the cheapest trip, then spends what is left on activities, the hotel and the flight, in that order. */
function fitBudget(choices: Choices): Selection {
  const { days, travellers, budget = Infinity } = choices;
  const nights = Math.max(1, days - 1);
  const byPrice = (offers: Offer[]): Offer[] => offers.toSorted((a, b) => a.price - b.price);

  function priced({ flight, hotel, activities }: Pick<Selection, 'flight' | 'hotel' | 'activities'>): Selection {
    const costs = {
      flight: flight.price * travellers,
      hotel: hotel.price * nights * Math.ceil(travellers / 2),
      activities: activities.reduce((sum, { price }) => sum + price * travellers, 0),
      meals: choices.mealsPerDay * days * travellers,
    };
    const total = costs.flight + costs.hotel + costs.activities + costs.meals;
    return { fits: total <= budget, flight, hotel, nights, activities, costs, total };
  }

  let best = priced({ flight: byPrice(choices.flights)[0]!, hotel: byPrice(choices.hotels)[0]!, activities: [] });
  function improve(change: Partial<Selection>): void {
    const next = priced({ ...best, ...change });
    if (next.fits) best = next;
  }
  for (const activity of choices.activities)
    if (best.activities.length < days) improve({ activities: [...best.activities, activity] });
  for (const hotel of byPrice(choices.hotels)) improve({ hotel });
  for (const flight of byPrice(choices.flights)) improve({ flight });
  return best;
}

export function budgetTool(): Tool {
  const offers = z.array(z.object({ name: z.string(), price: z.number().min(0) }));
  return defineTool({
    name: 'fit_budget',
    description: 'Choose the best flight, hotel and activities that fit a budget, and add up their costs.',
    input: z.object({
      days: z.int().min(1).max(MAX_DAYS),
      travellers: z.int().min(1),
      budget: z.number().optional().describe('Dollars for the whole party. Leave out for no limit.'),
      mealsPerDay: z.number().min(0),
      flights: offers.min(1),
      hotels: offers.min(1),
      activities: offers.describe('Best first.'),
    }),
    repeatable: true,
    run: fitBudget,
  });
}
