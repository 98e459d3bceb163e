// Checks of the model's reading against what the request plainly says. They refuse a call, and never supply a value.
import { MONTHS } from '../calendar.ts';
import { count, COUNT } from '../number-words.ts';
import { placesIn } from '../servers/sample-data.ts';
import type { TripRequest } from './trip.ts';

const DOLLARS = /\$\s?(\d[\d,]*(?:\.\d\d?(?!\d))?)(k\b)?(?![. ]?\d)|(?<![\d.,]|\d )(\d[\d,]*)(k)? ?(?:dollars|usd)/gi;
/** With these the budget is a product or a sum, which is the model's to work out. */
const NEEDS_SUMS = /\b(per|each|apiece|plus|an? (day|night|head))\b|\/(day|night)/i;

const MAYBE_AMOUNT = /\d[\d,. ]{1,}\d|\dk\b|\$|\b(hundred|thousand|grand|budget|dollars|bucks|max|under)\b/i;
const PLAINLY_SEVERAL = /\b(we|our|of us|and (I|me|my)(?=,| are| \w+,)|family of|couple(?! of))\b/i;
const MAYBE_SEVERAL =
  /\b(we|us|our|my|with|and (I|me)|people|persons?|adults?|travell?ers?|kids?|child(ren)?|family|friends?|couple|party|group|pax|guests?|honeymoon|same|for (\d\d?|two|three|four|five|six)\b(?![- ](day|night|week)))\b/i;

export const OTHER_CURRENCY: RegExp = /[€£¥₹]|\b(eur|euros?|gbp|pounds|yen|jpy|chf|cad|aud)\b/i;

function dollarsIn(text: string): number[] {
  return [...text.matchAll(DOLLARS)].map(([, signed, signedThousands, named, namedThousands]) => {
    const amount = Number((signed ?? named!).replaceAll(',', ''));
    return signedThousands || namedThousands ? amount * 1000 : amount;
  });
}

function budgetProblem(text: string, budget: unknown, earlier: string): string | undefined {
  const amounts = dollarsIn(text);
  if (amounts.length === 0) {
    if (OTHER_CURRENCY.test(text)) return 'The budget is not in dollars. Ask the traveller for it in dollars.';
    const isInvented = budget != null && !MAYBE_AMOUNT.test(`${earlier} ${text}`);
    return isInvented ? 'The request states no budget: leave `budget` out.' : undefined;
  }
  if (budget == null) return 'The request states a budget, and `budget` is missing.';
  return amounts.includes(Number(budget)) || NEEDS_SUMS.test(text)
    ? undefined
    : '`budget` is not the amount in the request.';
}

function monthProblem(text: string, month: unknown): string | undefined {
  // "May" can be a verb, so it counts only after a word such as "in".
  const isNamed = (name: string): boolean =>
    new RegExp(name === 'May' ? '\\b(in|this|next|of|during) may\\b' : `\\b${name}\\b`, 'i').test(text);
  const isInText =
    text.toLowerCase().includes(String(month).slice(0, 3).toLowerCase()) && MONTHS.includes(String(month));
  return MONTHS.some(isNamed) && !isInText ? '`month` is not the month in the request.' : undefined;
}

function placeProblem(text: string, destination: unknown): string | undefined {
  const named = placesIn(text);
  const read = placesIn(String(destination)).at(-1);
  return read && named.length > 0 && !named.includes(read)
    ? '`destination` is not the place in the request.'
    : undefined;
}

function daysProblem(text: string, days: unknown): string | undefined {
  const spans = [...text.matchAll(new RegExp(String.raw`${COUNT}[- ](day|night|week)s?\b`, 'gi'))];
  if (spans.length === 0) {
    return /\bweekend\b/i.test(text) && !(Number(days) <= 4) ? '`days` does not fit a weekend.' : undefined;
  }
  // "A day" is often no length, as in "$200 a day", and a change such as "two days longer" needs the earlier trip.
  if (spans.length > 1 || /\ban? (day|night)\b|\b(longer|shorter|more days|extra|half)\b/i.test(text)) return undefined;
  const [span, amount, unit] = spans[0]!;
  const length = count(amount!) * (/week/i.test(unit!) ? 7 : 1);
  // A trip has one more day than nights, and a week may be counted in either.
  const lengths = { day: [length], night: [length + 1], week: [length, length + 1] }[unit!.toLowerCase()]!;
  const fits = lengths.includes(Number(days));
  return fits ? undefined : `\`days\` does not fit "${span}".`;
}

function partyProblem(text: string, travellers: unknown, earlier: string): string | undefined {
  if (Number(travellers ?? 1) === 1)
    return PLAINLY_SEVERAL.test(text) ? 'More than one person goes: give `travellers`.' : undefined;
  return MAYBE_SEVERAL.test(`${earlier} ${text}`)
    ? undefined
    : 'The request names nobody else: leave `travellers` out.';
}

/** Why the call cannot be what the traveller asked for, if it cannot. `earlier` is what they said before. */
export function misreading(
  text: string,
  read: Partial<Record<keyof TripRequest, unknown>>,
  earlier = '',
): string | undefined {
  const problems = [
    placeProblem(text, read.destination),
    monthProblem(text, read.month),
    daysProblem(text, read.days),
    partyProblem(text, read.travellers, earlier),
    budgetProblem(text, read.budget, earlier),
  ];
  return problems.filter(Boolean).join(' ') || undefined;
}
