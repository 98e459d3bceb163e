import { checkApprovalOptions, requireApproval, resumeApprovals, type ApprovalOptions } from '../question/approval.ts';
import { FerruleError } from '../error.ts';
import { copyOf, type Json, type JsonSchema } from '../data/json.ts';
import { checkOptionNames } from '../options.ts';
import { createQuestion } from '../question/question.ts';
import { errorResult, isOutcome, jsonResult } from '../tool/result.ts';
import { inRounds } from './rounds.ts';
import { checkValue, toJsonSchema, type Checked, type Infer, type Schema } from '../schema/schema.ts';
import type { Answer, CallContext, Pause, Question, Result, Tool } from '../tool/tool.ts';

export interface ToolContext extends CallContext {
  /** Return this to ask. `run` is called again once there is an answer, with `state` as `context.state`. */
  ask(
    this: void,
    question: string | { message: string; kind?: Question['kind']; schema?: Schema; url?: string },
    state?: Json,
  ): Pause;
  /** The answer to the question of the last `ask`. */
  answer?: Answer;
}

export interface ToolOptions<Input extends Schema> {
  name: string;
  description: string;
  /** Left out, the tool takes any object. */
  input?: Input;
  /** What models are shown, for a Standard Schema that has no JSON Schema form of its own. Alone, it is `input`. */
  inputSchema?: JsonSchema;
  /** Checked against what `run` returns, unless that is a `Result` or a `Pause`. */
  output?: Schema;
  /** Whether to ask before running. */
  approval?: boolean | ApprovalOptions | ((input: Infer<Input>, context: CallContext) => boolean | Promise<boolean>);
  /** Running it twice does no harm, so after a crash it runs again with no question. */
  repeatable?: boolean;
  /** Returns text, a JSON value, a `Result` or a `Pause`. What it throws reaches the caller of the tool. */
  run(this: void, input: Infer<Input>, context: ToolContext): unknown;
  /** Gives up for good what `context.state` refers to. */
  cancel?(this: void, input: Infer<Input>, context: CallContext): unknown;
}

const ANY_OBJECT: JsonSchema = { type: 'object', properties: {} };

function toolContext(name: string, context: CallContext): ToolContext {
  return {
    ...context,
    answer: Object.values(context.answers)[0],
    ask(question, state = null) {
      const { schema, ...fields }: Exclude<typeof question, string> =
        typeof question === 'string' ? { message: question } : question;
      const asked = createQuestion({
        kind: 'input',
        ...fields,
        path: [name],
        ...(schema && { schema: toJsonSchema(schema) }),
      });
      return { type: 'pause', questions: [asked], state };
    },
  };
}

async function toOutcome(returned: unknown, name: string, output: Schema | undefined): Promise<Result | Pause> {
  if (isOutcome(returned)) return returned;
  if (output) {
    const checked = await checkValue(output, returned);
    if (checked.ok) return jsonResult(checked.value ?? null, name);
    throw new FerruleError(
      'invalid-output',
      `${name} ran, but its result does not fit its output schema: ${checked.problem}.`,
    );
  }
  if (returned === undefined) return { type: 'result', content: [] };
  return typeof returned === 'string'
    ? { type: 'result', content: [{ type: 'text', text: returned }] }
    : jsonResult(returned, name);
}

/** A function as a tool: its arguments are checked, it can need approval, and a crash never repeats it unasked. */
export function defineTool<Input extends Schema = JsonSchema>(options: ToolOptions<Input>): Tool {
  checkOptionNames('defineTool', options, [
    'name',
    'description',
    'input',
    'inputSchema',
    'output',
    'approval',
    'repeatable',
    'run',
    'cancel',
  ]);
  const { name, description, output, approval, repeatable = false, run, cancel } = options;
  if (!name || typeof description !== 'string' || typeof run !== 'function') {
    throw new FerruleError('invalid-option', 'defineTool needs a name, a description and a run function.');
  }
  if (typeof repeatable !== 'boolean') throw new FerruleError('invalid-option', '`repeatable` must be true or false.');
  if (typeof approval === 'string')
    throw new FerruleError('invalid-option', '`approval` must be true, false, a function or an object.');
  if (typeof approval === 'object') checkApprovalOptions(approval);
  const schema = options.input ?? ((options.inputSchema ?? ANY_OBJECT) as Input);

  // The wrappers see the input as it was sent; only the user's functions see it parsed.
  function guarded(parsed: Infer<Input>): Tool {
    const rounds = inRounds(
      {
        ...spec,
        call: async (_input, context) => toOutcome(await run(parsed, toolContext(name, context)), name, output),
        async cancel(_input, context) {
          await cancel?.(parsed, context);
        },
      },
      repeatable,
    );
    const tool = resumeApprovals(rounds);
    if (!approval) return tool;
    if (typeof approval === 'function')
      return requireApproval(tool, { when: (_input, context) => approval(parsed, context) });
    return requireApproval(tool, approval === true ? {} : approval);
  }

  // A copy, since a function that changed its input in place would change the record of what was approved.
  async function parse(input: Json): Promise<Checked<Infer<Input>>> {
    const checked = await checkValue(schema, input);
    return checked.ok ? { ok: true, value: copyOf(checked.value) } : checked;
  }

  const spec = {
    name,
    description,
    inputSchema: options.inputSchema ?? toJsonSchema(schema),
    ...(output && { outputSchema: toJsonSchema(output, 'output') }),
  };
  return {
    ...spec,
    async call(input, context) {
      const checked = await parse(input);
      if (checked.ok) return guarded(checked.value).call(input, context);
      if (context.state !== undefined) {
        return errorResult(
          `${name} no longer takes these arguments: ${checked.problem}. This call had begun, and may or may not have taken effect. Tell the user; do not call it again.`,
        );
      }
      return errorResult(`Invalid arguments for ${name}: ${checked.problem}. Correct them and call it again.`);
    },
    async cancel(input, context) {
      const checked = await parse(input);
      if (checked.ok) await guarded(checked.value).cancel?.(input, context);
    },
  };
}
