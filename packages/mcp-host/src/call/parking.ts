import type { CallContext } from '@ferrule/core';
import type { Exchange } from '../connection/exchange.ts';
import { personKey } from '../person.ts';

/** Holds the live requests of legacy servers while a person is asked, each under its call's id and person. */
export class Parking {
  readonly #expiryMs: number;
  readonly #parked = new Map<string, { exchange: Exchange; timer: NodeJS.Timeout }>();

  constructor(expiryMs: number) {
    this.#expiryMs = expiryMs;
  }

  #key(context: CallContext, exchangeId: string): string {
    return JSON.stringify([context.id, exchangeId, ...personKey(context)]);
  }

  park(context: CallContext, exchange: Exchange): void {
    const key = this.#key(context, exchange.id);
    const expire = (): void => this.#remove(key)?.abandon();
    this.#parked.set(key, { exchange, timer: setTimeout(expire, this.#expiryMs).unref() });
  }

  take(context: CallContext, exchangeId: string): Exchange | undefined {
    return this.#remove(this.#key(context, exchangeId));
  }

  #remove(key: string): Exchange | undefined {
    const found = this.#parked.get(key);
    clearTimeout(found?.timer);
    this.#parked.delete(key);
    return found?.exchange;
  }

  close(): void {
    for (const key of this.#parked.keys()) this.#remove(key)?.abandon();
  }
}
