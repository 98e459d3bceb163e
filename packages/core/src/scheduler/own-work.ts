/** Work that lasts longer may be told to yield. Shorter work is not worth doing twice. */
const SLOW_WORK_MS = 1000;

/**
 * What a parent does between its child calls, one piece at a time, such as a model call. It acts on nothing, so it can
 * be stopped and done again. It offers that if it is slow beside siblings, or when the server closes.
 */
export class OwnWork {
  readonly #closing: AbortSignal | undefined;
  readonly #onOffer: () => void;
  #phase: 'none' | 'working' | 'offered' = 'none';
  #isListening = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(closing: AbortSignal | undefined, onOffer: () => void) {
    this.#closing = closing;
    this.#onOffer = onOffer;
  }

  get mayBeStopped(): boolean {
    return this.#phase === 'offered';
  }

  begin(hasSiblings: boolean): void {
    this.#phase = 'working';
    if (hasSiblings) this.#timer = setTimeout(this.#offer, SLOW_WORK_MS);
    // All of a server's turns listen to this signal, and adding a listener walks past the others, so it is done once.
    if (!this.#isListening) this.#closing?.addEventListener('abort', this.#offer, { once: true });
    this.#isListening = true;
  }

  end(): void {
    this.#phase = 'none';
    clearTimeout(this.#timer);
  }

  /** For the end of the parent's entry. */
  close(): void {
    this.end();
    if (this.#isListening) this.#closing?.removeEventListener('abort', this.#offer);
  }

  readonly #offer = (): void => {
    if (this.#phase === 'none') return;
    this.#phase = 'offered';
    this.#onOffer();
  };
}
