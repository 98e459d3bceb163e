import { MONTHS } from '../calendar.ts';

export type TripRequest = { place?: string; days?: number; month?: string; travellers?: number; budget?: number };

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
];
const COUNT = String.raw`\b(\d+|an?|${NUMBER_WORDS.join('|')})`;
const AMOUNT = String.raw`(\d[\d,]*(?:\.\d+)?)\s?(k\b)?`;
const FILLER =
  /\b(please|plan|book|me|us|my|our|a|an|the|i|we|want|would|like|go|going|trip|holiday|vacation|visit|travel|to|in|at|for|on|of|with|and|budget|under|about|around|during|next|this|is|max|total|dollars|usd|long)\b/gi;

function count(word: string): number {
  return /^\d/.test(word) ? Number(word) : Math.max(1, NUMBER_WORDS.indexOf(word.toLowerCase()) + 1);
}

/** Picks the known phrases out of a request. The words that remain are taken for the place. */
export function readRequest(text: string): TripRequest {
  // The verb is not the month.
  let rest = text.replaceAll(/\b(I|we|you) may\b|\bmay (I|we)\b/gi, ' ');
  function take(pattern: string): string[] | undefined {
    const match = new RegExp(pattern, 'i').exec(rest);
    if (match) rest = rest.replace(match[0], ' ');
    return match?.slice(1);
  }
  const [amount, thousands] =
    take(String.raw`\$\s?${AMOUNT}`) ??
    take(String.raw`${AMOUNT}\s?(?:dollars|usd|\$)`) ??
    take(String.raw`(?:budget|under)\D{0,8}${AMOUNT}`) ??
    [];
  const [length, unit = ''] = take(String.raw`${COUNT}[- ]?(day|night|week)s?\b`) ?? [];
  const [party] =
    take(String.raw`${COUNT} (?:people|persons?|adults?|travell?ers?)\b`) ??
    take(String.raw`(?:family of|for) (\d\d?|${NUMBER_WORDS.join('|')})\b`) ??
    [];
  const [month] =
    take(String.raw`\b(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')})\b`) ?? [];
  const weekend = take(String.raw`\bweekend\b`) && 2;
  const days = length && { day: count(length), night: count(length) + 1, week: count(length) * 7 }[unit.toLowerCase()];
  return {
    place:
      rest
        .replaceAll(FILLER, ' ')
        .replaceAll(/[^\p{L}']+/gu, ' ')
        .trim() || undefined,
    days: days === '' ? undefined : (days ?? weekend),
    month: month && MONTHS.find((name) => name.toLowerCase().startsWith(month.toLowerCase())),
    travellers: party === undefined ? undefined : count(party),
    budget: amount === undefined ? undefined : Number(amount.replaceAll(',', '')) * (thousands ? 1000 : 1),
  };
}
