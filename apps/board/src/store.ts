import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { Refusal, type Action, type Change } from './model.ts';

/** "FBRD", by which a board is told from another program's database. */
const APPLICATION_ID = 0x46425244;

/** The file's version is the number of these that it has had. Append only. */
const MIGRATIONS = [
  `CREATE TABLE members (
     name TEXT PRIMARY KEY COLLATE NOCASE, kind TEXT NOT NULL, role TEXT NOT NULL, tokenHash TEXT UNIQUE
   ) STRICT;
   CREATE TABLE items (
     id INTEGER PRIMARY KEY, title TEXT NOT NULL, details TEXT NOT NULL, status TEXT NOT NULL,
     author TEXT NOT NULL REFERENCES members, holder TEXT REFERENCES members, claimedUntil TEXT,
     outcome TEXT NOT NULL DEFAULT '', position INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE INDEX itemsByStatus ON items (status, position);
   CREATE TABLE changes (
     id INTEGER PRIMARY KEY, at TEXT NOT NULL, author TEXT REFERENCES members, action TEXT NOT NULL,
     item INTEGER REFERENCES items, text TEXT NOT NULL
   ) STRICT;
   CREATE INDEX changesByItem ON changes (item, id);`,
  `CREATE TABLE requests (
     member TEXT NOT NULL REFERENCES members, key TEXT NOT NULL, at TEXT NOT NULL, digest TEXT NOT NULL,
     reply TEXT NOT NULL, PRIMARY KEY (member, key)
   ) STRICT;
   CREATE INDEX requestsByTime ON requests (at);`,
];

export interface Store {
  all<Row>(sql: string, ...values: SQLInputValue[]): Row[];
  /** Takes the write lock first, so that what `work` reads holds until it commits, across processes too. */
  transaction<Value>(work: () => Value): Value;
  /** Gives the id of the change. */
  record(change: { author: string | null; action: Action; item?: number; text?: string; at?: string }): number;
  /** The time as ISO text, which sorts. */
  time(inMs?: number): string;
  close(): void;
}

/** Text as a search compares it: without case or accents. SQL can call it too. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function migrate(db: DatabaseSync): void {
  const number = (sql: string): number => Number(Object.values(db.prepare(sql).get()!)[0]);
  if (number('PRAGMA application_id') !== APPLICATION_ID && number('SELECT count(*) FROM sqlite_schema') > 0)
    throw new Refusal('invalid', "It is another program's database, not a board.");
  const version = number('PRAGMA user_version');
  if (version > MIGRATIONS.length) {
    throw new Refusal(
      'invalid',
      `It is a board of version ${version}, and this program reads up to version ${MIGRATIONS.length}. Upgrade Ferrule to open it.`,
    );
  }
  for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
  db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
}

export function openStore(file: string, now: () => number = Date.now): Store {
  const db = new DatabaseSync(file);
  // SQLite's own `lower` knows only ASCII.
  db.function('fold', { deterministic: true }, (text) => fold(String(text)));
  const store: Store = {
    all: <Row>(sql: string, ...values: SQLInputValue[]) => db.prepare(sql).all(...values) as Row[],
    transaction(work) {
      db.exec('BEGIN IMMEDIATE');
      try {
        const value = work();
        db.exec('COMMIT');
        return value;
      } catch (error) {
        db.exec('ROLLBACK');
        throw error;
      }
    },
    record({ author, action, item = null, text = '', at = store.time() }) {
      const sql = 'INSERT INTO changes (at, author, action, item, text) VALUES (?, ?, ?, ?, ?) RETURNING id';
      return store.all<Change>(sql, at, author, action, item, text)[0]!.id;
    },
    time: (inMs = 0) => new Date(now() + inMs).toISOString(),
    close: () => db.close(),
  };
  try {
    db.exec('PRAGMA busy_timeout = 5000');
    store.transaction(() => migrate(db));
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  } catch (error) {
    db.close();
    throw error;
  }
  return store;
}
