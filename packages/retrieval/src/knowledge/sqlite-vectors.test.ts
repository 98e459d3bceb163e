import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sqliteIndex } from './sqlite-index.ts';

// Not a multiple of eight. The numbers differ in size and are not centred, as in a real model's vectors.
const DIMENSIONS = 60;
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const randomVector = () => new Float32Array(DIMENSIONS).map((_, i) => (random() - 0.3) * (1 + (i % 3)));
const fileOf = (source, vectors) => ({
  source,
  fingerprint: '',
  passages: vectors.map((vector, index) => ({ source, text: String(index), vector })),
});

const folder = mkdtempSync(join(tmpdir(), 'ferrule-vectors-'));
const path = join(folder, 'index.db');
const index = sqliteIndex(path);
const nearestSource = async (vector) => (await index.searchVector(vector, { limit: 1 }))[0].source;

beforeAll(() => index.put([fileOf('many', Array.from({ length: 21_000 }, randomVector))]));
afterAll(async () => {
  await index.close();
  rmSync(folder, { recursive: true });
});

test('a large index finds nearly all that a whole scan does, with the same scores, from its first search on', async () => {
  let found = 0;
  for (let count = 0; count < 20; count++) {
    const query = randomVector();
    const hits = await index.searchVector(query, { limit: 10 });
    const exact = (await index.searchVector(query, { limit: 101 })).slice(0, 10);
    found += exact.filter(({ text, score }) => hits.some((hit) => hit.text === text && hit.score === score)).length;
  }
  expect(found).toBeGreaterThanOrEqual(190);
});

test('it follows passages that are added, replaced under the same ids, and removed', async () => {
  const [first, second] = [randomVector(), randomVector()];
  await index.put([fileOf('last', [first])]);
  expect(await nearestSource(first)).toBe('last');
  await index.put([fileOf('last', [second])]);
  expect([await nearestSource(first), await nearestSource(second)]).toEqual(['many', 'last']);
  await index.remove(['last']);
  expect(await nearestSource(second)).toBe('many');
});

test("it follows another connection's changes, and is as it was after a write that fails", async () => {
  const [first, second] = [randomVector(), randomVector()];
  await index.put([fileOf('last', [first])]);
  expect(await nearestSource(first)).toBe('last');
  const other = sqliteIndex(path);
  await other.put([fileOf('last', [second])]);
  await other.close();
  for (let count = 0; count < 4; count++) expect(await nearestSource(second)).toBe('last');
  await expect(index.put([{ source: 'last', fingerprint: null, passages: [] }])).rejects.toThrow('NOT NULL');
  expect(await nearestSource(second)).toBe('last');
});
