/** A timer stands still while the machine is suspended, and overflows after 24 days, so the clock is read this often. */
const LONGEST_TIMER_MS = 1000;

/** One timer for the earliest of any number of times on the wall clock. */
export class Alarm {
  readonly #ring: () => void;
  #atMs = Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** Does nothing if the alarm is set for an earlier time. */
  setFor(atMs: number): void {
    if (atMs >= this.#atMs) return;
    this.#atMs = atMs;
    this.#wait();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#atMs = Infinity;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const delayMs = Math.max(0, Math.min(this.#atMs - Date.now(), LONGEST_TIMER_MS));
    this.#timer = setTimeout(() => {
      if (Date.now() < this.#atMs) return this.#wait();
      this.clear();
      this.#ring();
    }, delayMs);
  }
}
