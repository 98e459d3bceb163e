// Keyword search over a stored index. Node has had FTS5 only since 22.16, and one file must serve either kind of Node.
import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { termsOf } from '../search/terms.ts';
import { searchedText, type Passage, type ScoredPassage } from './knowledge-index.ts';
import { memoryIndex } from './memory-index.ts';
import { inTransaction, passageOf, ranked, type PassageRow } from './sqlite-file.ts';

export interface StoredWords {
  /** Runs in the transaction, before these sources' passages are replaced or removed. */
  forget(sources: string[]): void;
  add(id: bigint, passage: Passage): void;
  search(query: string, limit: number): Promise<ScoredPassage[]>;
}

// The terms come ready-made: the ascii tokenizer only splits them at spaces.
const WORDS_TABLE =
  "CREATE VIRTUAL TABLE words USING fts5 (terms, content = '', contentless_delete = 1, tokenize = 'ascii')";

function fullTextWords(database: DatabaseSync): StoredWords {
  const marker = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'words_are_stale'");
  let insertion: StatementSync | undefined;

  function add(id: bigint, passage: Passage): void {
    insertion ??= database.prepare('INSERT INTO words (rowid, terms) VALUES (?, ?)');
    insertion.run(id, termsOf(searchedText(passage)).join(' '));
  }

  function rebuildIfStale(): void {
    if (!marker.get()) return;
    database.exec(`DROP TABLE words_are_stale; DROP TABLE IF EXISTS words; ${WORDS_TABLE}`);
    for (const row of database.prepare('SELECT * FROM passages').all())
      add(BigInt(row.id as number), passageOf(row as PassageRow));
  }

  function refresh(): void {
    if (marker.get()) inTransaction(database, rebuildIfStale);
  }

  refresh();
  const removal = database.prepare('DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE source = ?)');
  return {
    forget(sources) {
      rebuildIfStale();
      for (const source of sources) removal.run(source);
    },
    add,
    async search(query, limit) {
      // A term is only letters, digits and marks, so in quotes it cannot be syntax.
      const terms = Array.from(new Set(termsOf(query)), (term) => `"${term}"`);
      if (terms.length === 0) return [];
      refresh();
      const hits = 'SELECT rowid AS id, -bm25(words) AS score FROM words WHERE words MATCH :query';
      return ranked(database, hits, terms.join(' OR '), limit);
    },
  };
}

/** Searches a copy in memory, which follows the file, and leaves word that the FTS5 table is behind. */
function mirroredWords(database: DatabaseSync): StoredWords {
  const mirror = memoryIndex();
  const files = database.prepare('SELECT source, fingerprint FROM files');
  const passages = database.prepare('SELECT * FROM passages WHERE source = ? ORDER BY id');
  return {
    forget: () => database.exec('CREATE TABLE IF NOT EXISTS words_are_stale (unused)'),
    add() {},
    async search(query, limit) {
      const unmet = await mirror.fingerprints();
      const stored = files.all() as { source: string; fingerprint: string }[];
      const changed = stored.filter(({ source, fingerprint }) => unmet.get(source) !== fingerprint);
      for (const { source } of stored) unmet.delete(source);
      await Promise.all([
        mirror.remove([...unmet.keys()]),
        mirror.put(
          changed.map((file) => ({ ...file, passages: (passages.all(file.source) as PassageRow[]).map(passageOf) })),
        ),
      ]);
      return mirror.searchWords(query, { limit });
    },
  };
}

export function storedWords(database: DatabaseSync): StoredWords {
  const hasFullText = database.prepare("SELECT 1 WHERE sqlite_compileoption_used('ENABLE_FTS5')").get();
  return hasFullText ? fullTextWords(database) : mirroredWords(database);
}
