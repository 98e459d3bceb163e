import type { TaskWrite } from '../contract.ts';

/** What a task needs a blob for. The log keeps its blobs as long as the task, and the journal until its next snapshot. */
type Use = 'log' | 'journal';

/** The memory store's large strings, each with a count of the tasks that use it. */
export class MemoryBlobs {
  readonly #blobs = new Map<string, { text: string; tasks: number }>();
  readonly #uses = new Map<string, Map<string, Use>>();

  read(key: string): string | undefined {
    return this.#blobs.get(key)?.text;
  }

  apply({ taskId, blobs, journal }: TaskWrite): void {
    if (!blobs && !journal?.isSnapshot) return;
    const uses = this.#uses.get(taskId) ?? new Map<string, Use>();
    this.#uses.set(taskId, uses);
    for (const { key, text, isInJournal } of blobs ?? []) {
      // The copy keeps a slice from holding on to the whole text that it was cut from.
      const blob = this.#blobs.get(key) ?? { text: structuredClone(text), tasks: 0 };
      this.#blobs.set(key, blob);
      if (!uses.has(key)) blob.tasks++;
      if (uses.get(key) !== 'log') uses.set(key, isInJournal ? 'journal' : 'log');
    }
    if (!journal?.isSnapshot) return;
    const kept = new Set(blobs?.map(({ key }) => key));
    for (const [key, use] of uses) {
      if (use === 'log' || kept.has(key)) continue;
      uses.delete(key);
      this.#release(key);
    }
  }

  sizeOf(taskId: string): number {
    let size = 0;
    for (const key of this.#uses.get(taskId)?.keys() ?? []) size += this.read(key)?.length ?? 0;
    return size;
  }

  removeTask(taskId: string): void {
    for (const key of this.#uses.get(taskId)?.keys() ?? []) this.#release(key);
    this.#uses.delete(taskId);
  }

  #release(key: string): void {
    const blob = this.#blobs.get(key);
    if (blob && --blob.tasks === 0) this.#blobs.delete(key);
  }
}
