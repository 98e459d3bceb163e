// Search by meaning over a stored index. In a large one, sketches in memory choose the vectors that are compared.
import type { DatabaseSync } from 'node:sqlite';
import { Sketches } from '../search/sketches.ts';
import type { ScoredPassage } from './knowledge-index.ts';
import { ranked } from './sqlite-file.ts';

/** A smaller index is scanned whole. */
const MIN_SKETCHED = 20_000;
/** Each search sketches this many more and scans the rest, so none waits for the whole index. */
const SKETCHED_AT_ONCE = 10_000;
/** A search for more is a scan too. */
const MAX_SKETCHED_LIMIT = 100;
const MIN_COMPARED = 256;
const COMPARED_FOR_EACH_HIT = 5;

const SCORED =
  'SELECT id, coalesce(1 - vec_distance_cosine(vector, :query), 0) AS score FROM vectors WHERE length(vector) = length(:query)';

export const bytesOf = (vector: Float32Array): Uint8Array =>
  new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);

/** The sketches stand for all vectors up to `lastId`, as the file was at `dataVersion`. */
type Sketched = { sketches: Sketches; lastId: number; dataVersion: number };

export class StoredVectors {
  readonly #database: DatabaseSync;
  #sketched: Sketched | undefined;

  constructor(database: DatabaseSync) {
    this.#database = database;
  }

  /** Runs in the transaction, before these sources' passages are replaced or removed. */
  forget(sources: string[]): void {
    const sketched = this.#sketched;
    if (!sketched) return;
    const ids = this.#database.prepare('SELECT id FROM passages WHERE source = ?');
    for (const source of sources) for (const { id } of ids.all(source)) sketched.sketches.remove(id as number);
  }

  /** Runs in the transaction, for each vector that is added. SQLite gives out the highest ids again once they are free. */
  expect(id: number): void {
    if (this.#sketched) this.#sketched.lastId = Math.min(this.#sketched.lastId, id - 1);
  }

  /** For a transaction that was rolled back. */
  reset(): void {
    this.#sketched = undefined;
  }

  /** Needs sqlite-vec. */
  search(vector: Float32Array, limit: number): ScoredPassage[] {
    const isLarge = this.#number('SELECT max(id) FROM vectors') >= MIN_SKETCHED;
    if (!isLarge || limit > MAX_SKETCHED_LIMIT) return ranked(this.#database, SCORED, bytesOf(vector), limit);
    const { sketches, lastId } = this.#sketchMore(vector.length);
    const ids = sketches.nearest(vector, Math.max(MIN_COMPARED, limit * COMPARED_FOR_EACH_HIT));
    const hits = `${SCORED} AND id IN (${ids.join()}) UNION ALL ${SCORED} AND id > ${lastId}`;
    return ranked(this.#database, hits, bytesOf(vector), limit);
  }

  #number(sql: string): number {
    return Number(Object.values(this.#database.prepare(sql).get()!)[0]);
  }

  #sketchMore(dimensions: number): Sketched {
    // It changes when another connection commits, and nothing tells what that did.
    const dataVersion = this.#number('PRAGMA data_version');
    const known = this.#sketched;
    const holds = known?.dataVersion === dataVersion && known.sketches.dimensions === dimensions;
    const sketched =
      holds && !known.sketches.isWasteful ? known : { sketches: new Sketches(dimensions), lastId: 0, dataVersion };
    const rows = this.#database
      .prepare(`SELECT id, vector FROM vectors WHERE id > ? ORDER BY id LIMIT ${SKETCHED_AT_ONCE}`)
      .all(sketched.lastId) as { id: number; vector: Uint8Array }[];
    const fitting = rows.filter(({ vector }) => vector.length === dimensions * Float32Array.BYTES_PER_ELEMENT);
    sketched.sketches.add(
      fitting.map(({ id, vector }) => ({ id, vector: new Float32Array(vector.buffer, vector.byteOffset, dimensions) })),
    );
    sketched.lastId = rows.at(-1)?.id ?? sketched.lastId;
    return (this.#sketched = sketched);
  }
}
