import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, textOf } from '@ferrule/core';
import { expect, onTestFinished, test, vi } from 'vitest';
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

test('tenants and end users of one caller have their own notes, and the plain caller keeps theirs', async () => {
  const put = vi.fn();
  const notes = createNotes({ store: { list: async () => [], put } });
  const [save] = await notes.tools();
  const caller = { id: 'planner' };
  for (const scope of [{}, { tenant: 'acme' }, { tenant: 'globex' }, { endUser: 'acme' }, { endUser: 'b' }])
    await run(save, { text: 'Likes trains' }, { caller, ...scope });
  const owners = put.mock.calls.map(([owner]) => owner);
  expect([owners[0], new Set(owners).size]).toEqual(['caller:planner', 5]);
});

test('a misspelt option is refused', () => {
  expect(() => createNotes({ dir: 'notes' })).toThrow('has no option "dir"');
});
