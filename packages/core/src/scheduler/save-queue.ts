/** Saves never overlap, and those asked for during one share the next. After one has failed, all later ones do. */
export class SaveQueue {
  /** Settles with the last save that was asked for. */
  stored: Promise<void> = Promise.resolve();
  readonly #write: () => Promise<void>;
  readonly #onFailure: (error: unknown) => void;
  /** The save that has not begun: whether there is one, and whether it waits for others to share it. */
  #next: 'none' | 'gathering' | 'ready' = 'none';
  #endGathering: (() => void) | undefined;
  #isTickDue = false;

  /** `onFailure` hears of a failed write before those who wait for it do. */
  constructor(write: () => Promise<void>, onFailure: (error: unknown) => void) {
    this.#write = write;
    this.#onFailure = onFailure;
  }

  save(): Promise<void> {
    if (this.#next === 'none') this.stored = this.#saveNext('ready');
    return this.stored;
  }

  /** Lets the code that can run at once do so first, so that a save which that asks for shares this one. */
  saveSoon(): Promise<void> {
    if (this.#next === 'none') this.stored = this.#saveNext('gathering');
    return this.stored;
  }

  /** Like `save`, and it also ends the wait of an earlier `saveSoon`. */
  saveNow(): Promise<void> {
    this.#stopGathering();
    return this.save();
  }

  async #saveNext(next: 'gathering' | 'ready'): Promise<void> {
    this.#next = next;
    await this.stored;
    if (this.#next === 'gathering') await this.#gather();
    this.#next = 'none';
    try {
      await this.#write();
    } catch (error) {
      this.#onFailure(error);
      throw error;
    }
  }

  /** Asked for in a promise's callback, a tick comes after all such callbacks. Saves until then share that tick. */
  #gather(): Promise<void> {
    if (!this.#isTickDue) process.nextTick(() => this.#onTick());
    this.#isTickDue = true;
    return new Promise((resolve) => (this.#endGathering = resolve));
  }

  #onTick(): void {
    this.#isTickDue = false;
    this.#endGathering?.();
  }

  #stopGathering(): void {
    if (this.#next === 'gathering') this.#next = 'ready';
    this.#endGathering?.();
  }
}
