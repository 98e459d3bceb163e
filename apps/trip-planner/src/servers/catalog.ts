import { MONTHS } from '../calendar.ts';
import type { Activity, Offer } from '../offers.ts';
import { AIRPORTS, nearness, type Place, type Position } from './sample-data.ts';

const EARTH_RADIUS_KM = 6371;

function distanceKm(from: Position, to: Position): number {
  const [lat1, lon1, lat2, lon2] = [...from, ...to].map((degrees) => (degrees * Math.PI) / 180) as [
    number,
    number,
    number,
    number,
  ];
  return (
    EARTH_RADIUS_KM *
    Math.acos(Math.sin(lat1) * Math.sin(lat2) + Math.cos(lat1) * Math.cos(lat2) * Math.cos(lon2 - lon1))
  );
}

function inSeason(price: number, place: Place, month: string): number {
  return Math.round(price * (0.85 + 0.3 * nearness(MONTHS.indexOf(month), place.peakMonth)));
}

function offerOf(name: string, price: number): Offer {
  const words = name
    .normalize('NFD')
    .replaceAll(/\p{M}|'/gu, '')
    .toLowerCase()
    .match(/\w+/g)!;
  return { id: words.join('-'), name, price };
}

export function flightsTo(place: Place, month: string, from: string): Offer[] {
  const fare = 160 + 0.08 * distanceKm(AIRPORTS[from]!, place.position);
  return [
    offerOf(`${from} to ${place.airport}, one stop`, inSeason(fare, place, month)),
    offerOf(`${from} to ${place.airport}, nonstop`, inSeason(fare * 1.3, place, month)),
  ];
}

export function hotelsIn(place: Place, month: string): Offer[] {
  return place.hotels.map(([name, nightly]) => offerOf(name, inSeason(nightly, place, month)));
}

export function activitiesIn(place: Place): Activity[] {
  return place.activities.map(([name, price, setting]) => ({ ...offerOf(name, price), setting }));
}
