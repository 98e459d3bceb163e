import { timerMs } from './limits.ts';

/** Bounds the wait for work that may never end, such as a handler that ignores its signal. The work is not stopped. */
export class Deadline {
  #timer: NodeJS.Timeout | undefined;
  #expire: (() => void) | undefined;

  /** Settles as `work` does, or resolves to undefined when the deadline passes first. */
  race<T>(work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.#expire = () => resolve(undefined);
      work.then(resolve, reject);
    });
  }

  /** Only the first call counts. */
  startIn(delayMs: number): void {
    this.#timer ??= setTimeout(() => this.expire(), timerMs(delayMs));
  }

  expire(): void {
    this.#expire?.();
  }

  clear(): void {
    clearTimeout(this.#timer);
  }
}
