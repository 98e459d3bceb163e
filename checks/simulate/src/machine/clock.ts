// The virtual clock. Time moves only when every process is waiting, and then straight to the next timer.
import { AsyncLocalStorage } from 'node:async_hooks';
import { syncBuiltinESMExports } from 'node:module';
import { install, type Clock } from '@sinonjs/fake-timers';
import { Process } from './process.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const START: number = Date.UTC(2030, 0, 1);

const realImmediate = setImmediate;
let clock: Clock;

type Start = (callback: (...values: unknown[]) => void, ...rest: unknown[]) => unknown;

/** A timer keeps its asynchronous context, as a real one does, and dies with its process. */
function ownedByProcess(start: Start, clear: (timer: never) => void): Start {
  return (callback, ...rest) => {
    const owner = Process.current();
    const inContext = AsyncLocalStorage.snapshot();
    const timer = start(
      (...values) => (owner?.isAlive === false ? clear(timer as never) : inContext(callback, ...values)),
      ...rest,
    );
    return timer;
  };
}

function timeoutSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The operation timed out.', 'TimeoutError')), ms);
  return controller.signal;
}

export function installClock(): void {
  const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] as const;
  clock = install({ now: START, toFake: [...timers, 'setImmediate', 'clearImmediate', 'Date', 'performance'] });
  Object.assign(globalThis, {
    setTimeout: ownedByProcess(setTimeout as Start, clearTimeout),
    setInterval: ownedByProcess(setInterval as Start, clearInterval),
    setImmediate: ownedByProcess(setImmediate as Start, clearImmediate),
  });
  AbortSignal.timeout = timeoutSignal;
  syncBuiltinESMExports();
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Sets the clock back, and fires timers until the work has ended. Promises settle between one timer and the next. */
export function onVirtualTime<T>(work: () => Promise<T>): Promise<T> {
  clock.reset();
  let hasEnded = false;
  function fireNext(): void {
    if (hasEnded) return;
    realImmediate(fireNext);
    clock.next();
  }
  realImmediate(fireNext);
  return work().finally(() => (hasEnded = true));
}
