import type { Clock } from '../run/clock.ts';

export interface SkippingClock extends Clock {
  /** Moves the time on, as it would while a question waits. */
  skip(ms: number): void;
}

/**
 * A clock for `run` that skips each wait, so a test of a three-day sleep ends at once.
 *
 * @example
 * await run(returns, { order: 'A' }, { clock: skippingClock() });
 */
export function skippingClock(start: Date = new Date()): SkippingClock {
  let now = start.getTime();
  return {
    now: () => now,
    skip(ms) {
      now += ms;
    },
    async sleep(ms, signal) {
      signal.throwIfAborted();
      now += ms;
    },
  };
}
