import type { CallContext } from '@ferrule/core';
import type { LiveRequest } from '../connection/live-request.ts';
import { personKey } from '../person.ts';

/** Holds the live requests of legacy servers while a person is asked, each under its call's id and person. */
export class Parking {
  readonly #expiryMs: number;
  readonly #parked = new Map<string, { request: LiveRequest; timer: NodeJS.Timeout }>();

  constructor(expiryMs: number) {
    this.#expiryMs = expiryMs;
  }

  #key(context: CallContext, requestId: string): string {
    return JSON.stringify([context.id, requestId, ...personKey(context)]);
  }

  park(context: CallContext, request: LiveRequest): void {
    const key = this.#key(context, request.id);
    const expire = (): void => this.#remove(key)?.abandon();
    this.#parked.set(key, { request, timer: setTimeout(expire, this.#expiryMs).unref() });
  }

  take(context: CallContext, requestId: string): LiveRequest | undefined {
    return this.#remove(this.#key(context, requestId));
  }

  #remove(key: string): LiveRequest | undefined {
    const found = this.#parked.get(key);
    clearTimeout(found?.timer);
    this.#parked.delete(key);
    return found?.request;
  }

  close(): void {
    for (const key of this.#parked.keys()) this.#remove(key)?.abandon();
  }
}
