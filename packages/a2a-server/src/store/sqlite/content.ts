// What a task holds: its log, message ids, private state and blobs.
import type { JournalEntry, StoredBlob, TaskRecord, TaskWrite } from '../contract.ts';
import { SEQ_BITS, TASK_KEYS } from './file.ts';
import type { Statements } from './statements.ts';

const KEY = `(? << ${SEQ_BITS}) + CAST(? AS INTEGER)`;
const INSERT_EVENTS = `INSERT INTO events VALUES (${KEY}, ?, ?, ?)`;
const INSERT_JOURNAL = `INSERT INTO journal VALUES (${KEY}, ?, ?)`;
const DELETE_JOURNAL = `DELETE FROM journal WHERE ${TASK_KEYS}`;

function addBlobs(sql: Statements, ordinal: number, blobs: StoredBlob[] = []): void {
  for (const { key, text, isInJournal } of blobs) {
    if (!sql.row('SELECT 1 FROM blobs WHERE key = ?', key)) sql.run('INSERT INTO blobs VALUES (?, ?)', key, text);
    const use =
      'INSERT INTO blob_uses VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET in_journal = min(in_journal, excluded.in_journal)';
    sql.run(use, ordinal, key, Number(isInJournal));
  }
}

function deleteUnusedBlobs(sql: Statements, released: { key: string }[]): void {
  for (const { key } of released)
    sql.run('DELETE FROM blobs WHERE key = ?1 AND NOT EXISTS (SELECT 1 FROM blob_uses WHERE key = ?1)', key);
}

function writeJournal(sql: Statements, ordinal: number, entry: JournalEntry, blobs: StoredBlob[] | undefined): void {
  if (entry.number >= 2 ** SEQ_BITS) throw new RangeError(`A task is saved at most ${2 ** SEQ_BITS - 1} times.`);
  let released: { key: string }[] = [];
  if (entry.isSnapshot) {
    sql.run(DELETE_JOURNAL, ordinal);
    released = sql.rows('DELETE FROM blob_uses WHERE task = ? AND in_journal RETURNING key', ordinal);
  }
  sql.run(INSERT_JOURNAL, ordinal, entry.number, Number(entry.isSnapshot), entry.text);
  addBlobs(sql, ordinal, blobs);
  deleteUnusedBlobs(sql, released);
}

/** `task` is the row as the write has left it. */
export function writeContent(sql: Statements, { ordinal, seq, owner }: TaskRecord, write: TaskWrite): void {
  const { events, outline, messageId, state, journal, blobs } = write;
  if (events.length > 0)
    sql.run(INSERT_EVENTS, ordinal, seq, messageId ?? null, outline?.join('\n') ?? null, events.join('\n'));
  if (messageId !== undefined) sql.run('INSERT INTO messages VALUES (?, ?, ?)', owner, messageId, ordinal);
  if (state !== undefined) sql.run('REPLACE INTO states VALUES (?, ?)', ordinal, state);
  if (journal) writeJournal(sql, ordinal, journal, blobs);
  else addBlobs(sql, ordinal, blobs);
}

export function deleteContent(sql: Statements, ordinal: number, owner: string): void {
  sql.run(
    `DELETE FROM messages WHERE owner = ?2 AND id IN (SELECT message_id FROM events WHERE ${TASK_KEYS})`,
    ordinal,
    owner,
  );
  sql.run(`DELETE FROM events WHERE ${TASK_KEYS}`, ordinal);
  sql.run('DELETE FROM states WHERE task = ?', ordinal);
  sql.run(DELETE_JOURNAL, ordinal);
  deleteUnusedBlobs(sql, sql.rows('DELETE FROM blob_uses WHERE task = ? RETURNING key', ordinal));
}
