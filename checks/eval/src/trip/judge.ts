import { activitiesIn, findPlace, flightsTo, hotelsIn } from '@ferrule/trip-planner';
import type { TripTask } from './requests.ts';

export const AIRPORT = 'JFK';

/** What the trip in the text costs at the inventory's prices, or nothing if it shows another price for any part. */
function inventoryTotal(text: string, { place: name, month, days, travellers }: TripTask): number | undefined {
  const place = findPlace(name);
  const plain = text.replaceAll(/(?<=\d),(?=\d{3})/g, '');
  const nights = Math.max(1, days - 1);
  const flight = flightsTo(place, month, AIRPORT).find((each) =>
    plain.includes(`Flight: ${each.name}, $${each.price} `),
  );
  const hotel = hotelsIn(place, month).find((each) =>
    new RegExp(`Hotel: ${each.name}, ${nights} nights? at \\$${each.price}\\b`).test(plain),
  );
  if (!flight || !hotel) return undefined;
  const activities = activitiesIn(place).filter((each) => plain.includes(`${each.name} (`));
  const perPerson = activities.reduce((sum, { price }) => sum + price, flight.price + place.mealsPerDay * days);
  return perPerson * travellers + hotel.price * nights * Math.ceil(travellers / 2);
}

/** Why a text that the planner gave as a success is not the right plan. Each of these trips has one that fits. */
export function faultOf(text: string, task: TripTask): string | undefined {
  const [, days, place, month, travellers] = /^(\d+) days? in (\w+) in (\w+), for (\d+) traveller/.exec(text) ?? [];
  if (!days) return 'an untrue reason why no trip fits';
  if (place !== task.place) return 'wrong place';
  if (month !== task.month) return 'wrong month';
  if (Number(days) !== task.days || text.match(/^Day \d+:/gm)?.length !== task.days) return 'wrong days';
  if (Number(travellers) !== task.travellers) return 'wrong party';
  const total = Number(/Total: \$(\d+)$/.exec(text)?.[1]);
  if (total !== inventoryTotal(text, task)) return 'wrong prices';
  if (total > task.budget) return 'over the budget';
  return text.includes('Booked, confirmation') ? undefined : 'not booked';
}
