import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkJsonText, checkJsonValue } from './json-limits.ts';

const countOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum, member) => sum + countOf(member), 1)
    : 1;

test('text and parsed values are both refused exactly past the limit', async () => {
  const awkward = fc.string({ unit: fc.constantFrom('"', '\\', ',', '[', '{', ']', 'é') });
  const values = fc.tuple(fc.jsonValue({ maxDepth: 4 }), awkward, fc.dictionary(awkward, fc.constantFrom([], {})));
  const property = fc.property(values, fc.nat(2), (value, indent) => {
    const text = Buffer.from(JSON.stringify(value, undefined, indent));
    for (const check of [(limits) => checkJsonText(limits, text), (limits) => checkJsonValue(limits, value)]) {
      check({ jsonValues: countOf(value), nesting: 100 });
      expect(() => check({ jsonValues: countOf(value) - 1, nesting: 100 })).toThrow('JSON values');
    }
  });
  await fc.assert(property, { seed: 9, numRuns: 300 });
});
