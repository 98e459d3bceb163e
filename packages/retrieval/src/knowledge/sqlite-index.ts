import { FerruleError } from '@ferrule/core';
import type { IndexedFile, KnowledgeIndex } from './knowledge-index.ts';
import { inTransaction, openIndexFile } from './sqlite-file.ts';
import { bytesOf, StoredVectors } from './sqlite-vectors.ts';
import { storedWords } from './sqlite-words.ts';

/**
 * An index in one SQLite file, ranked by FTS5 and sqlite-vec. A crash loses only the files that were being added.
 *
 * @example
 * const knowledge = await loadKnowledge({ paths: ['./policy'], index: sqliteIndex('knowledge.db') });
 */
export function sqliteIndex(file: string): Required<KnowledgeIndex> {
  if (typeof file !== 'string' || !file)
    throw new FerruleError('invalid-option', 'sqliteIndex needs the path of a file.');
  const database = openIndexFile(file);
  const words = storedWords(database);
  const vectors = new StoredVectors(database);
  const removals = [
    'DELETE FROM vectors WHERE id IN (SELECT id FROM passages WHERE source = ?)',
    'DELETE FROM passages WHERE source = ?',
    'DELETE FROM files WHERE source = ?',
  ].map((sql) => database.prepare(sql));
  const addFile = database.prepare('INSERT INTO files VALUES (?, ?)');
  const addPassage = database.prepare('INSERT INTO passages (source, heading, page, text) VALUES (?, ?, ?, ?)');
  const addVector = database.prepare('INSERT INTO vectors VALUES (?, ?)');
  let extension: Promise<void> | undefined;
  let open = true;

  function remove(sources: string[]): void {
    words.forget(sources);
    vectors.forget(sources);
    for (const source of sources) for (const statement of removals) statement.run(source);
  }

  function add({ source, fingerprint, passages }: IndexedFile): void {
    addFile.run(source, fingerprint);
    for (const passage of passages) {
      const id = BigInt(
        addPassage.run(source, passage.heading ?? null, passage.page ?? null, passage.text).lastInsertRowid,
      );
      words.add(id, passage);
      if (!passage.vector) continue;
      addVector.run(id, bytesOf(passage.vector));
      vectors.expect(Number(id));
    }
  }

  function change(work: () => void): void {
    try {
      inTransaction(database, work);
    } catch (error) {
      vectors.reset();
      throw error;
    }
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
      change(() => {
        remove(files.map(({ source }) => source));
        files.forEach(add);
      });
    },
    remove: async (sources) => change(() => remove(sources)),
    searchWords: (query, { limit }) => words.search(query, limit),
    async searchVector(vector, { limit }) {
      await (extension ??= loadExtension());
      return vectors.search(vector, limit);
    },
    async close() {
      if (open) database.close();
      open = false;
    },
  };
}
