import type { Json } from '../data/json.ts';
import { FerruleError, hasCode, messageOf } from '../error.ts';
import type { Answers } from '../question/answers.ts';
import { choiceIn } from '../question/question.ts';
import { nowOf } from '../run/clock.ts';
import { retryDelay, stillAbsent } from '../tool/absence.ts';
import { fateOf, hasBegun } from '../tool/begun.ts';
import { checkOutcome, observeCall } from '../tool/call-tool.ts';
import { HeldWork } from '../tool/held-work.ts';
import { DEFAULT_RETRY_MS, errorResult, withText } from '../tool/result.ts';
import { savesFirst } from '../tool/saves-first.ts';
import type { CallContext, Pause, Result, RunEvent, SaveOptions, Tool } from '../tool/tool.ts';
import { declinedResult, grantedAnswers, withEdit } from './child-approval.ts';
import { nextChild, type ChildEvent, type ChildState } from './child-state.ts';
import { toOwedCancel, type CallRequest, type Child, type ChildEnd } from './child.ts';
import { passThrough, type MiddlewareChain, type MiddlewarePause } from './middleware.ts';
import { RanBeneath } from './ran-beneath.ts';

/** Nobody can mend these from a result, so they stop the parent too. */
const FATAL_CODES = new Set(['invalid-state', 'invalid-answer', 'too-deep']);

function isFatal(error: unknown): boolean {
  return error instanceof FerruleError && FATAL_CODES.has(error.code);
}

/** How an entry came out: the call ended, or it is to be stored like this. */
export type Settlement = { end: ChildEnd } | { stored: ChildState };

/** One entry into a child call: it finds the tool, goes through middleware, and says what the outcome means. */
export class ChildEntry {
  readonly #child: Child;
  readonly #context: CallContext;
  readonly #ran: RanBeneath;
  readonly #onSave: (stored: ChildState, how: SaveOptions) => Promise<void>;
  /** The answers to its open questions, with those that were held for it. */
  readonly #answers: Answers;
  readonly #work: HeldWork;
  #stored: ChildState;
  #toolOutcome: 'not-entered' | 'entered' | 'threw' | 'paused' | 'ended' = 'not-entered';
  #fatal: { error: unknown } | undefined;

  constructor(
    child: Child,
    context: CallContext,
    answers: Answers,
    onSave: (stored: ChildState, how: SaveOptions) => Promise<void>,
  ) {
    this.#child = child;
    this.#stored = child.stored;
    this.#context = context;
    this.#answers = { ...child.stored.heldAnswers, ...answers };
    this.#onSave = onSave;
    this.#ran = new RanBeneath(child.stored.ran);
    this.#work = new HeldWork(child.stored.state);
  }

  /**
   * Rejects if the call was stopped, or with an error that must stop the parent. Nothing acts before `parentSaved`
   * resolves.
   */
  async run(parentSaved?: Promise<void>): Promise<Settlement> {
    const choice = this.#stored.absence?.question && this.#answers[this.#stored.absence.question.id];
    if (choice && choiceIn(choice) !== 'try-again')
      return this.#endWithout(this.#withFate('could not be reached, and the user gave it up'));
    if (choice) this.#apply({ type: 'retried' });

    let found: Tool | Result;
    try {
      found = await this.#child.find();
    } catch (error) {
      if (!hasCode(error, 'absent')) throw error;
      const declined = declinedResult(this.#child.name, this.#stored, this.#answers);
      return declined ? this.#endWithout(declined) : this.#waitForTool();
    }
    if (parentSaved && !this.#willSaveFirst(found)) await parentSaved;
    this.#context.signal.throwIfAborted();
    if (!('call' in found))
      return this.#endWithout(this.#stored.state === undefined ? found : this.#withFate('is no longer available'));
    return await this.#enter(found);
  }

  #apply(event: ChildEvent): ChildState {
    this.#stored = nextChild(this.#stored, event);
    return this.#stored;
  }

  get #request(): CallRequest {
    return { name: this.#child.name, input: this.#stored.editedInput ?? this.#child.input };
  }

  /** Its own save then stores the parent too, before anything acts. */
  #willSaveFirst(found: Tool | Result): boolean {
    return 'call' in found && savesFirst(found) && this.#stored.state === undefined && !this.#child.middleware?.length;
  }

  #withFate(what: string): Result {
    return errorResult(`${this.#child.name} ${what}. ${fateOf(this.#stored.state)}`);
  }

  /** Ends the call with no tool to do it, which observers still see as a step. */
  async #endWithout(result: Result): Promise<Settlement> {
    await observeCall(this.#child, this.#request.input, this.#context, async () => result);
    return this.#end({ ...result, cancelPending: hasBegun(this.#stored.state) });
  }

  #waitForTool(): Settlement {
    const context = this.#context;
    const call = { tool: this.#child.name, input: this.#request.input };
    const absence = stillAbsent(this.#stored.absence?.since, call, context);
    const now = nowOf(context);
    this.#apply({ type: 'answers-held', answers: this.#answers, now });
    return { stored: this.#apply({ type: 'missed', absence, retryAt: now + retryDelay(absence, context) }) };
  }

  async #enter(tool: Tool): Promise<Settlement> {
    const { signal } = this.#context;
    const paused = { ...this.#stored.middleware };
    try {
      const outcome = await observeCall(tool, this.#request.input, this.#observedContext(), (context) =>
        this.#child.middleware?.length
          ? this.#throughMiddleware(tool, paused, context)
          : this.#enterTool(tool, this.#request, paused, context),
      );
      signal.throwIfAborted();
      if (outcome.type === 'pause') return { stored: this.#paused(outcome, paused) };
      return this.#end(this.#leavesWork ? await this.#tidyAfter(tool, outcome) : outcome);
    } catch (error) {
      if (signal.aborted || isFatal(error)) throw error;
      if (hasCode(error, 'absent')) return this.#waitForTool();
      const failure = errorResult(`${this.#child.name} failed: ${messageOf(error)}`);
      return this.#end(this.#leavesWork ? await this.#tidyAfter(tool, failure) : failure, { error });
    }
  }

  #observedContext(): CallContext {
    const context = this.#context;
    const { state, questions, heldAnswers } = this.#stored;
    const emit = (event: RunEvent): void => {
      this.#ran.notice(event);
      context.emit(event);
    };
    // A new call has asked nothing, so no answer can be for it.
    if (state === undefined && !questions) return { ...context, emit, answers: {} };
    if (!heldAnswers) return { ...context, emit };
    const settings = context.settings?.routedAnswers && {
      ...context.settings,
      routedAnswers: { ...context.settings.routedAnswers, ...heldAnswers },
    };
    return {
      ...context,
      emit,
      answers: { ...context.answers, ...heldAnswers },
      settings: settings ?? context.settings,
    };
  }

  async #throughMiddleware(
    tool: Tool,
    paused: MiddlewareChain['paused'],
    context: CallContext,
  ): Promise<Result | MiddlewarePause> {
    const enterTool = (call: CallRequest): Promise<Result | Pause> => this.#enterTool(tool, call, paused, context);
    const { middleware = [] } = this.#child;
    const request = { ...this.#request, name: tool.name };
    const chain = { middleware, paused, enterTool, hasBegun: () => hasBegun(this.#stored.state) };
    const outcome = await passThrough(chain, request, context);
    if (this.#fatal) throw this.#fatal.error;
    return outcome;
  }

  async #enterTool(
    tool: Tool,
    call: CallRequest,
    paused: MiddlewareChain['paused'],
    context: CallContext,
  ): Promise<Result | Pause> {
    const { state, passedInput } = this.#stored;
    const input = passedInput ?? call.input;
    if (this.#child.middleware?.length) this.#apply({ type: 'passed', input, middleware: paused });
    const own: CallContext = { ...context, state, save: (next, how = {}) => this.#save(next, how) };
    this.#toolOutcome = 'entered';
    try {
      let outcome = checkOutcome(tool.name, await tool.call(input, own));
      if (outcome.type === 'pause' && !context.signal.aborted) {
        const answers = await grantedAnswers(this.#child, outcome);
        if (answers)
          outcome = checkOutcome(tool.name, await tool.call(input, { ...own, state: outcome.state, answers }));
      }
      this.#toolOutcome = outcome.type === 'pause' ? 'paused' : 'ended';
      if (outcome.type === 'pause') this.#apply({ type: 'tool-paused', state: outcome.state });
      return outcome;
    } catch (error) {
      this.#toolOutcome = 'threw';
      if (isFatal(error)) this.#fatal = { error };
      throw error;
    }
  }

  #save(state: Json, how: SaveOptions): Promise<void> {
    this.#work.noteSave(how);
    return this.#onSave(this.#apply({ type: 'saved', state, ran: this.#ran.lines }), how);
  }

  #paused(pause: MiddlewarePause, middleware: MiddlewareChain['paused']): ChildState {
    const { questions, retryAfterMs = questions.length === 0 ? DEFAULT_RETRY_MS : undefined } = pause;
    return this.#apply({
      type: 'paused',
      by: pause.byMiddleware ? 'middleware' : 'tool',
      questions,
      awaiting: pause.awaiting,
      dueAt: retryAfterMs === undefined ? undefined : nowOf(this.#context) + retryAfterMs,
      editedInput: pause.edited && withEdit(this.#stored.passedInput ?? this.#request.input, pause.edited),
      middleware,
      ran: this.#ran.lines,
    });
  }

  /** For a call with a result: whether middleware gave that in the tool's place. */
  get #wasRefused(): boolean {
    return this.#toolOutcome === 'not-entered' || this.#toolOutcome === 'paused';
  }

  get #leavesWork(): boolean {
    return this.#wasRefused ? hasBegun(this.#stored.state) : this.#toolOutcome === 'threw' && this.#work.isHeld;
  }

  /** A result drops the call's state, so work that goes on without it could never be cancelled later. */
  async #tidyAfter(tool: Tool, result: Result): Promise<Result> {
    const told = this.#wasRefused ? withText(result, fateOf(this.#stored.state)) : result;
    const { input, state } = toOwedCancel(this.#child, this.#stored);
    try {
      await tool.cancel?.(input, { ...this.#context, state });
      return told;
    } catch {
      return { ...told, cancelPending: true };
    }
  }

  #end(result: Result, thrown?: ChildEnd['thrown']): Settlement {
    const owed = result.cancelPending ? toOwedCancel(this.#child, this.#stored) : undefined;
    const account = result.isError ? this.#ran.account : undefined;
    return { end: { result: account ? withText(result, account) : result, thrown, owed } };
  }
}
