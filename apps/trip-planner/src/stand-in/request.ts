import { MONTHS } from '../calendar.ts';
import { count, COUNT, NUMBER_WORDS } from '../number-words.ts';
import { OTHER_CURRENCY } from '../planner/misreading.ts';
import { DEFAULT_DAYS } from '../planner/trip.ts';
import { placesIn } from '../servers/sample-data.ts';

type Reading = { place?: string; days?: number; month?: string; travellers?: number; budget?: number };

/** Removes the first match of a pattern from what is left of the request, and gives its groups. */
type Take = (pattern: string) => string[] | undefined;

const AMOUNT = String.raw`(\d[\d,]*(?:\.\d+)?)\s?(k\b)?`;
const UNIT_DAYS: Record<string, number> = { day: 1, night: 1, week: 7, fortnight: 14, month: 30 };
const FOLLOW_UP = /\b(instead|make (it|that)|change|rather|same|again|cheaper|longer|shorter|(what|how) about)\b/i;
const FILLER =
  /(?<!')\b(please|plan|book|me|us|my|our|a|an|the|i|we|want|would|like|go|going|trip|holiday|vacation|visit|travel|to|in|at|for|on|of|with|and|budget|under|about|around|during|next|this|is|max|total|dollars|usd|long|need|getaway|from|no|more|than)\b/gi;

function normalized(text: string): string {
  return (
    text
      .replaceAll(/\p{Pd}/gu, '-')
      .replaceAll(/[ʻ‘’]/g, "'")
      // The verb is not the month.
      .replaceAll(/\b(I|we|you) may\b|\bmay (I|we)\b/gi, ' ')
      .replaceAll(/\bsept\b/gi, 'September')
      .replaceAll(/\ba couple of\b/gi, 'two')
      // Thousands, as in 3.000 and 3 000.
      .replaceAll(/(?<=(?<!\d)\d{1,3})[.\s](?=\d00\b)/g, '')
  );
}

function takeAmount(take: Take): number | undefined {
  const [amount, thousands] =
    take(String.raw`\$\s?${AMOUNT}`) ??
    take(String.raw`${AMOUNT}\s?(?:dollars|usd|\$)`) ??
    take(String.raw`(?:budget|under|max|more than|up to)\D{0,8}${AMOUNT}(?![\d -]*(?:day|night|week|people))`) ??
    take(String.raw`\b(?:for|with) (\d[\d,]{2,})\b(?! (?:days|people))`) ??
    [];
  return amount === undefined ? undefined : Number(amount.replaceAll(',', '')) * (thousands ? 1000 : 1);
}

function takeDays(take: Take): number | undefined {
  const [length, unit = ''] = take(String.raw`${COUNT}[- ]?(${Object.keys(UNIT_DAYS).join('|')})s?\b`) ?? [];
  const isWeekend = take(String.raw`\bweekend\b`);
  if (!length) return isWeekend && 2;
  const lastMorning = /^night/i.test(unit) ? 1 : 0;
  return count(length) * UNIT_DAYS[unit.toLowerCase()]! + lastMorning;
}

function takeTravellers(take: Take): number | undefined {
  const [party] =
    take(String.raw`${COUNT} (?:people|persons?|adults?|travell?ers?)\b`) ??
    take(String.raw`(?:family of|for) (\d\d?|${NUMBER_WORDS.join('|')})\b`) ??
    [];
  const [children] = take(String.raw`${COUNT} (?:kids?|child|children)\b`) ?? [];
  if (children) return count(party ?? 'one') + count(children);
  return party === undefined ? undefined : count(party);
}

function takeMonth(take: Take): string | undefined {
  const names = MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`);
  const [month] = take(String.raw`\b(${names.join('|')})\b`) ?? [];
  return month && MONTHS.find((name) => name.toLowerCase().startsWith(month.toLowerCase()));
}

/** Picks the known phrases out of a request. The words that remain are taken for the place. */
export function readRequest(text: string): Reading {
  let rest = normalized(text);
  const take: Take = (pattern) => {
    const match = new RegExp(pattern, 'iu').exec(rest);
    if (match) rest = rest.replace(match[0], ' , ');
    return match?.slice(1);
  };
  let budget = takeAmount(take);
  const isDaily = take(String.raw`(?:\bper |/)day\b`);
  const isPerPerson = take(String.raw`\b(?:per (?:person|head)|each)\b`);
  const days = takeDays(take);
  const travellers = takeTravellers(take);
  const month = takeMonth(take);
  if (budget && isDaily) budget *= days ?? DEFAULT_DAYS;
  if (budget && isPerPerson) budget *= travellers ?? 1;
  // Where the trip starts is not where it goes.
  take(String.raw`\bfrom [\p{L}' ]+?(?= to\b|[^\p{L}' ]|$)`);
  const place = rest
    .replaceAll(FILLER, ' ')
    .replaceAll(/[^\p{L}']+/gu, ' ')
    .trim();
  return { place: place || undefined, days, month, travellers, budget };
}

/** What these rules cannot read in a request, in words for the traveller. */
export function unreadable(text: string): string | undefined {
  if (OTHER_CURRENCY.test(text)) return 'I can read a budget only in dollars.';
  const { place } = readRequest(text);
  const known = placesIn(place ?? '').map(({ name }) => name);
  if (known.length === 0 && FOLLOW_UP.test(text))
    return 'I cannot change an earlier plan, so give me the whole trip again.';
  if (!place) return 'I could not find a destination in that.';
  // Maui is part of Hawaii.
  const separate = known.filter((name) => name !== 'Hawaii' || !known.includes('Maui'));
  return separate.length > 1 ? `I can read only one destination, and found ${separate.join(' and ')}.` : undefined;
}
