// Reads across owners: mail, postings and the overview.
import type { Census, OverviewQuery, StoreConnection, StoredPosting, TaskRecord } from '@ferrule/a2a-server';
import type { Database } from './database.ts';
import { escape, keyOf, unescape } from './keys.ts';
import { RECORD, toRecord } from './reads.ts';

type Reads = Pick<StoreConnection, 'readMail' | 'getPosting' | 'listPostings' | 'listAll' | 'takeCensus'>;
type PostingRow = Omit<StoredPosting, 'reply'> & { reply: string | null };

const POSTINGS = `SELECT id, topic, content AS text, posted_ms::float8 AS "postedMs", task_id AS "taskId", place::float8 AS place,
  is_open AS "isOpen", reply FROM $schema.postings p`;
const OPEN_TASKS = `SELECT state, count(*)::float8 AS count, min(status_time_ms)::float8 AS "oldestMs" FROM $schema.tasks
  WHERE state IN ('TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING', 'TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED') GROUP BY state`;

function toPosting(row: PostingRow): StoredPosting {
  return {
    ...row,
    id: unescape(row.id),
    topic: unescape(row.topic),
    taskId: unescape(row.taskId),
    reply: row.reply ?? undefined,
  };
}

async function listAll(
  database: Database,
  { state, ownerPrefix, beforeMs, beforeId, limit }: OverviewQuery,
): Promise<TaskRecord[]> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const filters = [
    'true',
    ...(state === undefined ? [] : [`t.state = ${bind(state)}`]),
    // The index leaves out completed tasks, and a prepared statement uses it only if it says so in words.
    ...(state === undefined || state === 'TASK_STATE_COMPLETED' ? [] : ["t.state <> 'TASK_STATE_COMPLETED'"]),
    ...(ownerPrefix === undefined ? [] : [`starts_with(t.owner, ${bind(escape(ownerPrefix))})`]),
    ...(beforeMs === undefined ? [] : [`t.status_time_ms < ${bind(beforeMs)}`]),
    ...(beforeId === undefined ? [] : [`t.id < ${bind(escape(beforeId))}`]),
  ];
  const sql = `SELECT ${RECORD} FROM $schema.tasks t WHERE ${filters.join(' AND ')} ORDER BY t.id DESC LIMIT ${bind(limit)}`;
  return (await database.rows<TaskRecord>(sql, values)).map(toRecord);
}

export function createOperatorReads(database: Database): Reads {
  return {
    async readMail(taskId, count) {
      const sql = 'SELECT content FROM $schema.mail WHERE task_id = $1 AND number > $2 ORDER BY number';
      return (await database.rows<{ content: string }>(sql, [escape(taskId), count])).map(({ content }) => content);
    },
    async getPosting(id) {
      const [row] = await database.rows<PostingRow>(`${POSTINGS} WHERE key = $1`, [keyOf(id)]);
      return row && toPosting(row);
    },
    async listPostings(topic, afterPlace, limit) {
      const sql = `${POSTINGS} WHERE is_open AND topic_key = $1 AND p.place > $2 ORDER BY p.place LIMIT $3`;
      return (await database.rows<PostingRow>(sql, [keyOf(topic), afterPlace, limit])).map(toPosting);
    },
    listAll: (query) => listAll(database, query),
    async takeCensus() {
      const [open, [oldest]] = await Promise.all([
        database.rows<Census['open'][number]>(OPEN_TASKS, []),
        database.rows<{ ms: number | null }>(
          'SELECT min(posted_ms)::float8 AS ms FROM $schema.postings WHERE is_open',
          [],
        ),
      ]);
      return { open, oldestPostingMs: oldest?.ms ?? undefined };
    },
  };
}
