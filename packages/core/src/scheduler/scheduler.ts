import type { Json } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { answersFor, type Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import { LONGEST_TIMER_MS, nowOf } from '../run/clock.ts';
import { WIND_DOWN_MS } from '../run/run.ts';
import { stopError, stopReason, succeedsWithin } from '../run/stop.ts';
import { childContext } from '../tool/context.ts';
import type { CallContext, Pause, SaveOptions } from '../tool/tool.ts';
import { ChildEntry, type Settlement } from './child-entry.ts';
import { holdAnswers, openQuestionsOf, readinessOf, wasCutOff, type Child, type ChildState } from './child.ts';
import { OwnWork } from './own-work.ts';
import { SaveQueue } from './save-queue.ts';

/** How long a question waits for a sibling that was told to yield and takes no notice. */
const YIELD_WAIT_MS = 200;
const WAKE_AGAIN_MS = 100;

/** An agent or a workflow. @internal */
export interface Parent {
  name: string;
  context: CallContext;
  /** Its whole state, with that of its children. */
  snapshot(): Json;
}

/** A child that is being entered. One that only waits may be told to yield. */
type Running = {
  child: Child;
  controller: AbortController;
  activity: 'acting' | 'waiting';
  timer?: ReturnType<typeof setTimeout>;
};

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
  readonly #running = new Set<Running>();
  /** Children that wait for an answer or a time. */
  readonly #suspended = new Set<Child>();
  /** Questions are listed in the order in which their calls were made, whichever paused first. */
  readonly #places = new Map<Child, number>();
  /** The id of the child that each open question belongs to. */
  readonly #askers = new Map<string, string>();
  readonly #abandoned = Promise.withResolvers<never>();
  #answers: Answers = {};
  #started = 0;
  #acting = 0;
  /** Children that yielded in an earlier entry, until it is known whether a question stays open through this one. */
  #yieldedEarlier: Child[] = [];
  /** Rejects the latest `untilStopped`. */
  #giveUpWaiting: ((reason: unknown) => void) | undefined;
  #idle: PromiseWithResolvers<void> | undefined;
  #wakeUp: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  #windDown: ReturnType<typeof setTimeout> | undefined;
  #mustBeStored: Promise<void> | undefined;
  #isOver = false;

  constructor(parent: Parent) {
    this.#parent = parent;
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
    return this.#running.size === 0;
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
      if (open.length > 0) this.#answers = await answersFor(open.flatMap(openQuestionsOf), this.#parent.context);
      return await Promise.race([work(), this.#abandoned.promise]);
    } finally {
      this.#isOver = true;
      this.#ownWork.close();
      clearTimeout(this.#windDown);
      clearTimeout(this.#wakeUp?.timer);
      signal.removeEventListener('abort', follow);
    }
  }

  /** Enters the child if it has anything to do, and again if its time comes while others are at work. */
  start(child: Child): void {
    if (this.signal.aborted || this.#isOver) return;
    if (!this.#places.has(child)) this.#places.set(child, this.#started++);
    for (const { id } of openQuestionsOf(child.stored)) this.#askers.set(id, child.stored.id);
    const readiness = readinessOf(child.stored, this.#answers, nowOf(this.#parent.context));
    if (readiness === 'yielded') this.#yieldedEarlier.push(child);
    this.#enterOrSuspend(child, readiness === 'ready');
  }

  /** For an open child that this entry did not start: the same child, holding the answers that came for it. */
  withAnswersHeld(stored: ChildState): ChildState {
    return holdAnswers(stored, this.#answers, nowOf(this.#parent.context));
  }

  /** Like `settled`, but if every child has ended, the last results may not be stored yet. */
  async ended(): Promise<void> {
    this.#resumeYielded();
    await this.#whenIdle();
    if (this.hasSuspended || this.signal.aborted || !this.isIdle) await this.settled();
  }

  /** Resolves when no child is at work and all is saved. Rejects if the entry was stopped. */
  async settled(): Promise<void> {
    do {
      this.#resumeYielded();
      await this.#whenIdle();
      await this.#saves.stored;
    } while (!this.isIdle);
    this.signal.throwIfAborted();
  }

  /** The parent's pause: the questions of its children, and the earliest of their times. */
  pause(): Pause {
    const { name, context } = this.#parent;
    const inOrder = [...this.#suspended].sort((a, b) => this.#places.get(a)! - this.#places.get(b)!);
    const children = inOrder.map(({ stored }) => stored);
    const questions = children
      .flatMap(openQuestionsOf)
      .map((question) => ({ ...question, path: [name, ...question.path] }));
    // With no question to wait for, a child that made way for one goes on at once.
    const unasked = questions.length === 0 ? 0 : Infinity;
    const dueAt = children.reduce((first, child) => Math.min(first, child.dueAt ?? unasked), Infinity);
    const retryAfterMs = Math.max(0, dueAt - nowOf(context));
    const awaiting = [...new Set(children.flatMap((child) => child.awaiting ?? []))];
    return {
      type: 'pause',
      questions,
      state: this.#parent.snapshot(),
      ...(dueAt < Infinity && { retryAfterMs }),
      ...(awaiting.length > 0 && { awaiting }),
    };
  }

  /** A failed save halts the entry. */
  save(): Promise<void> {
    if (this.#isOver) return Promise.reject(this.signal.reason ?? stopError('shutdown'));
    // Siblings that are about to save may as well share one write.
    return this.#running.size > 1 ? this.#saves.save() : this.#saves.saveNow();
  }

  /** A save that the next child's first one may share. No child acts until it is stored. */
  saveBeforeActing(): void {
    if (this.#isOver) return;
    const saving = this.#saves.saveSoon();
    const allowActing = (): void => {
      if (this.#mustBeStored === saving) this.#mustBeStored = undefined;
    };
    this.#mustBeStored = saving;
    // A failed save halts the entry.
    saving.then(allowActing, () => {});
  }

  /** Tells the caller of a parent that threw that work goes on without it, to be resumed or cancelled. */
  async saveAsWaiting(): Promise<void> {
    const { context } = this.#parent;
    await this.#saves.stored.then(() => context.save(this.#parent.snapshot(), { waiting: true })).catch(() => {});
  }

  /** Runs work of the parent's own that acts on nothing. It offers to be stopped if it is slow, or the server closes. */
  async whileStoppable<T>(work: () => Promise<T>, { hasSiblings }: { hasSiblings: boolean }): Promise<T> {
    this.#ownWork.begin(hasSiblings);
    try {
      return await work();
    } finally {
      this.#ownWork.end();
      await this.#saves.stored;
    }
  }

  /** Settles like `work`, or rejects as soon as the entry is stopped. The parent waits for one thing at a time. */
  untilStopped<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#giveUpWaiting = reject;
      if (this.signal.aborted) reject(this.signal.reason);
      work.then(resolve, reject);
    });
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
      await succeedsWithin(this.#whenIdle(), WIND_DOWN_MS);
    }
    await this.#saves.stored;
  }

  /** A child may have started again by the time that the caller goes on. */
  #whenIdle(): Promise<void> | undefined {
    return this.isIdle ? undefined : (this.#idle ??= Promise.withResolvers()).promise;
  }

  #stop(reason: unknown): void {
    this.#controller.abort(reason);
    this.#giveUpWaiting?.(this.signal.reason);
    for (const { controller } of this.#running) controller.abort(reason);
  }

  #enterOrSuspend(child: Child, isReady: boolean): void {
    // While the server closes, a call that has an answer still takes it in, since nobody will give it again.
    const mustWait = this.#parent.context.settings?.closing?.aborted && !this.#mayHaveAnswer(child);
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

  /** The parent only waits if all its running children do. One that is about to pause must not be told to yield, which would hide its questions. */
  #write(): Promise<void> {
    const childrenWait = !this.isIdle && this.#acting === 0 && this.#askers.size === 0;
    return this.#parent.context.save(this.#parent.snapshot(), { waiting: childrenWait || this.#ownWork.mayBeStopped });
  }

  /** A child that was cut off lists no questions, so any answer that is given again may be for a call beneath it. */
  #mayHaveAnswer({ stored }: Child): boolean {
    if (!wasCutOff(stored)) return openQuestionsOf(stored).some(({ id }) => this.#answers[id]);
    const { answers, settings } = this.#parent.context;
    return Object.keys({ ...answers, ...settings?.routedAnswers }).length > 0;
  }

  /** Each answer is used once, so that a child which is entered twice in one entry does not see it as new. */
  #takeAnswers({ name, stored }: Child): Answers {
    const taken: Answers = {};
    for (const { id } of openQuestionsOf(stored)) {
      const answer = this.#answers[id];
      if (!answer) continue;
      taken[id] = answer;
      delete this.#answers[id];
      this.#parent.context.emit({
        type: 'answer',
        questionId: id,
        action: answer.action,
        callId: stored.id,
        path: [name],
      });
    }
    return taken;
  }

  async #enter(child: Child): Promise<void> {
    const running: Running = { child, controller: new AbortController(), activity: 'acting' };
    const { signal } = running.controller;
    const { context } = this.#parent;
    this.#running.add(running);
    this.#acting++;
    const own = childContext(context, {
      id: child.stored.id,
      signal,
      attachments: child.attachments ?? context.attachments,
    });
    const entry = new ChildEntry(child, own, this.#takeAnswers(child), (stored, how) =>
      this.#onSave(running, stored, how),
    );
    try {
      const settlement = await entry.run(this.#mustBeStored);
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
    if (running.activity === 'acting') this.#acting--;
    running.activity = waiting ? 'waiting' : 'acting';
    if (running.activity === 'acting') this.#acting++;
    this.#record(running.child, stored);
    this.#yieldIfAsked();
    await this.save();
  }

  #record(child: Child, stored: ChildState): void {
    this.#replaceQuestions(child, openQuestionsOf(stored));
    child.stored = stored;
    child.onChange(stored);
  }

  #replaceQuestions(child: Child, questions: Question[]): void {
    if (questions.length === 0 && this.#askers.size === 0) return;
    const taken = questions.find(({ id }) => (this.#askers.get(id) ?? child.stored.id) !== child.stored.id);
    if (taken) {
      throw new FerruleError(
        'invalid-state',
        `${child.name} asked under the id "${taken.id}", which another open question has, so one answer would count for both. Use createQuestion.`,
      );
    }
    for (const { id } of openQuestionsOf(child.stored)) this.#askers.delete(id);
    for (const { id } of questions) this.#askers.set(id, child.stored.id);
  }

  #settle(child: Child, settlement: Settlement): void {
    if ('end' in settlement) {
      this.#replaceQuestions(child, []);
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
    if (!this.#running.delete(running)) return;
    const { child, controller, activity, timer } = running;
    clearTimeout(timer);
    if (activity === 'acting') this.#acting--;
    if (stopReason(controller.signal) === 'yield' && !this.signal.aborted) {
      this.#record(child, { ...child.stored, yielded: true });
      this.#suspended.add(child);
    }
    this.#yieldIfAsked();
    if (!this.isIdle) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  /** Parents hold their children: a question does not wait for a sibling that can be entered again. */
  #yieldIfAsked(): void {
    // Until the last action ends nobody sees the question, so the calls that wait may as well go on.
    if (this.#acting > 0 || this.#askers.size === 0) return;
    for (const running of this.#running) {
      running.controller.abort(stopError('yield'));
      // One that goes on regardless can start no action, since its next save is refused.
      running.timer ??= setTimeout(() => this.#leave(running), YIELD_WAIT_MS);
    }
  }

  /** A short wait stays in the process for as long as a sibling keeps the parent there. */
  #armWakeUp(child: Child): void {
    const { dueAt } = child.stored;
    if (dueAt === undefined || !this.#suspended.has(child) || (this.#wakeUp && this.#wakeUp.at <= dueAt)) return;
    if (this.#isOver || this.#parent.context.settings?.closing?.aborted) return;
    clearTimeout(this.#wakeUp?.timer);
    const delay = Math.min(Math.max(0, dueAt - nowOf(this.#parent.context)), LONGEST_TIMER_MS);
    this.#wakeUp = { at: dueAt, timer: setTimeout(() => this.#wakeDue(), delay) };
  }

  #wakeDue(): void {
    this.#wakeUp = undefined;
    const isAboutToPause = this.isIdle || (this.#acting === 0 && this.#askers.size > 0);
    if (isAboutToPause) {
      // A workflow may yet start another step, and so stay.
      this.#wakeUp = { at: 0, timer: setTimeout(() => this.#wakeDue(), WAKE_AGAIN_MS) };
      return;
    }
    const now = nowOf(this.#parent.context);
    for (const child of Array.from(this.#suspended)) {
      if ((child.stored.dueAt ?? Infinity) > now) this.#armWakeUp(child);
      else if (this.#suspended.delete(child)) this.start(child);
    }
  }
}
