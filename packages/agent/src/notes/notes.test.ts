import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, textOf } from '@ferrule/core';
import { expect, onTestFinished, test } from 'vitest';
import { createNotes } from '../index.ts';

test('notes outlast the source, belong to one caller, are limited and can be deleted', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'notes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const caller = { id: '../one' };
  const [save, remove] = await createNotes({ folder, limits: { notes: 1 } }).tools();
  const recall = async (scope) => textOf(await createNotes({ folder }).augment('', scope));
  for (const text of ['Likes aisle seats', 'Likes aisle seats'])
    expect((await run(save, { text }, { caller })).isError).toBeUndefined();
  expect((await run(save, { text: 'One more' }, { caller })).isError).toBe(true);
  expect([await recall({ caller: { id: 'two' } }), await recall({})]).toEqual(['', '']);
  const [, id] = /(\w+): "Likes aisle seats"/.exec(await recall({ caller }));
  await run(remove, { id }, { caller });
  expect(await recall({ caller })).toBe('');
});
