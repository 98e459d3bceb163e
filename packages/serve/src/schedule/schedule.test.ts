import { expect, test } from 'vitest';
import { checkSchedules } from './schedule.ts';

test.each([
  ['a skipped time runs at the jump', '30 2 * * *', '2027-03-27T12:00Z', ['03-28T01:00', '03-29T00:30']],
  ['a repeated time runs once', '30 2 * * *', '2027-10-30T12:00Z', ['10-31T00:30', '11-01T01:30']],
  [
    'an hourly one runs in both of the repeated hours',
    '0 * * * *',
    '2027-10-30T23:30Z',
    ['10-31T00:00', '10-31T01:00'],
  ],
])('under daylight saving, %s', async (_what, cron, from, expected) => {
  const schedules = [{ name: 'nightly', cron, timeZone: 'Europe/Oslo' }];
  const [{ tickAfter }] = await checkSchedules(schedules, [{ name: 'report', inputSchema: {} }]);
  const first = tickAfter(Date.parse(from));
  expect([first, tickAfter(first)].map((tick) => new Date(tick).toISOString().slice(5, 16))).toEqual(expected);
});
