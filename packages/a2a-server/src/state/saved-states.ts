import type { Json } from '../json.ts';
import { Recent } from '../recent.ts';
import { lacking, MissingBlobError, type ServerStore } from '../store/server-store.ts';
import { namesJournal, planSave, replay, type Save, type SavedState } from './journal.ts';

/** In characters of JSON, for all tasks together. */
const CACHE_SIZE = 16 * 1024 * 1024;
/** A smaller state is read about as fast as it is found. */
const MIN_CACHED_SIZE = 16 * 1024;
const READ_TRIES = 5;

/** Reads and saves private states. It keeps the latest large ones, so that a task's next turn reads only what is new. */
export class SavedStates {
  readonly #store: ServerStore;
  readonly #recent = new Recent<SavedState>(CACHE_SIZE);

  constructor(store: ServerStore) {
    this.#store = store;
  }

  /** `text` is the task's `savedState`. */
  async read(taskId: string, text: string | undefined): Promise<SavedState | undefined> {
    if (text === undefined) return undefined;
    if (!namesJournal(text)) return { value: JSON.parse(text) as Json, text };
    for (let tries = 1; ; tries++) {
      try {
        const saved = await this.#readJournal(taskId, text);
        this.remember(taskId, saved);
        return saved;
      } catch (error) {
        // A running turn has replaced the snapshot between the two reads.
        if (!(error instanceof MissingBlobError) || tries === READ_TRIES) throw error;
      }
    }
  }

  plan(before: SavedState | undefined, value: Json): Save {
    return planSave(before, value, this.#store.has('journal'));
  }

  /** Takes only what has been committed. */
  remember(taskId: string, saved: SavedState): void {
    const size = saved.journal ? saved.journal.snapshotSize + saved.journal.changesSize : 0;
    if (size >= MIN_CACHED_SIZE) this.#recent.set(taskId, saved, size);
    else this.forget(taskId);
  }

  forget(taskId: string): void {
    this.#recent.delete(taskId);
  }

  async #readJournal(taskId: string, name: string): Promise<SavedState> {
    const { connection } = this.#store;
    if (!connection.readJournal) throw lacking('journal');
    const cached = this.#recent.get(taskId);
    const known = cached?.text === name ? cached : undefined;
    const entries = await connection.readJournal(taskId, known?.journal?.number ?? 0);
    const texts = await this.#store.whole(entries.map(({ text }) => text));
    return replay(
      name,
      known,
      entries.map((entry, index) => ({ ...entry, text: texts[index] as string })),
    );
  }
}
