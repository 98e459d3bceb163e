/** Saves never overlap, and those asked for during one share the next. After one has failed, all later ones do. */
export class SaveQueue {
  /** Settles with the last save that was asked for. */
  stored: Promise<void> = Promise.resolve();
  readonly #write: () => Promise<void>;
  #isQueued = false;

  constructor(write: () => Promise<void>) {
    this.#write = write;
  }

  save(): Promise<void> {
    if (this.#isQueued) return this.stored;
    this.#isQueued = true;
    this.stored = this.stored.then(() => {
      this.#isQueued = false;
      return this.#write();
    });
    return this.stored;
  }
}
