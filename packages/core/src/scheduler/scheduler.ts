import type { Json } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { nowOf } from '../run/clock.ts';
import { WIND_DOWN_MS } from '../run/run.ts';
import { stopError, stopReason, succeedsWithin } from '../run/stop.ts';
import { childContext } from '../tool/context.ts';
import type { CallContext, Pause, SaveOptions } from '../tool/tool.ts';
import { ChildEntry, type Settlement } from './child-entry.ts';
import { ChildQuestions } from './child-questions.ts';
import { isDue, nextChild, openQuestionsOf, phaseOf, type ChildState } from './child-state.ts';
import type { Child } from './child.ts';
import { OwnWork } from './own-work.ts';
import { parentPause } from './parent-pause.ts';
import { RunningChildren, type Running } from './running-children.ts';
import { SaveQueue } from './save-queue.ts';
import { WakeUp } from './wake-up.ts';

/** An agent or a workflow. @internal */
export interface Parent {
  name: string;
  context: CallContext;
  /** Its whole state, with that of its children. */
  snapshot(): Json;
}

/**
 * Runs the child calls of one entry into a parent, side by side, and saves the parent as they go.
 * It is exported for `@ferrule/agent` and `@ferrule/workflow`.
 * @internal
 */
export class CallScheduler {
  /** Why it stopped itself, if it did. */
  halted: { error: unknown } | undefined;
  readonly #parent: Parent;
  readonly #controller = new AbortController();
  readonly #saves = new SaveQueue(
    () => this.#write(),
    (error) => this.halt('shutdown', error),
  );
  readonly #ownWork: OwnWork;
  readonly #questions: ChildQuestions;
  readonly #wakeUp = new WakeUp(() => this.#wakeDue());
  readonly #running = new RunningChildren();
  /** Children that wait for an answer or a time. */
  readonly #suspended = new Set<Child>();
  /** Questions are listed in the order in which their calls were made, whichever paused first. */
  readonly #places = new Map<Child, number>();
  readonly #abandoned = Promise.withResolvers<never>();
  #started = 0;
  /** Children that yielded in an earlier entry, until it is known whether a question stays open through this one. */
  #yieldedEarlier: Child[] = [];
  #windDown: ReturnType<typeof setTimeout> | undefined;
  /** The save of `saveBeforeActing`, until it is stored. */
  #awaitedSave: Promise<void> | undefined;
  #isOver = false;

  constructor(parent: Parent) {
    this.#parent = parent;
    this.#questions = new ChildQuestions(parent.context);
    this.#ownWork = new OwnWork(parent.context.settings?.closing, () => {
      // A failed save halts the entry.
      if (!this.signal.aborted) this.save().catch(() => {});
    });
  }

  /** Stops the children and the parent's own work. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get isIdle(): boolean {
    return this.#running.count === 0;
  }

  get hasSuspended(): boolean {
    return this.#suspended.size > 0;
  }

  /** Runs the parent's entry. It settles like `work`, or soon after a halt that the work ignores. */
  async during<T>(open: ChildState[], work: () => Promise<T>): Promise<T> {
    const { signal } = this.#parent.context;
    const follow = (): void => this.#stop(signal.reason);
    if (signal.aborted) follow();
    signal.addEventListener('abort', follow, { once: true });
    try {
      if (open.length > 0) await this.#questions.readAnswers(open);
      return await Promise.race([work(), this.#abandoned.promise]);
    } finally {
      this.#isOver = true;
      clearTimeout(this.#windDown);
      this.#wakeUp.clear();
      signal.removeEventListener('abort', follow);
    }
  }

  /** Enters the child if it has anything to do, and again if its time comes while others are at work. */
  start(child: Child): void {
    if (this.signal.aborted || this.#isOver) return;
    if (!this.#places.has(child)) this.#places.set(child, this.#started++);
    this.#questions.add(child);
    const current = phaseOf(child.stored);
    if (current.phase === 'yielded') this.#yieldedEarlier.push(child);
    this.#enterOrSuspend(child, isDue(current, this.#questions.answers, nowOf(this.#parent.context)));
  }

  /** For an open child that this entry did not start: the same child, holding the answers that came for it. */
  withAnswersHeld(stored: ChildState): ChildState {
    return nextChild(stored, {
      type: 'answers-held',
      answers: this.#questions.answers,
      now: nowOf(this.#parent.context),
    });
  }

  /** Like `settled`, but if every child has ended, the last results may not be stored yet. */
  async ended(): Promise<void> {
    this.#resumeYielded();
    await this.#running.whenIdle();
    if (this.hasSuspended || this.signal.aborted || !this.isIdle) await this.settled();
  }

  /** Resolves when no child is at work and all is saved. Rejects if the entry was stopped. */
  async settled(): Promise<void> {
    do {
      this.#resumeYielded();
      await this.#running.whenIdle();
      await this.#saves.lastSave;
    } while (!this.isIdle);
    this.signal.throwIfAborted();
  }

  /** The parent's pause, for when no child is at work. */
  pause(): Pause {
    const { name, context } = this.#parent;
    const inOrder = [...this.#suspended].sort((a, b) => this.#places.get(a)! - this.#places.get(b)!);
    const children = inOrder.map(({ stored }) => stored);
    return parentPause({ name, state: this.#parent.snapshot() }, children, nowOf(context));
  }

  /** A failed save halts the entry. */
  save(): Promise<void> {
    if (this.#isOver) return Promise.reject(this.signal.reason ?? stopError('shutdown'));
    // Siblings that are about to save may as well share one write.
    return this.#running.count > 1 ? this.#saves.save() : this.#saves.saveNow();
  }

  /** A save that the next child's first one may share. No child acts until it is stored. */
  saveBeforeActing(): void {
    if (this.#isOver) return;
    const saving = this.#saves.saveSoon();
    const allowActing = (): void => {
      if (this.#awaitedSave === saving) this.#awaitedSave = undefined;
    };
    this.#awaitedSave = saving;
    // A failed save halts the entry.
    saving.then(allowActing, () => {});
  }

  /** Tells the caller of a parent that threw that work goes on without it, to be resumed or cancelled. */
  async saveAsWaiting(): Promise<void> {
    const { context } = this.#parent;
    await this.#saves.lastSave.then(() => context.save(this.#parent.snapshot(), { waiting: true })).catch(() => {});
  }

  /** Runs work of the parent's own that acts on nothing. It offers to be stopped if it is slow, or the server closes. */
  async whileStoppable<T>(work: () => Promise<T>, { hasSiblings }: { hasSiblings: boolean }): Promise<T> {
    this.#ownWork.begin(hasSiblings);
    try {
      return await work();
    } finally {
      this.#ownWork.end();
      await this.#saves.lastSave;
    }
  }

  /** Stops all work. After a `cancel` the parent gives its children up; after a `shutdown` they can go on later. */
  halt(reason: 'cancel' | 'shutdown', error: unknown): void {
    if (this.signal.aborted) return;
    this.halted = { error };
    this.#stop(stopError(reason));
    if (!this.#isOver) this.#windDown = setTimeout(() => this.#abandoned.reject(this.signal.reason), WIND_DOWN_MS);
  }

  /** For a parent that is done: tells the children at work that they are cancelled, and waits a moment for them. */
  async stopChildren(): Promise<void> {
    if (!this.isIdle) {
      this.#stop(stopError('cancel'));
      await succeedsWithin(this.#running.whenIdle(), WIND_DOWN_MS);
    }
    await this.#saves.lastSave;
  }

  #stop(reason: unknown): void {
    this.#controller.abort(reason);
    this.#running.stop(reason);
  }

  #enterOrSuspend(child: Child, isReady: boolean): void {
    // While the server closes, a call that has an answer still takes it in, since nobody will give it again.
    const mustWait = this.#parent.context.settings?.closing?.aborted && !this.#questions.mayHaveAnswer(child);
    if (isReady && !mustWait) return void this.#enter(child);
    this.#suspended.add(child);
    this.#armWakeUp(child);
    this.#yieldIfAsked();
  }

  /** While a question stays open, a call that yielded would only be told to again. */
  #resumeYielded(): void {
    if (this.#yieldedEarlier.length === 0 || this.signal.aborted) return;
    const yielded = this.#yieldedEarlier.splice(0);
    for (const { stored } of this.#suspended) if (openQuestionsOf(stored).length > 0) return;
    for (const child of yielded) if (this.#suspended.delete(child)) this.#enterOrSuspend(child, true);
  }

  /**
   * The parent only waits if all of its running children do. With a question open it is about to pause, and does not
   * say that it waits: its caller might tell it to yield, which would hide the question.
   */
  #write(): Promise<void> {
    const childrenWait = !this.isIdle && !this.#running.isAnyActing && !this.#questions.isAnyOpen;
    return this.#parent.context.save(this.#parent.snapshot(), { waiting: childrenWait || this.#ownWork.mayBeStopped });
  }

  async #enter(child: Child): Promise<void> {
    const running = this.#running.add(child);
    const { signal } = running.controller;
    const { context } = this.#parent;
    const own = childContext(context, {
      id: child.stored.id,
      signal,
      attachments: child.attachments ?? context.attachments,
    });
    const entry = new ChildEntry(child, own, this.#questions.takeAnswers(child), (stored, how) =>
      this.#onSave(running, stored, how),
    );
    try {
      const settlement = await entry.run(this.#awaitedSave);
      // Stopping is not cancelling: whatever a stopped call returned, its last saved state stands.
      if (!signal.aborted) this.#settle(child, settlement);
    } catch (error) {
      if (!signal.aborted) this.halt('shutdown', error);
    }
    this.#leave(running);
  }

  async #onSave(running: Running, stored: ChildState, { waiting }: SaveOptions): Promise<void> {
    if (!this.#running.has(running))
      throw new FerruleError('invalid-state', `${running.child.name} saved after its call had ended.`);
    this.#running.setActivity(running, waiting ? 'waiting' : 'acting');
    this.#record(running.child, stored);
    this.#yieldIfAsked();
    await this.save();
  }

  #record(child: Child, stored: ChildState): void {
    this.#questions.replace(child, openQuestionsOf(stored));
    child.stored = stored;
    child.onChange(stored);
  }

  #settle(child: Child, settlement: Settlement): void {
    if ('end' in settlement) {
      this.#questions.replace(child, []);
      this.#places.delete(child);
      child.onEnd(settlement.end);
    } else {
      this.#record(child, settlement.stored);
      this.#suspended.add(child);
      this.#armWakeUp(child);
    }
    // A failed save halts the entry.
    if (!this.#isOver) this.#saves.saveSoon().catch(() => {});
  }

  #leave(running: Running): void {
    if (!this.#running.has(running)) return;
    const { child, controller } = running;
    this.#running.remove(running);
    if (stopReason(controller.signal) === 'yield' && !this.signal.aborted) {
      this.#record(child, nextChild(child.stored, { type: 'yielded' }));
      this.#suspended.add(child);
    }
    this.#yieldIfAsked();
  }

  /** Parents hold their children: a question does not wait for a sibling that can be entered again. */
  #yieldIfAsked(): void {
    // Until the last action ends nobody sees the question, so the calls that wait may as well go on.
    if (this.#running.isAnyActing || !this.#questions.isAnyOpen) return;
    this.#running.tellToYield((running) => this.#leave(running));
  }

  /** A short wait stays in the process for as long as a sibling keeps the parent there. */
  #armWakeUp(child: Child): void {
    const { dueAt } = child.stored;
    const { context } = this.#parent;
    if (dueAt === undefined || this.#isOver || context.settings?.closing?.aborted) return;
    this.#wakeUp.setFor(dueAt, nowOf(context));
  }

  #wakeDue(): void {
    const isAboutToPause = this.isIdle || (!this.#running.isAnyActing && this.#questions.isAnyOpen);
    // A workflow may yet start another step, and so stay.
    if (isAboutToPause) return this.#wakeUp.postpone();
    const now = nowOf(this.#parent.context);
    for (const child of Array.from(this.#suspended)) {
      if ((child.stored.dueAt ?? Infinity) > now) this.#armWakeUp(child);
      else if (this.#suspended.delete(child)) this.start(child);
    }
  }
}
