import { defineTool } from '@ferrule/core';
import { expect, test } from 'vitest';
import { served } from '../fixtures/agents.ts';
import { valueOfCallersText } from './callers-text.ts';

const MANY = `[${'0,'.repeat(1_000_000)}0]`;
const holding = (field) => ({ type: 'object', properties: { field } });

test.each([
  [MANY, { type: 'array' }],
  [MANY.slice(1, -1), { type: 'array' }],
  [`{"field":${MANY}}`, holding({ type: 'array' })],
  [MANY, {}],
  [MANY, { type: 'array', items: { type: 'string' } }],
  [`{"a":${MANY}}`, { type: 'object', properties: { a: {}, b: {} } }],
])('text of too many values is refused before it is parsed: %#', (text, schema) => {
  expect(() => valueOfCallersText(text, schema)).toThrow('limit of 1000000 values');
});

test('the same text is taken where it stays text', () => {
  const schema = holding({ type: 'string' });
  expect(valueOfCallersText(MANY, undefined) === MANY).toBe(true);
  expect(valueOfCallersText(MANY, schema).field === MANY).toBe(true);
  expect(valueOfCallersText(JSON.stringify({ field: `"${MANY}` }), schema).field === `"${MANY}`).toBe(true);
});

test.each([
  ['application/x-www-form-urlencoded', 'a=1&'.repeat(100_001)],
  ['multipart/form-data; boundary=b', '--b\r\n'.repeat(100_001)],
])('a form of too many fields gets 413 as %s', async (type, body) => {
  const { url } = await served(defineTool({ name: 'take', description: '', run: () => 'taken' }));
  const response = await fetch(`${url}/tools/take`, { method: 'POST', headers: { 'content-type': type }, body });
  expect([response.status, (await response.json()).error]).toEqual([413, expect.stringContaining('100000 fields')]);
});
