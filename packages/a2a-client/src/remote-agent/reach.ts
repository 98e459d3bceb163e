// Tells an agent that is quiet from one that is frozen or cut off. A connection to either stays open and silent.
import { isTemporary, outcomeUnknown } from '../error.ts';
import { sleep } from '../sleep.ts';
import type { Remote } from './remote.ts';

const SHORTEST_INTERVAL_MS = 50;
const LONGEST_INTERVAL_MS = 20_000;
/** However short `unreachableMs` is, a request gets this long to be answered. */
const SHORTEST_TIMEOUT_MS = 2000;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** A signal that is also aborted when the time that an agent has left to answer is over. */
export function withDeadline(signal: AbortSignal, leftMs: number): AbortSignal {
  const timeoutMs = Math.ceil(clamp(leftMs, SHORTEST_TIMEOUT_MS, LONGEST_TIMEOUT_MS));
  return AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);
}

export interface Watched<T> {
  /** Calls `heard` on each sign of life. Whoever started it must end it, as it may lose the race. */
  work(heard: () => void): Promise<T>;
  /** A small request, made while `work` hears nothing. If it gives a value, that stands for the work's own. */
  probe(signal: AbortSignal): Promise<T | undefined>;
}

/** Settles like the work, or rejects with a temporary error once nothing has been heard for `unreachableMs`. */
export async function whileInReach<T>({ name, unreachableMs }: Remote, watched: Watched<T>): Promise<T> {
  const over = new AbortController();
  const intervalMs = clamp(unreachableMs / 3, SHORTEST_INTERVAL_MS, LONGEST_INTERVAL_MS);
  let heardAt = Date.now();
  const heard = (): void => void (heardAt = Date.now());
  const silentMs = (): number => Date.now() - heardAt;

  async function watch(): Promise<T> {
    for (;;) {
      await sleep(intervalMs, over.signal);
      if (silentMs() < intervalMs) continue;
      const signal = withDeadline(over.signal, unreachableMs - silentMs());
      try {
        const found = await watched.probe(signal);
        if (found !== undefined) return found;
        heard();
      } catch (cause) {
        if (!signal.aborted && !isTemporary(cause)) throw cause;
        if (silentMs() >= unreachableMs)
          throw outcomeUnknown(`${name} has not answered for ${silentMs()} ms.`, { cause });
      }
    }
  }

  try {
    return await Promise.race([watched.work(heard), watch()]);
  } finally {
    over.abort();
  }
}
