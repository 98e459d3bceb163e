import type { SQLInputValue, StatementResultingChanges } from 'node:sqlite';
import { isTerminal, type TaskState } from '@ferrule/a2a-protocol';
import { TASK_STATES } from '@ferrule/a2a-protocol/wire';
import type { Logger } from '../logger.ts';
import type { CancelJob, PushProgress, TaskRecord, TaskWrite, TurnJob } from './contract.ts';
import { GroupCommit } from './group-commit.ts';
import { CountChanges, WIDEST_SHIFT } from './sqlite-counts.ts';
import { openFile, SEQ_BITS, type SqliteSettings } from './sqlite-file.ts';
import { SqliteReads } from './sqlite-reads.ts';
import type { Applied, Storage } from './storage.ts';

const SWEEP_EVERY_MS = 60_000;
const SWEEP_BATCH = 500;
const ORDINAL = '(SELECT ordinal FROM tasks WHERE id = ?1)';
const INSERT_EVENTS = `INSERT INTO events VALUES ((? << ${SEQ_BITS}) + CAST(? AS INTEGER), ?, ?, ?)`;
const LOG_RANGE = `key > ?1 << ${SEQ_BITS} AND key < (?1 + 1) << ${SEQ_BITS}`;
const CURRENT = `SELECT ordinal, context_id AS contextId, state, status_ms AS statusTimeMs, seq, has_push AS hasPush
  FROM tasks WHERE id = ? AND fence = ?`;

type Current = Pick<TaskRecord, 'ordinal' | 'contextId' | 'statusTimeMs' | 'seq'> & { state: number; hasPush: number };

/** The changes of the SQLite store. */
export class SqliteStorage extends SqliteReads implements Storage {
  readonly #settings: SqliteSettings;
  readonly #counts = new CountChanges();
  #open: { commits: GroupCommit; closeFile(): void; sweeper?: NodeJS.Timeout } | undefined;

  constructor(settings: SqliteSettings) {
    super();
    this.#settings = settings;
  }

  open(logger: Logger | undefined): void {
    const { retentionMs, busyTimeoutMs } = this.#settings;
    const file = openFile(this.#settings);
    this.database = file.database;
    const hooks = {
      beforeCommit: () => this.#counts.write((sql, ...values) => this.#run(sql, ...values)),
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
    this.database = undefined;
    this.statements.clear();
    open?.closeFile();
  }

  commit<T>(change: () => T): Promise<T> {
    return this.#open?.commits.run(change) ?? Promise.reject(new Error('The task store is closed.'));
  }

  #run(sql: string, ...values: SQLInputValue[]): StatementResultingChanges {
    return this.execute('run', sql, values) as StatementResultingChanges;
  }

  write(write: TaskWrite, claim: boolean): Applied {
    const { taskId, owner, messageId, turn, events, create } = write;
    const taken = messageId === undefined ? undefined : this.findMessage(owner, messageId);
    if (taken !== undefined) return { type: 'duplicate', taskId: taken };
    const claims = claim && turn?.type === 'start' ? 1 : 0;
    const fence = (create ? 0 : write.fence) + (turn ? 1 : 0) + claims;
    const saved = create ? this.#insertTask(write, create.contextId, fence) : this.#updateTask(write, fence);
    if (!saved) return { type: 'conflict' };
    const { task } = saved;
    const { ordinal } = task;
    if (events.length > 0)
      this.#run(
        INSERT_EVENTS,
        ordinal,
        task.seq,
        messageId ?? null,
        write.outline?.join('\n') ?? null,
        events.join('\n'),
      );
    if (messageId !== undefined) this.#run('INSERT INTO messages VALUES (?, ?, ?)', owner, messageId, ordinal);
    if (write.state !== undefined) this.#run('REPLACE INTO states VALUES (?, ?)', ordinal, write.state);
    if (write.cancel !== undefined) this.#run('REPLACE INTO cancels VALUES (?, 0, ?)', ordinal, write.cancel);
    if (write.push) this.putPush(taskId, write.push, events.length);
    let claimed: TurnJob | undefined;
    if (turn?.type === 'start') {
      this.#run('REPLACE INTO turns VALUES (?, ?, 0, ?)', ordinal, claims, turn.input);
      const state = create ? write.state : this.savedState(ordinal);
      if (claims) claimed = { task, input: turn.input, state, attempt: 1, releases: 0 };
    } else if (turn?.type === 'end') this.#run('DELETE FROM turns WHERE task = ?', ordinal);
    else if (turn) this.#run('UPDATE turns SET releases = releases + 1 WHERE task = ?', ordinal);
    const pushes = (saved.hasPush || write.push) && events.length > 0;
    const targets = pushes
      ? this.rows<{ id: string }>('UPDATE pushes SET pending = 1 WHERE task = ? RETURNING id', ordinal)
      : [];
    return { type: 'written', task, claimed, pushTargetIds: targets.map(({ id }) => id) };
  }

  #insertTask(write: TaskWrite, contextId: string, fence: number): { task: TaskRecord; hasPush: boolean } | undefined {
    const { taskId: id, owner, events } = write;
    const { state = 'TASK_STATE_SUBMITTED', timeMs: statusTimeMs = 0 } = write.status ?? {};
    const code = TASK_STATES.indexOf(state);
    const sql = 'INSERT OR IGNORE INTO tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0)';
    const { changes, lastInsertRowid } = this.#run(sql, id, owner, contextId, code, statusTimeMs, events.length, fence);
    if (!changes) return undefined;
    this.#counts.add(owner, code, statusTimeMs, 1);
    const ordinal = Number(lastInsertRowid);
    return { task: { id, owner, contextId, ordinal, state, statusTimeMs, seq: events.length, fence }, hasPush: false };
  }

  #updateTask(write: TaskWrite, fence: number): { task: TaskRecord; hasPush: boolean } | undefined {
    const { taskId: id, owner, status } = write;
    const current = this.row<Current>(CURRENT, id, write.fence);
    if (!current) return undefined;
    const { ordinal, contextId } = current;
    const seq = current.seq + write.events.length;
    if (seq >= 2 ** SEQ_BITS) throw new RangeError(`A task holds at most ${2 ** SEQ_BITS - 1} events.`);
    if (status) {
      const code = TASK_STATES.indexOf(status.state);
      const sql = 'UPDATE tasks SET seq = ?, fence = ?, state = ?, status_ms = ? WHERE ordinal = ?';
      this.#run(sql, seq, fence, code, status.timeMs, ordinal);
      this.#counts.add(owner, current.state, current.statusTimeMs, -1);
      this.#counts.add(owner, code, status.timeMs, 1);
    } else if (seq !== current.seq || fence !== write.fence) {
      this.#run('UPDATE tasks SET seq = ?, fence = ? WHERE ordinal = ?', seq, fence, ordinal);
    }
    const state = status?.state ?? (TASK_STATES[current.state] as TaskState);
    const statusTimeMs = status?.timeMs ?? current.statusTimeMs;
    return { task: { id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }, hasPush: current.hasPush === 1 };
  }

  claimTurn(taskId: string): TurnJob | undefined {
    const sql = `UPDATE turns SET attempt = attempt + 1 WHERE task = ${ORDINAL} RETURNING input, attempt, releases`;
    const [turn] = this.rows<Pick<TurnJob, 'input' | 'attempt' | 'releases'>>(sql, taskId);
    if (!turn) return undefined;
    this.#run('UPDATE tasks SET fence = fence + 1 WHERE id = ?', taskId);
    const task = this.get(taskId);
    return task && { ...turn, task, state: this.savedState(task.ordinal) };
  }

  claimCancel(taskId: string): CancelJob | undefined {
    const sql = `UPDATE cancels SET attempt = attempt + 1 WHERE task = ${ORDINAL} RETURNING input, attempt`;
    const [cancel] = this.rows<Omit<CancelJob, 'taskId'>>(sql, taskId);
    return cancel && { ...cancel, taskId };
  }

  finishCancel(taskId: string): void {
    this.#run(`DELETE FROM cancels WHERE task = ${ORDINAL}`, taskId);
  }

  /** `backlog` is how many of the task's latest events a new target still gets. */
  putPush(taskId: string, { id, config }: { id: string; config: string }, backlog = 0): void {
    const sql = `INSERT INTO pushes SELECT ordinal, ?2, ?3, seq - ?4, 0, 0, 0 FROM tasks WHERE id = ?1
      ON CONFLICT DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0`;
    this.#run(sql, taskId, id, config, backlog);
    this.#run('UPDATE tasks SET has_push = 1 WHERE id = ?', taskId);
  }

  deletePush(taskId: string, targetId: string): void {
    this.#run(`DELETE FROM pushes WHERE task = ${ORDINAL} AND id = ?2`, taskId, targetId);
  }

  advancePush(taskId: string, targetId: string, { seq, failures, dueMs }: PushProgress): void {
    const sql = `UPDATE pushes SET seq = ?3, failures = ?4, due_ms = ?5, pending = ?3 < (SELECT seq FROM tasks WHERE id = ?1)
      WHERE task = ${ORDINAL} AND id = ?2 AND seq <= ?3`;
    this.#run(sql, taskId, targetId, seq, failures, dueMs);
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
    const expired = this.rows<Pick<Current, 'ordinal' | 'state' | 'statusTimeMs'> & { owner: string }>(
      sql,
      Date.now() - this.#settings.retentionMs,
    );
    for (const { ordinal, owner, state, statusTimeMs } of expired) {
      this.#run(
        `DELETE FROM messages WHERE owner = ?2 AND id IN (SELECT message_id FROM events WHERE ${LOG_RANGE})`,
        ordinal,
        owner,
      );
      this.#run(`DELETE FROM events WHERE ${LOG_RANGE}`, ordinal);
      this.#run('DELETE FROM states WHERE task = ?', ordinal);
      this.#run('DELETE FROM pushes WHERE task = ?', ordinal);
      this.#run('DELETE FROM tasks WHERE ordinal = ?', ordinal);
      this.#counts.add(owner, state, statusTimeMs, -1);
    }
    return expired.length;
  }
}
