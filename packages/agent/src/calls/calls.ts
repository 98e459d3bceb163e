import {
  answersTo,
  callTool,
  childContext,
  errorResult,
  FerruleError,
  stopError,
  stopReason,
  type Answer,
  type Message,
  type Pause,
  type Question,
  type Result,
  type Tool,
  type ToolCall,
  type ToolResult,
} from '@ferrule/core';
import { cutResult } from '../history/size.ts';
import { attachmentsOf, callsOf, messagesOf, type CallState } from '../state.ts';
import type { Offer, Toolbox } from './toolbox.ts';
import type { Turn } from '../loop/entry.ts';

/** No model can mend these, so they end the turn instead of becoming a result. */
const FATAL_CODES = new Set(['invalid-state', 'invalid-answer', 'too-deep']);
const MAX_NAMES_LISTED = 40;

function isFatal(error: unknown): boolean {
  return error instanceof FerruleError && FATAL_CODES.has(error.code);
}

function failure(name: string, error: unknown): Result {
  return errorResult(`${name} failed: ${error instanceof Error ? error.message : String(error)}`);
}

function missingTool(name: string, call: CallState, { list }: Offer): Result {
  if (call.state !== undefined) {
    const text = `${name} is no longer available. This call had begun, and may or may not have taken effect. Tell the user; do not try another way.`;
    return { ...errorResult(text), cancelPending: true };
  }
  const names = list.slice(0, MAX_NAMES_LISTED).map((tool) => tool.name);
  const choice =
    list.length === 0
      ? 'There are no tools: answer in text.'
      : `The tools are: ${names.join(', ')}${list.length > names.length ? ', …' : '.'}`;
  return errorResult(`There is no tool named "${name}". ${choice}`);
}

function toToolResult({ id, name }: { id: string; name: string }, { content, isError, pinned }: Result): ToolResult {
  return { type: 'tool-result', id, name, content, ...(isError && { isError }), ...(pinned && { pinned }) };
}

function openQuestions(calls: CallState[]): Question[] {
  return calls.flatMap((call) => call.questions ?? []);
}

/** The calls of one model reply, run side by side. */
class Batch {
  readonly #turn: Turn;
  readonly #toolbox: Toolbox;
  readonly #running = new Map<number, { controller: AbortController; waiting: boolean }>();

  constructor(turn: Turn, toolbox: Toolbox) {
    this.#turn = turn;
    this.#toolbox = toolbox;
  }

  async run(known: Offer | undefined): Promise<void> {
    const turn = this.#turn;
    const calls = turn.state.calls!;
    const answers = await answersTo(openQuestions(calls), turn.context.answers);
    const due = ({ result, questions, retryAfterMs }: CallState): boolean =>
      !result && (!questions?.length || retryAfterMs !== undefined || questions.some(({ id }) => answers[id]));
    // While a question stays open, a call that yielded would only be told to again.
    const staysPaused = calls.some((call) => !call.result && !due(call));
    const indexes = [...calls.keys()].filter((index) => due(calls[index]!) && !(staysPaused && calls[index]!.yielded));
    // Rule 1: with nothing answered, no source is even asked for its tools.
    if (indexes.length === 0) return;
    const offer = known ?? (await this.#toolbox.offer(turn.scope));
    turn.signal.throwIfAborted();
    for (const index of indexes) this.#running.set(index, { controller: new AbortController(), waiting: false });
    const stopAll = (): void => this.#running.forEach(({ controller }) => controller.abort(turn.signal.reason));
    turn.signal.addEventListener('abort', stopAll, { once: true });
    await Promise.all(
      indexes.map((index) => this.#settle(index, offer).catch((error: unknown) => turn.halt({ error }))),
    );
    turn.signal.removeEventListener('abort', stopAll);
    turn.signal.throwIfAborted();
  }

  /** Records a call's progress, and tells waiting calls to yield once another has a question (rule 4). */
  #record(index: number, progress: Omit<CallState, 'id'>): Promise<void> {
    const turn = this.#turn;
    const calls = turn.state.calls!.with(index, { id: turn.state.calls![index]!.id, ...progress });
    turn.update({ calls });
    const running = [...this.#running.values()];
    const allWait = running.length > 0 && running.every(({ waiting }) => waiting);
    const asks = openQuestions(calls).length > 0;
    // An agent that is about to pause must not be told to yield, which would hide its questions.
    turn.waiting = allWait && !asks;
    // Until the last busy call ends nobody sees the question, so the waiting ones may as well go on.
    if (allWait && asks) for (const { controller } of running) controller.abort(stopError('yield'));
    return turn.save();
  }

  async #settle(index: number, offer: Offer): Promise<void> {
    const turn = this.#turn;
    const part = callsOf(turn.state.steps.at(-1))[index]!;
    const { signal } = this.#running.get(index)!.controller;
    let outcome: Result | Pause;
    try {
      const tool = offer.byName.get(part.name);
      if (part.type === 'invalid-tool-call') outcome = errorResult(`This call did not run. ${part.error}`);
      else
        outcome = tool ? await this.#call(index, tool, part) : missingTool(part.name, turn.state.calls![index]!, offer);
    } catch (error) {
      if (isFatal(error)) throw error;
      outcome = failure(part.name, error);
    } finally {
      this.#running.delete(index);
    }
    // Rule 5: whatever a stopped call returned, its last saved state stands.
    const { calls, owed = [] } = turn.state;
    const last = calls![index]!;
    if (stopReason(signal) === 'yield') turn.update({ calls: calls!.with(index, { ...last, yielded: true }) });
    if (signal.aborted) return;
    if (outcome.type === 'result') {
      if (outcome.cancelPending && part.type === 'tool-call')
        turn.update({ owed: [...owed, { name: part.name, input: part.input, id: last.id, state: last.state }] });
      await this.#record(index, { result: cutResult(toToolResult(part, outcome), turn.settings.limits.resultChars) });
    } else {
      const { state, questions, retryAfterMs } = outcome;
      const taken = openQuestions(calls!.toSpliced(index, 1)).find(({ id }) =>
        questions.some((each) => each.id === id),
      );
      if (taken) {
        throw new FerruleError(
          'invalid-state',
          `${part.name} asked under the id "${taken.id}", which another open question has, so one answer would count for both. Use createQuestion.`,
        );
      }
      await this.#record(index, { state, questions, ...(retryAfterMs !== undefined && { retryAfterMs }) });
    }
  }

  async #call(index: number, tool: Tool, part: ToolCall): Promise<Result | Pause> {
    const turn = this.#turn;
    const running = this.#running.get(index)!;
    const { signal } = running.controller;
    const { id, state, questions } = turn.state.calls![index]!;
    const context = childContext(turn.context, {
      id,
      state,
      signal,
      attachments: attachmentsOf(turn.state),
      // A new call has asked nothing, so no answer can be for it.
      ...(state === undefined && !questions && { answers: {} }),
      save: async (saved, how) => {
        if (this.#running.get(index) !== running)
          throw new FerruleError('invalid-state', `${tool.name} saved after its call had ended.`);
        running.waiting = how?.waiting ?? false;
        await this.#record(index, { state: saved });
      },
      emit(event) {
        turn.emit(event);
        if (event.type === 'usage') turn.checkTokens();
      },
    });
    try {
      const outcome = await callTool(tool, part.input, context);
      if (outcome.type === 'result' || signal.aborted) return outcome;
      const answers = await this.#granted(outcome.questions);
      return answers ? await callTool(tool, part.input, { ...context, state: outcome.state, answers }) : outcome;
    } catch (error) {
      // An error result drops the call's state, so work that goes on without it could never be cancelled later.
      const last = turn.state.calls![index]!;
      const holdsWork = running.waiting || (state !== undefined && last.state === state);
      if (signal.aborted || isFatal(error) || !holdsWork) throw error;
      try {
        await tool.cancel?.(part.input, { ...context, state: last.state });
        return failure(part.name, error);
      } catch {
        return { ...failure(part.name, error), cancelPending: true };
      }
    }
  }

  /** A source may approve a call of the agent's own tools, but not one that a sub-agent or a remote peer describes. */
  async #granted([question]: Question[]): Promise<Record<string, Answer> | undefined> {
    if (
      question?.kind !== 'approval' ||
      question.path.length !== 1 ||
      !question.call ||
      question.call.tool !== question.path[0]
    )
      return undefined;
    const approved = await this.#toolbox.approves(
      question.call,
      messagesOf({ ...this.#turn.state, earlier: [] }),
      this.#turn.scope,
    );
    return approved ? { [question.id]: { action: 'accept' } } : undefined;
  }
}

/** Runs the open calls of the latest reply. Returns a pause, or nothing once their results are in the history. */
export async function runCalls(turn: Turn, toolbox: Toolbox, offer: Offer | undefined): Promise<Pause | undefined> {
  await new Batch(turn, toolbox).run(offer);
  const calls = turn.state.calls!;
  if (calls.every(({ result }) => result)) {
    const { steps, unseenFiles } = turn.state;
    const results: Message = { role: 'tool', content: calls.map(({ result }) => result!) };
    const files: Message[] = unseenFiles ? [{ role: 'user', content: unseenFiles }] : [];
    turn.update({ calls: undefined, unseenFiles: undefined, steps: [...steps, results, ...files] });
    return undefined;
  }
  const questions = openQuestions(calls).map((question) => ({
    ...question,
    path: [turn.settings.name, ...question.path],
  }));
  const retryAfterMs = Math.min(...calls.map((call) => call.retryAfterMs ?? Infinity));
  return { type: 'pause', questions, state: turn.snapshot(), ...(retryAfterMs < Infinity && { retryAfterMs }) };
}
