import { EventEmitter } from 'node:events';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { FerruleError } from '@ferrule/core';
import { applyEntry, type Entry, type Exchange, type Happening } from './exchange.ts';
import { KEPT_MESSAGES, type RawMessage } from './traffic.ts';

const VERSION = 1;

export type KeptMessage = RawMessage & { seq: number };

function open(file: string): DatabaseSync {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // It holds the token, so only its owner may read it.
  closeSync(openSync(file, 'a', 0o600));
  const db = new DatabaseSync(file);
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    if (Number(db.prepare('PRAGMA user_version').get()?.user_version) > VERSION)
      throw new Error('a newer release of Ferrule wrote it');
    db.exec(`CREATE TABLE IF NOT EXISTS entries (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS traffic (seq INTEGER PRIMARY KEY, message TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
      PRAGMA user_version = ${VERSION}`);
    return db;
  } catch (cause) {
    db.close();
    const reason = (cause as Error).message.replace('database is locked', 'another console is using it');
    throw new FerruleError('unavailable', `Cannot open ${file}: ${reason}.`, { cause });
  }
}

/** All that was sent and received, in order. A task's snapshot lacks its steps, so they are kept here. */
export class Journal extends EventEmitter<{ entry: [Entry] }> {
  readonly entries: Entry[] = [];
  readonly exchanges: Map<string, Exchange> = new Map();
  readonly #db: DatabaseSync;
  readonly withoutSecrets: (text: string) => string;

  constructor(file: string, withoutSecrets = (text: string): string => text) {
    super();
    this.withoutSecrets = withoutSecrets;
    this.setMaxListeners(0);
    this.#db = open(file);
    for (const row of this.#db.prepare('SELECT entry FROM entries ORDER BY seq').all())
      this.#remember(JSON.parse(row.entry as string) as Entry);
  }

  #remember(entry: Entry): void {
    this.entries.push(entry);
    applyEntry(this.exchanges, entry);
  }

  add(exchangeId: string, happening: Happening): void {
    const entry = { ...happening, seq: this.entries.length + 1, at: Date.now(), exchangeId };
    // An agent's error may quote the credential that it refuses.
    if (entry.type === 'problem') entry.text = this.withoutSecrets(entry.text);
    this.#db.prepare('INSERT INTO entries VALUES (?, ?)').run(entry.seq, JSON.stringify(entry));
    this.#remember(entry);
    this.emit('entry', entry);
  }

  addTraffic(message: RawMessage): void {
    const { lastInsertRowid } = this.#db
      .prepare('INSERT INTO traffic (message) VALUES (?)')
      .run(JSON.stringify(message));
    this.#db.prepare('DELETE FROM traffic WHERE seq <= ?').run(Number(lastInsertRowid) - KEPT_MESSAGES);
  }

  /** Latest first. */
  traffic(after: number): KeptMessage[] {
    const rows = this.#db.prepare('SELECT seq, message FROM traffic WHERE seq > ? ORDER BY seq DESC').all(after);
    return rows.map(({ seq, message }) => ({ ...(JSON.parse(message as string) as RawMessage), seq: Number(seq) }));
  }

  setting(name: string): string | undefined {
    return this.#db.prepare('SELECT value FROM settings WHERE name = ?').get(name)?.value as string | undefined;
  }

  keep(name: string, value: string): string {
    this.#db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run(name, value);
    return value;
  }

  close(): void {
    this.#db.close();
  }
}
