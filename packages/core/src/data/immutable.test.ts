import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PagedList } from './immutable.ts';

const isMarked = (node) => Object.hasOwn(node, Symbol.for('ferrule.immutable'));

test('pages that were given out are marked, and no later change reaches them', async () => {
  const edits = fc.array(fc.record({ place: fc.nat(200), isSaved: fc.boolean() }), { maxLength: 40 });
  const property = fc.property(fc.nat(130), edits, (length, list) => {
    const expected = Array.from({ length }, (_, n) => ({ n }));
    const first = new PagedList();
    for (const [index, item] of expected.entries()) first.set(index, item);
    const given = [{ pages: first.pages(), items: [...expected] }];
    const paged = new PagedList(given[0].pages);
    for (const [edit, { place, isSaved }] of list.entries()) {
      const index = Math.min(place, paged.length);
      paged.set(index, (expected[index] = { edit }));
      if (isSaved) given.push({ pages: paged.pages(), items: [...expected] });
    }
    expect(paged.items()).toEqual(expected);
    for (const { pages, items } of given) {
      expect(pages.flat()).toEqual(items);
      expect([...pages, ...pages.flat()].every(isMarked)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
