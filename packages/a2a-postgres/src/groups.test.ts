import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextGroup } from './groups.ts';

const MIB = 1024 * 1024;
const TEXT = 'x'.repeat(12 * MIB);
const pending = (taskId, size, order = 0) => ({
  order,
  size,
  write: { taskId, events: [], blobs: [{ text: TEXT.slice(0, size) }] },
});

test('small writes pass a line of large ones, which go one at a time', () => {
  const { group, rest } = nextGroup([pending('a', 12 * MIB), pending('b', 12 * MIB), pending('b', 1), pending('c', 1)]);
  expect([group, rest].map((writes) => writes.map(({ write }) => write.taskId))).toEqual([
    ['a', 'c'],
    ['b', 'b'],
  ]);
});

test("every write gets into one group of bounded size, in its task's order", () => {
  const writes = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(1, MIB, 3 * MIB, 12 * MIB)));
  const property = fc.property(writes, (given) => {
    const all = given.map(([taskId, size], order) => pending(taskId, size, order));
    const written = [];
    for (let waiting = all; waiting.length > 0;) {
      const { group, rest } = nextGroup(waiting);
      expect(group.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(waiting[0].size + 4 * MIB);
      written.push(...group);
      waiting = rest;
    }
    const ordersOf = (list, id) => list.filter(({ write }) => write.taskId === id).map(({ order }) => order);
    for (const id of 'abc') expect(ordersOf(written, id)).toEqual(ordersOf(all, id));
  });
  void fc.assert(property, { seed: 3 });
});
