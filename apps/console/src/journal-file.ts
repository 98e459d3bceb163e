import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { FerruleError } from '@ferrule/core';

/** The file's version is the number of these that it has had. Append only. */
const MIGRATIONS = [
  `CREATE TABLE IF NOT EXISTS entries (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL);
   CREATE TABLE IF NOT EXISTS traffic (seq INTEGER PRIMARY KEY, message TEXT NOT NULL);
   CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);`,
  // The journal fills in the exchanges that have no summary yet.
  `ALTER TABLE entries ADD COLUMN exchangeId TEXT;
   UPDATE entries SET exchangeId = entry ->> 'exchangeId';
   CREATE INDEX entriesByExchange ON entries (exchangeId, seq);
   CREATE TABLE exchanges (
     position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, contextId TEXT, taskId TEXT,
     isOpen INTEGER NOT NULL DEFAULT 0, summary TEXT
   );
   CREATE INDEX exchangesByContext ON exchanges (contextId);
   CREATE INDEX exchangesByTask ON exchanges (taskId);
   INSERT INTO exchanges (id) SELECT exchangeId FROM entries GROUP BY exchangeId ORDER BY min(seq);`,
];

export function openJournalFile(file: string): DatabaseSync {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // It holds the token, so only its owner may read it.
  closeSync(openSync(file, 'a', 0o600));
  const db = new DatabaseSync(file);
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    const version = Number(db.prepare('PRAGMA user_version').get()?.user_version);
    if (version > MIGRATIONS.length) throw new Error('a newer release of Ferrule wrote it');
    db.exec(`BEGIN; ${MIGRATIONS.slice(version).join('')} PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`);
    return db;
  } catch (cause) {
    db.close();
    const reason = (cause as Error).message.replace('database is locked', 'another console is using it');
    throw new FerruleError('unavailable', `Cannot open ${file}: ${reason}.`, { cause });
  }
}
