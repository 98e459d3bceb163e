import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkValue, repairInput, toJsonSchema } from '../index.ts';

const fields = (shape) => toJsonSchema(z.object(shape));

test.each([
  [
    fields({ depth: z.int(), full: z.boolean(), label: z.string() }),
    { depth: '3', full: 'False', label: '7' },
    { depth: 3, full: false, label: '7' },
  ],
  [
    fields({ limit: z.number().default(5), tag: z.string().optional(), note: z.string().nullish() }),
    { limit: null, tag: null, note: null },
    { note: null },
  ],
  [fields({ zip: z.string(), level: z.literal([1, 2]) }), { zip: 90210, level: '2' }, { zip: '90210', level: 2 }],
  [
    fields({ ids: z.array(z.number()), at: z.object({ x: z.number() }).nullable() }),
    { ids: '["1", 2]', at: '{"x":"1.5"}' },
    { ids: [1, 2], at: { x: 1.5 } },
  ],
  [
    fields({ pair: z.tuple([z.string(), z.int()]), map: z.record(z.string(), z.int()) }),
    { pair: ['1', '1'], map: { a: '1' } },
    { pair: ['1', 1], map: { a: 1 } },
  ],
  [
    toJsonSchema(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('n'), v: z.number() }),
        z.object({ kind: z.literal('s'), v: z.string() }),
      ]),
    ),
    { kind: 'n', v: '1' },
    { kind: 'n', v: 1 },
  ],
  [{ properties: { n: { $ref: '#/$defs/n' } }, $defs: { n: { type: 'integer' } } }, { n: '4' }, { n: 4 }],
])('repairs case %#', (schema, given, repaired) => {
  expect(repairInput(given, schema)).toEqual(repaired);
});

test.each([
  [z.number(), '1790000000000000123'],
  [z.array(z.number()), '[1790000000000000123]'],
  [z.int(), '2.5'],
  [z.number(), '007'],
  [z.number(), '1,200'],
  [z.number(), ''],
  [z.boolean(), 'yes'],
  [z.string(), 1.1],
  [z.string(), null],
  [z.union([z.string(), z.number()]), '3'],
])('leaves what has no one clear reading, case %#', (schema, value) => {
  const input = { value };
  expect(repairInput(input, fields({ value: schema }))).toBe(input);
});

test('a schema that refers to itself ends', () => {
  expect(repairInput('1', { anyOf: [{ $ref: '#' }, { $ref: '#' }] })).toBe('1');
});

test('a value that fits is never changed', async () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type: fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', ['string', 'null']) }),
      fc.record({ anyOf: fc.array(tie('schema'), { minLength: 1, maxLength: 3 }) }),
      fc.record({ type: fc.constant('array'), items: tie('schema') }),
      fc.record({ type: fc.constant('object'), properties: fc.record({ a: tie('schema') }) }),
    ),
  }));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('1', 'true', '[]', 1, 1.5, true, null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.record({ a: tie('value') }),
    ),
  }));
  let fitting = 0;
  await fc.assert(
    fc.asyncProperty(schema, fc.array(value, { minLength: 20, maxLength: 20 }), async (shape, values) => {
      for (const each of values) {
        if (!(await checkValue(shape, each)).ok) continue;
        fitting++;
        expect(repairInput(each, shape)).toBe(each);
      }
    }),
    { seed: 21, numRuns: 150 },
  );
  expect(fitting).toBeGreaterThan(300);
});
