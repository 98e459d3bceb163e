import { checkApprovalOptions, type ApprovalOptions } from '../approval/options.ts';
import type { Json, JsonSchema } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { checkFormerNames, checkOptionNames } from '../options.ts';
import type { Asked } from '../question/ask.ts';
import type { Infer, Schema } from '../schema/schema.ts';
import type { App, CallContext, Pause } from '../tool/tool.ts';
import type { AnswerOf, Given } from './types.ts';

/** A program that declares what is in `App` also provides it, so its tools need no check. @internal */
export type WithApp = keyof App extends never ? { app?: App } : { app: App };

export interface ToolContext<Value = Json, State = Json> extends Omit<CallContext, 'app' | 'state'>, WithApp {
  /** From the last `ask` or `save`. */
  state?: State;
  /** Return this to ask. `run` is called again once there is an answer, with `state` as `context.state`. */
  ask(this: void, question: string | Asked, state?: State): Pause;
  /** The answer to the question of the last `ask`. */
  answer?: AnswerOf<Value>;
}

export interface ToolOptions<
  Input extends Schema,
  Output extends Schema = Schema,
  Answers extends Schema = JsonSchema,
  State extends Schema = JsonSchema,
  Returned = unknown,
> {
  /** What a model calls the tool. */
  name: string;
  /** Tells a model what the tool does, and when to use it. */
  description: string;
  /** Earlier names, so that a rename strands no paused call. */
  formerNames?: readonly string[];
  /** The schema of the arguments: JSON Schema, or a Standard Schema such as zod's. By default any object fits. */
  input?: Input;
  /** What models are shown, for a Standard Schema that has no JSON Schema form of its own. Alone, it is `input`. */
  inputSchema?: JsonSchema;
  /** A schema for what `run` returns, unless that is a `Result` or a `Pause`. By default nothing is checked. */
  output?: Output;
  /**
   * The schemas that `ask` uses, each under a name of your choice. They give `answer.value` its type. One with a rule
   * written in code, such as a refinement, must be here: its answer may reach another process, which finds it by name.
   */
  answerSchemas?: Record<string, Answers>;
  /** Gives `context.state` its type, and is checked when a call goes on, so a deploy cannot misread older state. */
  state?: State;
  /** Whether to ask before running. Default false. */
  approval?:
    | boolean
    | ApprovalOptions<Infer<Input> & Json>
    | ((input: Infer<Input>, context: CallContext) => boolean | Promise<boolean>);
  /** True if it is safe to run twice, as a search is. After a crash it then runs again without asking. Default false. */
  repeatable?: boolean;
  /** Returns text, a JSON value, a `Result` or a `Pause`. What it throws reaches the caller of the tool. */
  run(this: void, input: Infer<Input>, context: ToolContext<Given<Answers>, Given<State>>): Returned;
  /** Gives up for good what `context.state` refers to, such as a remote job. It may run more than once. */
  cancel?(this: void, input: Infer<Input>, context: CallContext): unknown;
}

export function checkToolOptions<Input extends Schema>(options: ToolOptions<Input>): void {
  checkOptionNames('defineTool', options, [
    'name',
    'description',
    'formerNames',
    'input',
    'inputSchema',
    'output',
    'answerSchemas',
    'state',
    'approval',
    'repeatable',
    'run',
    'cancel',
  ]);
  const { name, description, approval, repeatable = false, run } = options;
  if (!name || typeof description !== 'string' || typeof run !== 'function')
    throw new FerruleError('invalid-option', 'defineTool needs a name, a description and a run function.');
  if (typeof repeatable !== 'boolean') throw new FerruleError('invalid-option', '`repeatable` must be true or false.');
  if (typeof approval === 'string')
    throw new FerruleError('invalid-option', '`approval` must be true, false, a function or an object.');
  if (approval && typeof approval === 'object') checkApprovalOptions(approval);
  checkFormerNames(options.formerNames);
}
