import { EventEmitter } from 'node:events';
import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import { Exchange, type JournalEntry, type Happening, type Summary } from './exchange.ts';
import { openJournalFile } from './journal-file.ts';
import { KEPT_MESSAGES, type RawMessage } from './traffic.ts';

/** Past either, the oldest exchanges that have ended are deleted. */
const KEPT: { exchanges: number; bytes: number } = { exchanges: 5000, bytes: 2 ** 30 };
const PAGE_CHARS = 4 * 2 ** 20;

export type KeptMessage = RawMessage & { seq: number };

/**
 * All that was sent and received, in order. A task's snapshot lacks its steps, so they are kept here.
 * Only the exchanges that are still under way are held in memory.
 */
export class Journal extends EventEmitter<{ entry: [JournalEntry] }> {
  /** Those with an open task, or a message that has had no reply. */
  readonly underWay: Map<string, Exchange> = new Map();
  readonly withoutSecrets: (text: string) => string;
  readonly #db: DatabaseSync;

  constructor(file: string, withoutSecrets = (text: string): string => text) {
    super();
    this.withoutSecrets = withoutSecrets;
    this.setMaxListeners(0);
    this.#db = openJournalFile(file);
    for (const { id } of this.#all<{ id: string }>('SELECT id FROM exchanges WHERE isOpen OR summary IS NULL'))
      this.#index(this.exchange(id)!);
  }

  #all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#db.prepare(sql).all(...values) as Row[];
  }

  #index(exchange: Exchange): void {
    const { id, contextId = null, task, summary } = exchange;
    const isUnderWay = exchange.isOpen || summary.state === 'sent';
    if (isUnderWay) this.underWay.set(id, exchange);
    else this.underWay.delete(id);
    this.#all(
      `INSERT INTO exchanges (id, contextId, taskId, isOpen, summary) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
       SET contextId = excluded.contextId, taskId = excluded.taskId, isOpen = excluded.isOpen, summary = excluded.summary`,
      id,
      contextId,
      task?.id ?? null,
      Number(isUnderWay),
      JSON.stringify(summary),
    );
  }

  #atomically(work: () => void): void {
    this.#db.exec('BEGIN');
    try {
      work();
      this.#db.exec('COMMIT');
    } catch (error) {
      this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  exchange(id: string): Exchange | undefined {
    if (this.underWay.has(id)) return this.underWay.get(id);
    const exchange = new Exchange(id);
    for (const { entry } of this.#all<{ entry: string }>(
      'SELECT entry FROM entries WHERE exchangeId = ? ORDER BY seq',
      id,
    ))
      exchange.apply(JSON.parse(entry) as JournalEntry);
    return exchange.lastSeq > 0 ? exchange : undefined;
  }

  hasTask(taskId: string): boolean {
    return this.#all('SELECT 1 FROM exchanges WHERE taskId = ?', taskId).length > 0;
  }

  add(exchangeId: string, happening: Happening): Exchange {
    const exchange = this.exchange(exchangeId) ?? new Exchange(exchangeId);
    const [{ seq }] = this.#all('SELECT coalesce(max(seq), 0) + 1 AS seq FROM entries') as [{ seq: number }];
    const entry = { ...happening, seq, at: Date.now(), exchangeId };
    // An agent's error may quote the credential that it refuses.
    if (entry.type === 'problem') entry.text = this.withoutSecrets(entry.text);
    this.#atomically(() => {
      this.#all(
        'INSERT INTO entries (seq, entry, exchangeId) VALUES (?, ?, ?)',
        seq,
        JSON.stringify(entry),
        exchangeId,
      );
      exchange.apply(entry);
      this.#index(exchange);
    });
    this.emit('entry', entry);
    return exchange;
  }

  /** The latest `count` exchanges and all that are under way, latest first. */
  summaries(count: number): { summaries: Summary[]; hasMore: boolean } {
    const listed = "FROM exchanges WHERE summary ->> 'state' != 'refused'";
    const latest = `SELECT position ${listed} ORDER BY position DESC LIMIT ?`;
    const sql = `SELECT summary FROM exchanges WHERE isOpen OR position IN (${latest}) ORDER BY position DESC`;
    const summaries = this.#all<{ summary: string }>(sql, count).map(({ summary }) => JSON.parse(summary) as Summary);
    return { summaries, hasMore: this.#all(`SELECT 1 ${listed} LIMIT 1 OFFSET ?`, summaries.length).length > 0 };
  }

  /** The next entries of the conversation that an exchange is in. */
  conversation(exchangeId: string, after: number): { entries: JournalEntry[]; hasMore: boolean } {
    const sql = `SELECT seq FROM entries WHERE seq > :after AND exchangeId IN (
      SELECT id FROM exchanges WHERE id = :id OR contextId = (SELECT contextId FROM exchanges WHERE id = :id)
    ) ORDER BY seq`;
    const numbers = this.#db.prepare(sql).all({ id: exchangeId, after });
    const read = this.#db.prepare('SELECT entry FROM entries WHERE seq = ?');
    const entries: JournalEntry[] = [];
    let chars = 0;
    for (const { seq } of numbers) {
      if (chars > PAGE_CHARS) break;
      const text = read.get(seq!)!.entry as string;
      chars += text.length;
      entries.push(JSON.parse(text) as JournalEntry);
    }
    return { entries, hasMore: entries.length < numbers.length };
  }

  /** The exchange of the latest entry always stays, so that no entry's number is used twice. */
  prune(kept: typeof KEPT = KEPT): void {
    const sql = `SELECT id FROM (
      SELECT id, isOpen, row_number() OVER latestFirst AS count,
        sum((SELECT sum(octet_length(entry)) FROM entries WHERE exchangeId = exchanges.id)) OVER latestFirst AS bytes
      FROM exchanges WINDOW latestFirst AS (ORDER BY position DESC)
    ) WHERE NOT isOpen AND (count > ? OR bytes > ?) AND id != (SELECT exchangeId FROM entries ORDER BY seq DESC LIMIT 1)`;
    this.#atomically(() => {
      for (const { id } of this.#all<{ id: string }>(sql, kept.exchanges, kept.bytes)) {
        this.#all('DELETE FROM entries WHERE exchangeId = ?', id);
        this.#all('DELETE FROM exchanges WHERE id = ?', id);
      }
    });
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
