// The operator's queries, across owners. They add no index to the path of a task that simply completes.
import type { TaskState } from '@ferrule/a2a-protocol';
import { TASK_STATES } from '@ferrule/a2a-protocol/wire';
import type { Census, OverviewQuery } from '../contract.ts';
import type { Statements } from './statements.ts';

const codeOf = (state: TaskState): number => TASK_STATES.indexOf(state);
const COMPLETED = codeOf('TASK_STATE_COMPLETED');
const WAITING = [codeOf('TASK_STATE_INPUT_REQUIRED'), codeOf('TASK_STATE_AUTH_REQUIRED')].join();
/** Every submitted or working task has a turn, which runs or sleeps. */
const WITH_TURN = 'ordinal IN (SELECT task FROM turns UNION ALL SELECT task FROM sleepers)';
/** Sorts after any text. */
const LAST_CHARACTER = '\u{10ffff}';

function stateFilter(state: TaskState | undefined): string {
  if (state === undefined) return '';
  const code = codeOf(state);
  if (code > COMPLETED) return `AND state > ${COMPLETED} AND state = ${code}`;
  return code < COMPLETED ? `AND ${WITH_TURN} AND state = ${code}` : `AND state = ${code}`;
}

/** The end of a SELECT from `tasks`, and its values. */
export function overviewSql({
  state,
  ownerPrefix,
  beforeMs,
  beforeId,
  limit,
}: OverviewQuery): [string, ...(string | number)[]] {
  const owner = ownerPrefix === undefined ? '' : 'AND owner >= ?3 AND owner < ?4';
  const values = [
    beforeId ?? LAST_CHARACTER,
    beforeMs ?? Number.MAX_SAFE_INTEGER,
    ownerPrefix ?? '',
    (ownerPrefix ?? '') + LAST_CHARACTER,
  ];
  // Without this, SQLite would walk all ids in order to spare itself a sort.
  const order = owner || (state !== undefined && codeOf(state) < COMPLETED) ? '+id' : 'id';
  return [
    `WHERE ${order} < ?1 AND status_ms < ?2 ${owner} ${stateFilter(state)} ORDER BY ${order} DESC LIMIT ?5`,
    ...values,
    limit,
  ];
}

export function takeCensus(sql: Statements): Census {
  const count = 'SELECT state, count(*) AS count, min(status_ms) AS oldestMs FROM tasks';
  const rows = sql.rows<{ state: number; count: number; oldestMs: number }>(
    `${count} WHERE ${WITH_TURN} AND state < ${COMPLETED} GROUP BY state
      UNION ALL ${count} WHERE state > ${COMPLETED} AND state IN (${WAITING}) GROUP BY state`,
  );
  const oldest = sql.row<{ ms: number | null }>('SELECT min(posted_ms) AS ms FROM postings WHERE is_open');
  return {
    open: rows.map((row) => ({ ...row, state: TASK_STATES[row.state] as TaskState })),
    oldestPostingMs: oldest?.ms ?? undefined,
  };
}
