/** Saves never overlap, and those asked for during one share the next. After one has failed, all later ones do. */
export class SaveQueue {
  /** Settles with the last save that was asked for. */
  lastSave: Promise<void> = Promise.resolve();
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
    if (this.#next === 'none') this.lastSave = this.#saveNext('ready');
    return this.lastSave;
  }

  /** Waits until the code that can run at once has done so. Saves that are asked for meanwhile share its write. */
  saveSoon(): Promise<void> {
    if (this.#next === 'none') this.lastSave = this.#saveNext('gathering');
    return this.lastSave;
  }

  /** Like `save`, and it also ends the wait of an earlier `saveSoon`. */
  saveNow(): Promise<void> {
    this.#stopGathering();
    return this.save();
  }

  async #saveNext(next: 'gathering' | 'ready'): Promise<void> {
    this.#next = next;
    await this.lastSave;
    if (this.#next === 'gathering') await this.#gather();
    this.#next = 'none';
    try {
      await this.#write();
    } catch (error) {
      this.#onFailure(error);
      throw error;
    }
  }

  /** This runs in a promise's callback, so `nextTick` comes after all such callbacks that are due, and before any I/O. */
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
