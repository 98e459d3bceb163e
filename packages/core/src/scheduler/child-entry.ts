import { isObject, sameJson, withoutUndefined, type Json } from '../data/json.ts';
import { FerruleError, hasCode, messageOf } from '../error.ts';
import type { Answers } from '../question/answers.ts';
import { choiceIn, type Question } from '../question/question.ts';
import { nowOf } from '../run/clock.ts';
import { retryDelay, stillAbsent } from '../tool/absence.ts';
import { fateOf, hasBegun } from '../tool/begun.ts';
import { checkOutcome, observeCall } from '../tool/call-tool.ts';
import { DEFAULT_RETRY_MS, errorResult, withText } from '../tool/result.ts';
import { savesFirst } from '../tool/saves-first.ts';
import type { CallContext, Pause, Result, RunEvent, SaveOptions, Tool } from '../tool/tool.ts';
import { holdAnswers, toOwedCancel, type CallRequest, type Child, type ChildEnd, type ChildState } from './child.ts';
import { passThrough, type MiddlewarePause, type Passage } from './middleware.ts';
import { RanBeneath } from './ran-beneath.ts';

/** Nobody can mend these from a result, so they stop the parent too. */
const FATAL_CODES = new Set(['invalid-state', 'invalid-answer', 'too-deep']);

function isFatal(error: unknown): boolean {
  return error instanceof FerruleError && FATAL_CODES.has(error.code);
}

/** How an entry came out: the call ended, or it is to be stored like this. */
export type Settlement = { end: ChildEnd } | { stored: ChildState };

/** The edit may be of a call that a wrapper carries in one field of its own input, as tool search does. */
function withEdit(input: Json, { from, to }: NonNullable<Pause['edited']>): Json | undefined {
  if (sameJson(input, from)) return to;
  const field = isObject(input) ? Object.keys(input).find((key) => sameJson(input[key], from)) : undefined;
  return field === undefined ? undefined : { ...(input as object), [field]: to };
}

/** A parent may approve a call of its own tool, but not one that a sub-agent describes, or that is another's to decide. */
function isOwnApproval({ kind, path, call, audience }: Question): boolean {
  return kind === 'approval' && audience === undefined && path.length === 1 && call?.tool === path[0];
}

/** One entry into a child call: it finds the tool, goes through middleware, and says what the outcome means. */
export class ChildEntry {
  readonly #child: Child;
  readonly #context: CallContext;
  readonly #ran: RanBeneath;
  readonly #onSave: (stored: ChildState, how: SaveOptions) => Promise<void>;
  /** The answers to its open questions, with those that were held for it. */
  readonly #answers: Answers;
  #stored: ChildState;
  /** Whether the stored state stands for work that is paused or goes on elsewhere, which only a cancel would end. */
  #holdsWork: boolean;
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
    this.#holdsWork = child.stored.state !== undefined;
  }

  /**
   * Rejects if the call was stopped, or with an error that must stop the parent. Nothing acts before `parentStored`
   * resolves.
   */
  async run(parentStored?: Promise<void>): Promise<Settlement> {
    const choice = this.#stored.absence?.question && this.#answers[this.#stored.absence.question.id];
    if (choice && choiceIn(choice) !== 'try-again')
      return this.#endWithout(this.#withFate('could not be reached, and the user gave it up'));
    if (choice) this.#stored = { ...this.#stored, absence: undefined };

    let found: Tool | Result;
    try {
      found = await this.#child.find();
    } catch (error) {
      if (!hasCode(error, 'absent')) throw error;
      return this.#wasDeclined() ? this.#endWithout(this.#declined()) : this.#waitForTool();
    }
    if (parentStored && !this.#willSaveFirst(found)) await parentStored;
    this.#context.signal.throwIfAborted();
    if (!('call' in found))
      return this.#endWithout(this.#stored.state === undefined ? found : this.#withFate('is no longer available'));
    return await this.#enter(found);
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

  /** A refused approval needs no tool. */
  #wasDeclined(): boolean {
    const [question] = this.#stored.questions ?? [];
    const answer = question?.kind === 'approval' ? this.#answers[question.id] : undefined;
    return answer !== undefined && answer.action !== 'accept' && !hasBegun(this.#stored.state);
  }

  #declined(): Result {
    const text = `This call of ${this.#child.name} was declined, so it did not run. Do not try it again unless the user asks.`;
    return { ...errorResult(text), declined: true };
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
    const stored = withoutUndefined({
      ...holdAnswers(this.#stored, this.#answers, nowOf(context)),
      absence,
      dueAt: absence.question ? undefined : nowOf(context) + retryDelay(absence, context),
      retryAfterMs: undefined,
      yielded: undefined,
    });
    return { stored };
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
    paused: Passage['paused'],
    context: CallContext,
  ): Promise<Result | MiddlewarePause> {
    const enterTool = (call: CallRequest): Promise<Result | Pause> => this.#enterTool(tool, call, paused, context);
    const { middleware = [] } = this.#child;
    const request = { ...this.#request, name: tool.name };
    const passage = { middleware, paused, enterTool, hasBegun: () => hasBegun(this.#stored.state) };
    const outcome = await passThrough(passage, request, context);
    if (this.#fatal) throw this.#fatal.error;
    return outcome;
  }

  async #enterTool(
    tool: Tool,
    call: CallRequest,
    paused: Passage['paused'],
    context: CallContext,
  ): Promise<Result | Pause> {
    const { state, passedInput } = this.#stored;
    const input = passedInput ?? call.input;
    if (this.#child.middleware?.length) this.#stored = { ...this.#stored, passedInput: input, middleware: paused };
    const own: CallContext = { ...context, state, save: (next, how = {}) => this.#save(next, how) };
    this.#toolOutcome = 'entered';
    try {
      let outcome = checkOutcome(tool.name, await tool.call(input, own));
      const answers = outcome.type === 'pause' && !context.signal.aborted && (await this.#granted(outcome));
      if (answers && outcome.type === 'pause')
        outcome = checkOutcome(tool.name, await tool.call(input, { ...own, state: outcome.state, answers }));
      this.#toolOutcome = outcome.type === 'pause' ? 'paused' : 'ended';
      if (outcome.type === 'pause') this.#stored = { ...this.#stored, state: outcome.state };
      return outcome;
    } catch (error) {
      this.#toolOutcome = 'threw';
      if (isFatal(error)) this.#fatal = { error };
      throw error;
    }
  }

  async #granted({ questions: [question] }: Pause): Promise<Answers | undefined> {
    const isGranted = question?.call && isOwnApproval(question) && (await this.#child.approves?.(question.call));
    return isGranted ? { [question.id]: { action: 'accept' } } : undefined;
  }

  /** Held answers stay until the next pause, as all answers are delivered again after a crash. */
  #save(state: Json, how: SaveOptions): Promise<void> {
    const { id, heldAnswers, absence, editedInput, passedInput, middleware } = this.#stored;
    this.#holdsWork = how.waiting === true;
    const ran = this.#ran.lines;
    this.#stored = withoutUndefined({ id, state, heldAnswers, absence, editedInput, passedInput, middleware, ran });
    return this.#onSave(this.#stored, how);
  }

  #paused(pause: MiddlewarePause, middleware: Passage['paused']): ChildState {
    const { id, state, editedInput, passedInput, heldAnswers } = this.#stored;
    const { questions, retryAfterMs = questions.length === 0 ? DEFAULT_RETRY_MS : undefined } = pause;
    const edited = pause.edited && withEdit(passedInput ?? this.#request.input, pause.edited);
    return withoutUndefined({
      id,
      state,
      questions,
      awaiting: pause.awaiting,
      dueAt: retryAfterMs === undefined ? undefined : nowOf(this.#context) + retryAfterMs,
      heldAnswers: pause.byMiddleware ? heldAnswers : undefined,
      editedInput: edited ?? editedInput,
      // Edited input passes the middleware again.
      passedInput: edited === undefined ? passedInput : undefined,
      middleware: Object.keys(middleware).length > 0 ? middleware : undefined,
      ran: this.#ran.lines,
    });
  }

  /** For a call with a result: whether middleware gave that in the tool's place. */
  get #wasRefused(): boolean {
    return this.#toolOutcome === 'not-entered' || this.#toolOutcome === 'paused';
  }

  get #leavesWork(): boolean {
    return this.#wasRefused ? hasBegun(this.#stored.state) : this.#toolOutcome === 'threw' && this.#holdsWork;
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
