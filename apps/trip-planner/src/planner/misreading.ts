// Checks of the model's reading against what the request plainly says. They refuse a call, and never supply a value.
import { MONTHS } from '../calendar.ts';
import { placesIn } from '../servers/sample-data.ts';
import type { TripRequest } from './trip.ts';

const DOLLARS = /\$\s?(\d[\d,]*(?:\.\d\d?(?!\d))?)(k\b)?(?![. ]?\d)|(?<![\d.,]|\d )(\d[\d,]*)(k)? ?(?:dollars|usd)/gi;
/** With these the budget is a product or a sum, which is the model's to work out. */
const NEEDS_SUMS = /\b(per|each|apiece|plus|an? (day|night|head))\b|\/(day|night)/i;

export const OTHER_CURRENCY: RegExp = /[€£¥₹]|\b(eur|euros?|gbp|pounds|yen|jpy|chf|cad|aud)\b/i;

function dollarsIn(text: string): number[] {
  return [...text.matchAll(DOLLARS)].map(([, signed, signedThousands, named, namedThousands]) => {
    const amount = Number((signed ?? named!).replaceAll(',', ''));
    return signedThousands || namedThousands ? amount * 1000 : amount;
  });
}

function budgetProblem(text: string, budget: unknown): string | undefined {
  const amounts = dollarsIn(text);
  if (amounts.length === 0) {
    return OTHER_CURRENCY.test(text) ? 'The budget is not in dollars. Ask the traveller for it in dollars.' : undefined;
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

/** Why the call cannot be what the traveller asked for, if it cannot. */
export function misreading(text: string, read: Partial<Record<keyof TripRequest, unknown>>): string | undefined {
  const problems = [
    placeProblem(text, read.destination),
    monthProblem(text, read.month),
    budgetProblem(text, read.budget),
  ];
  return problems.filter(Boolean).join(' ') || undefined;
}
