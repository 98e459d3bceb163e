// A function, a question and a wait, each as a tool, so that one scheduler runs every kind of step.
import {
  checkOptionNames,
  defineTool,
  FerruleError,
  scopeOf,
  type Asked,
  type Json,
  type Pause,
  type Question,
  type Result,
  type Tool,
} from '@ferrule/core';
import { answersFor, hasCode, holdToSchema, nowOf, toQuestion } from '@ferrule/core/internal';
import type { StepContext, StepOptions } from './flow.ts';
import { toStorable } from './json.ts';

const LONGEST_RETRY_DELAY_MS = 3_600_000;
const ANY_INPUT = {};

function valueResult(value: Json | undefined): Result {
  return { type: 'result', content: value === undefined ? [] : [{ type: 'json', value }] };
}

function checkStepOptions(name: string, run: unknown, options: StepOptions): void {
  checkOptionNames(`The step "${name}"`, options, ['repeatable', 'retries', 'retryDelayMs']);
  const { repeatable, retries = 0, retryDelayMs = 0 } = options;
  const refuse = (problem: string): FerruleError =>
    new FerruleError('invalid-option', `The step "${name}" ${problem}.`);
  if (typeof run !== 'function') throw refuse('needs a function to run');
  if (!(retries >= 0 && retryDelayMs >= 0)) throw refuse('needs `retries` and `retryDelayMs` of 0 or more');
  if (retries > 0 && !repeatable)
    throw refuse('has `retries`, which run it again without asking, so it must be `repeatable`');
}

/** Its state is the number of tries that have failed. */
export function functionStep(name: string, run: (context: StepContext) => unknown, options: StepOptions): Tool {
  checkStepOptions(name, run, options);
  const { repeatable = false, retries = 0, retryDelayMs = 500 } = options;
  return defineTool({
    name,
    description: '',
    input: ANY_INPUT,
    repeatable,
    async run(_input, context): Promise<Result | Pause> {
      const { id, signal, emit } = context;
      const attempt = Number(context.state ?? 0) + 1;
      let value: unknown;
      try {
        value = await run({ ...scopeOf(context), id, signal, emit, attempt });
      } catch (error) {
        if (attempt > retries || signal.aborted || hasCode(error, 'absent')) throw error;
        const retryAfterMs = Math.min(
          retryDelayMs * 2 ** (attempt - 1),
          Math.max(retryDelayMs, LONGEST_RETRY_DELAY_MS),
        );
        return { type: 'pause', questions: [], state: attempt, retryAfterMs };
      }
      return valueResult(value === undefined ? undefined : toStorable(value, `The step "${name}" ran, but its result`));
    },
  });
}

/** Its state is the open question. */
export function questionStep(name: string, asked: Asked): Tool {
  if (typeof asked?.message !== 'string')
    throw new FerruleError('invalid-option', `The step "${name}" needs a message to ask.`);
  checkOptionNames(`The step "${name}"`, asked, ['message', 'kind', 'schema', 'url', 'audience', 'expiresInMs']);
  const pause = (question: Question): Pause => ({ type: 'pause', questions: [question], state: question as Json });
  return {
    name,
    description: '',
    inputSchema: ANY_INPUT,
    async call(_input, context) {
      const question = context.state as Question | undefined;
      if (!question) return pause(toQuestion(asked, name, context));
      const answer = (await answersFor([question], context))[question.id];
      if (!answer) return pause(question);
      const held = await holdToSchema(asked.schema, question, answer);
      if ('question' in held) return pause(held.question);
      // The value of an `auth` answer may be a credential, which is never stored.
      const kept = question.kind === 'auth' ? { ...held.answer, value: undefined } : held.answer;
      return valueResult(toStorable(kept, `The answer to the step "${name}"`));
    },
  };
}

/** Its state is the deadline, in milliseconds since 1970. */
export function sleepStep(name: string, time: number | Date): Tool {
  const isDate = time instanceof Date;
  if (isDate ? Number.isNaN(time.getTime()) : !Number.isFinite(time))
    throw new FerruleError('invalid-option', `The step "${name}" needs a number of milliseconds, or a date, to sleep.`);
  return {
    name,
    description: '',
    inputSchema: ANY_INPUT,
    async call(_input, context) {
      const now = nowOf(context);
      const until = (context.state as number | undefined) ?? (isDate ? time.getTime() : now + time);
      return now >= until
        ? valueResult(undefined)
        : { type: 'pause', questions: [], state: until, retryAfterMs: until - now };
    },
  };
}
