import type { Choices, Selection } from '../budget.ts';
import { MAX_DAYS } from '../calendar.ts';
import type { Weather } from '../servers/weather.ts';
import { DEFAULT_DAYS, readRequest } from './request.ts';
import { merged, type Call, type Move, type Scene } from './scene.ts';

type Trip = { days: number; month: string; travellers: number; budget?: number; assumed: string[] };
type Booking = { confirmation?: string; error?: string };

const dollars = (amount: number): string => `$${amount.toLocaleString('en-US')}`;
const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function dayLines({ days }: Trip, { activities }: Selection): string[] {
  // Spread evenly, so that a long trip's free days do not all come last.
  const byDay = new Map(
    activities.map((activity, index) => [Math.floor((index * days) / activities.length), activity]),
  );
  return Array.from({ length: days }, (_, day) => {
    const activity = byDay.get(day);
    const main = activity
      ? `${activity.name} (${activity.price > 0 ? dollars(activity.price) : 'free'}).`
      : 'A free day.';
    return `Day ${day + 1}: ${day === 0 ? 'Fly in. ' : ''}${main}${day === days - 1 ? ' Fly home.' : ''}`;
  });
}

function writePlan(trip: Trip, weather: Weather, selection: Selection, booking: Booking): string {
  const { flight, hotel, nights, costs, total } = selection;
  const status = booking.confirmation
    ? `Booked, confirmation ${booking.confirmation}.`
    : /declined/.test(booking.error ?? '')
      ? 'Not booked: the booking was declined.'
      : `Not booked: ${booking.error}`;
  return [
    `${counted(trip.days, 'day')} in ${weather.place} in ${trip.month}, for ${counted(trip.travellers, 'traveller')}${trip.budget === undefined ? '' : `, within ${dollars(trip.budget)}`}`,
    ...(trip.assumed.length > 0 ? [`Assumed: ${trip.assumed.join(', ')}.`] : []),
    `Weather: highs near ${weather.highCelsius} °C, rain on about ${counted(weather.rainyDays, 'day')} of the month.`,
    '',
    `Flight: ${flight.name}, ${dollars(flight.price)} return.`,
    `Hotel: ${hotel.name}, ${counted(nights, 'night')} at ${dollars(hotel.price)}.`,
    status,
    '',
    ...dayLines(trip, selection),
    '',
    `Costs (sample data): ${Object.entries(costs)
      .map(([item, cost]) => `${item} ${dollars(cost)}`)
      .join(', ')}.`,
    `Total: $${total}`,
  ].join('\n');
}

/** The steps of the trip-planning skill, as rules. */
export function plannerMove({ request, steps, tool }: Scene): Move {
  const asked = readRequest(request);
  const { place, days = DEFAULT_DAYS, month = 'June', travellers = 1, budget } = asked;
  const assumed = [
    asked.days === undefined && `${DEFAULT_DAYS} days`,
    !asked.month && 'June',
    budget === undefined && 'no limit on the budget',
  ].filter((each) => each !== false);
  if (!place)
    return 'I could not find a destination in that. Try: Plan a 5-day trip to Hawaii in June with a budget of $3,000';
  if (days < 1 || days > MAX_DAYS || travellers < 1)
    return `I can plan trips of 1 to ${MAX_DAYS} days, for one traveller or more.`;

  const delegate = (card: RegExp, task: string, data: object): Call => ({
    name: tool(card),
    input: { message: `${task}: ${JSON.stringify(data)}` },
  });
  const [skill, searched, fitted, booked] = steps;
  if (!skill) return [{ name: 'load_skill', input: { name: 'trip-planning' } }];
  if (!searched)
    return [
      delegate(/flights and hotels/, 'Find flights and hotels', { place, month }),
      delegate(/weather/, 'Suggest activities', { place, month }),
    ];

  const found = merged<Weather & Choices>(searched);
  if (found.error) return `I cannot plan this trip. ${found.error}`;
  const { flights, hotels, activities, mealsPerDay } = found;
  if (!fitted)
    return [
      delegate(/fits its budget/, 'Choose what fits', {
        days,
        travellers,
        budget,
        mealsPerDay,
        flights,
        hotels,
        activities,
      }),
    ];

  const selection = merged<Selection>(fitted);
  if (selection.error) return `I cannot plan this trip. ${selection.error}`;
  const { flight, hotel, nights, costs, total } = selection;
  if (!selection.fits) {
    const parts = `flight ${dollars(costs.flight)}, hotel ${dollars(costs.hotel)}, meals ${dollars(costs.meals)}`;
    return `A budget of ${dollars(budget!)} is not enough for ${counted(days, 'day')} in ${found.place} in ${month}. The cheapest trip costs ${dollars(total)} (${parts}). Try fewer days, another month or a higher budget.`;
  }
  const booking = {
    place: found.place,
    month,
    flight: flight.name,
    hotel: hotel.name,
    nights,
    travellers,
    price: costs.flight + costs.hotel,
  };
  if (!booked) return [delegate(/flights and hotels/, 'Book', booking)];
  return writePlan({ days, month, travellers, budget, assumed }, found, selection, merged<Booking>(booked));
}
