import type { CancelJob, JobResult, TaskRecord, TurnJob } from '@ferrule/a2a-server';
import type { Database } from './database.ts';
import { escape, unescape } from './keys.ts';
import type { Session } from './prepared.ts';
import type { Sender } from './notices.ts';
import type { Lane, LaneJob, Sleeper } from './queue.ts';
import { RECORD, toRecord } from './reads.ts';

/** A job with the work that its lane held: a turn, a cancel hook, a target's pushes, or by now none. */
export type Claim = { job: LaneJob; turn?: TurnJob; cancel?: CancelJob };

export type Finished = Claim & { result: JobResult };

type Row = TaskRecord & {
  input: string | null;
  saved: string | null;
  attempt: number;
  releases: number;
  sleptIn: TaskRecord['state'] | null;
  cancel: string | null;
  cancelAttempt: number;
};

const CLAIM = `
  WITH claimed AS (
    UPDATE $schema.tasks t SET
      fence = fence + (turn_input IS NOT NULL)::int,
      turn_attempt = turn_attempt + (turn_input IS NOT NULL)::int,
      cancel_attempt = cancel_attempt + (turn_input IS NULL)::int
    WHERE id = ANY($1) AND wake_ms IS NULL AND (turn_input IS NOT NULL OR cancel_input IS NOT NULL)
    RETURNING ${RECORD}, turn_input AS input, saved_state AS saved, turn_attempt AS attempt, turn_releases AS releases,
      slept_in AS "sleptIn", cancel_input AS cancel, cancel_attempt AS "cancelAttempt"
  )
  SELECT *, pg_notify($2, json_build_array($3::text, id, seq, fence, state)::text) FROM claimed`;

function setQueued(
  database: Database,
  client: Session,
  jobs: LaneJob[],
  queued: boolean,
): Promise<unknown> | undefined {
  const lanes = jobs.filter(({ queue }) => queue === 'pushes').map(({ lane }) => lane);
  if (lanes.length === 0) return undefined;
  // The task's row is locked first, as by a write, so that a write under way either sees this or is seen by the job.
  const sql = `WITH locked AS (SELECT id FROM $schema.tasks WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE)
    UPDATE $schema.pushes SET queued = $3
    WHERE (task_id, id) IN (SELECT * FROM unnest($1::text[], $2::text[])) AND task_id IN (SELECT id FROM locked)`;
  return database.rows(
    sql,
    [lanes.map(({ taskId }) => escape(taskId)), lanes.map(({ targetId }) => escape(targetId!)), queued],
    client,
  );
}

/** Counts the attempt and moves the fence, which is what keeps an earlier holder from writing. */
export async function claim(
  database: Database,
  client: Session,
  jobs: LaneJob[],
  { channel, origin }: Sender,
): Promise<Claim[]> {
  const ids = jobs.filter(({ queue }) => queue === 'tasks').map(({ lane }) => escape(lane.taskId));
  const rows = new Map(
    (ids.length > 0 ? await database.rows<Row>(CLAIM, [ids, channel, origin], client) : []).map((row) => [row.id, row]),
  );
  await setQueued(database, client, jobs, false);
  return jobs.map((job) => {
    const row = job.queue === 'tasks' ? rows.get(escape(job.lane.taskId)) : undefined;
    if (!row) return { job };
    if (row.input === null)
      return { job, cancel: { taskId: job.lane.taskId, input: row.cancel!, attempt: row.cancelAttempt } };
    return {
      job,
      turn: {
        task: toRecord(row),
        input: row.input,
        state: row.saved ?? undefined,
        attempt: row.attempt,
        releases: row.releases,
        sleptIn: row.sleptIn ?? undefined,
      },
    };
  });
}

/** Records in the store's rows what came of the jobs. */
export async function settle(database: Database, client: Session, finished: Finished[]): Promise<void> {
  const cancelled = finished.flatMap(({ cancel, result }) => (cancel && !result ? [escape(cancel.taskId)] : []));
  if (cancelled.length > 0)
    await database.rows('UPDATE $schema.tasks SET cancel_input = NULL WHERE id = ANY($1)', [cancelled], client);
  await setQueued(
    database,
    client,
    finished.flatMap(({ job, result }) => (result ? [job] : [])),
    true,
  );
}

/** Readies the turns of those tasks that still sleep as they did, and gives their lanes. */
export async function wake(database: Database, client: Session, sleepers: Sleeper[]): Promise<Lane[]> {
  if (sleepers.length === 0) return [];
  const sql = `UPDATE $schema.tasks t SET wake_ms = NULL FROM unnest($1::text[], $2::int[]) AS due (id, fence)
    WHERE t.id = due.id AND t.fence = due.fence RETURNING t.id`;
  const values = [sleepers.map(({ taskId }) => escape(taskId)), sleepers.map(({ fence }) => fence)];
  return (await database.rows<{ id: string }>(sql, values, client)).map(({ id }) => ({ taskId: unescape(id) }));
}

/** The lanes that a replica of schema version 1 was kept from claiming. */
export async function takeHandOffs(database: Database, client: Session): Promise<Lane[]> {
  const rows = await database.rows<{ id: string }>('DELETE FROM $schema.hand_offs RETURNING task_id AS id', [], client);
  return rows.map(({ id }) => ({ taskId: unescape(id) }));
}
