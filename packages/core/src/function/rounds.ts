import { isObject, type Json } from '../data/json.ts';
import { hasCode } from '../error.ts';
import { answersFor } from '../question/answers.ts';
import { choiceIn, createChoice, type Question } from '../question/question.ts';
import { nowOf } from '../run/clock.ts';
import { retryDelay, stillAbsent } from '../tool/absence.ts';
import { fateOf } from '../tool/begun.ts';
import { childContext } from '../tool/context.ts';
import { errorResult, textResult } from '../tool/result.ts';
import type { CallContext, Pause, Result, SaveOptions } from '../tool/tool.ts';
import { nextLife, onlyWaits, unansweredIn, type Life, type LifeEvent } from './life.ts';
import { readLife, writeLife } from './stored-life.ts';

/** A repeatable round that lasts longer may be told to yield. A shorter one is not worth doing twice. */
const SLOW_ROUND_MS = 1000;
/** A round that lasted longer had its server back for a while, so an absence after it is a new one. */
const LONGEST_FAILED_TRY_MS = 10 * 60_000;

/** A function, for one call of it. */
export interface Action {
  call: { tool: string; input: Json };
  repeatable: boolean;
  /** Runs one round. `asked` are the questions that `context.answers` belong to. */
  play(context: CallContext, asked: Question[]): Promise<Result | Pause>;
  cancel(context: CallContext): Promise<void>;
}

/** That another tool only waits says nothing of what the function did before it handed over its context. */
function isOwnState(state: Json, how: SaveOptions): boolean {
  return how.own ?? !(isObject(state) && 'format' in state);
}

/** One entry into a function's call: it moves the call's life on, and stores it before each action. */
class Entry {
  readonly #action: Action;
  readonly #context: CallContext;
  #life: Life;

  constructor(action: Action, context: CallContext) {
    this.#action = action;
    this.#context = context;
    this.#life = readLife(context.state);
  }

  async run(): Promise<Result | Pause> {
    if (this.#life.phase === 'acting') return this.#askAboutInterruption();
    const life = this.#life;
    const ownQuestion = life.phase === 'interrupted' ? life.doubt : life.absence?.question;
    const outcome = ownQuestion && (await this.#takeChoice(ownQuestion));
    if (outcome) return outcome;

    const open = unansweredIn(this.#life);
    if (open.length > 0) this.#apply({ type: 'answered', answers: await answersFor(open, this.#context) });
    const unanswered = unansweredIn(this.#life);
    if (unanswered.length > 0 && this.#life.retryAfterMs === undefined) return this.#pause(unanswered);
    return await this.#playRound();
  }

  #apply(event: LifeEvent): void {
    this.#life = nextLife(this.#life, event);
  }

  #pause(questions: Question[], retryAfterMs?: number): Pause {
    return {
      type: 'pause',
      questions,
      state: writeLife(this.#life),
      ...(retryAfterMs !== undefined && { retryAfterMs }),
    };
  }

  #save(): Promise<void> {
    return this.#context.save(writeLife(this.#life), { waiting: onlyWaits(this.#life) });
  }

  #askAboutInterruption(): Pause {
    const { call } = this.#action;
    const message = `${call.tool} was interrupted, and may or may not have taken effect. Run it again, treat it as already happened, or give up?`;
    const choices = ['run-again', 'already-happened', 'give-up'];
    const doubt = createChoice({ message, path: [call.tool], call, interrupted: true }, choices);
    this.#apply({ type: 'cut-off', doubt });
    return this.#pause([doubt]);
  }

  /** Acts on the answer to a question about an interruption or an absence. Returns nothing if the call is to go on. */
  async #takeChoice(question: Question): Promise<Result | Pause | undefined> {
    const { tool } = this.#action.call;
    const answer = (await answersFor([question], this.#context))[question.id];
    if (!answer) return this.#pause([question]);
    const choice = choiceIn(answer) ?? 'give-up';
    if (choice === 'already-happened')
      return textResult(
        `${tool} was interrupted. The user confirms that it took effect; its result is not known. Do not call it again.`,
      );
    if (choice === 'give-up') return this.#giveUp();
    this.#apply({ type: 'retried' });
    return undefined;
  }

  async #giveUp(): Promise<Result> {
    const { tool } = this.#action.call;
    const result = errorResult(
      this.#life.phase === 'interrupted'
        ? `${tool} was interrupted and the user gave it up. It may or may not have taken effect. Do not call it again.`
        : `${tool} could not be reached, and the user gave it up. ${fateOf(this.#context.state)}`,
    );
    try {
      await cancelRounds(this.#action, this.#context);
      return result;
    } catch {
      this.#context.signal.throwIfAborted();
      return { ...result, cancelPending: true };
    }
  }

  async #playRound(): Promise<Result | Pause> {
    const { repeatable } = this.#action;
    const { signal } = this.#context;
    const start = { untouched: this.#life.phase === 'new', at: nowOf(this.#context) };
    this.#apply({ type: 'began', repeatable });
    signal.throwIfAborted();
    if (this.#life.phase !== 'paused') await this.#save();
    signal.throwIfAborted();

    const timer = repeatable ? setTimeout(() => this.#offerToYield(), SLOW_ROUND_MS) : undefined;
    try {
      const outcome = await this.#action.play(this.#roundContext(), this.#life.questions ?? []);
      if (outcome.type === 'result') return outcome;
      const { state: own, questions, retryAfterMs } = outcome;
      this.#apply({ type: 'paused', own, questions, retryAfterMs });
      return this.#pause(questions, retryAfterMs);
    } catch (error) {
      if (signal.aborted) throw error;
      if (hasCode(error, 'absent')) return this.#waitForServer(start);
      if (hasCode(error, 'outcome-unknown') && !repeatable) return this.#askAboutInterruption();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #roundContext(): CallContext {
    const { repeatable } = this.#action;
    return {
      ...this.#context,
      state: this.#life.own,
      answers: { ...this.#life.answers },
      waitInPlace: !repeatable,
      save: (own, how = {}) => {
        const isWait = how.waiting === true && (repeatable || isOwnState(own, how));
        this.#apply({ type: 'saved', own, onlyWaits: isWait, repeatable });
        return this.#save();
      },
    };
  }

  #offerToYield(): void {
    this.#apply({ type: 'turned-slow' });
    // A failed save also fails the run that it belongs to.
    if (!this.#context.signal.aborted) this.#save().catch(() => {});
  }

  #waitForServer(start: { untouched: boolean; at: number }): Pause {
    const context = this.#context;
    const isNew = nowOf(context) - start.at > LONGEST_FAILED_TRY_MS;
    const absence = stillAbsent(isNew ? undefined : this.#life.absence?.since, this.#action.call, context);
    this.#apply({ type: 'missed', absence, untouched: start.untouched });
    if (absence.question) return this.#pause([absence.question]);
    return this.#pause(unansweredIn(this.#life), retryDelay(absence, context));
  }
}

/**
 * Runs a function in rounds, from one pause to the next, and makes re-entry safe: a round begins only when all its
 * questions are answered, and one of unknown outcome is repeated only if the function is repeatable or someone says so.
 */
export function callInRounds(action: Action, context: CallContext): Promise<Result | Pause> {
  return new Entry(action, context).run();
}

export async function cancelRounds(action: Action, context: CallContext): Promise<void> {
  await action.cancel(childContext(context, { state: readLife(context.state).own }));
}
