import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, topicEmbedder } from '../fixtures/helpers.ts';
import { loadKnowledge } from '../index.ts';
import { sqliteIndex } from './sqlite-index.ts';

/** Release bcf52e9 made the stored index from these files, with `topicEmbedder`. It passed over the CSV. */
const FILES = {
  'returns.md': '# Returns\nA refund takes 14 days.',
  'pets.txt': 'A dog may come in.',
  'hours.html': '<h1>Hours</h1><p>Closed in rain.',
  'prices.csv': 'item,price\nkettle,5',
};

test('the released index opens whole, and only what is new is embedded', async () => {
  const [folder, embedder] = [folderWith(FILES), topicEmbedder()];
  const file = join(folder, '.index.sqlite');
  copyFileSync(join(import.meta.dirname, '../fixtures/released/1.sqlite'), file);
  const knowledge = await loadKnowledge({ paths: [folder], index: sqliteIndex(file), embedder });
  onTestFinished(() => knowledge.close());
  expect(knowledge.lastUpdate).toEqual({ added: 1, changed: 0, removed: 0, unchanged: 3, skipped: 0 });
  expect(embedder.documents).toEqual([expect.stringContaining('kettle')]);
  expect(await knowledge.search('days')).toMatchObject([{ source: 'docs/returns.md', heading: 'Returns' }]);
  expect(await knowledge.search('umbrella')).toMatchObject([{ source: 'docs/hours.html', text: 'Closed in rain.' }]);
});
