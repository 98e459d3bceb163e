import { expect, test } from 'vitest';
import { readRequest } from './request.ts';

test.each([
  ['From Paris to Tokyo in May, 3 days', { place: 'Tokyo', month: 'May', days: 3 }],
  ['5–day trip to Hawaii for 1500', { place: 'Hawaii', days: 5, budget: 1500 }],
  ['Hawaiʻi in Sept with a budget of 3 000 USD', { place: "Hawai'i", month: 'September', budget: 3000 }],
  ['a fortnight in Tokyo with $3.000', { place: 'Tokyo', days: 14, budget: 3000 }],
  ['twenty days in Lisbon, no more than 5000', { place: 'Lisbon', days: 20, budget: 5000 }],
  ['2 adults and 2 kids, Maui, 5 nights, $9k', { place: 'Maui', days: 6, travellers: 4, budget: 9000 }],
  ['a couple of days in Paris, $400 per day', { place: 'Paris', days: 2, budget: 800 }],
  ['Paris, under 10 days', { place: 'Paris', days: 10 }],
  ['Paris for 100 people', { place: 'Paris', travellers: 100 }],
  ['Paris for $1,999.50', { place: 'Paris', budget: 1999.5 }],
])('%s', (text, request) => {
  expect(readRequest(text)).toEqual(request);
});
