import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from './fixtures/board.ts';
import { replaceToken } from './members.ts';
import { perform } from './perform.ts';
import { openStore } from './store.ts';

test('a board of version 1 opens whole, and its work goes on', () => {
  const file = scratchFile();
  const old = new DatabaseSync(file);
  old.exec(readFileSync(new URL('fixtures/version-1.sql', import.meta.url), 'utf8'));
  const changes = old.prepare('SELECT * FROM changes ORDER BY id DESC').all();
  old.close();

  const store = openStore(file, () => Date.parse('2026-03-02T09:01:00Z'));
  onTestFinished(() => store.close());
  const scout = replaceToken(store, null, 'scout');
  expect(perform(store, scout, 'get_history', {}).changes.slice(1)).toEqual(changes);
  perform(store, scout, 'finish_item', { id: 2, result: 'Also found', key: 'k' });
  expect(perform(store, scout, 'list_items', {}).items).toMatchObject([
    { id: 1, outcome: 'Found', movedBy: 'scout' },
    { id: 3, status: 'cancelled', movedBy: 'admin' },
    { id: 2, outcome: 'Also found', comments: 1 },
  ]);
});
