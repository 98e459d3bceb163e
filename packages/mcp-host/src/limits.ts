import { FerruleError } from '@ferrule/core';

export interface McpLimits {
  /** The longest wait for each step of connecting. Default one minute. */
  connectTimeoutMs?: number;
  /** How long a local server may be silent about its era before the older handshake is tried too. Default 3 seconds. */
  probeTimeoutMs?: number;
  /** How long servers that are ready wait for one that is still starting. Default 10 seconds. */
  startWaitMs?: number;
  /**
   * The longest silence during a call. Progress restarts the clock, and it stands still while a person is asked.
   * Default two minutes.
   */
  callTimeoutMs?: number;
  /** How long a legacy server's question, or a sign-in, stays open. Default 30 minutes. */
  questionTimeoutMs?: number;
  /** How long the first call of a legacy server's tool has the connection to itself, in case it asks. Default 500. */
  firstTurnMs?: number;
  /** The first delay before a restart. It doubles each time, up to 60 times this. Default 500. */
  restartDelayMs?: number;
  /** After this long unused, a caller's connection is closed. Default 10 minutes. */
  idleMs?: number;
  /** Connections that belong to callers, for each server. Default 100. */
  callerConnections?: number;
  /** How often a server may ask for input during one call. Default 32. */
  inputRounds?: number;
  /** Text and JSON in one tool result. Default 256 KiB. */
  resultBytes?: number;
  /** Images, audio and other files in one tool result. Default 16 MiB. */
  mediaBytes?: number;
  /** One message from a server. Default 64 MiB. */
  messageBytes?: number;
}

export type Limits = Required<McpLimits>;

/** Longer delays overflow Node's timers and fire at once. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

const DEFAULTS: Limits = {
  connectTimeoutMs: 60_000,
  probeTimeoutMs: 3000,
  startWaitMs: 10_000,
  callTimeoutMs: 120_000,
  questionTimeoutMs: 30 * 60_000,
  firstTurnMs: 500,
  restartDelayMs: 500,
  idleMs: 10 * 60_000,
  callerConnections: 100,
  inputRounds: 32,
  resultBytes: 256 * 1024,
  mediaBytes: 16 * 1024 * 1024,
  messageBytes: 64 * 1024 * 1024,
};

export function resolveLimits(given: McpLimits = {}, base: Limits = DEFAULTS): Limits {
  const limits = { ...base };
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(DEFAULTS, name)) throw new FerruleError('invalid-option', `There is no limit "${name}".`);
    if (typeof value !== 'number' || !(value > 0)) {
      throw new FerruleError('invalid-option', `The limit ${name} must be a number above 0.`);
    }
    limits[name as keyof Limits] = Math.min(value, LONGEST_TIMER_MS);
  }
  return limits;
}
