/** Work that lasts longer may be told to yield. Shorter work is not worth doing twice. */
const SLOW_WORK_MS = 1000;

/**
 * What a parent does between its child calls, one piece at a time, such as a model call. It acts on nothing, so it can
 * be stopped and done again. It offers that if it is slow beside siblings, or when the server closes.
 */
export class OwnWork {
  readonly #closing: AbortSignal | undefined;
  readonly #onOffer: () => void;
  #hasOffered = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(closing: AbortSignal | undefined, onOffer: () => void) {
    this.#closing = closing;
    this.#onOffer = onOffer;
  }

  get mayBeStopped(): boolean {
    return this.#hasOffered;
  }

  begin(hasSiblings: boolean): void {
    if (hasSiblings) this.#timer = setTimeout(this.#offer, SLOW_WORK_MS);
    this.#closing?.addEventListener('abort', this.#offer, { once: true });
  }

  end(): void {
    this.#hasOffered = false;
    clearTimeout(this.#timer);
    this.#closing?.removeEventListener('abort', this.#offer);
  }

  readonly #offer = (): void => {
    this.#hasOffered = true;
    this.#onOffer();
  };
}
