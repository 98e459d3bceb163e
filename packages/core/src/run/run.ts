import type { Content } from '../data/content.ts';
import type { Json } from '../data/json.ts';
import type { Message } from '../model/model.ts';
import { answersTo } from '../question/answers.ts';
import type { Answer, Question } from '../question/question.ts';
import { callTool } from '../tool/call-tool.ts';
import { scopeOf } from '../tool/context.ts';
import { DEFAULT_RETRY_MS } from '../tool/result.ts';
import type { CallContext, Pause, Result, RunEvent, SaveOptions, Scope, Tool } from '../tool/tool.ts';
import { traced } from '../trace.ts';
import { realClock, type Clock } from './clock.ts';
import { stopError, stopReason, succeedsWithin, untilStopped } from './stop.ts';

export interface CancelOptions extends Scope {
  /** The run's id. Give the same one each time you go on with it. */
  id?: string;
  /** From the pause, or from the last `save`. Always give the latest. */
  state?: Json;
  /** `abort('cancel')` cancels a run down the whole tree. Any other abort only stops it, and leaves it resumable. */
  signal?: AbortSignal;
  /** Adds tools to an agent, or makes its calls ask first. Give the same each time you go on with the run. */
  toolChanges?: CallContext['toolChanges'];
  /** Gets text, progress, usage, and the start and end of each nested call. What it throws is ignored. */
  onEvent?: (event: RunEvent) => void;
}

/** For a server that stores pauses and wakes them itself, as `serve` does. It also delivers the expiry of questions. */
export interface RunHost {
  /** Pauses with no question are waited out in the process up to this long in all. The one that would pass it is returned. */
  waitUpToMs: number;
  /** Whether it can put a question to its audience. If not, such a question fails its call. */
  routesAudiences: boolean;
  /** Once this is aborted, actions in flight may finish, no new one starts, and the run returns a pause. */
  closing?: AbortSignal;
  /** How often an operator has retried this run after it failed. */
  retries?: number;
}

export interface RunOptions extends CancelOptions {
  /** Answers to a pause's questions, by their ids. An id that is not open has no effect. */
  answers?: Record<string, Answer>;
  /** Earlier messages of the conversation, for an agent. Default none. */
  history?: Message[];
  /** Files that come with the request. Default none. */
  attachments?: Content[];
  /** For a run that continues another agent's delegation: see `CallContext`. */
  depthLeft?: number;
  /** Stores the state, and resolves once it is safe. Calls never overlap. If it throws, so does the run. */
  save?: (state: Json, options?: SaveOptions) => void | Promise<void>;
  /** Answers questions, one at a time. Without it, `run` returns the pause. */
  onQuestion?: (question: Question) => Answer | Promise<Answer>;
  /** For an agent: gives all the messages sent since the request. Each reaches its next model request. */
  steering?: CallContext['steering'];
  /** The time that waits and expiries go by. The real one by default; tests can give `skippingClock()`. */
  clock?: Clock;
  /** For a server that stores and wakes pauses itself, as `serve` does. Other programs leave it out. */
  host?: RunHost;
}

/** How long a stopped run waits for a tool that is slow to heed its signal. */
export const WIND_DOWN_MS = 1000;

/** A pause also carries the run's id, for callers who gave none. */
export type RunOutcome = Result | (Pause & { id: string });

function rootContext(options: RunOptions): CallContext {
  const { host, clock = realClock, answers = {} } = options;
  return {
    ...scopeOf(options),
    id: options.id ?? crypto.randomUUID(),
    signal: options.signal ?? new AbortController().signal,
    state: options.state,
    answers,
    history: options.history ?? [],
    attachments: options.attachments ?? [],
    depthLeft: options.depthLeft,
    steering: options.steering,
    toolChanges: options.toolChanges,
    settings: {
      clock,
      closing: host?.closing,
      routedAnswers: host?.routesAudiences === false ? undefined : answers,
      deliversExpiry: host !== undefined,
      retries: host?.retries,
    },
    save: async () => {},
    emit(event) {
      try {
        options.onEvent?.(event);
      } catch {
        // It would make a call that took effect look failed, and a model would make it again.
      }
    },
  };
}

/**
 * Gives up a paused or stopped run for good, down the whole tree. Safe to repeat.
 *
 * @example
 * await cancel(agent, input, { id: pause.id, state: pause.state });
 */
export async function cancel(tool: Tool, input: Json, options: CancelOptions): Promise<void> {
  await tool.cancel?.(input, rootContext(options));
}

/** A wait for someone's decision is returned however short it is, so that the host can tell its caller. */
function fitsInProcess({ waitUpToMs, closing }: RunHost, { awaiting }: Pause, totalMs: number): boolean {
  if (closing?.aborted) return false;
  return waitUpToMs === Infinity || (totalMs <= waitUpToMs && !awaiting?.length);
}

/** One call of `run`: it enters the tool again and again, and stores what the tool saves, in order. */
class Run {
  readonly id: string;
  readonly #tool: Tool;
  readonly #input: Json;
  readonly #options: RunOptions;
  readonly #controller = new AbortController();
  #state: Json | undefined;
  /** Whether the last save said that the tool only waits. */
  #onlyWaits = false;
  /** Once a save has failed, this stays rejected: no later save can hide the gap. */
  #stored: Promise<void> = Promise.resolve();
  #working: Promise<Result | Pause> | undefined;
  #hasEnded = false;

  constructor(tool: Tool, input: Json, options: RunOptions) {
    this.id = options.id ?? crypto.randomUUID();
    this.#tool = tool;
    this.#input = input;
    this.#options = options;
    this.#state = options.state;
  }

  async toEnd(): Promise<RunOutcome> {
    const { signal: outer, host } = this.#options;
    const stop = (): void => this.#controller.abort(stopError(stopReason(outer!)!));
    const leaveIfIdle = (): void => this.#leaveIfIdle();
    if (outer?.aborted) stop();
    outer?.addEventListener('abort', stop, { once: true });
    host?.closing?.addEventListener('abort', leaveIfIdle, { once: true });
    try {
      const span = { name: `run ${this.#tool.name}`, attributes: { 'ferrule.run.id': this.id } };
      return await traced(
        () => span,
        () => this.#drive(),
      );
    } catch (error) {
      if (!this.#controller.signal.aborted) throw error;
      return await this.#windDown();
    } finally {
      this.#hasEnded = true;
      outer?.removeEventListener('abort', stop);
      host?.closing?.removeEventListener('abort', leaveIfIdle);
    }
  }

  async #drive(): Promise<RunOutcome> {
    const { signal } = this.#controller;
    const { onQuestion, host, clock = realClock } = this.#options;
    let { answers = {} } = this.#options;
    let waitedMs = 0;
    for (;;) {
      const outcome = await this.#enter(answers);
      if (outcome.type === 'result') return this.#stored.then(() => outcome);
      // One at a time, so that each answer is acted on while the next question is being read.
      const [question] = outcome.questions;
      const waitMs = outcome.retryAfterMs ?? DEFAULT_RETRY_MS;
      const staysHere = question ? onQuestion !== undefined : !host || fitsInProcess(host, outcome, waitedMs + waitMs);
      // A host stores the pause that it is given together with its question or its time.
      await (host && !staysHere ? this.#stored : this.#save(outcome.state, { waiting: true }));
      if (!staysHere) return { ...outcome, id: this.id };
      if (question) {
        answers = await answersTo([question], { [question.id]: await untilStopped(onQuestion!(question), signal) });
      } else {
        await clock.sleep(waitMs, signal);
        waitedMs += waitMs;
        answers = {};
      }
    }
  }

  #enter(answers: Record<string, Answer>): Promise<Result | Pause> {
    const { signal } = this.#controller;
    signal.throwIfAborted();
    const root = rootContext({ ...this.#options, id: this.id, signal, state: this.#state, answers });
    this.#onlyWaits = false;
    this.#working = callTool(this.#tool, this.#input, { ...root, save: (state, how) => this.#save(state, how) });
    return untilStopped(this.#working, signal);
  }

  #save(state: Json, how: SaveOptions = {}): Promise<void> {
    const { signal } = this.#controller;
    if (stopReason(signal) === 'cancel') return Promise.reject(signal.reason);
    // A tool that outlives its stop must not overwrite what a later run has stored.
    if (this.#hasEnded) return Promise.reject(signal.reason ?? stopError('shutdown'));
    this.#state = state;
    this.#onlyWaits = how.waiting === true;
    this.#stored = this.#stored.then(() => this.#options.save?.(state, how));
    this.#leaveIfIdle();
    return this.#stored;
  }

  /** A closing host gives time to actions, not to waits. */
  #leaveIfIdle(): void {
    if (this.#onlyWaits && this.#options.host?.closing?.aborted) this.#controller.abort(stopError('shutdown'));
  }

  /** Stopping is not cancelling: only a cancel gives the work up. */
  async #windDown(): Promise<RunOutcome> {
    const { signal: outer } = this.#options;
    const { signal } = this.#controller;
    await succeedsWithin(this.#working, WIND_DOWN_MS);
    this.#hasEnded = true;
    if (!outer?.aborted) {
      await this.#stored;
      return { type: 'pause', id: this.id, questions: [], state: this.#state!, retryAfterMs: 0 };
    }
    await this.#stored.catch(() => {});
    if (stopReason(outer) === 'cancel')
      await cancel(this.#tool, this.#input, { ...this.#options, id: this.id, state: this.#state, signal: undefined });
    throw outer.reason instanceof Error ? outer.reason : signal.reason;
  }
}

/**
 * Calls a tool until it gives a result, or asks a question that there is no `onQuestion` for.
 *
 * @example
 * const result = await run(agent, { message: 'Book Maui' }, { onQuestion: () => ({ action: 'accept' }) });
 */
export function run(tool: Tool, input: Json, options: RunOptions = {}): Promise<RunOutcome> {
  return new Run(tool, input, options).toEnd();
}
