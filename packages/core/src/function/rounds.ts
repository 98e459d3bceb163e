import { childContext } from '../tool/context.ts';
import { FerruleError } from '../error.ts';
import { isObject, type Json } from '../data/json.ts';
import { answersTo, createQuestion } from '../question/question.ts';
import { errorResult } from '../tool/result.ts';
import { readState } from '../data/state.ts';
import type { Answer, CallContext, Pause, Question, Result, Tool } from '../tool/tool.ts';

const FORMAT = { format: 'rounds', version: 1 };

/** A repeatable round that lasts longer may be told to yield (rule 4). A shorter one is not worth doing twice. */
const SLOW_ROUND_MS = 1000;

/** A function that hands its context to another tool gets that tool's saves. */
const OTHER_TOOLS_FORMATS = new Set<unknown>(['rounds', 'approval', 'agent', 'remote-agent']);

type State = typeof FORMAT & {
  /** The tool's own state. */
  own?: Json;
  /** The tool's open questions, and the answers given so far. A round that runs again gets them again. */
  questions?: Question[];
  answers?: Record<string, Answer>;
  /** Set when the tool may be entered with its questions unanswered. */
  retryAfterMs?: number;
  /** The tool said that it only waits, so entering it again repeats nothing. */
  waiting?: boolean;
  /** A round began, and its end was not recorded. */
  started?: boolean;
  /** What was asked about that round. */
  doubt?: Question;
};

function doubtAbout(tool: Tool, input: Json): Question {
  return createQuestion({
    kind: 'input',
    message: `${tool.name} was interrupted, and may or may not have taken effect. Run it again, treat it as already happened, or give up?`,
    path: [tool.name],
    call: { tool: tool.name, input },
    schema: {
      type: 'object',
      // The default keeps a policy that accepts everything from repeating an action.
      properties: {
        choice: { type: 'string', enum: ['run-again', 'already-happened', 'give-up'], default: 'give-up' },
      },
      required: ['choice'],
    },
  });
}

/** The value of an `auth` answer may be a credential. */
function storable(questions: Question[], answers: Record<string, Answer>): Record<string, Answer> {
  const kept = { ...answers };
  for (const { id, kind } of questions) if (kind === 'auth' && kept[id]) kept[id] = { action: kept[id].action };
  return kept;
}

function pause(state: State, questions: Question[]): Pause {
  const { retryAfterMs } = state;
  return { type: 'pause', questions, state: state as Json, ...(retryAfterMs !== undefined && { retryAfterMs }) };
}

/**
 * Runs a tool in rounds, from one pause to the next, and makes re-entry safe: a round begins only when all its
 * questions are answered, and one of unknown outcome is repeated only if the tool is repeatable or someone says so.
 */
export function inRounds(tool: Tool, repeatable: boolean): Tool {
  async function cancel(input: Json, context: CallContext): Promise<void> {
    await tool.cancel?.(input, childContext(context, { state: readState<State>(context.state, FORMAT)?.own }));
  }

  function askAbout(state: State, input: Json): Pause {
    const doubt = state.doubt ?? doubtAbout(tool, input);
    return { type: 'pause', questions: [doubt], state: { ...state, doubt } as Json };
  }

  async function runRound(
    input: Json,
    context: CallContext,
    start: State,
    answers: Record<string, Answer>,
  ): Promise<Result | Pause> {
    const { waiting, ...acting } = start;
    let state = waiting ? { ...FORMAT, own: start.own, waiting } : acting;
    context.signal.throwIfAborted();
    if (waiting || !repeatable) await context.save(state as Json, { waiting });
    context.signal.throwIfAborted();
    let slow = false;
    const save: CallContext['save'] = (own, how) => {
      // That the other tool only waits says nothing of what the function did before calling it.
      const waits = how?.waiting && (repeatable || !(isObject(own) && OTHER_TOOLS_FORMATS.has(own.format)));
      state = waits ? { ...FORMAT, own, waiting: true } : { ...acting, own };
      return context.save(state as Json, { ...how, waiting: slow || waits });
    };
    const offerToYield = async (): Promise<void> => {
      slow = true;
      if (!context.signal.aborted) await context.save(state as Json, { waiting: true });
    };
    // A failed save also fails the run that it belongs to.
    const timer = repeatable ? setTimeout(() => void offerToYield().catch(() => {}), SLOW_ROUND_MS) : undefined;
    try {
      const outcome = await tool.call(input, childContext(context, { state: state.own, answers, save }));
      if (outcome.type === 'result') return outcome;
      const { questions, retryAfterMs } = outcome;
      return pause(
        { ...FORMAT, own: outcome.state, questions, ...(retryAfterMs !== undefined && { retryAfterMs }) },
        questions,
      );
    } catch (error) {
      const unknown = error instanceof FerruleError && error.code === 'outcome-unknown';
      if (unknown && !repeatable && !context.signal.aborted) return askAbout({ ...state, started: true }, input);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const { doubt, ...state } = readState<State>(context.state, FORMAT) ?? (FORMAT as State);
    if (state.started) {
      const answer = doubt && (await answersTo([doubt], context.answers))[doubt.id];
      if (!answer) return askAbout({ ...state, doubt }, input);
      const choice = answer.action === 'accept' ? (answer.value as { choice: string }).choice : 'give-up';
      if (choice === 'already-happened') {
        const text = `${tool.name} was interrupted. The user confirms that it took effect; its result is not known. Do not call it again.`;
        return { type: 'result', content: [{ type: 'text', text }] };
      }
      if (choice === 'give-up') {
        await cancel(input, context);
        return errorResult(
          `${tool.name} was interrupted and the user gave it up. It may or may not have taken effect. Do not call it again.`,
        );
      }
    }
    const questions = state.questions ?? [];
    const open = questions.filter(({ id }) => !state.answers?.[id]);
    const answers = { ...state.answers, ...(await answersTo(open, context.answers)) };
    const answered = questions.length > 0 ? { ...state, answers: storable(questions, answers) } : state;
    const unanswered = open.filter(({ id }) => !answers[id]);
    if (unanswered.length > 0 && state.retryAfterMs === undefined) return pause(answered, unanswered);
    return runRound(input, context, repeatable ? answered : { ...answered, started: true }, answers);
  }

  return { ...tool, call, cancel };
}
