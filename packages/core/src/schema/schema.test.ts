import { expect, test } from 'vitest';
import { checkValue } from '../index.ts';

test.each([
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
