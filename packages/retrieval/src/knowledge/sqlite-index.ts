import { FerruleError } from '@ferrule/core';
import { termsOf } from '../search/terms.ts';
import { searchedText, type IndexedFile, type KnowledgeIndex, type ScoredPassage } from './knowledge-index.ts';
import { inTransaction, openIndexFile } from './sqlite-file.ts';

type Row = { source: string; heading: string | null; page: number | null; text: string; score: number };

const withPassages = (hits: string): string =>
  `SELECT source, heading, page, text, score FROM (${hits} ORDER BY score DESC, id LIMIT :limit) JOIN passages USING (id) ORDER BY score DESC, id`;
const BY_WORDS = withPassages('SELECT rowid AS id, -bm25(words) AS score FROM words WHERE words MATCH :query');
const BY_VECTOR = withPassages(
  'SELECT id, coalesce(1 - vec_distance_cosine(vector, :query), 0) AS score FROM vectors WHERE length(vector) = length(:query)',
);

const bytesOf = (vector: Float32Array): Uint8Array =>
  new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);

/** An index in one SQLite file, ranked by FTS5 and sqlite-vec. A crash loses only the files that were being added. */
export function sqliteIndex(file: string): Required<KnowledgeIndex> {
  if (typeof file !== 'string' || !file)
    throw new FerruleError('invalid-option', 'sqliteIndex needs the path of a file.');
  const database = openIndexFile(file);
  const removals = [
    'DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE source = ?)',
    'DELETE FROM vectors WHERE id IN (SELECT id FROM passages WHERE source = ?)',
    'DELETE FROM passages WHERE source = ?',
    'DELETE FROM files WHERE source = ?',
  ].map((sql) => database.prepare(sql));
  const addFile = database.prepare('INSERT INTO files VALUES (?, ?)');
  const addPassage = database.prepare('INSERT INTO passages (source, heading, page, text) VALUES (?, ?, ?, ?)');
  const addWords = database.prepare('INSERT INTO words (rowid, terms) VALUES (?, ?)');
  const addVector = database.prepare('INSERT INTO vectors VALUES (?, ?)');
  let extension: Promise<void> | undefined;
  let open = true;

  const remove = (source: string): void => removals.forEach((statement) => statement.run(source));

  function add({ source, fingerprint, passages }: IndexedFile): void {
    addFile.run(source, fingerprint);
    for (const passage of passages) {
      const id = BigInt(
        addPassage.run(source, passage.heading ?? null, passage.page ?? null, passage.text).lastInsertRowid,
      );
      addWords.run(id, termsOf(searchedText(passage)).join(' '));
      if (passage.vector) addVector.run(id, bytesOf(passage.vector));
    }
  }

  function search(sql: string, query: string | Uint8Array, limit: number): ScoredPassage[] {
    const rows = database.prepare(sql).all({ query, limit: limit === Infinity ? -1 : limit }) as Row[];
    return rows.map(({ heading, page, ...rest }) => ({ ...rest, ...(heading && { heading }), ...(page && { page }) }));
  }

  async function loadExtension(): Promise<void> {
    try {
      database.loadExtension((await import('sqlite-vec')).getLoadablePath());
    } catch (cause) {
      throw new FerruleError(
        'unavailable',
        `Search by meaning in a stored index needs sqlite-vec, which could not be loaded: ${(cause as Error).message}`,
        { cause },
      );
    }
  }

  return {
    async fingerprints() {
      const rows = database.prepare('SELECT source, fingerprint FROM files').all();
      return new Map(rows.map(({ source, fingerprint }) => [source as string, fingerprint as string]));
    },
    async put(files) {
      inTransaction(database, () => {
        for (const { source } of files) remove(source);
        files.forEach(add);
      });
    },
    remove: async (sources) => inTransaction(database, () => sources.forEach(remove)),
    async searchWords(query, { limit }) {
      // A term is only letters, digits and marks, so in quotes it cannot be syntax.
      const terms = Array.from(new Set(termsOf(query)), (term) => `"${term}"`);
      return terms.length > 0 ? search(BY_WORDS, terms.join(' OR '), limit) : [];
    },
    async searchVector(vector, { limit }) {
      await (extension ??= loadExtension());
      return search(BY_VECTOR, bytesOf(vector), limit);
    },
    async close() {
      if (open) database.close();
      open = false;
    },
  };
}
