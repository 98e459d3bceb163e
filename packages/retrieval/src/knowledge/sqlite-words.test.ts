import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../fixtures/helpers.ts';
import { loadKnowledge } from '../index.ts';
import { sqliteIndex } from './sqlite-index.ts';

/** As on Node 22.13, any statement that needs FTS5 fails. */
function indexWithoutFullText(file) {
  const prepare = Reflect.get(DatabaseSync.prototype, 'prepare');
  const spy = vi.spyOn(DatabaseSync.prototype, 'prepare').mockImplementation(function (sql) {
    if (/\bwords\b/.test(sql)) throw new Error('no such module: fts5');
    return prepare.call(this, sql.replace('ENABLE_FTS5', 'NO_SUCH_OPTION'));
  });
  const index = sqliteIndex(file);
  spy.mockRestore();
  return index;
}

test.each([
  ['without', indexWithoutFullText, sqliteIndex],
  ['with', sqliteIndex, indexWithoutFullText],
])('a file made %s FTS5 is shared with the other kind of Node', async (_, ...kinds) => {
  const folder = folderWith({ 'a.md': 'apples', 'b.md': 'pears' });
  const both = [];
  for (const kind of kinds) both.push(await loadKnowledge({ paths: [folder], index: kind(join(folder, '.db')) }));
  onTestFinished(() => Promise.all(both.map((knowledge) => knowledge.close())));
  const found = (query) => Promise.all(both.map(async (each) => (await each.search(query)).map(({ text }) => text)));
  expect(both[1].lastUpdate.unchanged).toBe(2);
  expect(await found('apple')).toEqual([['apples'], ['apples']]);

  writeFileSync(join(folder, 'b.md'), 'plums');
  await both[0].update();
  rmSync(join(folder, 'a.md'));
  await both[1].update();
  expect(await found('apple pear')).toEqual([[], []]);
  expect(await found('plum')).toEqual([['plums'], ['plums']]);
});
