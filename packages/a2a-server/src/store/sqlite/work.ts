// What a task has left to do. Its turn is a row of `turns` or, while it sleeps, of `sleepers`.
import type { TaskWrite, TurnEnd } from '../contract.ts';
import type { Statements } from './statements.ts';

interface WorkRow {
  ordinal: number;
  /** How many inputs were queued before the write. */
  queued: number;
  /** 1 if a turn that the write starts is handed out in the same commit. */
  attempt: number;
}

const START_TURN = 'REPLACE INTO turns VALUES (?, ?, 0, ?, NULL)';
const DELETE_SLEEPER = 'DELETE FROM sleepers WHERE task = ?';

function startNext(sql: Statements, ordinal: number): void {
  const take = `DELETE FROM queued_inputs WHERE place = (SELECT min(place) FROM queued_inputs WHERE task = ?) RETURNING input`;
  for (const { input } of sql.rows<{ input: string }>(take, ordinal)) sql.run(START_TURN, ordinal, 0, input);
  sql.run('UPDATE tasks SET queued = queued - 1 WHERE ordinal = ?', ordinal);
}

function endTurn(sql: Statements, { ordinal, queued }: WorkRow, { wakeAtMs, next }: TurnEnd): void {
  if (next) return startNext(sql, ordinal);
  if (queued > 0) {
    sql.run('DELETE FROM queued_inputs WHERE task = ?', ordinal);
    sql.run('UPDATE tasks SET queued = 0 WHERE ordinal = ?', ordinal);
  }
  if (wakeAtMs !== undefined)
    sql.run('INSERT INTO sleepers SELECT task, ?, input FROM turns WHERE task = ?', wakeAtMs, ordinal);
  if (sql.run('DELETE FROM turns WHERE task = ?', ordinal).changes) return;
  if (wakeAtMs === undefined) sql.run(DELETE_SLEEPER, ordinal);
  else sql.run('UPDATE sleepers SET wake_ms = ? WHERE task = ?', wakeAtMs, ordinal);
}

export function writeWork(sql: Statements, row: WorkRow, { create, turn, cancel, enqueue }: TaskWrite): void {
  const { ordinal } = row;
  if (cancel !== undefined) sql.run('REPLACE INTO cancels VALUES (?, 0, ?)', ordinal, cancel);
  if (enqueue !== undefined) {
    sql.run('INSERT INTO queued_inputs VALUES (NULL, ?, ?)', ordinal, enqueue);
    sql.run('UPDATE tasks SET queued = queued + 1 WHERE ordinal = ?', ordinal);
  }
  if (turn?.type === 'start') {
    if (!create) sql.run(DELETE_SLEEPER, ordinal);
    sql.run(START_TURN, ordinal, row.attempt, turn.input);
  } else if (turn?.type === 'end') endTurn(sql, row, turn);
  else if (turn) sql.run('UPDATE turns SET releases = releases + 1 WHERE task = ?', ordinal);
}

export function wakeDue(sql: Statements, nowMs: number, limit: number): string[] {
  const find = `SELECT ordinal, id, state FROM sleepers CROSS JOIN tasks ON ordinal = task
    WHERE wake_ms <= ? ORDER BY wake_ms LIMIT ?`;
  const due = sql.rows<{ ordinal: number; id: string; state: number }>(find, nowMs, limit);
  for (const { ordinal, state } of due) {
    sql.run('INSERT INTO turns SELECT task, 0, 0, input, ? FROM sleepers WHERE task = ?', state, ordinal);
    sql.run(DELETE_SLEEPER, ordinal);
  }
  return due.map(({ id }) => id);
}
