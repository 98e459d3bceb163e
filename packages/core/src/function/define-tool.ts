import { callResuming, cancelResuming } from '../approval/approval.ts';
import { cancelAtGate, passGate, type Gate } from '../approval/gate.ts';
import type { ApprovalOptions } from '../approval/options.ts';
import { shownOf, type ReadInput } from '../approval/reading.ts';
import { copyOf, type Json, type JsonSchema } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { checkValue, toJsonSchema, type Checked, type Infer, type Schema } from '../schema/schema.ts';
import { fateOf } from '../tool/begun.ts';
import { enterHeedingCaller } from '../tool/in-place.ts';
import { errorResult } from '../tool/result.ts';
import { markSavesFirst } from '../tool/saves-first.ts';
import type { Result, Tool } from '../tool/tool.ts';
import { checkToolOptions, type ToolOptions } from './options.ts';
import { play } from './play.ts';
import { callInRounds, cancelRounds, type Action } from './rounds.ts';
import type { CheckReturn, Fitting, OutputSchema, Taken, TypedTool, ValueOf } from './types.ts';

const ANY_OBJECT: JsonSchema = { type: 'object', properties: {} };

function approvalOptions<Input extends Schema>({ approval }: ToolOptions<Input>): ApprovalOptions<never> | undefined {
  if (typeof approval === 'function') return { when: approval };
  return approval === true ? {} : approval || undefined;
}

/** A function that changed its input in place would change the record of what was approved. */
function copied<Value>(checked: Checked<Value>): Checked<Value> {
  return checked.ok ? { ok: true, value: copyOf(checked.value) } : checked;
}

/** What to tell a model whose arguments do not fit. With state, they did fit before a deploy. @internal */
export function invalidArguments(name: string, problem: string, state: Json | undefined): Result {
  if (state === undefined)
    return errorResult(`Invalid arguments for ${name}: ${problem}. Correct them and call it again.`);
  return errorResult(`${name} no longer takes these arguments: ${problem}. ${fateOf(state)}`);
}

/** For `Tool.effectiveInput`. Input that does not fit stays as it is, for the call to refuse. @internal */
export async function effectiveInput(schema: Schema, input: Json): Promise<Json> {
  const checked = await checkValue(schema, input);
  return checked.ok ? shownOf(checked.value, input) : input;
}

/**
 * A function as a tool: its arguments are checked, it can need approval, and a crash never repeats it unasked.
 *
 * @example
 * const refund = defineTool({
 *   name: 'refund',
 *   description: 'Refund an order',
 *   input: z.object({ order: z.string() }),
 *   approval: true,
 *   run: ({ order }, { id }) => payments.refund(order, { idempotencyKey: id }),
 * });
 */
export function defineTool<
  Input extends Schema = JsonSchema,
  Answers extends Schema = JsonSchema,
  State extends Schema = JsonSchema,
  Wanted = unknown,
  Output = unknown,
  Returned = unknown,
>(
  options: ToolOptions<Input, OutputSchema<Wanted, Output>, Answers, State, Returned> & CheckReturn<Returned, Wanted>,
): TypedTool<Taken<Input>, ValueOf<Returned, Output>>;
/** For a program that is generic in the type of the output, which the check above cannot look into. */
export function defineTool<Input extends Schema, Wanted>(
  options: ToolOptions<Input, OutputSchema<Wanted, unknown>, JsonSchema, JsonSchema, Fitting<NoInfer<Wanted>>>,
): Tool;
export function defineTool<Input extends Schema>(options: ToolOptions<Input>): Tool {
  checkToolOptions(options);
  const { name, description, formerNames, output, repeatable = false, run, cancel } = options;
  const schema = options.input ?? ((options.inputSchema ?? ANY_OBJECT) as Input);
  const approval = approvalOptions(options);
  const spec = {
    name,
    description,
    inputSchema: options.inputSchema ?? toJsonSchema(schema),
    ...(output && { outputSchema: toJsonSchema(output, 'output') }),
    ...(formerNames && { formerNames }),
  };

  const parse = (input: Json): Promise<Checked<Infer<Input>>> => checkValue(schema, input).then(copied);

  const read: ReadInput = async (input) => {
    const checked = await parse(input);
    return checked.ok ? { ok: true, value: { value: checked.value, shown: shownOf(checked.value, input) } } : checked;
  };

  function actionOf(input: Json, parsed: Infer<Input>): Action {
    return {
      call: { tool: name, input },
      repeatable,
      play: (context, asked) => play(options, (own) => run(parsed, own), context, asked),
      async cancel(context) {
        await cancel?.(parsed, context);
      },
    };
  }

  /** The function behind the approval. That may hand it another input than was sent, which is then parsed anew. */
  function behindApproval(sent: Json, parsed: Infer<Input>): Gate['tool'] {
    async function actionFor(input: Json): Promise<Action> {
      const checked = input === sent ? { ok: true as const, value: parsed } : await parse(input);
      if (!checked.ok)
        throw new FerruleError('invalid-input', `${name} cannot take the approved input: ${checked.problem}.`);
      return actionOf(input, checked.value);
    }
    const bare: Gate['tool'] = {
      ...spec,
      call: async (input, context) => callInRounds(await actionFor(input), context),
      cancel: async (input, context) => cancelRounds(await actionFor(input), context),
    };
    return {
      ...spec,
      call: (input, context) => callResuming(bare, input, context),
      cancel: (input, context) => cancelResuming(bare, input, context),
    };
  }

  const defined: Tool = {
    ...spec,
    async call(input, given) {
      const checked = await parse(input);
      if (!checked.ok) return invalidArguments(name, checked.problem, given.state);
      // A new call cannot be in an approval from before a deploy, so it needs no `behindApproval`.
      if (!approval && given.state === undefined)
        return await enterHeedingCaller((context) => callInRounds(actionOf(input, checked.value), context), given);
      const tool = behindApproval(input, checked.value);
      if (!approval) return enterHeedingCaller((context) => tool.call(input, context), given);
      const reading = { value: checked.value, shown: shownOf(checked.value, input) };
      return enterHeedingCaller(
        (context) => passGate({ tool, options: approval, input, reading, read, context }),
        given,
      );
    },
    async cancel(input, context) {
      const checked = await parse(input);
      if (!checked.ok) return;
      const tool = behindApproval(input, checked.value);
      await (approval ? cancelAtGate({ tool, input, context }) : tool.cancel?.(input, context));
    },
    effectiveInput: (input) => effectiveInput(schema, input),
  };
  if (!repeatable && !approval) markSavesFirst(defined);
  return defined;
}
