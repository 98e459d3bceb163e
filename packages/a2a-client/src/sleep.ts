import { untilStopped } from '@ferrule/core';

/** Rejects with the signal's reason as soon as it is aborted. */
export async function sleep(delayMs: number, signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, delayMs);
  await untilStopped(promise, signal).finally(() => clearTimeout(timer));
}
