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
const MOST_SORTED = 5000;
/** Sorts after any text. */
const LAST_CHARACTER = '\u{10ffff}';

/** Which filter leaves so few tasks that sorting them beats walking the ids until the page is full. */
function narrowFilter(sql: Statements, { state, ownerPrefix }: OverviewQuery): 'owner' | 'turn' | undefined {
  const areFew = (rows: string, ...values: string[]): boolean =>
    !sql.row(`SELECT 1 FROM ${rows} LIMIT 1 OFFSET ${MOST_SORTED}`, ...values);
  const ofOwner = 'tasks WHERE owner >= ? AND owner < ?';
  if (ownerPrefix !== undefined && areFew(ofOwner, ownerPrefix, ownerPrefix + LAST_CHARACTER)) return 'owner';
  return state !== undefined && codeOf(state) < COMPLETED && areFew('sleepers') ? 'turn' : undefined;
}

function stateFilter(state: TaskState | undefined): string {
  if (state === undefined) return '';
  const code = codeOf(state);
  return code > COMPLETED ? `AND state > ${COMPLETED} AND state = ${code}` : `AND state = ${code}`;
}

/** The end of a SELECT from `tasks`, and its values. */
export function overviewSql(sql: Statements, query: OverviewQuery): [string, ...(string | number)[]] {
  const { state, ownerPrefix, beforeMs, beforeId, limit } = query;
  const narrow = narrowFilter(sql, query);
  // A plus sign keeps SQLite from using a column's index.
  const id = narrow ? '+id' : 'id';
  const owner = narrow === 'owner' ? 'owner' : '+owner';
  const ofOwner = ownerPrefix === undefined ? '' : `AND ${owner} >= ?3 AND ${owner} < ?4`;
  const inState = `${narrow === 'turn' ? `AND ${WITH_TURN}` : ''} ${stateFilter(state)}`;
  return [
    `WHERE ${id} < ?1 AND status_ms < ?2 ${ofOwner} ${inState} ORDER BY ${id} DESC LIMIT ?5`,
    beforeId ?? LAST_CHARACTER,
    beforeMs ?? Number.MAX_SAFE_INTEGER,
    ownerPrefix ?? '',
    (ownerPrefix ?? '') + LAST_CHARACTER,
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
