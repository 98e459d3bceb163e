import { z } from 'zod';
import { MONTHS } from '../calendar.ts';

export const ANY_MONTH = 'not stated';

/** A request as the model read it. */
export type TripRequest = {
  destination: string;
  days?: number;
  month: string;
  travellers?: number;
  budget?: number;
  wishes?: string;
};

/** A request with its gaps filled. `assumed` says in words what filled them. */
export type Trip = TripRequest & { days: number; travellers: number; assumed: string[] };

// `days` has no upper bound, since a model would meet one by shortening the trip unasked.
export const tripRequest: z.ZodType<TripRequest> = z.object({
  destination: z.string().min(1).describe('The city or island to visit, as the traveller wrote it.'),
  month: z.enum([...MONTHS, ANY_MONTH]),
  days: z
    .int()
    .min(1)
    .optional()
    .describe('The length of the trip in days. A weekend is 2 days, a week is 7 days, and 4 nights are 5 days.'),
  travellers: z.int().min(1).optional().describe('How many people go. 1 unless others are mentioned.'),
  budget: z.number().optional().describe('The most to spend, in dollars.'),
  wishes: z.string().optional().describe('What the traveller likes, if they say.'),
});

export const DEFAULT_DAYS = 5;
const DEFAULT_MONTH = 'June';

export function withDefaults(request: TripRequest): Trip {
  const { days = DEFAULT_DAYS, travellers = 1 } = request;
  const assumed: string[] = [];
  if (request.days === undefined) assumed.push(`${DEFAULT_DAYS} days`);
  if (request.month === ANY_MONTH) assumed.push(DEFAULT_MONTH);
  if (request.budget === undefined) assumed.push('no limit on the budget');
  return { ...request, days, travellers, month: request.month === ANY_MONTH ? DEFAULT_MONTH : request.month, assumed };
}
