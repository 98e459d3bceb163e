import { TASK_STATES } from '@ferrule/a2a-protocol/wire';
import type {
  Census,
  JournalEntry,
  OverviewQuery,
  StoredPosting,
  ListedTask,
  PushTarget,
  StoredTask,
  TaskProgress,
  TaskQuery,
  TaskRecord,
} from '../contract.ts';
import { totalSql } from './counts.ts';
import { SEQ_BITS } from './file.ts';
import { getPosting, listPostings, readMail } from './mail.ts';
import { overviewSql, takeCensus } from './overview.ts';
import { Statements } from './statements.ts';
import { PAGE_SIZE, type Lane, type Storage } from '../storage.ts';

type TaskRow = Omit<TaskRecord, 'state'> & { state: number };
type Log = { log: string | null };
type StoredRow = TaskRow & Log;
type PeekRow = TaskRow & {
  queued: number;
  saved: string | null;
  sleptIn: number | null;
  wakeAtMs: number | null;
  hasCancel: number;
};

/** A task's whole log as one value, as each statement and each row costs a call into SQLite. */
const logSql = (
  lines: string,
): string => `(SELECT group_concat(nullif(lines, ''), char(10)) FROM (SELECT ${lines} AS lines
  FROM events WHERE key > ordinal << ${SEQ_BITS} AND key < (ordinal + 1) << ${SEQ_BITS} ORDER BY key)) AS log`;

const COLUMNS = 'id, owner, context_id AS contextId, ordinal, tasks.state, status_ms AS statusTimeMs, seq, fence';
const STORED = `${COLUMNS}, ${logSql('lines')}`;
const LOG = `SELECT key & ${2 ** SEQ_BITS - 1} AS seq, lines FROM events
  WHERE key > (?1 << ${SEQ_BITS}) + CAST(?2 AS INTEGER) AND key < (?1 + 1) << ${SEQ_BITS}`;
const LOAD = `SELECT ${STORED}, (SELECT state FROM states WHERE task = ordinal) AS saved FROM tasks WHERE id = ?`;
const PEEK = `SELECT ${COLUMNS}, queued, (SELECT state FROM states WHERE task = ordinal) AS saved,
  (SELECT slept_in FROM turns WHERE task = ordinal AND attempt > 0) AS sleptIn,
  (SELECT wake_ms FROM sleepers WHERE task = ordinal) AS wakeAtMs,
  EXISTS (SELECT 1 FROM cancels WHERE task = ordinal) AS hasCancel FROM tasks WHERE id = ?`;
const JOURNAL = `SELECT key & ${2 ** SEQ_BITS - 1} AS number, text, is_snapshot AS isSnapshot FROM tasks JOIN journal
  ON key > (ordinal << ${SEQ_BITS}) + CAST(?2 AS INTEGER) AND key < (ordinal + 1) << ${SEQ_BITS} WHERE id = ?1 ORDER BY key`;
const START = { statusTimeMs: Number.MAX_SAFE_INTEGER, ordinal: 0 };

/** Takes the owner, the earliest time, the context, the place to go on from, and the limit. */
function listingSql({ contextId, state, sinceMs, outlines }: TaskQuery): { page: string; total: string } {
  const states = state ? [TASK_STATES.indexOf(state)] : [...TASK_STATES.keys()];
  const since = sinceMs === undefined ? '' : 'AND status_ms >= ?2';
  const tasks = (index: string): string => `FROM tasks INDEXED BY ${index} WHERE owner = ?1 ${since}`;
  const inContext = `${tasks('tasks_by_context')} AND context_id = ?3 ${state ? `AND state = ${states[0]}` : ''}`;
  // One index serves every other filter: a page across states is a merge of one range for each.
  const ranges =
    contextId === undefined ? states.map((code) => `${tasks('tasks_by_status')} AND state = ${code}`) : [inContext];
  const places = ranges.map(
    (range) =>
      `SELECT status_ms AS statusTimeMs, ordinal, id ${range} AND status_ms <= ?4 AND (status_ms < ?4 OR ordinal < ?5)`,
  );
  return {
    page: `SELECT *, ${logSql(outlines ? 'coalesce(outline, lines)' : 'lines')}
      FROM (${places.join(' UNION ALL ')} ORDER BY 1 DESC, 2 DESC LIMIT ?6)`,
    total: `SELECT ${contextId === undefined ? totalSql(states) : `(SELECT count(*) ${inContext})`} AS total`,
  };
}

const eventsOf = ({ log }: Log): string[] => log?.split('\n') ?? [];

function recordOf({ id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }: TaskRow): TaskRecord {
  return {
    id,
    owner,
    contextId,
    ordinal,
    state: TASK_STATES[state] ?? 'TASK_STATE_UNSPECIFIED',
    statusTimeMs,
    seq,
    fence,
  };
}

function storedOf(row: StoredRow): StoredTask {
  return Object.assign(recordOf(row), { events: eventsOf(row) });
}

/** The queries of the SQLite store. None of them scans a table of finished tasks. */
export class SqliteReads {
  protected readonly sql: Statements = new Statements();

  protected savedState(ordinal: number): string | undefined {
    return this.sql.row<{ state: string }>('SELECT state FROM states WHERE task = ?', ordinal)?.state;
  }

  get(taskId: string): TaskRecord | undefined {
    const row = this.sql.row<TaskRow>(`SELECT ${COLUMNS} FROM tasks WHERE id = ?`, taskId);
    return row && recordOf(row);
  }

  load(taskId: string): ReturnType<Storage['load']> {
    const row = this.sql.row<StoredRow & { saved: string | null }>(LOAD, taskId);
    return row && Object.assign(storedOf(row), { savedState: row.saved ?? undefined });
  }

  peek(taskId: string): TaskProgress | undefined {
    const row = this.sql.row<PeekRow>(PEEK, taskId);
    if (!row) return undefined;
    const sleptIn = row.sleptIn === null ? undefined : TASK_STATES[row.sleptIn];
    return {
      ...recordOf(row),
      savedState: row.saved ?? undefined,
      sleptIn,
      queued: row.queued,
      wakeAtMs: row.wakeAtMs ?? undefined,
      hasCancel: row.hasCancel === 1,
    };
  }

  readJournal(taskId: string, afterNumber: number): JournalEntry[] {
    const rows = this.sql.rows<{ number: number; text: string; isSnapshot: number }>(JOURNAL, taskId, afterNumber);
    return rows.map(({ number, text, isSnapshot }) => ({ number, text, isSnapshot: isSnapshot === 1 }));
  }

  readBlobs(keys: string[]): (string | undefined)[] {
    return keys.map((key) => this.sql.row<{ text: string }>('SELECT text FROM blobs WHERE key = ?', key)?.text);
  }

  readMail(taskId: string, count: number): string[] {
    return readMail(this.sql, taskId, count);
  }

  getPosting(id: string): StoredPosting | undefined {
    return getPosting(this.sql, id);
  }

  listPostings(topic: string, afterPlace: number, limit: number): StoredPosting[] {
    return listPostings(this.sql, topic, afterPlace, limit);
  }

  listAll(query: OverviewQuery): TaskRecord[] {
    const [ending, ...values] = overviewSql(this.sql, query);
    return this.sql.rows<TaskRow>(`SELECT ${COLUMNS} FROM tasks ${ending}`, ...values).map(recordOf);
  }

  takeCensus(): Census {
    return takeCensus(this.sql);
  }

  nextWakeMs(): number | undefined {
    return this.sql.row<{ atMs: number | null }>('SELECT min(wake_ms) AS atMs FROM sleepers')?.atMs ?? undefined;
  }

  events(taskId: string, afterSeq: number): string[] {
    const task = this.get(taskId);
    const page: string[] = [];
    for (let size = 0; task && size < PAGE_SIZE;) {
      const next = afterSeq + page.length;
      const row = this.sql.row<{ seq: number; lines: string }>(`${LOG} LIMIT 1`, task.ordinal, next);
      if (!row) break;
      for (const event of row.lines.split('\n').slice(next - row.seq)) page.push(event);
      size += row.lines.length;
    }
    return page;
  }

  list(query: TaskQuery): ReturnType<Storage['list']> {
    const { owner, sinceMs = 0, contextId = '', after = START, limit } = query;
    const values = [owner, sinceMs, contextId, after.statusTimeMs, after.ordinal, limit];
    const { page, total } = listingSql(query);
    return {
      tasks: this.sql.rows<Omit<ListedTask, 'events'> & Log>(page, ...values).map((row) => ({
        id: row.id,
        ordinal: row.ordinal,
        statusTimeMs: row.statusTimeMs,
        events: eventsOf(row),
      })),
      total: this.sql.row<{ total: number }>(total, ...values)?.total ?? 0,
    };
  }

  earlier({ owner, contextId, ordinal }: TaskRecord, limit: number): StoredTask[] {
    const sql = `SELECT ${STORED} FROM tasks WHERE owner = ? AND context_id = ? AND ordinal < ? ORDER BY ordinal DESC LIMIT ?`;
    return this.sql.rows<StoredRow>(sql, owner, contextId, ordinal, limit).reverse().map(storedOf);
  }

  findMessage(owner: string, messageId: string): string | undefined {
    const sql = 'SELECT t.id FROM messages m JOIN tasks t ON t.ordinal = m.task WHERE m.owner = ? AND m.id = ?';
    return this.sql.row<{ id: string }>(sql, owner, messageId)?.id;
  }

  pushTargets(taskId: string): PushTarget[] {
    const sql = `SELECT p.id, config, p.seq, failures, due_ms AS dueMs
      FROM tasks t JOIN pushes p ON p.task = t.ordinal WHERE t.id = ?`;
    return this.sql
      .rows<PushTarget>(sql, taskId)
      .map((row) => ({ ...row }))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  pendingLanes(): Lane[] {
    const tasks =
      'SELECT id AS taskId FROM tasks WHERE ordinal IN (SELECT task FROM turns UNION SELECT task FROM cancels)';
    const pushes = `SELECT t.id AS taskId, p.id AS targetId
      FROM pushes p INDEXED BY pushes_pending CROSS JOIN tasks t ON t.ordinal = p.task WHERE pending`;
    return [...this.sql.rows<Lane>(tasks), ...this.sql.rows<Lane>(pushes)];
  }
}
