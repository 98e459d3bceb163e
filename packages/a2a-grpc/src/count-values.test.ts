import { expect, test } from 'vitest';
import { encode, schemaOf } from './codec.ts';
import { hasMoreValuesThan } from './count-values.ts';

const isRefused = (limit, part) =>
  hasMoreValuesThan(limit, schemaOf('Send'), encode('Send', { message: { parts: [part] } }));

test.each([
  ['a list', Array(100).fill({})],
  ['an object', Object.fromEntries(Array.from({ length: 100 }, (_, key) => [key, null]))],
  ['lists in objects', Array(25).fill({ list: [1, 'a'] })],
])('the hundred values of %s are counted, with the message, its part and the data', (_, data) => {
  expect([isRefused(102, { data }), isRefused(103, { data })]).toEqual([true, false]);
});

test('a file is one value, even if its bytes look like a message', () => {
  const raw = encode('Send', { metadata: { list: Array(100).fill({}) } }).toString('base64');
  expect(isRefused(3, { raw })).toBe(false);
});
