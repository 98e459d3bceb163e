import { AsyncLocalStorage } from 'node:async_hooks';

const running = new AsyncLocalStorage<Process | undefined>();

/** What a killed process gets from everything that it asks for. */
export const never = (): Promise<never> => new Promise(() => {});

/** One life of a program. Once it is killed, its timers, its disk and its network never answer it again. */
export class Process {
  isAlive = true;
  /** Each runs once, at the kill. */
  readonly onKill = new Set<() => void>();

  /** Undefined in the simulation's own code. */
  static current(): Process | undefined {
    return running.getStore();
  }

  static outside<T>(work: () => T): T {
    return running.run(undefined, work);
  }

  run<T>(work: () => T): T {
    return running.run(this, work);
  }

  kill(): void {
    this.isAlive = false;
    for (const listener of this.onKill) Process.outside(listener);
    this.onKill.clear();
  }
}
