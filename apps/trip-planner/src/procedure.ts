import {
  callTool,
  checkValue,
  childContext,
  errorResult,
  readState,
  textOf,
  toJsonSchema,
  type CallContext,
  type Json,
  type Pause,
  type Result,
  type Tool,
} from '@ferrule/core';
import type { z } from 'zod';

/** Calls a tool, once for each step name, and gives its data. Steps run one at a time. */
export type Step = <Data>(name: string, tool: Tool, input: Json) => Promise<Data>;

/** A step's tool gave an error result. */
export class StepFailed extends Error {
  /** It needed an approval, and did not get it. */
  readonly declined: boolean;

  constructor(message: string, declined = false) {
    super(message);
    this.declined = declined;
  }
}

interface ProcedureOptions<Input> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** It runs from the top after each pause or crash, so it must await nothing but its steps. */
  run(this: void, input: Input, step: Step): Promise<Result>;
}

const FORMAT = { format: 'trip-planner/procedure', version: 1 };

type State = typeof FORMAT & {
  results: Record<string, Pick<Result, 'content' | 'isError' | 'declined'>>;
  /** The state of the first step that has no result. */
  open?: Json;
};

const never = (): Promise<never> => new Promise(() => {});

export function dataResult(value: Json): Result {
  return { type: 'result', content: [{ type: 'json', value }] };
}

function dataOf<Data>({ content, isError, declined }: State['results'][string]): Data {
  if (isError) throw new StepFailed(textOf(content), declined);
  const data = content.find((part) => part.type === 'json');
  return (data ? data.value : JSON.parse(textOf(content))) as Data;
}

/** A tool whose steps are fixed in code. Their questions, saves and cancels pass through it. */
export function defineProcedure<Input>({ name, description, input, run }: ProcedureOptions<Input>): Tool {
  const stateOf = (context: CallContext): State =>
    readState<State>(context.state, FORMAT) ?? { ...FORMAT, results: {} };

  function stepContext(context: CallContext, step: string, state: State): CallContext {
    return childContext(context, {
      id: `${context.id}:${step}`,
      state: state.open,
      attachments: [],
      save: (open, options) => context.save({ ...state, open }, options),
    });
  }

  async function call(given: Json, context: CallContext): Promise<Result | Pause> {
    const checked = await checkValue(input, given);
    if (!checked.ok)
      return errorResult(`Invalid arguments for ${name}: ${checked.problem}. Correct them and call it again.`);
    let state = stateOf(context);
    return new Promise((resolve, reject) => {
      const step: Step = async (stepName, tool, stepInput) => {
        const stored = state.results[stepName];
        if (stored) return dataOf(stored);
        const outcome = await callTool(tool, stepInput, stepContext(context, stepName, state));
        if (outcome.type === 'pause') {
          const questions = outcome.questions.map((question) => ({ ...question, path: [name, ...question.path] }));
          resolve({ ...outcome, questions, state: { ...state, open: outcome.state } });
          return never();
        }
        const result = {
          content: outcome.content,
          isError: outcome.isError === true,
          declined: outcome.declined === true,
        };
        state = { ...FORMAT, results: { ...state.results, [stepName]: result } };
        await context.save(state, { waiting: true });
        return dataOf(result);
      };
      run(checked.value, step).then(resolve, (error: unknown) =>
        error instanceof StepFailed ? resolve(errorResult(error.message)) : reject(error),
      );
    });
  }

  /** Goes through the stored results as far as the open step, and cancels that. */
  async function cancel(given: Json, context: CallContext): Promise<void> {
    const state = stateOf(context);
    if (state.open === undefined) return;
    return new Promise((resolve, reject) => {
      const step: Step = async (stepName, tool, stepInput) => {
        const stored = state.results[stepName];
        if (stored) return dataOf(stored);
        await tool.cancel?.(stepInput, stepContext(context, stepName, state));
        resolve();
        return never();
      };
      run(input.parse(given), step).catch(reject);
    });
  }

  return { name, description, inputSchema: toJsonSchema(input), call, cancel };
}
