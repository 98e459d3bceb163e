import { connect, remoteAgent } from '@ferrule/a2a-client';
import { FerruleError, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { standIn, startTeam } from './index.ts';

const team = await startTeam(standIn());
afterAll(() => team.close());

const accept = ({ kind }, airport = 'SFO') => ({ action: 'accept', value: kind === 'input' ? { airport } : undefined });
const ask = (planner, message, onQuestion = accept) => run(planner, { message }, { onQuestion });

async function plan(message, airport) {
  const result = await ask(team.planner, message, (question) => accept(question, airport));
  expect(result.isError).toBeFalsy();
  return textOf(result.content);
}

async function plannerWith(replies) {
  const model = scriptedModel((request) => {
    const reply = replies.shift();
    return typeof reply === 'function' ? reply(request) : reply;
  });
  const own = await startTeam(model);
  onTestFinished(() => own.close());
  return { model, planner: own.planner };
}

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
  ['Trip to Tokyo from Paris, 3 days, $3,000', 'SEA', /^3 days in Tokyo/, 3, 3000],
  ['3 days in Cancun for two, $900 per person', 'ATL', /within \$1,800[^]*\d per person return/, 3, 1800],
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

test.each([
  ['Plan a trip', 'could not find a destination'],
  ['Paris for €2000', 'only in dollars'],
  ['Make it 5 days instead', 'cannot change an earlier plan'],
  ['Paris and Tokyo', 'only one destination'],
])('the stand-in says what it cannot read in %j', async (request, reason) => {
  const result = await ask(team.planner, request);
  expect(result.isError).toBe(true);
  expect(textOf(result.content)).toMatch(new RegExp(`^No plan was made.*${reason}`));
});

test('a declined booking leaves the plan, and a declined airport leaves none', async () => {
  const decline = (kind) => (question) => (question.kind === kind ? { action: 'decline' } : accept(question));
  expect(textOf((await ask(team.planner, 'Paris', decline('approval'))).content)).toMatch(
    /Not booked.*declined[^]*Total: /,
  );
  expect(await ask(team.planner, 'Paris', decline('input'))).toMatchObject({ isError: true });
});

test('a plan that the model writes itself is a failure, and is not streamed', async () => {
  const { planner } = await plannerWith(['Day 1: Fly in. Total: $12']);
  const events = [];
  const result = await run(planner, { message: 'Paris' }, { onEvent: ({ type }) => events.push(type) });
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/^No plan was made/) }] });
  expect(events).not.toContain('text-delta');
});

test('a misreading and an invented id go back to the model', async () => {
  const trip = { destination: 'Paris', month: 'March', days: 2 };
  const { model, planner } = await plannerWith([
    { name: 'plan_trip', input: trip },
    { name: 'plan_trip', input: { ...trip, budget: 5000 } },
    '{"choice1":"moon-walk","choice2":"the-louvre"}',
    '{"choice1":"pastry-class","choice2":"the-louvre"}',
    (request) => JSON.stringify({ trip: request.outputSchema.properties.trip.enum[0] }),
  ]);
  const result = await ask(planner, 'Two days in Paris in March for $5,000');
  expect(JSON.stringify(model.requests[1].messages.at(-1))).toContain('`budget` is missing');
  expect(textOf(result.content)).toMatch(
    /^2 days in Paris in March, for 1 traveller, within \$5,000[^]*Booked[^]*Day 1: Fly in. Pastry class/,
  );
});

test('the inventory books at no price but its own', async () => {
  const book = { flight: 'sfo-to-hnl-nonstop', hotel: 'trade-winds-hotel', nights: 4, travellers: 1, price: 10 };
  const travel = await remoteAgent(team.specialists[0].url);
  const result = await run(travel, { place: 'Hawaii', month: 'June', book }, { onQuestion: accept });
  expect(textOf(result.content)).toContain('cost $1728, not $10');
});

test("the cause reaches the traveller when a specialist's model fails", async () => {
  const { planner } = await plannerWith([
    { name: 'plan_trip', input: { destination: 'Paris', month: 'March' } },
    () => Promise.reject(new FerruleError('quota', 'The credit is spent.')),
  ]);
  expect(textOf((await ask(planner, 'Paris')).content)).toMatch(/^No plan was made.*The credit is spent/);
});
