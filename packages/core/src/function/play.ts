// One round of a user's function: the context that it gets, and what its return value means.
import type { Json } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { holdToSchema, toQuestion } from '../question/ask.ts';
import type { Answer, Question } from '../question/question.ts';
import { checkValue, hasRulesInCode, type Schema } from '../schema/schema.ts';
import { isOutcome, jsonResult, textResult } from '../tool/result.ts';
import type { CallContext, Pause, Result } from '../tool/tool.ts';
import type { ToolContext, ToolOptions } from './options.ts';

type Options = Pick<ToolOptions<Schema>, 'name' | 'output'> & {
  answerSchemas?: Record<string, Schema>;
  state?: Schema;
};

/** A question that names the entry of `answerSchemas` which its answer must fit. */
type RuledQuestion = Question & { answerSchema?: string };

function answerSchemaName({ name, answerSchemas = {} }: Options, schema: Schema | undefined): string | undefined {
  const listed = Object.keys(answerSchemas).find((key) => answerSchemas[key] === schema);
  if (listed !== undefined || !schema || !hasRulesInCode(schema)) return listed;
  throw new FerruleError(
    'invalid-schema',
    `${name} ran up to its question, but cannot ask it: the schema has rules that JSON Schema cannot hold, such as a refinement, and they would be lost while it waits. List that schema in the tool's \`answerSchemas\`, or use built-in rules such as max().`,
  );
}

function toolContext(
  options: Options,
  context: CallContext,
  state: Json | undefined,
  answer: Answer | undefined,
): ToolContext {
  return {
    ...context,
    state,
    answer,
    ask(given, stateToKeep = null) {
      const asked = typeof given === 'string' ? { message: given } : given;
      const answerSchema = answerSchemaName(options, asked.schema);
      const question: RuledQuestion = {
        ...toQuestion(asked, options.name, context),
        ...(answerSchema !== undefined && { answerSchema }),
      };
      return { type: 'pause', questions: [question], state: stateToKeep };
    },
  };
}

async function checkedResult(returned: unknown, name: string, output: Schema): Promise<Result> {
  const checked = await checkValue(output, returned);
  if (checked.ok) return jsonResult(checked.value ?? null, name);
  throw new FerruleError(
    'invalid-output',
    `${name} ran, but its result does not fit its output schema: ${checked.problem}.`,
  );
}

/** What a function's return value means as an outcome. @internal */
export function toOutcome(
  returned: unknown,
  { name, output }: { name: string; output?: Schema },
): Result | Pause | Promise<Result> {
  if (isOutcome(returned)) return returned;
  if (output) return checkedResult(returned, name, output);
  if (returned === undefined) return { type: 'result', content: [] };
  return typeof returned === 'string' ? textResult(returned) : jsonResult(returned, name);
}

/** An `ask` with no state leaves null, which a typed state does not have. */
async function checkedState(name: string, schema: Schema, state: Json | undefined): Promise<Json | undefined> {
  if (state === undefined || state === null) return undefined;
  const checked = await checkValue(schema, state);
  if (checked.ok) return checked.value as Json;
  throw new FerruleError(
    'invalid-state',
    `The saved state of ${name} does not fit its \`state\` schema: ${checked.problem}.`,
  );
}

export async function play(
  options: Options,
  run: (context: ToolContext) => unknown,
  context: CallContext,
  [question]: RuledQuestion[],
): Promise<Result | Pause> {
  let [answer] = Object.values(context.answers);
  if (answer && question?.answerSchema !== undefined) {
    const held = await holdToSchema(options.answerSchemas?.[question.answerSchema], question, answer);
    if ('question' in held) return { type: 'pause', questions: [held.question], state: context.state ?? null };
    answer = held.answer;
  }
  const state = options.state ? await checkedState(options.name, options.state, context.state) : context.state;
  return toOutcome(await run(toolContext(options, context, state, answer)), options);
}
