// A task's mail and its postings.
import { isTerminal } from '@ferrule/a2a-protocol';
import type { StoredPosting, TaskWrite } from '../contract.ts';
import type { Statements } from './statements.ts';

type PostingRow = Omit<StoredPosting, 'isOpen' | 'reply'> & { isOpen: number; reply: string | null };

const POSTINGS = `SELECT p.id, topic, text, posted_ms AS postedMs, t.id AS taskId, place, is_open AS isOpen, reply
  FROM postings p CROSS JOIN tasks t ON t.ordinal = p.task`;
const MAIL_COUNT = 'SELECT coalesce(max(number), 0) FROM mail WHERE task = ?1';

function postingOf(row: PostingRow): StoredPosting {
  return { ...row, isOpen: row.isOpen === 1, reply: row.reply ?? undefined };
}

export function getPosting(sql: Statements, id: string): StoredPosting | undefined {
  const row = sql.row<PostingRow>(`${POSTINGS} WHERE p.id = ?`, id);
  return row && postingOf(row);
}

export function listPostings(sql: Statements, topic: string, afterPlace: number, limit: number): StoredPosting[] {
  return sql
    .rows<PostingRow>(
      `${POSTINGS} WHERE is_open AND topic = ? AND place > ? ORDER BY place LIMIT ?`,
      topic,
      afterPlace,
      limit,
    )
    .map(postingOf);
}

export function readMail(sql: Statements, taskId: string, count: number): string[] {
  const query = 'SELECT text FROM tasks CROSS JOIN mail ON task = ordinal WHERE id = ? AND number > ? ORDER BY number';
  return sql.rows<{ text: string }>(query, taskId, count).map(({ text }) => text);
}

export function mailAllows(sql: Statements, ordinal: number, { closes, ifMailCount }: TaskWrite): boolean {
  if (ifMailCount !== undefined && sql.row('SELECT 1 FROM mail WHERE task = ? AND number > ?', ordinal, ifMailCount))
    return false;
  return (
    closes === undefined || !!sql.row('SELECT 1 FROM postings WHERE id = ? AND task = ? AND is_open', closes, ordinal)
  );
}

/** `hasPostings` spares the many tasks that have none a statement at their end. */
export function writeMail(sql: Statements, ordinal: number, hasPostings: boolean, write: TaskWrite): void {
  const { mail, closes, post = [], withdraw = [], status } = write;
  if (mail !== undefined) sql.run(`INSERT INTO mail VALUES (?1, (${MAIL_COUNT}) + 1, ?2)`, ordinal, mail);
  if (closes !== undefined) sql.run('UPDATE postings SET is_open = 0, reply = ? WHERE id = ?', mail ?? null, closes);
  for (const id of withdraw) sql.run('UPDATE postings SET is_open = 0 WHERE id = ? AND task = ?', id, ordinal);
  if (hasPostings && status && isTerminal(status.state))
    sql.run('UPDATE postings SET is_open = 0 WHERE task = ?', ordinal);
  for (const { id, topic, text, postedMs } of post)
    sql.run('REPLACE INTO postings VALUES (NULL, ?, ?, ?, ?, 1, NULL, ?)', id, ordinal, topic, postedMs, text);
  if (post.length > 0 && !hasPostings) sql.run('UPDATE tasks SET has_postings = 1 WHERE ordinal = ?', ordinal);
}

export function deleteMail(sql: Statements, ordinal: number): void {
  sql.run('DELETE FROM mail WHERE task = ?', ordinal);
  sql.run('DELETE FROM postings WHERE task = ?', ordinal);
}
