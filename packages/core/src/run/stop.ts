import { isObject } from '../data/json.ts';

/** `cancel` gives the work up, `shutdown` leaves it resumable, and `yield` makes way for a sibling's question. */
export type StopReason = 'cancel' | 'shutdown' | 'yield';

/** The value to abort a signal with. */
export function stopError(reason: StopReason): Error & { reason: StopReason } {
  return Object.assign(new Error(`The call was stopped (${reason}).`), { name: 'AbortError', reason });
}

/** Why a signal was aborted; undefined while it is not. An abort that names no reason is a `shutdown`. */
export function stopReason(signal: AbortSignal): StopReason | undefined {
  if (!signal.aborted) return undefined;
  const reason: unknown = isObject(signal.reason) ? signal.reason.reason : signal.reason;
  return reason === 'cancel' || reason === 'yield' ? reason : 'shutdown';
}

/** Settles like `work`, or rejects as soon as the signal is aborted. */
export function untilStopped<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop, { once: true });
    const forget = (): void => signal.removeEventListener('abort', stop);
    void Promise.resolve(work).then(resolve, reject).then(forget);
  });
}

/** Whether the work succeeded in time. It is left behind otherwise. */
export async function succeedsWithin(work: Promise<unknown> | undefined, ms: number): Promise<boolean> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(late.reject, ms);
  try {
    await Promise.race([work, late.promise]);
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
