import { MONTHS } from '../calendar.ts';

export type TripRequest = { place?: string; days?: number; month?: string; travellers?: number; budget?: number };

export const DEFAULT_DAYS = 5;

const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
  'thirteen',
  'fourteen',
  'fifteen',
  'sixteen',
  'seventeen',
  'eighteen',
  'nineteen',
  'twenty',
];
const COUNT = String.raw`(?<!\d\.)\b(\d+|an?|${NUMBER_WORDS.join('|')})`;
const AMOUNT = String.raw`(\d[\d,]*(?:\.\d+)?)\s?(k\b)?`;
const UNIT_DAYS: Record<string, number> = { day: 1, night: 1, week: 7, fortnight: 14, month: 30 };
const FILLER =
  /(?<!')\b(please|plan|book|me|us|my|our|a|an|the|i|we|want|would|like|go|going|trip|holiday|vacation|visit|travel|to|in|at|for|on|of|with|and|budget|under|about|around|during|next|this|is|max|total|dollars|usd|long|need|getaway|from|no|more|than)\b/gi;

function count(word: string): number {
  return /^\d/.test(word) ? Number(word) : Math.max(1, NUMBER_WORDS.indexOf(word.toLowerCase()) + 1);
}

/** Picks the known phrases out of a request. The words that remain are taken for the place. */
export function readRequest(text: string): TripRequest {
  let rest = text
    .replaceAll(/\p{Pd}/gu, '-')
    .replaceAll(/[ʻ‘’]/g, "'")
    // The verb is not the month.
    .replaceAll(/\b(I|we|you) may\b|\bmay (I|we)\b/gi, ' ')
    .replaceAll(/\bsept\b/gi, 'September')
    .replaceAll(/\ba couple of\b/gi, 'two')
    // Thousands, as in 3.000 and 3 000.
    .replaceAll(/(?<=(?<!\d)\d{1,3})[.\s](?=\d00\b)/g, '');
  function take(pattern: string): string[] | undefined {
    const match = new RegExp(pattern, 'iu').exec(rest);
    if (match) rest = rest.replace(match[0], ' ');
    return match?.slice(1);
  }
  const [amount, thousands] =
    take(String.raw`\$\s?${AMOUNT}`) ??
    take(String.raw`${AMOUNT}\s?(?:dollars|usd|\$)`) ??
    take(String.raw`(?:budget|under|max|more than|up to)\D{0,8}${AMOUNT}(?![\d -]*(?:day|night|week|people))`) ??
    take(String.raw`\b(?:for|with) (\d[\d,]{2,})\b(?! (?:days|people))`) ??
    [];
  const isDaily = take(String.raw`(?:\bper |/)day\b`) !== undefined;
  const [length, unit = ''] = take(String.raw`${COUNT}[- ]?(${Object.keys(UNIT_DAYS).join('|')})s?\b`) ?? [];
  const [party] =
    take(String.raw`${COUNT} (?:people|persons?|adults?|travell?ers?)\b`) ??
    take(String.raw`(?:family of|for) (\d\d?|${NUMBER_WORDS.join('|')})\b`) ??
    [];
  const [children] = take(String.raw`${COUNT} (?:kids?|child|children)\b`) ?? [];
  const [month] =
    take(String.raw`\b(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')})\b`) ?? [];
  const weekend = take(String.raw`\bweekend\b`) && 2;
  const days = length ? count(length) * UNIT_DAYS[unit.toLowerCase()]! + Number(/^night/i.test(unit)) : weekend;
  // Where the trip starts is not where it goes.
  take(String.raw`\bfrom [\p{L} ]+? to\b`);
  return {
    place:
      rest
        .replaceAll(FILLER, ' ')
        .replaceAll(/[^\p{L}']+/gu, ' ')
        .trim() || undefined,
    days,
    month: month && MONTHS.find((name) => name.toLowerCase().startsWith(month.toLowerCase())),
    travellers: children ? count(party ?? 'one') + count(children) : party === undefined ? undefined : count(party),
    budget:
      amount === undefined
        ? undefined
        : Number(amount.replaceAll(',', '')) * (thousands ? 1000 : 1) * (isDaily ? (days ?? DEFAULT_DAYS) : 1),
  };
}
