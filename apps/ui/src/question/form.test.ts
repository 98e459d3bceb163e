import { expect, test } from 'vitest';
import { acceptFormOf } from './form.ts';

const form = acceptFormOf({
  id: 'q',
  kind: 'approval',
  message: 'Ship it?',
  editable: ['address'],
  call: { tool: 'ship', input: { address: { city: 'Oslo', zip: '0150' } } },
});

test('a field whose keys come back in another order is no edit', () => {
  expect(form.toAnswer({ address: { zip: '0150', city: 'Oslo' } })).toEqual({ action: 'accept' });
});

test('a field with another value is an edit', () => {
  const address = { city: 'Oslo', zip: '0151' };
  expect(form.toAnswer({ address })).toEqual({ action: 'accept', edits: { address } });
});
