import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BodyBudget } from './body-budget.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function reserve(budget, bytes) {
  const body = { outcome: 'waits' };
  budget.reserve(bytes).then(
    (reservation) => Object.assign(body, reservation, { outcome: 'reads' }),
    ({ reason }) => (body.outcome = reason),
  );
  return body;
}

async function outcomesAfter(ms, bodies) {
  await vi.advanceTimersByTimeAsync(ms);
  return bodies.map(({ outcome }) => outcome);
}

test('bodies get room in order, and one as large as the budget still gets it', async () => {
  const budget = new BodyBudget(10, { isBacklogged: false });
  const bodies = [6, 50, 1].map((bytes) => reserve(budget, bytes));
  expect(await outcomesAfter(0, bodies)).toEqual(['reads', 'waits', 'waits']);
  bodies[0].release();
  bodies[0].release();
  expect(await outcomesAfter(0, bodies)).toEqual(['reads', 'reads', 'waits']);
  bodies[1].arrived(9);
  expect(await outcomesAfter(0, bodies)).toEqual(['reads', 'reads', 'reads']);
});

test('a body whose turn takes long gives up its room, and one that never arrives gets the others refused', async () => {
  const budget = new BodyBudget(10, { isBacklogged: false });
  const bodies = [10, 10, 10].map((bytes) => reserve(budget, bytes));
  await outcomesAfter(0, bodies);
  bodies[0].arrived(10);
  expect(await outcomesAfter(12_000, bodies)).toEqual(['reads', 'reads', 'waits']);
  expect(await outcomesAfter(2000, bodies)).toEqual(['reads', 'reads', 'RESOURCE_EXHAUSTED']);
});

test('a body that has arrived keeps its room while the store is behind', async () => {
  const store = { isBacklogged: true };
  const budget = new BodyBudget(10, store);
  const first = reserve(budget, 10);
  await outcomesAfter(0, []);
  first.arrived(10);
  await outcomesAfter(20_000, []);
  const second = reserve(budget, 10);
  expect(await outcomesAfter(1000, [second])).toEqual(['waits']);
  store.isBacklogged = false;
  expect(await outcomesAfter(5000, [second])).toEqual(['reads']);
});
