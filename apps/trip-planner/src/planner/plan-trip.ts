import { FerruleError, type Result, type Tool } from '@ferrule/core';
import { defineWorkflow, type Flow } from '@ferrule/workflow';
import { MAX_DAYS } from '../calendar.ts';
import type { Suggestions } from '../specialists/activities.ts';
import type { Selection } from '../specialists/budget.ts';
import type { Booking, Search } from '../specialists/travel.ts';
import { writePlan, writeShortfall } from './plan-text.ts';
import { tripRequest, withDefaults, type Trip } from './trip.ts';

export const PLAN_TRIP = 'plan_trip';

export type Specialists = Record<'travel' | 'activities' | 'budget', Tool>;

/** The data part of a result that ends the run. Without one, the arguments were wrong and the model may try again. */
export type Ending = { ending: 'plan' | 'none-fits' | 'failed' };

function ended(ending: Ending['ending'], text: string): Result {
  const data = { type: 'json', value: { ending } } as const;
  return { type: 'result', content: [{ type: 'text', text }, data], isError: ending === 'failed' };
}

/** A booking that is declined or fails leaves the plan standing. */
async function bookingStatus(booking: Promise<unknown>): Promise<string> {
  try {
    const outcome = (await booking) as Booking;
    return 'declined' in outcome
      ? 'Not booked: the booking was declined.'
      : `Booked, confirmation ${outcome.confirmation}.`;
  } catch (error) {
    if (!(error instanceof FerruleError)) throw error;
    return `The booking is not confirmed. ${error.message}`;
  }
}

async function plan(trip: Trip, { travel, activities, budget }: Specialists, flow: Flow): Promise<Result> {
  const { destination, days, month, travellers } = trip;
  if (days > MAX_DAYS) return ended('none-fits', `I can plan trips of 1 to ${MAX_DAYS} days.`);
  const found = (await flow.call('search', travel, { place: destination, month })) as Search;
  if ('places' in found) {
    return ended(
      'none-fits',
      `The sample data has no place called "${destination}". It has ${found.places.join(', ')}.`,
    );
  }
  const { place, ...offers } = found;
  const wishes = trip.wishes ? { wishes: trip.wishes } : undefined;
  const suggested = (await flow.call('suggest', activities, { place, month, days, ...wishes })) as Suggestions;
  const limit = trip.budget === undefined ? undefined : { budget: trip.budget };
  const choices = { days, travellers, ...limit, ...wishes, ...offers, activities: suggested.activities };
  const { fits, itinerary } = (await flow.call('fit', budget, choices)) as Selection;
  if (!fits) return ended('none-fits', writeShortfall(trip, place, itinerary));

  const { flight, hotel, nights, costs } = itinerary;
  const book = { flight: flight.id, hotel: hotel.id, nights, travellers, price: costs.flight + costs.hotel };
  const status = await bookingStatus(flow.call('book', travel, { place, month, book }));
  return ended('plan', writePlan(trip, suggested.weather, itinerary, status));
}

/** Carries the data from one specialist to the next, and writes the plan from it. */
export function planTrip(specialists: Specialists): Tool {
  return defineWorkflow({
    name: PLAN_TRIP,
    description: 'Plans and books a trip.',
    input: tripRequest,
    async run(request, flow) {
      try {
        return await plan(withDefaults(request), specialists, flow);
      } catch (error) {
        if (!(error instanceof FerruleError)) throw error;
        return ended('failed', error.message);
      }
    },
  });
}
