import { isTerminal, type TaskState } from '@ferrule/a2a-protocol';
import { TASK_STATES } from '@ferrule/a2a-protocol/wire';
import type { Logger } from '../../logger.ts';
import type { CancelJob, PushProgress, TaskRecord, TaskWrite, TurnJob } from '../contract.ts';
import { deleteContent, writeContent } from './content.ts';
import { GroupCommit } from './group-commit.ts';
import { CountChanges, WIDEST_SHIFT } from './counts.ts';
import { openFile, SEQ_BITS, type SqliteSettings } from './file.ts';
import { deleteMail, mailAllows, writeMail } from './mail.ts';
import { SqliteReads } from './reads.ts';
import { wakeDue, writeWork } from './work.ts';
import type { Applied, Storage } from '../storage.ts';

const SWEEP_EVERY_MS = 60_000;
const SWEEP_BATCH = 500;
const ORDINAL = '(SELECT ordinal FROM tasks WHERE id = ?1)';
const PROBE_BYTES = 256 * 1024;
const CURRENT = `SELECT ordinal, context_id AS contextId, state, status_ms AS statusTimeMs, seq, queued, has_push AS hasPush,
  has_postings AS hasPostings FROM tasks WHERE id = ? AND fence = ?`;

type Current = Pick<TaskRecord, 'ordinal' | 'contextId' | 'statusTimeMs' | 'seq'> & {
  state: number;
  queued: number;
  hasPush: number;
  hasPostings: number;
};

type Ended = Pick<Current, 'ordinal' | 'state' | 'statusTimeMs'> & { owner: string };

/** A task's row just after a write. `queued` is the count before it. */
type WrittenRow = { task: TaskRecord; hasPush: boolean; hasPostings: boolean; queued: number };

/** The changes of the SQLite store. */
export class SqliteStorage extends SqliteReads implements Storage {
  readonly durable: boolean;
  readonly #settings: SqliteSettings;
  readonly #counts = new CountChanges();
  #open: { commits: GroupCommit; closeFile(): void; sweeper?: NodeJS.Timeout } | undefined;

  constructor(settings: SqliteSettings) {
    super();
    this.#settings = settings;
    this.durable = settings.path !== ':memory:';
  }

  open(logger: Logger | undefined): void {
    const { retentionMs, busyTimeoutMs } = this.#settings;
    const file = openFile(this.#settings);
    this.sql.open(file.database);
    const hooks = {
      beforeCommit: () => this.#counts.write((sql, ...values) => this.sql.run(sql, ...values)),
      afterRollback: () => this.#counts.clear(),
    };
    this.#open = { commits: new GroupCommit(file.database, busyTimeoutMs, hooks), closeFile: () => file.close() };
    if (retentionMs === Infinity) return;
    const sweep = (): void =>
      void this.#sweep().catch((err: unknown) => logger?.error({ err }, 'Could not delete old tasks'));
    this.#open.sweeper = setInterval(sweep, Math.min(retentionMs, SWEEP_EVERY_MS)).unref();
    sweep();
  }

  async close(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    clearInterval(open?.sweeper);
    await open?.commits.drain();
    this.sql.close();
    open?.closeFile();
  }

  commit<T>(change: () => T): Promise<T> {
    return this.#open?.commits.run(change) ?? Promise.reject(new Error('The task store is closed.'));
  }

  write(write: TaskWrite, claim: boolean): Applied {
    const { owner, messageId, turn, create } = write;
    const taken = messageId === undefined ? undefined : this.findMessage(owner, messageId);
    if (taken !== undefined) return { type: 'duplicate', taskId: taken };
    const claimedInput = claim && turn?.type === 'start' ? turn.input : undefined;
    const claims = claimedInput === undefined ? 0 : 1;
    const fence = (create ? 0 : write.fence) + (turn ? 1 : 0) + claims;
    const row = create ? this.#insertTask(write, create.contextId, fence) : this.#updateTask(write, fence);
    if (!row) return { type: 'conflict' };
    const { task } = row;
    writeContent(this.sql, task, write);
    writeMail(this.sql, task.ordinal, row.hasPostings, write);
    writeWork(this.sql, { ordinal: task.ordinal, queued: row.queued, attempt: claims }, write);
    const pushTargetIds = this.#markPushes(write, row);
    if (claimedInput === undefined) return { type: 'written', task, pushTargetIds };
    const state = create ? write.state : this.savedState(task.ordinal);
    return {
      type: 'written',
      task,
      pushTargetIds,
      claimed: { task, input: claimedInput, state, attempt: 1, releases: 0 },
    };
  }

  /** Gives the ids of the push targets that the write leaves behind. */
  #markPushes({ taskId, push, events }: TaskWrite, { task, hasPush }: WrittenRow): string[] {
    if (push) this.putPush(taskId, push, events.length);
    if (events.length === 0 || !(hasPush || push)) return [];
    const sql = 'UPDATE pushes SET pending = 1 WHERE task = ? RETURNING id';
    return this.sql.rows<{ id: string }>(sql, task.ordinal).map(({ id }) => id);
  }

  #meetsConditions({ turn, ifNoneQueued, ifSaved, taskId }: TaskWrite, { ordinal, queued }: Current): boolean {
    if (ifNoneQueued && queued > 0) return false;
    if (turn?.type === 'end' && turn.next && queued === 0) return false;
    if (!ifSaved) return true;
    if (this.savedState(ordinal) !== ifSaved.savedState) return false;
    return ifSaved.journalNumber === undefined || this.readJournal(taskId, ifSaved.journalNumber).length === 0;
  }

  #insertTask(write: TaskWrite, contextId: string, fence: number): WrittenRow | undefined {
    const { taskId: id, owner, events } = write;
    const { state = 'TASK_STATE_SUBMITTED', timeMs: statusTimeMs = 0 } = write.status ?? {};
    const code = TASK_STATES.indexOf(state);
    const sql = 'INSERT OR IGNORE INTO tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)';
    const { changes, lastInsertRowid } = this.sql.run(
      sql,
      id,
      owner,
      contextId,
      code,
      statusTimeMs,
      events.length,
      fence,
    );
    if (!changes) return undefined;
    this.#counts.add(owner, code, statusTimeMs, 1);
    const ordinal = Number(lastInsertRowid);
    return {
      task: { id, owner, contextId, ordinal, state, statusTimeMs, seq: events.length, fence },
      hasPush: false,
      hasPostings: false,
      queued: 0,
    };
  }

  #updateTask(write: TaskWrite, fence: number): WrittenRow | undefined {
    const { taskId: id, owner, status } = write;
    const current = this.sql.row<Current>(CURRENT, id, write.fence);
    if (!current || !this.#meetsConditions(write, current) || !mailAllows(this.sql, current.ordinal, write))
      return undefined;
    const { ordinal, contextId } = current;
    const seq = current.seq + write.events.length;
    if (seq >= 2 ** SEQ_BITS) throw new RangeError(`A task holds at most ${2 ** SEQ_BITS - 1} events.`);
    if (status) {
      const code = TASK_STATES.indexOf(status.state);
      const sql = 'UPDATE tasks SET seq = ?, fence = ?, state = ?, status_ms = ? WHERE ordinal = ?';
      this.sql.run(sql, seq, fence, code, status.timeMs, ordinal);
      this.#counts.add(owner, current.state, current.statusTimeMs, -1);
      this.#counts.add(owner, code, status.timeMs, 1);
    } else if (seq !== current.seq || fence !== write.fence) {
      this.sql.run('UPDATE tasks SET seq = ?, fence = ? WHERE ordinal = ?', seq, fence, ordinal);
    }
    const state = status?.state ?? (TASK_STATES[current.state] as TaskState);
    const statusTimeMs = status?.timeMs ?? current.statusTimeMs;
    return {
      task: { id, owner, contextId, ordinal, state, statusTimeMs, seq, fence },
      hasPush: current.hasPush === 1,
      hasPostings: current.hasPostings === 1,
      queued: current.queued,
    };
  }

  claimTurn(taskId: string): TurnJob | undefined {
    const sql = `UPDATE turns SET attempt = attempt + 1 WHERE task = ${ORDINAL} RETURNING input, attempt, releases, slept_in AS sleptIn`;
    const [turn] = this.sql.rows<Pick<TurnJob, 'input' | 'attempt' | 'releases'> & { sleptIn: number | null }>(
      sql,
      taskId,
    );
    if (!turn) return undefined;
    this.sql.run('UPDATE tasks SET fence = fence + 1 WHERE id = ?', taskId);
    const task = this.get(taskId);
    const sleptIn = turn.sleptIn === null ? undefined : TASK_STATES[turn.sleptIn];
    return task && { ...turn, task, sleptIn, state: this.savedState(task.ordinal) };
  }

  wakeDue(nowMs: number, limit: number): string[] {
    return wakeDue(this.sql, nowMs, limit);
  }

  probe(): void {
    this.sql.run(`REPLACE INTO probe VALUES (1, randomblob(${PROBE_BYTES}))`);
  }

  claimCancel(taskId: string): CancelJob | undefined {
    const sql = `UPDATE cancels SET attempt = attempt + 1 WHERE task = ${ORDINAL} RETURNING input, attempt`;
    const [cancel] = this.sql.rows<Omit<CancelJob, 'taskId'>>(sql, taskId);
    return cancel && { ...cancel, taskId };
  }

  finishCancel(taskId: string): void {
    this.sql.run(`DELETE FROM cancels WHERE task = ${ORDINAL}`, taskId);
  }

  /** `backlog` is how many of the task's latest events a new target still gets. */
  putPush(taskId: string, { id, config }: { id: string; config: string }, backlog = 0): void {
    const sql = `INSERT INTO pushes SELECT ordinal, ?2, ?3, seq - ?4, 0, 0, 0 FROM tasks WHERE id = ?1
      ON CONFLICT DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0`;
    this.sql.run(sql, taskId, id, config, backlog);
    this.sql.run('UPDATE tasks SET has_push = 1 WHERE id = ?', taskId);
  }

  deletePush(taskId: string, targetId: string): void {
    this.sql.run(`DELETE FROM pushes WHERE task = ${ORDINAL} AND id = ?2`, taskId, targetId);
  }

  advancePush(taskId: string, targetId: string, { seq, failures, dueMs }: PushProgress): void {
    const sql = `UPDATE pushes SET seq = ?3, failures = ?4, due_ms = ?5, pending = ?3 < (SELECT seq FROM tasks WHERE id = ?1)
      WHERE task = ${ORDINAL} AND id = ?2 AND seq <= ?3`;
    this.sql.run(sql, taskId, targetId, seq, failures, dueMs);
  }

  async #sweep(): Promise<void> {
    while (this.#open && (await this.commit(() => this.#deleteExpired())) === SWEEP_BATCH);
  }

  /** Tasks with a cancel hook or a push still to run are kept. */
  #deleteExpired(): number {
    const terminal = TASK_STATES.flatMap((state, code) => (isTerminal(state) ? [code] : []));
    const sql = `SELECT ordinal, t.owner, t.state, status_ms AS statusTimeMs
      FROM (SELECT DISTINCT owner, state FROM counts WHERE shift = ${WIDEST_SHIFT} AND state IN (${terminal.join()})) c
      CROSS JOIN tasks t INDEXED BY tasks_by_status WHERE t.owner = c.owner AND t.state = c.state AND status_ms < ?
      AND NOT EXISTS (SELECT 1 FROM cancels WHERE task = ordinal)
      AND NOT EXISTS (SELECT 1 FROM pushes WHERE task = ordinal AND pending) LIMIT ${SWEEP_BATCH}`;
    const expired = this.sql.rows<Ended>(sql, Date.now() - this.#settings.retentionMs);
    for (const task of expired) this.#delete(task);
    return expired.length;
  }

  deleteTask(taskId: string): boolean {
    const task = this.peek(taskId);
    if (!task || !isTerminal(task.state) || task.hasCancel) return false;
    this.#delete({ ...task, state: TASK_STATES.indexOf(task.state) });
    return true;
  }

  #delete({ ordinal, owner, state, statusTimeMs }: Ended): void {
    deleteContent(this.sql, ordinal, owner);
    deleteMail(this.sql, ordinal);
    this.sql.run('DELETE FROM pushes WHERE task = ?', ordinal);
    this.sql.run('DELETE FROM tasks WHERE ordinal = ?', ordinal);
    this.#counts.add(owner, state, statusTimeMs, -1);
  }
}
