import { connect } from '@ferrule/a2a-client';
import { run } from '@ferrule/core';
import { afterAll, expect, test } from 'vitest';
import { standIn, startTeam } from './index.ts';

const team = await startTeam(standIn());
afterAll(() => team.close());

const plan = (message, airport = 'SFO') =>
  team.planner.invoke(
    { message },
    { onQuestion: ({ kind }) => ({ action: 'accept', value: kind === 'input' ? { airport } : undefined }) },
  );

test.each([
  ['Plan a 3-day trip to Hawaii in June with a budget of $1,700', 'BOS', /^3 days in Hawaii in June/, 3, 1700],
  [
    'a week in tokyo in nov for two people, 6k dollars',
    'LAX',
    /^7 days in Tokyo in November, for 2 travellers/,
    7,
    6000,
  ],
  ['I may want 2 days in Maui in March for $2,500', 'SFO', /^2 days in Maui in March/, 2, 2500],
  ['Weekend in Lisbon, budget 1500', 'JFK', /^2 days in Lisbon in June.*\nAssumed: June/, 2, 1500],
])('%s', async (request, airport, heading, days, budget) => {
  const text = await plan(request, airport);
  expect(text).toMatch(heading);
  expect(text).toMatch(new RegExp(`Flight: ${airport} to[^]*Booked, confirmation`));
  expect(text.match(/^Day \d+:/gm)).toHaveLength(days);
  const total = Number(/Total: \$(\d+)$/.exec(text)[1]);
  const costs = /^Costs.*/m.exec(text)[0].replaceAll(',', '').match(/\d+/g);
  expect(costs.reduce((sum, cost) => sum + Number(cost), 0)).toBe(total);
  expect(total).toBeLessThanOrEqual(budget);
});

test.each([
  ['5 days in Hawaii for $200', /^A budget of \$200 is not enough.*The cheapest trip costs/],
  ['Plan a trip to Atlantis', /no place called "Atlantis". It has Hawaii/],
  ['Plan a 90-day trip to Paris', /1 to 30 days/],
  ['Plan a trip', /could not find a destination/],
])('%s is explained', async (request, explanation) => {
  expect(await plan(request)).toMatch(explanation);
});

test("a cancel at the planner's question ends the specialist's task", async () => {
  const controller = new AbortController();
  const onQuestion = () => new Promise(() => controller.abort('cancel'));
  await expect(
    run(team.planner, { message: 'Paris' }, { signal: controller.signal, onQuestion }),
  ).rejects.toMatchObject({ reason: 'cancel' });
  const travel = await connect(team.specialists[0].url);
  expect((await travel.listTasks()).tasks[0].status.state).toBe('TASK_STATE_CANCELED');
});
