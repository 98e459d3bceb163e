import { untilStopped } from './stop.ts';

/** The time that waits and expiries go by. Tests give one that skips. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Rejects with the signal's reason. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

/** A longer delay overflows a timer, which then fires at once. @internal */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

export const realClock: Clock = {
  now: () => Date.now(),
  async sleep(ms, signal) {
    let left = ms;
    do {
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, Math.min(left, LONGEST_TIMER_MS));
      await untilStopped(promise, signal).finally(() => clearTimeout(timer));
      left -= LONGEST_TIMER_MS;
    } while (left > 0);
  },
};

/** @internal */
export type Timed = { settings?: { clock: Clock } };

export function clockOf({ settings }: Timed): Clock {
  return settings?.clock ?? realClock;
}

/** @internal */
export function nowOf(context: Timed): number {
  return clockOf(context).now();
}
