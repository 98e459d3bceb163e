import { invalidOption } from './invalid-option.ts';

export interface ServerLimits {
  /** The largest body of a request. Default 16 MiB. */
  bodyBytes: number;
  /** The total of all bodies over 64 KiB that are being read or answered. A further one waits. Default 64 MiB. */
  bodyBytesInFlight?: number;
  /**
   * Objects, lists, strings and other values in a request's JSON. Large requests in flight also share this many.
   * Default 1,000,000.
   */
  jsonValues?: number;
  /** Levels of JSON in a request. Default 100. */
  nesting: number;
  /** Turns that run at once in this process. Default 20,000. */
  runningTurns: number;
  /** Streams and waiting sends that are open at once in this process. Default 20,000. */
  openStreams: number;
  /** The rate for each caller, or for each address when there is no caller. Default 50,000. */
  requestsPerSecond: number;
  /** With `recover: 'repeat'`, how many crashes fail a turn. Default 5. */
  turnCrashes: number;
  /** How often `onCancel` is tried. Default 100. */
  cancelAttempts: number;
  /** How long the first try of `onCancel` may take. It doubles with each try, up to an hour. Default one minute. */
  cancelMs?: number;
  /** How long a handler has to return after its signal is aborted. Default five seconds. */
  stopMs: number;
  /** Webhooks for one task. Default 20. */
  pushConfigsPerTask: number;
}

export type Limits = Required<ServerLimits>;

export const DEFAULT_LIMITS: Limits = {
  bodyBytes: 16 * 1024 * 1024,
  bodyBytesInFlight: 64 * 1024 * 1024,
  jsonValues: 1_000_000,
  nesting: 100,
  runningTurns: 20_000,
  openStreams: 20_000,
  requestsPerSecond: 50_000,
  turnCrashes: 5,
  cancelAttempts: 100,
  cancelMs: 60_000,
  stopMs: 5000,
  pushConfigsPerTask: 20,
};

/** Fills in numeric settings, and refuses unknown names and values that are not positive. */
export function withDefaults<T extends object>(defaults: T, given: Partial<T> = {}): T {
  const settings = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of settings) {
    if (!Object.hasOwn(defaults, name))
      throw invalidOption(`Unknown setting \`${name}\`. Known: ${Object.keys(defaults).join(', ')}.`);
    if (typeof value !== 'number' || !(value > 0)) throw invalidOption(`\`${name}\` must be a positive number.`);
  }
  return { ...defaults, ...Object.fromEntries(settings) };
}

/** A longer delay, such as `Infinity`, overflows a timer and fires at once. */
export const timerMs = (delayMs: number): number => Math.min(Math.ceil(delayMs), 2 ** 31 - 1);

const MAX_RETRY_MS = 300_000;

/** Doubles up to five minutes, and varies by a tenth so that failures do not stay in step. */
export function backoffMs(failures: number, firstMs = 1000): number {
  return Math.round(Math.min(firstMs * 2 ** (failures - 1), MAX_RETRY_MS) * (0.9 + Math.random() / 5));
}

/** The least that the waits after this many failures add up to. */
export function leastBackoffSumMs(failures: number): number {
  let sumMs = 0;
  for (let failure = 0; failure < failures; failure++) sumMs += Math.min(1000 * 2 ** failure, MAX_RETRY_MS);
  return sumMs * 0.9;
}
