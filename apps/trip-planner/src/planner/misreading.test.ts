import { expect, test } from 'vitest';
import { misreading } from './misreading.ts';

const read = { destination: 'Lisbon', month: 'March', days: 10, budget: 2800 };

test.each([
  'I have $2,800 and ten days off in March. Send me to Lisbon!',
  'Lisbon, 2.8k dollars, I may go in Mar',
  'Lisbon for $2.8k',
  'Lisbon for $2.800',
  'Lisbon for two, $1,400 per person',
])('%j may be read so', (text) => {
  expect(misreading(text, read)).toBeUndefined();
});

test.each([
  ['Paris in March', '`destination`'],
  ['Lisbon in May', '`month`'],
  ['A weekend in Lisbon', '`days`'],
  ['Ten nights in Lisbon', '`days`'],
  ['Three weeks in Lisbon', '`days`'],
  ['We want to see Lisbon', '`travellers`'],
  ['Lisbon for $280', '`budget`'],
  ['Lisbon for €2,800', 'not in dollars'],
])('%j may not', (text, problem) => {
  expect(misreading(text, read)).toContain(problem);
});

test('a party that the request does not mention is refused', () => {
  expect(misreading('Lisbon for 3 weeks', { ...read, budget: undefined, days: 21, travellers: 3 })).toContain(
    '`travellers`',
  );
  expect(misreading('10 days in Lisbon for three', { ...read, budget: undefined, travellers: 3 })).toBeUndefined();
});

test('a budget must have been said, now or earlier', () => {
  expect(misreading('Make it 10 days instead', read)).toContain('states no budget');
  expect(misreading('Make it 10 days instead', read, 'Lisbon for $2,800')).toBeUndefined();
});
