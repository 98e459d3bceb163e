import { setTimeout as sleep } from 'node:timers/promises';

/** A last try that runs longer no longer holds up the others. */
const ALONE_MS = 60_000;
/** Time for the others to be handed out, and so to give way. */
const HEAD_START_MS = 100;
/** A turn that was called may be handed to another replica instead. */
const RETURN_MS = 5000;

/**
 * A crash counts against every running turn. So that one turn that keeps killing the process does not fail the others
 * with it, turns that one more crash would fail run one at a time. The others are handed back once and then wait to be
 * called, since a crash during any further hand-out would count against them.
 */
export class LastTries {
  readonly #waiting = new Map<object, () => void>();
  readonly #releases = new Set<Promise<void>>();
  #holder: object | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** False if the run had to give way, which it stores through `release`. Its turn is then handed out again. */
  async enter(run: object, release: () => Promise<void>): Promise<boolean> {
    if (this.#holder) {
      const called = new Promise<void>((resolve) => this.#waiting.set(run, resolve));
      const released = release();
      this.#releases.add(released);
      await released.finally(() => this.#releases.delete(released));
      await called;
      return false;
    }
    this.#holder = run;
    this.#callNextIn(ALONE_MS);
    if (this.#waiting.size === 0) await sleep(HEAD_START_MS);
    while (this.#releases.size > 0) await Promise.allSettled(this.#releases);
    return true;
  }

  /** Ends the run's wait, if it waits. */
  dismiss(run: object): void {
    this.#waiting.get(run)?.();
    this.#waiting.delete(run);
  }

  leave(run: object): void {
    this.dismiss(run);
    if (this.#holder === run) this.#callNext();
  }

  #callNext(): void {
    const [next] = this.#waiting.keys();
    this.#holder = undefined;
    clearTimeout(this.#timer);
    if (!next) return;
    this.dismiss(next);
    this.#callNextIn(RETURN_MS);
  }

  #callNextIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#callNext(), delayMs).unref();
  }
}
