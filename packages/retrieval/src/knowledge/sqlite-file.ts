import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { FerruleError } from '@ferrule/core';
import type { Passage, ScoredPassage } from './knowledge-index.ts';

/** "FeKn", which tells our files from other databases. */
const APPLICATION_ID = 0x46654b6e;
const VERSION = 1;
const SQLITE_BUSY = 5;

// Vectors are plain little-endian float32, apart from the text so that a scan reads nothing else.
// sqlite-words.ts adds the table of words, where it can.
const SCHEMA = `
  CREATE TABLE files (source TEXT PRIMARY KEY, fingerprint TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE passages (id INTEGER PRIMARY KEY, source TEXT NOT NULL, heading TEXT, page INTEGER, text TEXT NOT NULL) STRICT;
  CREATE INDEX passages_by_source ON passages (source);
  CREATE TABLE vectors (id INTEGER PRIMARY KEY, vector BLOB NOT NULL) STRICT;
  CREATE TABLE words_are_stale (unused);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
`;

export type PassageRow = { source: string; heading: string | null; page: number | null; text: string };

export function passageOf({ source, heading, page, text }: PassageRow): Passage {
  return { source, text, ...(heading && { heading }), ...(page && { page }) };
}

/** The best passages of `hits`, a statement that gives an `id` and a `score` for `:query`. */
export function ranked(
  database: DatabaseSync,
  hits: string,
  query: string | Uint8Array,
  limit: number,
): ScoredPassage[] {
  const sql = `SELECT source, heading, page, text, score FROM (${hits} ORDER BY score DESC, id LIMIT :limit) JOIN passages USING (id) ORDER BY score DESC, id`;
  const rows = database.prepare(sql).all({ query, limit: limit === Infinity ? -1 : limit });
  return rows.map((row) => ({ ...passageOf(row as PassageRow), score: row.score as number }));
}

export function inTransaction(database: DatabaseSync, work: () => void): void {
  database.exec('BEGIN IMMEDIATE');
  try {
    work();
    database.exec('COMMIT');
  } catch (error) {
    try {
      database.exec('ROLLBACK');
    } catch {
      // After some errors, such as a full disk, SQLite has already rolled back.
    }
    throw error;
  }
}

/** SQLite does not wait for a lock here, and two processes may be opening a new file at once. */
function useWal(database: DatabaseSync): void {
  for (let tries = 1; ; tries++) {
    try {
      return database.exec('PRAGMA journal_mode = WAL');
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY || tries === 20) throw error;
      // An empty transaction does wait.
      inTransaction(database, () => {});
    }
  }
}

function prepare(database: DatabaseSync, file: string): void {
  const read = (sql: string): number => Object.values(database.prepare(sql).get()!)[0] as number;
  const isEmpty = (): boolean => read('SELECT count(*) FROM sqlite_schema') === 0;
  database.exec('PRAGMA busy_timeout = 10000; PRAGMA page_size = 16384');
  if (isEmpty()) inTransaction(database, () => isEmpty() && database.exec(SCHEMA));
  if (read('PRAGMA application_id') !== APPLICATION_ID)
    throw new FerruleError('invalid-state', `${file} is a database, but not a knowledge index. Choose another file.`);
  const version = read('PRAGMA user_version');
  if (version > VERSION)
    throw new FerruleError(
      'invalid-state',
      `${file} has version ${version} of the knowledge index, and this release reads up to ${VERSION}. Upgrade Ferrule.`,
    );
  useWal(database);
  database.exec('PRAGMA synchronous = NORMAL');
}

export function openIndexFile(file: string): DatabaseSync {
  let database: DatabaseSync | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    database = new DatabaseSync(file, { allowExtension: true });
    prepare(database, file);
    return database;
  } catch (cause) {
    database?.close();
    if (cause instanceof FerruleError) throw cause;
    throw new FerruleError('unavailable', `The index ${file} could not be opened: ${(cause as Error).message}.`, {
      cause,
    });
  }
}
