import { stopError } from '../run/stop.ts';
import type { Child } from './child.ts';

/** How long a question waits for a sibling that was told to yield and takes no notice. */
const YIELD_WAIT_MS = 200;

/** A child that is being entered. It counts as acting unless its last save said that it only waits. */
export type Running = {
  readonly child: Child;
  readonly controller: AbortController;
  activity: 'acting' | 'waiting';
  yieldTimer?: ReturnType<typeof setTimeout>;
};

/** The children of one parent that are being entered right now. */
export class RunningChildren {
  readonly #all = new Set<Running>();
  #actingCount = 0;
  #idle: PromiseWithResolvers<void> | undefined;

  get count(): number {
    return this.#all.size;
  }

  get isAnyActing(): boolean {
    return this.#actingCount > 0;
  }

  has(running: Running): boolean {
    return this.#all.has(running);
  }

  add(child: Child): Running {
    const running: Running = { child, controller: new AbortController(), activity: 'acting' };
    this.#all.add(running);
    this.#actingCount++;
    return running;
  }

  setActivity(running: Running, activity: Running['activity']): void {
    if (activity !== running.activity) this.#actingCount += activity === 'acting' ? 1 : -1;
    running.activity = activity;
  }

  remove(running: Running): void {
    this.#all.delete(running);
    clearTimeout(running.yieldTimer);
    if (running.activity === 'acting') this.#actingCount--;
    if (this.count > 0) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  /** A child may have started again by the time that the caller goes on. */
  whenIdle(): Promise<void> | undefined {
    return this.count === 0 ? undefined : (this.#idle ??= Promise.withResolvers()).promise;
  }

  stop(reason: unknown): void {
    for (const { controller } of this.#all) controller.abort(reason);
  }

  /** `onIgnored` gets each child that goes on regardless. That can start no action, since its next save is refused. */
  tellToYield(onIgnored: (running: Running) => void): void {
    for (const running of this.#all) {
      running.controller.abort(stopError('yield'));
      running.yieldTimer ??= setTimeout(() => onIgnored(running), YIELD_WAIT_MS);
    }
  }
}
