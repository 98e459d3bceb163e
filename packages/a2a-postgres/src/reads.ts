import type { JournalEntry, PushTarget, StoreConnection, StoredTask, TaskQuery, TaskRecord } from '@ferrule/a2a-server';
import type { Database } from './database.ts';
import { escape, keyOf, unescape } from './keys.ts';

/** The columns of a TaskRecord, from the table `t`. As float8, numbers arrive as numbers. */
export const RECORD = `t.id, t.owner, t.context_id AS "contextId", t.ordinal::float8, t.state, t.status_time_ms::float8 AS "statusTimeMs", t.seq, t.fence`;
const logOf = (lines: string): string =>
  `(SELECT string_agg(nullif(${lines}, ''), E'\\n' ORDER BY e.seq) FROM $schema.log e WHERE e.task = t.ordinal) AS lines`;
const LOG = logOf('e.lines');
const OUTLINE = logOf('coalesce(e.outline, e.lines)');
const WRITES_PER_PAGE = 64;
/** A page ends with the write that takes it past this. */
const PAGE_BYTES = 256 * 1024;

type LogRow = TaskRecord & { lines: string | null };
type Reads = Pick<
  StoreConnection,
  'get' | 'load' | 'peek' | 'readJournal' | 'readBlobs' | 'events' | 'list' | 'earlier' | 'findMessage' | 'pushTargets'
>;

export function toRecord({ id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }: TaskRecord): TaskRecord {
  return {
    id: unescape(id),
    owner: unescape(owner),
    contextId: unescape(contextId),
    ordinal,
    state,
    statusTimeMs,
    seq,
    fence,
  };
}

function toStored(row: LogRow): StoredTask {
  return { ...toRecord(row), events: row.lines?.split('\n') ?? [] };
}

async function list(
  database: Database,
  { owner, contextId, state, sinceMs, after, limit, outlines }: TaskQuery,
): Promise<{ tasks: StoredTask[]; total: number }> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const filters = [
    contextId === undefined
      ? `t.owner_key = ${bind(keyOf(owner))}`
      : `t.context_key = ${bind(keyOf(owner, contextId))}`,
    ...(state === undefined ? [] : [`t.state = ${bind(state)}`]),
    ...(sinceMs === undefined ? [] : [`t.status_time_ms >= ${bind(sinceMs)}`]),
  ].join(' AND ');
  const counting = database.rows<{ total: number }>(
    `SELECT count(*)::float8 AS total FROM $schema.tasks t WHERE ${filters}`,
    [...values],
  );
  const place = after
    ? `AND (t.status_time_ms, t.ordinal) < (${bind(after.statusTimeMs)}, ${bind(after.ordinal)})`
    : '';
  const page = `SELECT ${RECORD}, ${outlines ? OUTLINE : LOG} FROM $schema.tasks t WHERE ${filters} ${place} ORDER BY t.status_time_ms DESC, t.ordinal DESC LIMIT ${bind(limit)}`;
  const [[counted], rows] = await Promise.all([counting, database.rows<LogRow>(page, values)]);
  return { tasks: rows.map(toStored), total: counted!.total };
}

export function createReads(database: Database): Reads {
  return {
    async get(taskId) {
      const [row] = await database.rows<TaskRecord>(`SELECT ${RECORD} FROM $schema.tasks t WHERE t.id = $1`, [
        escape(taskId),
      ]);
      return row && toRecord(row);
    },
    async load(taskId) {
      const sql = `SELECT ${RECORD}, ${LOG}, t.saved_state AS saved FROM $schema.tasks t WHERE t.id = $1`;
      const [row] = await database.rows<LogRow & { saved: string | null }>(sql, [escape(taskId)]);
      return row && { ...toStored(row), savedState: row.saved ?? undefined };
    },
    async peek(taskId) {
      const sql = `SELECT ${RECORD}, t.saved_state AS saved, CASE WHEN t.turn_attempt > 0 THEN t.slept_in END AS "sleptIn",
        coalesce(cardinality(t.queued_inputs), 0) AS queued, t.wake_ms::float8 AS "wakeAtMs",
        t.cancel_input IS NOT NULL AS "hasCancel" FROM $schema.tasks t WHERE t.id = $1`;
      type Row = TaskRecord & {
        saved: string | null;
        sleptIn: TaskRecord['state'] | null;
        queued: number;
        wakeAtMs: number | null;
        hasCancel: boolean;
      };
      const [row] = await database.rows<Row>(sql, [escape(taskId)]);
      return (
        row && {
          ...toRecord(row),
          savedState: row.saved ?? undefined,
          sleptIn: row.sleptIn ?? undefined,
          queued: row.queued,
          wakeAtMs: row.wakeAtMs ?? undefined,
          hasCancel: row.hasCancel,
        }
      );
    },
    readJournal(taskId, afterNumber) {
      const sql = `SELECT number, content AS text, is_snapshot AS "isSnapshot" FROM $schema.journal
        WHERE task_id = $1 AND number > $2 ORDER BY number`;
      return database.rows<JournalEntry>(sql, [escape(taskId), afterNumber]);
    },
    async readBlobs(keys) {
      const sql = 'SELECT key, content FROM $schema.blobs WHERE key = ANY($1)';
      const rows = await database.rows<{ key: string; content: string }>(sql, [keys]);
      const found = new Map(rows.map(({ key, content }) => [key, content]));
      return keys.map((key) => found.get(key));
    },
    async events(taskId, afterSeq) {
      const sql = `SELECT seq, lines FROM (
        SELECT e.seq, e.lines, sum(octet_length(e.lines)) OVER (ORDER BY e.seq ROWS UNBOUNDED PRECEDING) AS bytes FROM $schema.log e
        WHERE e.task = (SELECT ordinal FROM $schema.tasks WHERE id = $1) AND e.seq > $2::bigint AND e.lines <> '' ORDER BY e.seq LIMIT ${WRITES_PER_PAGE}
      ) page WHERE bytes - octet_length(lines) < ${PAGE_BYTES} ORDER BY seq`;
      const rows = await database.rows<{ seq: number; lines: string }>(sql, [escape(taskId), afterSeq]);
      return rows.flatMap(({ seq, lines }) => lines.split('\n').slice(afterSeq - seq));
    },
    list: (query) => list(database, query),
    async earlier({ owner, contextId, ordinal }, limit) {
      const sql = `SELECT ${RECORD}, ${LOG} FROM $schema.tasks t WHERE t.context_key = $1 AND t.ordinal < $2 ORDER BY t.ordinal DESC LIMIT $3`;
      return (await database.rows<LogRow>(sql, [keyOf(owner, contextId), ordinal, limit])).map(toStored).reverse();
    },
    async findMessage(owner, messageId) {
      const [row] = await database.rows<{ id: string }>('SELECT task_id AS id FROM $schema.messages WHERE key = $1', [
        keyOf(owner, messageId),
      ]);
      return row && unescape(row.id);
    },
    async pushTargets(taskId) {
      const sql = 'SELECT id, config, seq, failures, due_ms::float8 AS "dueMs" FROM $schema.pushes WHERE task_id = $1';
      const targets = (await database.rows<PushTarget>(sql, [escape(taskId)])).map((row) => ({
        ...row,
        id: unescape(row.id),
      }));
      return targets.sort((a, b) => (a.id < b.id ? -1 : 1));
    },
  };
}
