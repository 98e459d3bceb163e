import { LONGEST_TIMER_MS } from '../run/clock.ts';

const POSTPONED_MS = 100;

/** One timer for all of a parent's sleeping children, set to the earliest of their times. */
export class WakeUp {
  readonly #onDue: () => void;
  #next: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

  /** Has no effect if an earlier time is set. */
  setFor(at: number, now: number): void {
    if (this.#next && this.#next.at <= at) return;
    this.#set(at, Math.min(Math.max(0, at - now), LONGEST_TIMER_MS));
  }

  /** Calls back again shortly, whatever other time is asked for until then. */
  postpone(): void {
    this.#set(0, POSTPONED_MS);
  }

  clear(): void {
    clearTimeout(this.#next?.timer);
    this.#next = undefined;
  }

  #set(at: number, delayMs: number): void {
    this.clear();
    const timer = setTimeout(() => {
      this.#next = undefined;
      this.#onDue();
    }, delayMs);
    this.#next = { at, timer };
  }
}
