import {
  checkValue,
  errorResult,
  FerruleError,
  readState,
  resumeApprovals,
  scopeOf,
  toJsonSchema,
  type CallContext,
  type Content,
  type Infer,
  type Json,
  type JsonSchema,
  type Pause,
  type Result,
  type RunOptions,
  type Schema,
  type Scope,
  type Tool,
} from '@ferrule/core';
import { afterCancelling, effectiveInput, hasCode, invalidArguments, invokeTool } from '@ferrule/core/internal';
import { cancelCalls } from './calls/cancel.ts';
import { Toolbox } from './calls/toolbox.ts';
import { Entry } from './loop/entry.ts';
import { loop } from './loop/loop.ts';
import { Refusal } from './middleware/middleware.ts';
import { resolveOptions, type AgentOptions } from './options.ts';
import { FORMAT, withFiles, type AgentState } from './state.ts';

export interface Agent<Input = { message: string }, Output = string> extends Tool {
  /** The agent as a plain function. It throws `failed` on an error result, and `unanswered` on a question with no `onQuestion`. */
  invoke(input: Input, options?: RunOptions): Promise<Output>;
  /** The tools that it was given directly, without those of its sources. `serve` finds remote agents' cards here. */
  readonly subtools: readonly Tool[];
  /** Closes its sources and sub-agents. */
  close(): Promise<void>;
}

export type AgentInput<S> = S extends { '~standard': { types?: { input: infer Input } | undefined } }
  ? Input
  : S extends Schema
    ? Infer<S>
    : { message: string };
export type AgentOutput<S> = S extends Schema ? Infer<S> : string;

const MESSAGE_INPUT: JsonSchema = {
  type: 'object',
  properties: { message: { type: 'string', description: 'The request, with everything needed to carry it out.' } },
  required: ['message'],
};

/** The result that an entry's exception stands for. Any other exception leaves the run resumable. */
async function resultOfStop(entry: Entry, thrown: unknown, context: CallContext): Promise<Result> {
  context.signal.throwIfAborted();
  const { halted } = entry.scheduler;
  const error = halted ? halted.error : thrown;
  const isOutermost = context.depthLeft === undefined;
  if (error instanceof Refusal || (hasCode(error, 'too-deep') && isOutermost)) return errorResult(error.message);
  if (entry.state.calls || entry.state.owed) await entry.scheduler.saveAsWaiting();
  throw error;
}

/**
 * A model with tools, as a tool.
 *
 * @example
 * const agent = createAgent({ name: 'support', description: 'Helps with orders', model, tools: [refund] });
 * console.log(await agent.invoke({ message: 'Where is order 7?' }));
 */
export function createAgent<
  Input extends Schema | undefined = undefined,
  Output extends Schema | undefined = undefined,
>(options: AgentOptions<Input, Output>): Agent<AgentInput<Input>, AgentOutput<Output>> {
  const settings = resolveOptions(options);
  const { name, description, formerNames, limits } = settings;
  const toolbox = new Toolbox(settings.tools ?? []);
  const inputSchema = settings.input ?? MESSAGE_INPUT;
  // The model writes what the schema takes in; the caller gets what it gives out.
  const replySchema = settings.output && toJsonSchema(settings.output, 'input');

  async function begin(input: unknown, context: CallContext): Promise<AgentState> {
    const { history, attachments } = context;
    const text = settings.input ? JSON.stringify(input) : (input as { message: string }).message;
    const asked: Content[] = text ? [{ type: 'text', text }] : [];
    const request = [...asked, ...(await toolbox.augment(text, scopeOf(context))), ...attachments];
    const spent = { replies: 0, outputRetries: 0, usage: { inputTokens: 0, outputTokens: 0 }, elapsedMs: 0 };
    return { ...FORMAT, earlier: [...history], request, attachments: attachments.length, steps: [], ...spent };
  }

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const depthLeft = Math.min(context.depthLeft ?? Infinity, limits.depth);
    if (depthLeft < 1)
      throw new FerruleError(
        'too-deep',
        `Delegation went past its depth limit at ${name}. Do the agents call each other in a cycle?`,
      );
    let state = readState<AgentState>(context.state, FORMAT);
    if (!state) {
      const checked = await checkValue(inputSchema, input);
      if (!checked.ok) return invalidArguments(name, checked.problem, undefined);
      state = await begin(checked.value, context);
    }
    const entry = new Entry(settings, context, withFiles(state, context.attachments), depthLeft - 1);
    const tools = toolbox.with(context.toolChanges);
    const outcome = await entry
      .during(() => loop(entry, tools, replySchema))
      .catch((thrown: unknown) => resultOfStop(entry, thrown, context));
    if (outcome.type === 'pause') return outcome;

    const { usage, calls, owed } = entry.state;
    const result = calls || owed ? await afterCancelling(cancelCalls(entry.state, context, tools), outcome) : outcome;
    context.signal.throwIfAborted();
    return { ...result, usage };
  }

  const agent: Agent<AgentInput<Input>, AgentOutput<Output>> = resumeApprovals({
    name,
    description,
    inputSchema: toJsonSchema(inputSchema),
    ...(settings.output && { outputSchema: toJsonSchema(settings.output, 'output') }),
    ...(formerNames && { formerNames }),
    takesToolChanges: true,
    call,
    async cancel(_input: Json, context: CallContext) {
      const state = readState<AgentState>(context.state, FORMAT);
      if (state) await cancelCalls(state, context, toolbox.with(context.toolChanges));
    },
    effectiveInput: (input: Json) => effectiveInput(inputSchema, input),
    subtools: (settings.tools ?? []).filter((entry) => 'call' in entry),
    invoke: (input: unknown, how?: RunOptions) => invokeTool(agent, input as Json, how) as Promise<AgentOutput<Output>>,
    forget: (scope: Scope) => toolbox.forget(scope),
    close: () => toolbox.close(),
  });
  return agent;
}
