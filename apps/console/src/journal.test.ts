import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { Journal } from './journal.ts';

function open(prepare = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-console-'));
  prepare(join(folder, 'journal.db'));
  const journal = new Journal(join(folder, 'journal.db'));
  onTestFinished(() => {
    journal.close();
    rmSync(folder, { recursive: true });
  });
  return journal;
}

function addTask(journal, id, state, text = id) {
  journal.add(id, { type: 'sent', message: { messageId: id, role: 'ROLE_USER', parts: [{ text }] } });
  const task = { id, contextId: id[0], status: { state: `TASK_STATE_${state}` } };
  journal.add(id, { type: 'received', event: { task } });
}

const idsIn = ({ summaries }) => summaries.map(({ id }) => id);

test('a journal of version 1 opens whole', () => {
  let stored;
  const journal = open((file) => {
    const db = new DatabaseSync(file);
    db.exec(readFileSync(new URL('fixtures/journal-1.sql', import.meta.url), 'utf8'));
    stored = db.prepare('SELECT entry FROM entries ORDER BY seq').all();
    db.close();
  });
  const { summaries } = journal.summaries(10);
  expect(summaries).toMatchObject([
    { state: 'input required', question: 'Allow charge to run?' },
    { state: 'completed', title: '{"city":"Oslo"}' },
  ]);
  const entries = summaries.flatMap(({ id }) => journal.conversation(id, 0).entries).sort((a, b) => a.seq - b.seq);
  expect(entries).toEqual(stored.map(({ entry }) => JSON.parse(entry)));
  expect([journal.setting('token'), journal.underWay.size]).toEqual(['fixture', 1]);
});

test('only open tasks are held in memory, and lists and conversations come in parts', () => {
  const journal = open();
  addTask(journal, 'a1', 'INPUT_REQUIRED');
  addTask(journal, 'b1', 'COMPLETED', 'x'.repeat(5 * 2 ** 20));
  addTask(journal, 'b2', 'COMPLETED');
  expect([...journal.underWay.keys()]).toEqual(['a1']);
  expect(journal.summaries(1)).toMatchObject({ summaries: [{ id: 'b2' }, { id: 'a1' }], hasMore: true });
  expect(journal.conversation('b2', 0)).toMatchObject({ entries: [{ seq: 3 }], hasMore: true });
  expect(journal.conversation('b2', 3)).toMatchObject({
    entries: [{ seq: 4 }, { seq: 5 }, { seq: 6 }],
    hasMore: false,
  });
});

test('pruning deletes the oldest tasks that have ended, by count or by size', () => {
  const journal = open();
  addTask(journal, 'a', 'WORKING');
  for (const id of 'bcde') addTask(journal, id, 'COMPLETED', id === 'd' ? 'x'.repeat(5000) : id);
  journal.prune({ exchanges: 3, bytes: 1e6 });
  expect(idsIn(journal.summaries(10))).toEqual(['e', 'd', 'c', 'a']);
  journal.prune({ exchanges: 3, bytes: 5000 });
  expect(idsIn(journal.summaries(10))).toEqual(['e', 'a']);
  expect(journal.exchange('d')).toBeUndefined();
});
