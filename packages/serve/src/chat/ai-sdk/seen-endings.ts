const MAX_REMEMBERED = 10_000;

function remember(keys: Set<string>, key: string): void {
  keys.add(key);
  if (keys.size > MAX_REMEMBERED) keys.delete(keys.values().next().value!);
}

/**
 * `useChat` resumes without saying what it has, and a reply may end while its page is away. So a reply that has ended is
 * replayed too, which is harmless, unless this process has shown that ending and knows of no page that missed it.
 */
export class SeenEndings {
  readonly #shown = new Set<string>();
  readonly #missed = new Set<string>();

  /** A page was given this much of a task. */
  note({ taskId, seq, isSettled }: { taskId: string; seq: number; isSettled: boolean }): void {
    if (isSettled) remember(this.#shown, `${taskId} ${seq}`);
    else remember(this.#missed, taskId);
  }

  /** Counts the page that asks as caught up. */
  takeReplay({ taskId, seq }: { taskId: string; seq: number }): boolean {
    return this.#missed.delete(taskId) || !this.#shown.has(`${taskId} ${seq}`);
  }
}
