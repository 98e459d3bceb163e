/** Called from a promise's callback, it resolves once no other such callback is due. */
function afterMicrotasks(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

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
    if (!this.#isQueued) this.stored = this.#saveNext('at-once');
    return this.stored;
  }

  /** Lets the code that can run at once do so first, so that a save which that asks for shares this one. */
  saveSoon(): Promise<void> {
    if (!this.#isQueued) this.stored = this.#saveNext('soon');
    return this.stored;
  }

  async #saveNext(when: 'at-once' | 'soon'): Promise<void> {
    this.#isQueued = true;
    await this.stored;
    if (when === 'soon') await afterMicrotasks();
    this.#isQueued = false;
    await this.#write();
  }
}
