import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasReference, keysIn, MIN_BLOB_SIZE, restore, withBlobs } from './blobs.ts';

const writeOf = (owner, ...events) => withBlobs({ taskId: 't', owner, fence: 0, events });
const LARGE = 'x'.repeat(MIN_BLOB_SIZE);
const REFERENCE = writeOf('ann', JSON.stringify(LARGE)).events[0];

test('any JSON text comes back exactly, and without its blobs is still JSON', async () => {
  const piece = fc.constantFrom('"', '\\', '/', '$&', '\n', 'é', '\ud800', LARGE, REFERENCE, JSON.parse(REFERENCE));
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  const property = fc.property(fc.array(fc.oneof(text, fc.dictionary(text, text, { maxKeys: 2 }))), (value) => {
    const whole = JSON.stringify(value);
    const { events, blobs = [] } = writeOf('ann', whole);
    expect(hasReference(whole)).toBe(false);
    expect(events[0]).not.toContain(LARGE);
    expect(JSON.parse(events[0])).toHaveLength(value.length);
    expect(keysIn(events)).toEqual(blobs.map(({ key }) => key));
    expect(restore(events[0], new Map(blobs.map(({ key, text }) => [key, text])))).toBe(whole);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test('one text has one key for each owner', () => {
  const text = JSON.stringify([LARGE, { nested: [LARGE] }, `y${LARGE.slice(1)}`]);
  const keysOf = (owner) => writeOf(owner, text).blobs.map(({ key }) => key);
  expect(new Set([...keysOf('ann'), ...keysOf('ann'), ...keysOf('bob')]).size).toBe(4);
});
