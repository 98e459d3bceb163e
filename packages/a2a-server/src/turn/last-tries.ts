import { setTimeout as sleep } from 'node:timers/promises';

/** A last try that runs longer no longer holds up the others. */
const ALONE_MS = 60_000;
/** Time for the others to store that they did not run. */
const HEAD_START_MS = 100;
const WAIT_MS = 1000;

/**
 * A crash counts against every running turn. So that one turn that keeps killing the process does not fail the others
 * with it, turns that one more crash would fail run one at a time.
 */
export class LastTries {
  #holder: object | undefined;
  #untilMs = 0;

  /** False if the run had to give way, which it stores through `release`. Its turn is then handed out again. */
  async enter(run: object, release: () => Promise<void>): Promise<boolean> {
    if (this.#holder && performance.now() < this.#untilMs) {
      await release();
      await sleep(WAIT_MS);
      return false;
    }
    this.#holder = run;
    this.#untilMs = performance.now() + ALONE_MS;
    await sleep(HEAD_START_MS);
    return true;
  }

  leave(run: object): void {
    if (this.#holder === run) this.#holder = undefined;
  }
}
