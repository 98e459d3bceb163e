const UNIT_MS: [names: RegExp, ms: number][] = [
  [/^(s|secs?|seconds?)$/i, 1000],
  [/^(m|[Mm]ins?|[Mm]inutes?|MINS?|MINUTES?)$/, 60_000],
  [/^(h|hrs?|hours?)$/i, 3_600_000],
  [/^(d|days?)$/i, 86_400_000],
  [/^(w|weeks?)$/i, 7 * 86_400_000],
];

export const DURATION_FORM = 'a number and a unit from seconds to weeks, such as "30 minutes" or "2d"';

/** Undefined for anything else. A bare number has no clear unit, and "M" may mean months. */
export function durationMs(text: string): number | undefined {
  const [, amount, unit = ''] = /^\s*(\d{1,6}(?:\.\d+)?)\s*([a-z]+)\s*$/i.exec(text) ?? [];
  const unitMs = UNIT_MS.find(([names]) => names.test(unit))?.[1];
  return unitMs === undefined ? undefined : Math.round(Number(amount) * unitMs);
}
