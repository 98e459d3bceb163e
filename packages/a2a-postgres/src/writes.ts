import type { StoreConnection, TaskNotice, TaskWrite, WriteResult } from '@ferrule/a2a-server';
import type { Database } from './database.ts';
import { escape, keyOf, unescape } from './keys.ts';
import type { Session } from './prepared.ts';
import type { Lane, Sleeper, WakeUp } from './queue.ts';
import type { Sender } from './notices.ts';

/** What came of one write, and the work that it makes. */
export type Applied = {
  result: WriteResult;
  notice?: TaskNotice;
  lanes: Lane[];
  wakeUp?: WakeUp;
  replacedWakeUp?: Sleeper;
};

type Row = {
  outcome: WriteResult['type'];
  of_task: string;
  new_seq: number;
  new_fence: number;
  new_state: TaskNotice['state'];
  due_pushes: string[] | null;
  was_asleep: boolean | null;
};

function turnFields({ turn, enqueue, ifNoneQueued }: TaskWrite): object {
  const ending = turn?.type === 'end' ? turn : undefined;
  let kind: string | undefined = turn?.type;
  if (ending?.next) kind = 'next';
  else if (ending?.wakeAtMs !== undefined) kind = 'sleep';
  return {
    turn: kind,
    turn_input: turn?.type === 'start' ? turn.input : undefined,
    wake_ms: kind === 'sleep' ? ending?.wakeAtMs : undefined,
    enqueue,
    if_none_queued: ifNoneQueued,
  };
}

function stateFields({ state, journal, ifSaved, blobs }: TaskWrite): object {
  return {
    saved_state: state,
    journal_number: journal?.number,
    journal_text: journal?.text,
    is_snapshot: journal?.isSnapshot,
    checks_state: ifSaved && true,
    if_saved_state: ifSaved?.savedState,
    if_journal_number: ifSaved?.journalNumber,
    blobs: blobs?.map(({ key, text, isInJournal }) => ({ key, content: text, in_journal: isInJournal })),
  };
}

function mailFields({ mail, ifMailCount, post, withdraw, closes }: TaskWrite): object {
  const postings = post?.map(({ id, topic, text, postedMs }) => ({
    key: keyOf(id),
    topic_key: keyOf(topic),
    id: escape(id),
    topic: escape(topic),
    posted_ms: postedMs,
    content: text,
  }));
  return {
    mail,
    if_mail_count: ifMailCount,
    post: postings?.length ? postings : undefined,
    withdraw: withdraw?.length ? withdraw.map((id) => keyOf(id)) : undefined,
    closes: closes === undefined ? undefined : keyOf(closes),
  };
}

/** The fields of the type `change_2`. */
function toChange(write: TaskWrite): object {
  const { taskId, owner, fence, create, events, outline, status, messageId, cancel, push } = write;
  return {
    id: escape(taskId),
    fence,
    ...(create && {
      owner: escape(owner),
      owner_key: keyOf(owner),
      context_id: escape(create.contextId),
      context_key: keyOf(owner, create.contextId),
    }),
    count: events.length,
    lines: events.join('\n'),
    outline: outline?.join('\n'),
    state: status?.state,
    time_ms: status?.timeMs,
    message_key: messageId === undefined ? undefined : keyOf(owner, messageId),
    cancel_input: cancel,
    push_id: push && escape(push.id),
    push_config: push?.config,
    ...turnFields(write),
    ...stateFields(write),
    ...mailFields(write),
  };
}

function appliedOf({ taskId, fence, events, turn, cancel }: TaskWrite, row: Row): Applied {
  if (row.outcome === 'duplicate') return { result: { type: 'duplicate', taskId: unescape(row.of_task) }, lanes: [] };
  if (row.outcome === 'conflict') return { result: { type: 'conflict' }, lanes: [] };
  const ending = turn?.type === 'end' ? turn : undefined;
  const lanes: Lane[] = (row.due_pushes ?? []).map((id) => ({ taskId, targetId: unescape(id) }));
  if ((turn && !ending) || ending?.next || cancel !== undefined) lanes.push({ taskId });
  return {
    result: { type: 'written', seq: row.new_seq },
    notice: { seq: row.new_seq, fence: row.new_fence, state: row.new_state, events },
    lanes,
    wakeUp: ending?.wakeAtMs === undefined ? undefined : { taskId, fence: row.new_fence, atMs: ending.wakeAtMs },
    replacedWakeUp: turn && row.was_asleep ? { taskId, fence } : undefined,
  };
}

export async function applyWrites(
  database: Database,
  client: Session,
  writes: TaskWrite[],
  { channel, origin }: Sender,
): Promise<Applied[]> {
  if (writes.length === 0) return [];
  const rows = await database.rows<Row>(
    'SELECT * FROM $schema.write_2($1, $2, $3)',
    [JSON.stringify(writes.map(toChange)), channel, origin],
    client,
  );
  return rows.map((row, index) => appliedOf(writes[index]!, row));
}

export function createPushWrites(database: Database): Pick<StoreConnection, 'putPush' | 'deletePush' | 'advancePush'> {
  return {
    async putPush(taskId, { id, config }) {
      // Updating the task locks it, so no event can slip between its `seq` and the new target.
      const sql = `WITH task AS (UPDATE $schema.tasks SET has_push = true WHERE id = $1 RETURNING id, seq)
        INSERT INTO $schema.pushes (task_id, id, config, seq) SELECT id, $2, $3, seq FROM task
        ON CONFLICT (task_id, id) DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0, queued = false`;
      await database.change(sql, [escape(taskId), escape(id), config]);
    },
    async deletePush(taskId, targetId) {
      await database.change('DELETE FROM $schema.pushes WHERE task_id = $1 AND id = $2', [
        escape(taskId),
        escape(targetId),
      ]);
    },
    async advancePush(taskId, targetId, { seq, failures, dueMs }) {
      const sql =
        'UPDATE $schema.pushes SET seq = $3, failures = $4, due_ms = $5 WHERE task_id = $1 AND id = $2 AND seq <= $3';
      await database.change(sql, [escape(taskId), escape(targetId), seq, failures, Math.round(dueMs)]);
    },
  };
}

/** A write that is large enough to need new pages. */
export async function probe(database: Database): Promise<void> {
  await database.change(
    `WITH old AS (DELETE FROM $schema.probe) INSERT INTO $schema.probe VALUES (repeat('x', 262144))`,
    [],
  );
}

const DELETED_AT_ONCE = 1000;

/** Deletes ended tasks that meet the condition and have no cancel hook to run. All but their log and message ids follow by cascade. */
function deleteSql(condition: string, locking: string): string {
  return `WITH gone AS (
      DELETE FROM $schema.tasks WHERE id IN (
        SELECT id FROM $schema.tasks t
        WHERE ${condition} AND cancel_input IS NULL
          AND state IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED')
        LIMIT ${DELETED_AT_ONCE} ${locking}
      ) RETURNING ordinal
    ), entries AS (DELETE FROM $schema.log WHERE task IN (SELECT ordinal FROM gone) RETURNING message_key
    ), claims AS (DELETE FROM $schema.messages WHERE key IN (SELECT message_key FROM entries))
    SELECT ordinal FROM gone`;
}

/** A task with a push still to deliver is kept. */
export async function deleteExpired(database: Database, beforeMs: number): Promise<void> {
  const isExpired =
    'status_time_ms < $1 AND NOT EXISTS (SELECT FROM $schema.pushes p WHERE p.task_id = t.id AND p.seq < t.seq)';
  const sql = deleteSql(isExpired, 'FOR UPDATE SKIP LOCKED');
  while ((await database.change(sql, [beforeMs])).length === DELETED_AT_ONCE);
}

export async function deleteTask(database: Database, taskId: string): Promise<boolean> {
  return (await database.change(deleteSql('id = $1', 'FOR UPDATE'), [escape(taskId)])).length > 0;
}
