import type { Offer, Weather } from '../offers.ts';
import type { Itinerary } from '../specialists/budget.ts';
import type { Trip } from './trip.ts';

const dollars = (amount: number): string => `$${amount.toLocaleString('en-US')}`;
const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function fare({ price }: Offer, { travellers }: Trip): string {
  if (price === 0) return 'free';
  return travellers > 1 ? `${dollars(price)} per person` : dollars(price);
}

function dayLines(trip: Trip, { activities }: Itinerary): string[] {
  const { days } = trip;
  // Spread evenly, so that a long trip's free days do not all come last.
  const byDay = new Map(
    activities.map((activity, index) => [Math.floor((index * days) / activities.length), activity]),
  );
  return Array.from({ length: days }, (_, day) => {
    const activity = byDay.get(day);
    const main = activity ? `${activity.name} (${fare(activity, trip)}).` : 'A free day.';
    return `Day ${day + 1}: ${day === 0 ? 'Fly in. ' : ''}${main}${day === days - 1 ? ' Fly home.' : ''}`;
  });
}

export function writePlan(trip: Trip, weather: Weather, itinerary: Itinerary, bookingStatus: string): string {
  const { flight, hotel, nights, costs, total } = itinerary;
  const limit = trip.budget === undefined ? '' : `, within ${dollars(trip.budget)}`;
  const rooms = Math.ceil(trip.travellers / 2);
  const costList = Object.entries(costs).map(([item, cost]) => `${item} ${dollars(cost)}`);
  return [
    `${counted(trip.days, 'day')} in ${weather.place} in ${trip.month}, for ${counted(trip.travellers, 'traveller')}${limit}`,
    ...(trip.assumed.length > 0 ? [`Assumed: ${trip.assumed.join(', ')}.`] : []),
    `Weather: highs near ${weather.highCelsius} °C, rain on about ${counted(weather.rainyDays, 'day')} of the month.`,
    '',
    `Flight: ${flight.name}, ${fare(flight, trip)} return.`,
    `Hotel: ${hotel.name}, ${counted(nights, 'night')} at ${dollars(hotel.price)}${rooms > 1 ? ` for each of ${rooms} rooms` : ''}.`,
    bookingStatus,
    '',
    ...dayLines(trip, itinerary),
    '',
    `Costs${trip.travellers > 1 ? ' for the whole party' : ''} (sample data): ${costList.join(', ')}.`,
    `Total: $${total}`,
  ].join('\n');
}

export function writeShortfall(trip: Trip, place: string, { costs, total }: Itinerary): string {
  const wanted = `${counted(trip.days, 'day')} in ${place} in ${trip.month}, for ${counted(trip.travellers, 'traveller')}`;
  const parts = `flight ${dollars(costs.flight)}, hotel ${dollars(costs.hotel)}, meals ${dollars(costs.meals)}`;
  return `A budget of ${dollars(trip.budget!)} is not enough for ${wanted}. The cheapest trip costs ${dollars(total)} (${parts}). Try fewer days, another month or a higher budget.`;
}
