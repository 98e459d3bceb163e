import { MONTHS } from '../calendar.ts';
import { AIRPORTS, nearness, type Place, type Position } from './sample-data.ts';

/** Prices are whole dollars: a return fare for one person, a room for a night, an activity for one person. */
export type Flight = { name: string; price: number };
export type Hotel = { name: string; price: number };
export type Activity = { name: string; price: number; setting: 'outdoor' | 'indoor' };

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

export function flightsTo(place: Place, month: string, from: string): Flight[] {
  const fare = 160 + 0.08 * distanceKm(AIRPORTS[from]!, place.position);
  return [
    { name: `${from} to ${place.airport}, one stop`, price: inSeason(fare, place, month) },
    { name: `${from} to ${place.airport}, nonstop`, price: inSeason(fare * 1.3, place, month) },
  ];
}

export function hotelsIn(place: Place, month: string): Hotel[] {
  return place.hotels.map(([name, nightly]) => ({ name, price: inSeason(nightly, place, month) }));
}

export function activitiesIn(place: Place): Activity[] {
  return place.activities.map(([name, price, setting]) => ({ name, price, setting }));
}
