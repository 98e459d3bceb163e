// Opening the database file: its lock, its format and its settings.
import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

export interface SqliteSettings {
  path: string;
  durability: 'kill' | 'power-loss';
  retentionMs: number;
  busyTimeoutMs: number;
}

/** "FA2A". */
const APPLICATION_ID = 0x46413241;
const SQLITE_BUSY = 5;
const PAGE_BYTES = 2048;
const CHECKPOINT_BYTES = 16 * 1024 * 1024;
const IN_USE = 'store-in-use';

/**
 * A row of `events` has the key `ordinal << SEQ_BITS | seq of its last event`, so a task's log is one key range.
 * A row of `journal` has its number in place of `seq`.
 */
export const SEQ_BITS = 28;
/** The rows of the task whose ordinal is `?1`. */
export const TASK_KEYS: string = `key > ?1 << ${SEQ_BITS} AND key < (?1 + 1) << ${SEQ_BITS}`;

// Large values live apart from `tasks`, whose row is rewritten with every commit of a turn.
const FORMAT_1 = `
  CREATE TABLE tasks (
    ordinal INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, owner TEXT NOT NULL, context_id TEXT NOT NULL,
    state INTEGER NOT NULL, status_ms INTEGER NOT NULL, seq INTEGER NOT NULL, fence INTEGER NOT NULL,
    has_push INTEGER NOT NULL DEFAULT 0);
  CREATE INDEX tasks_by_status ON tasks (owner, state, status_ms);
  CREATE INDEX tasks_by_context ON tasks (owner, context_id);
  CREATE TABLE counts (
    shift INTEGER, owner TEXT, state INTEGER, bucket INTEGER, total INTEGER NOT NULL,
    PRIMARY KEY (shift, owner, state, bucket)) WITHOUT ROWID;
  CREATE TABLE events (key INTEGER PRIMARY KEY, message_id TEXT, outline TEXT, lines TEXT NOT NULL);
  CREATE TABLE messages (owner TEXT, id TEXT, task INTEGER NOT NULL, PRIMARY KEY (owner, id)) WITHOUT ROWID;
  CREATE TABLE states (task INTEGER PRIMARY KEY, state TEXT NOT NULL);
  CREATE TABLE turns (task INTEGER PRIMARY KEY, attempt INTEGER NOT NULL, releases INTEGER NOT NULL, input TEXT NOT NULL);
  CREATE TABLE cancels (task INTEGER PRIMARY KEY, attempt INTEGER NOT NULL, input TEXT NOT NULL);
  CREATE TABLE pushes (
    task INTEGER, id TEXT, config TEXT NOT NULL, seq INTEGER NOT NULL, failures INTEGER NOT NULL,
    due_ms INTEGER NOT NULL, pending INTEGER NOT NULL, PRIMARY KEY (task, id)) WITHOUT ROWID;
  CREATE INDEX pushes_pending ON pushes (task) WHERE pending;
  PRAGMA application_id = ${APPLICATION_ID};`;

// Sleeping turns have a table of their own, so that start-up and running turns never step over them.
const FORMAT_2 = `
  ALTER TABLE tasks ADD COLUMN queued INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE turns ADD COLUMN slept_in INTEGER;
  CREATE TABLE sleepers (task INTEGER PRIMARY KEY, wake_ms INTEGER NOT NULL, input TEXT NOT NULL);
  CREATE INDEX sleepers_by_time ON sleepers (wake_ms);
  CREATE TABLE queued_inputs (place INTEGER PRIMARY KEY, task INTEGER NOT NULL, input TEXT NOT NULL);
  CREATE INDEX queued_inputs_by_task ON queued_inputs (task);
  CREATE TABLE journal (key INTEGER PRIMARY KEY, is_snapshot INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE TABLE blobs (key TEXT NOT NULL UNIQUE, text TEXT NOT NULL);
  CREATE TABLE blob_uses (task INTEGER, key TEXT, in_journal INTEGER NOT NULL, PRIMARY KEY (task, key)) WITHOUT ROWID;
  CREATE INDEX blob_uses_by_key ON blob_uses (key);
  ALTER TABLE tasks ADD COLUMN has_postings INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE mail (task INTEGER, number INTEGER, text TEXT NOT NULL, PRIMARY KEY (task, number));
  CREATE TABLE postings (
    place INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, task INTEGER NOT NULL, topic TEXT NOT NULL,
    posted_ms INTEGER NOT NULL, is_open INTEGER NOT NULL, reply TEXT, text TEXT NOT NULL);
  CREATE INDEX postings_by_task ON postings (task);
  CREATE INDEX postings_open ON postings (topic, place, posted_ms) WHERE is_open;
  -- The states after "completed": those that wait, and the other endings.
  CREATE INDEX tasks_unusual ON tasks (state, id) WHERE state > 3;
  CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);`;

/** Each entry brings the file to the next format. Never edit a released one. */
const MIGRATIONS = [FORMAT_1, FORMAT_2];
const FORMAT_VERSION = MIGRATIONS.length;

export function isBusy(error: unknown): boolean {
  return (((error as { errcode?: number }).errcode ?? 0) & 0xff) === SQLITE_BUSY;
}

/**
 * The lock is on a file of its own, so that backups can still read the database.
 * The operating system drops it with the process, so a kill leaves nothing stale.
 */
function lock(path: string): DatabaseSync {
  mkdirSync(dirname(path), { recursive: true });
  try {
    // Tasks and webhook credentials are private. An existing file is not opened, as closing it would drop its locks.
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as { code?: string }).code !== 'EEXIST') throw error;
  }
  const holder = new DatabaseSync(`${realpathSync(path)}-lock`);
  try {
    holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return holder;
  } catch (error) {
    holder.close();
    if (!isBusy(error)) throw error;
    const problem = 'another server is using it. Give each process its own file, or share a PostgreSQL store';
    throw Object.assign(new Error(problem), { code: IN_USE });
  }
}

function prepareFormat(database: DatabaseSync, { durability, busyTimeoutMs }: SqliteSettings): void {
  const number = (sql: string): number => Number(Object.values(database.prepare(sql).get() ?? {})[0]);
  database.exec(`PRAGMA busy_timeout = ${Math.min(busyTimeoutMs, 60_000)}`);
  const isNew = number('SELECT count(*) FROM sqlite_schema') === 0;
  if (!isNew && number('PRAGMA application_id') !== APPLICATION_ID) throw new Error('it belongs to another program');
  const version = number('PRAGMA user_version');
  if (version > FORMAT_VERSION) {
    throw new Error(
      `it has format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @ferrule/a2a-server`,
    );
  }
  // A commit writes whole pages, and most commits are small. A file that exists keeps the size of its pages.
  if (isNew) database.exec(`PRAGMA page_size = ${PAGE_BYTES}`);
  const checkpointPages = CHECKPOINT_BYTES / number('PRAGMA page_size');
  database.exec(
    `PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = ${checkpointPages}; PRAGMA cache_size = -16000`,
  );
  database.exec(
    durability === 'kill' ? 'PRAGMA synchronous = NORMAL' : 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON',
  );
  const steps = MIGRATIONS.slice(isNew ? 0 : version);
  if (steps.length > 0)
    database.exec(`BEGIN IMMEDIATE; ${steps.join('')} PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
  // From here on a locked database is waited for without blocking the process.
  database.exec('PRAGMA busy_timeout = 0');
}

export function openFile(settings: SqliteSettings): { database: DatabaseSync; close(): void } {
  const opened: DatabaseSync[] = [];
  const close = (): void => opened.forEach((each) => each.close());
  try {
    if (settings.path !== ':memory:') opened.push(lock(settings.path));
    const database = new DatabaseSync(settings.path);
    opened.unshift(database);
    prepareFormat(database, settings);
    return { database, close };
  } catch (cause) {
    close();
    const { message, code } = cause as NodeJS.ErrnoException;
    const error = new Error(`Cannot open the task store ${settings.path}: ${message}.`, { cause });
    throw code === IN_USE ? Object.assign(error, { code }) : error;
  }
}
