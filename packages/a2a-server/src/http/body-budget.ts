import { A2AError } from '@ferrule/a2a-protocol';

/** A body of this size or less is outside the budget, so that large uploads never hold up ordinary requests. */
export const SMALL_BODY_BYTES: number = 64 * 1024;
/** A body that has arrived counts until its request is answered. A long turn's counts only this long, if the store keeps up. */
const LONGEST_HOLD_MS = 5000;
/** Waiting bodies are refused when no room has come free for this long. */
const STALL_MS = 8000;

/** The room that one body holds. */
export interface Reservation {
  /** Gives back the room that the body did not need. */
  arrived(size: number): void;
  release(): void;
}

/** Bounds the bytes, or the JSON values, of all large bodies in flight. A body that does not fit waits for room. */
export class BodyBudget {
  readonly #limit: number;
  readonly #unit: string;
  readonly #store: { readonly isBacklogged: boolean };
  readonly #waiting = new Set<PromiseWithResolvers<Reservation> & { size: number }>();
  #held = 0;
  #stall: NodeJS.Timeout | undefined;

  constructor(limit: number, store: { readonly isBacklogged: boolean }, unit = 'bytes') {
    this.#unit = unit;
    this.#store = store;
    this.#limit = limit;
  }

  /** Bodies get their room in the order in which they asked. */
  reserve(size: number): Promise<Reservation> {
    const waiter = { ...Promise.withResolvers<Reservation>(), size: Math.min(size, this.#limit) };
    this.#waiting.add(waiter);
    this.#admit();
    return waiter.promise;
  }

  #admit(): void {
    for (const waiter of this.#waiting) {
      if (this.#held + waiter.size > this.#limit) break;
      this.#waiting.delete(waiter);
      waiter.resolve(this.#hold(waiter.size));
      clearTimeout(this.#stall);
      this.#stall = undefined;
    }
    if (this.#waiting.size > 0) this.#stall ??= setTimeout(() => this.#refuseWaiting(), STALL_MS).unref();
  }

  #hold(reserved: number): Reservation {
    let held = reserved;
    let timer: NodeJS.Timeout | undefined;
    this.#held += reserved;
    const shrinkTo = (kept: number): void => {
      if (kept >= held) return;
      this.#held -= held - kept;
      held = kept;
      this.#admit();
    };
    return {
      arrived: (size) => {
        shrinkTo(size);
        timer = setTimeout(() => (this.#store.isBacklogged ? timer?.refresh() : shrinkTo(0)), LONGEST_HOLD_MS).unref();
      },
      release() {
        clearTimeout(timer);
        shrinkTo(0);
      },
    };
  }

  #refuseWaiting(): void {
    const problem = `This agent has reached its limit of ${this.#limit} ${this.#unit} for all request bodies in flight.`;
    for (const { reject } of this.#waiting) reject(new A2AError('RESOURCE_EXHAUSTED', problem));
    this.#waiting.clear();
    this.#stall = undefined;
  }
}
