import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { FerruleError } from '@ferrule/core';

/** "FeKn", which tells our files from other databases. */
const APPLICATION_ID = 0x46654b6e;
const VERSION = 1;

// Vectors are plain little-endian float32, apart from the text so that a scan reads nothing else.
// The terms come ready-made: the ascii tokenizer only splits them at spaces.
const SCHEMA = `
  CREATE TABLE files (source TEXT PRIMARY KEY, fingerprint TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE passages (id INTEGER PRIMARY KEY, source TEXT NOT NULL, heading TEXT, page INTEGER, text TEXT NOT NULL) STRICT;
  CREATE INDEX passages_by_source ON passages (source);
  CREATE TABLE vectors (id INTEGER PRIMARY KEY, vector BLOB NOT NULL) STRICT;
  CREATE VIRTUAL TABLE words USING fts5 (terms, content = '', contentless_delete = 1, tokenize = 'ascii');
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
`;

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

function prepare(database: DatabaseSync, file: string): void {
  const read = (sql: string): number => Object.values(database.prepare(sql).get()!)[0] as number;
  const isEmpty = (): boolean => read('SELECT count(*) FROM sqlite_schema') === 0;
  if (!read("SELECT sqlite_compileoption_used('ENABLE_FTS5')"))
    throw new FerruleError(
      'unavailable',
      'A stored index needs Node 22.16 or newer, whose SQLite has full-text search.',
    );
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
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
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
