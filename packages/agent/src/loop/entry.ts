import { stopError, type CallContext, type Json, type RunEvent, type Scope } from '@ferrule/core';
import type { Settings } from '../options.ts';
import { addUsage, type AgentState } from '../state.ts';

/** How long a halted turn waits for a tool or model that is slow to heed its signal. */
const WIND_DOWN_MS = 1000;
/** A model call that lasts longer may be told to yield (rule 4). A shorter one is not worth making twice. */
const SLOW_THOUGHT_MS = 1000;

/** One entry into an agent, from a call to its result or pause: the state, its saves, and the limits on spending. */
export class Turn {
  readonly settings: Settings;
  readonly context: CallContext;
  readonly scope: Scope;
  state: AgentState;
  /** Whether it only waits, for its model or in every running call. Each save passes it up. */
  waiting = false;
  /** Why the turn stopped itself, if it did. */
  halted?: { limit: string } | { error: unknown };

  readonly #controller = new AbortController();
  readonly #startedAt: number;
  readonly #hasParent: boolean;
  readonly #abandoned = Promise.withResolvers<never>();
  #timer?: ReturnType<typeof setTimeout>;
  #ended = false;
  readonly #follow = (): void => this.#controller.abort(this.context.signal.reason);
  #stored: Promise<void> = Promise.resolve();
  #queued = false;

  constructor(settings: Settings, context: CallContext, state: AgentState, depthLeft: number) {
    this.settings = settings;
    this.context = { ...context, depthLeft };
    this.#hasParent = context.depthLeft !== undefined;
    this.scope = { caller: context.caller, conversationId: context.conversationId };
    this.state = state;
    this.#startedAt = performance.now() - state.elapsedMs;
    if (context.signal.aborted) this.#follow();
    context.signal.addEventListener('abort', this.#follow, { once: true });
    const { timeMs } = settings.limits;
    // A timer overflows past 2^31 ms.
    if (timeMs < 2 ** 31)
      this.#timer = setTimeout(() => this.halt({ limit: `${timeMs} ms` }), Math.max(0, timeMs - state.elapsedMs));
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  update(changes: Partial<AgentState>): void {
    this.state = { ...this.state, ...changes };
  }

  snapshot(): Json {
    return { ...this.state, elapsedMs: Math.round(performance.now() - this.#startedAt) } as Json;
  }

  /** Saves never overlap, and those asked for during one share the next. A failed save halts the turn. */
  save(): Promise<void> {
    if (this.#ended) return Promise.reject(this.signal.reason ?? stopError('shutdown'));
    if (this.#queued) return this.#stored;
    this.#queued = true;
    this.#stored = this.#stored.then(async () => {
      this.#queued = false;
      try {
        await this.context.save(this.snapshot(), { waiting: this.waiting });
      } catch (error) {
        this.halt({ error });
        throw error;
      }
    });
    return this.#stored;
  }

  /** Runs work that acts on nothing. Under another agent, it offers to yield once that turns out slow. */
  async yieldingIfSlow<T>(work: () => Promise<T>): Promise<T> {
    if (!this.#hasParent) return work();
    const timer = setTimeout(() => {
      this.waiting = true;
      // A failed save halts the turn.
      if (!this.signal.aborted) this.save().catch(() => {});
    }, SLOW_THOUGHT_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      this.waiting = false;
      await this.#stored;
    }
  }

  /** Tells the caller of a turn that threw that work goes on without it, to be resumed or cancelled. */
  async leaveWaiting(): Promise<void> {
    if (this.state.calls || this.state.owed)
      await this.#stored.then(() => this.context.save(this.snapshot(), { waiting: true })).catch(() => {});
  }

  /** Stops the model and all calls. After a limit they are given up; after an error they can go on later. */
  halt(why: NonNullable<Turn['halted']>): void {
    if (this.signal.aborted) return;
    this.halted = why;
    this.#controller.abort(stopError('limit' in why ? 'cancel' : 'shutdown'));
    clearTimeout(this.#timer);
    if (!this.#ended) this.#timer = setTimeout(() => this.#abandoned.reject(this.signal.reason), WIND_DOWN_MS);
  }

  /** Settles like the turn's work, or soon after a halt that the work ignores. The turn is then over. */
  async during<T>(work: Promise<T>): Promise<T> {
    try {
      return await Promise.race([work, this.#abandoned.promise]);
    } finally {
      this.#ended = true;
      clearTimeout(this.#timer);
      this.context.signal.removeEventListener('abort', this.#follow);
    }
  }

  checkTokens(): void {
    const { inputTokens, outputTokens } = this.state.usage;
    const { tokens } = this.settings.limits;
    if (inputTokens + outputTokens >= tokens) this.halt({ limit: `${tokens} tokens` });
  }

  /** Passes an event up, and counts the tokens that it reports. */
  emit(event: RunEvent): void {
    if (event.type === 'usage') this.update({ usage: addUsage(this.state.usage, event.usage) });
    this.context.emit(event);
  }
}
