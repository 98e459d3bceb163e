import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkValue } from '../index.ts';

test.each([
  [{ type: 'integer', minimum: 0, exclusiveMinimum: true }, 0, 'the value must be > 0'],
  [{ properties: [], required: 'q' }, {}, 'q is required'],
  [{ properties: { a: { required: true, enum: null } } }, {}, 'a is required'],
  [{ type: 'OBJECT', properties: { a: { type: 'int', format: null } } }, { a: 'x' }, 'a must be integer'],
  [{ properties: [{ name: 'a', type: 'str', required: true }] }, {}, 'a is required'],
  [{ properties: { a: null }, additionalProperties: 'false' }, { b: 1 }, 'b is not a known field'],
  [{ enum: { 0: 'a', 2: 'b' } }, 'c', 'the value must be one of ["a","b"]'],
  [{ items: 'string', minItems: '1' }, [1], '0 must be string'],
  [{ allOf: { type: 'string' } }, 1, 'the value must be string'],
  [{ required: ['a'] }, {}, 'a is required'],
  [{ required: ['toString'] }, {}, 'toString is required'],
  [
    { properties: { a: { properties: { b: { enum: ['x', 'y'] } } } } },
    { a: { b: 'z' } },
    'a.b must be one of ["x","y"]',
  ],
  [{ additionalProperties: false }, { extra: 1 }, 'extra is not a known field'],
  [{ type: 'string', format: 'date' }, 'June', 'the value must match format "date"'],
  [{ type: 'string', pattern: '^a\\-b$' }, 'ab', 'the value must match pattern "^a\\-b$"'],
  [{ $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'string' }] }, [1], '0 must be string'],
  [{ items: [{ type: 'string' }] }, [1], '0 must be string'],
  [{ prefixItems: [{ type: 'string' }] }, [1], '0 must be string'],
  [{ $async: true, type: 'string' }, 1, 'the value must be string'],
])('%j refuses %j', async (schema, value, problem) => {
  expect(await checkValue(schema, value)).toEqual({ ok: false, problem });
});

test('`nullable` with no type beside it still allows null', async () => {
  const schema = { items: { enum: ['a'], nullable: true } };
  expect([(await checkValue(schema, ['a', null])).ok, (await checkValue(schema, ['b'])).ok]).toEqual([true, false]);
});

test('two schemas may share an $id', async () => {
  expect((await checkValue({ $id: 'urn:test:x', type: 'string' }, 'a')).ok).toBe(true);
  expect((await checkValue({ $id: 'urn:test:x', type: 'number' }, 'a')).ok).toBe(false);
});

test('deep nesting is refused, not overflowed', async () => {
  const deep = JSON.parse('['.repeat(5000) + ']'.repeat(5000));
  expect((await checkValue({ items: { $ref: '#' } }, deep)).problem).toContain('nested deeper than 128');
});

test('a broken schema is named as such', async () => {
  await expect(checkValue({ $ref: '#/$defs/none' }, 1)).rejects.toMatchObject({ code: 'invalid-schema' });
});

test('a pattern that backtracks without end is checked in linear time', async () => {
  const schema = { type: 'string', pattern: '^(\\w+\\s?)*$' };
  const sentence = 'Please book me the earliest flight to Oslo tomorrow morning';
  expect([(await checkValue(schema, sentence)).ok, (await checkValue(schema, `${sentence}!`)).ok]).toEqual([
    true,
    false,
  ]);
  expect((await checkValue({ patternProperties: { [schema.pattern]: false } }, { [`${sentence}!`]: 1 })).ok).toBe(true);
});

test('one that needs a backtracking engine is stopped', async () => {
  const schema = { type: 'string', pattern: '^(?!x)(\\w+\\s?)*$' };
  expect((await checkValue(schema, 'fine words')).ok).toBe(true);
  expect((await checkValue(schema, `${'word '.repeat(60)}!`)).problem).toContain('takes too long');
});

test('patterns mean what they do in JavaScript', async () => {
  const atoms = fc.constantFrom(
    'a',
    '.',
    '\\s',
    '\\S',
    '\\w',
    '\\d',
    '\\b',
    '[\\s.]',
    '[^\\s]',
    '[a-c]',
    '\\.',
    '\\u00e9',
    '\\p{L}',
    '(a|b)',
    '(?<n>a)',
  );
  const pattern = fc
    .array(fc.tuple(atoms, fc.constantFrom('', '', '+', '?')), { minLength: 1, maxLength: 3 })
    .map((parts) => `^${parts.flat().join('')}$`);
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom('a', 'b', '.', '1', ' ', '\n', '\r', '\u00a0', 'é', '😀'), maxLength: 3 }),
    {
      minLength: 20,
      maxLength: 20,
    },
  );
  const isValid = (source) => {
    try {
      return Boolean(new RegExp(source, 'u'));
    } catch {
      return false;
    }
  };
  await fc.assert(
    fc.asyncProperty(pattern.filter(isValid), texts, async (source, samples) => {
      const schema = { pattern: source };
      for (const text of samples) expect((await checkValue(schema, text)).ok).toBe(new RegExp(source, 'u').test(text));
    }),
    { seed: 24, numRuns: 150 },
  );
});

test.each([
  { properties: { items: { items: { required: ['a', 'b'] } } } },
  z.object({ items: z.array(z.object({ a: z.string(), b: z.string() })) }),
])('a huge value is refused at its first problem', async (schema) => {
  expect(await checkValue(schema, { items: Array.from({ length: 700_000 }, () => ({})) })).toEqual({
    ok: false,
    problem: 'items.0.a is required',
  });
});

test('a long list is checked for duplicates, whatever the order of its keys', async () => {
  const items = Array.from({ length: 100_000 }, (_, a) => ({ a, b: 0 }));
  expect((await checkValue({ uniqueItems: true }, items)).ok).toBe(true);
  expect((await checkValue({ uniqueItems: true }, [...items, { b: 0, a: 5 }])).problem).toBe(
    'the value must NOT have duplicate items',
  );
});
