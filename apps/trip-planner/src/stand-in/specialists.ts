import type { Json } from '@ferrule/core';
import type { Activity } from '../servers/catalog.ts';
import type { Weather } from '../servers/weather.ts';
import { dataIn, merged, type Move, type Scene } from './scene.ts';

const RAINY_MONTH_DAYS = 10;

export function travelMove({ request, steps: [results], tool }: Scene): Move {
  if (results) return JSON.stringify(merged(results));
  const patterns = request.startsWith('Book') ? [/book$/] : [/search_flights/, /search_hotels/];
  return patterns.map((pattern) => ({ name: tool(pattern), input: dataIn<Json>(request) }));
}

export function activitiesMove({ request, steps: [results], tool }: Scene): Move {
  const { place, month } = dataIn<{ place: string; month: string }>(request);
  if (!results)
    return [
      { name: tool(/climate/), input: { place, month } },
      { name: tool(/search_activities/), input: { place } },
    ];
  const found = merged<Weather & { activities: Activity[] }>(results);
  const isOutdoor = ({ setting }: Activity): number => Number(setting === 'outdoor');
  if (!found.error && found.rainyDays >= RAINY_MONTH_DAYS) found.activities.sort((a, b) => isOutdoor(a) - isOutdoor(b));
  return JSON.stringify(found);
}

export function budgetMove({ request, steps: [results], tool }: Scene): Move {
  return results ? JSON.stringify(merged(results)) : [{ name: tool(/fit_budget/), input: dataIn<Json>(request) }];
}
