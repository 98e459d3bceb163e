import {
  FerruleError,
  scopeOf,
  type CallContext,
  type Content,
  type Json,
  type Message,
  type RunEvent,
  type Scope,
  type Usage,
} from '@ferrule/core';
import { addUsage, CallScheduler, immutable, LONGEST_TIMER_MS } from '@ferrule/core/internal';
import { Refusal } from '../middleware/middleware.ts';
import type { Settings } from '../options.ts';
import { attachmentsOf, FORMAT, type AgentState } from '../state.ts';

type UsageEvent = Extract<RunEvent, { type: 'usage' }>;

/** One entry into an agent, from a call to its result or pause: its state, and the limits on what it spends. */
export class Entry {
  readonly settings: Settings;
  readonly context: CallContext;
  readonly scope: Scope;
  readonly scheduler: CallScheduler;
  /** The entry's own copy. Its fields are set in place, but what they hold is replaced, so a snapshot stays true. */
  readonly state: AgentState;
  readonly #caller: CallContext;
  readonly #startedAt: number;
  /** Kept until the history gains or loses a file, since finding them means reading all of it. */
  #attachments: Content[] | undefined;

  constructor(settings: Settings, caller: CallContext, state: AgentState, depthLeft: number) {
    const { absentMs } = settings.limits;
    this.settings = settings;
    this.#caller = caller;
    this.context = {
      ...caller,
      depthLeft,
      emit: (event) => this.emit(event),
      ...(caller.settings && absentMs !== undefined && { settings: { ...caller.settings, absentMs } }),
    };
    this.scope = scopeOf(caller);
    this.state = { ...state, ...FORMAT };
    this.#startedAt = performance.now() - state.elapsedMs;
    this.scheduler = new CallScheduler({ name: settings.name, context: this.context, snapshot: () => this.snapshot() });
    this.#markHistory();
    for (const call of state.calls ?? []) immutable(call);
    immutable(state.request);
  }

  get signal(): AbortSignal {
    return this.scheduler.signal;
  }

  get isClosing(): boolean {
    return this.context.settings?.closing?.aborted === true;
  }

  /** The files that its calls are given, in a list of their own. */
  attachments(): Content[] {
    this.#attachments ??= attachmentsOf(this.state);
    return [...this.#attachments];
  }

  /** History only grows, and a message in it never changes, so a save costs the new ones alone. */
  append(message: Message): void {
    const { steps } = this.state;
    this.state.steps = immutable(steps.toSpliced(steps.length, 0, immutable(message)));
    if (message.role === 'user') this.#attachments = undefined;
  }

  /** For the rare changes to the history that are no `append`, such as a compaction. */
  rewrite(changes: Partial<AgentState>): void {
    Object.assign(this.state, changes);
    this.#attachments = undefined;
    this.#markHistory();
  }

  snapshot(): Json {
    return { ...this.state, elapsedMs: Math.round(performance.now() - this.#startedAt) } as Json;
  }

  /** Runs the entry under its time limit. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const { timeMs } = this.settings.limits;
    const leftMs = Math.max(0, timeMs - this.state.elapsedMs);
    const timer = leftMs <= LONGEST_TIMER_MS ? setTimeout(() => this.#stopAt(`${timeMs} ms`), leftMs) : undefined;
    try {
      return await this.scheduler.during(this.state.calls?.filter(({ result }) => !result) ?? [], work);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs work that acts on nothing. Under another agent, it offers to yield once that turns out slow. */
  whileStoppable<T>(work: () => Promise<T>): Promise<T> {
    return this.scheduler.whileStoppable(work, { hasSiblings: this.#caller.depthLeft !== undefined });
  }

  /** Puts the caller's new messages in the history, and tells whether there were any. */
  async takeSteering(): Promise<boolean> {
    const { steered = 0 } = this.state;
    const fresh = (await this.context.steering?.())?.slice(steered) ?? [];
    if (fresh.length === 0) return false;
    for (const content of fresh) this.append({ role: 'user', content });
    this.state.steered = steered + fresh.length;
    return true;
  }

  /** Before each model call. */
  checkLimits(): void {
    const { steps, repeats } = this.settings.limits;
    if ((this.state.repeats ?? 0) > repeats)
      this.#stopAt(
        `${repeats} ${repeats === 1 ? 'repeat' : 'repeats'}: it kept making the same call, and getting the same result`,
      );
    if (this.state.replies >= steps) this.#stopAt(`${steps} steps`);
    this.#checkSpending();
  }

  /** Passes an event up, and counts the tokens that it reports. */
  emit(event: RunEvent): void {
    if (event.type !== 'usage') return this.#caller.emit(event);
    this.#count(this.#priced(event));
    this.#checkSpending();
  }

  /** A reply that passes a limit is paid for by now, so it is still used. */
  countOwnUsage(usage: Usage, model: string | undefined): void {
    const cost = this.#priceOf(usage, model);
    if (cost === undefined && this.settings.limits.cost < Infinity)
      throw new FerruleError(
        'invalid-option',
        `\`price\` gives no price for "${model ?? ''}", so \`limits.cost\` cannot be kept.`,
      );
    const priced = cost === undefined ? { ...usage } : { ...usage, cost };
    this.#count(model ? { type: 'usage', usage: priced, model } : { type: 'usage', usage: priced });
  }

  /** Unless the history is `immutable`, a store copies and compares all of it on each save. */
  #markHistory(): void {
    immutable(this.state.earlier);
    for (const message of this.state.steps) immutable(message);
  }

  #priceOf(usage: Usage, model: string | undefined): number | undefined {
    const cost = this.settings.price?.(usage, model ?? '') ?? usage.cost;
    return Number.isFinite(cost) ? cost : undefined;
  }

  /** A sub-agent with no price of its own is priced here. A remote agent names no model, so only it can tell its cost. */
  #priced(event: UsageEvent): UsageEvent {
    const isUnpriced = event.usage.cost === undefined && event.model !== undefined && event.path !== undefined;
    const cost = isUnpriced ? this.#priceOf(event.usage, event.model) : undefined;
    return cost === undefined ? event : { ...event, usage: { ...event.usage, cost } };
  }

  #count(event: UsageEvent): void {
    this.state.usage = addUsage(this.state.usage, event.usage);
    this.#caller.emit(event);
  }

  #checkSpending(): void {
    const { inputTokens, outputTokens, cost = 0 } = this.state.usage;
    const { limits } = this.settings;
    if (inputTokens + outputTokens >= limits.tokens) this.#stopAt(`${limits.tokens} tokens`);
    if (cost >= limits.cost) this.#stopAt(`${limits.cost} in cost`);
  }

  #stopAt(limit: string): void {
    this.scheduler.halt('cancel', new Refusal(`${this.settings.name} stopped at its limit of ${limit}.`));
  }
}
