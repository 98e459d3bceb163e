import {
  cancel,
  checkValue,
  errorResult,
  FerruleError,
  readState,
  run,
  textOf,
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
  type Tool,
} from '@ferrule/core';
import { cancelCalls } from './calls.ts';
import { loop } from './loop.ts';
import { resolveOptions, type AgentOptions } from './options.ts';
import { FORMAT, withFiles, type AgentState } from './state.ts';
import { Toolbox } from './toolbox.ts';
import { Turn } from './turn.ts';

export interface Agent<Input = { message: string }, Output = string> extends Tool {
  /** The agent as a plain function. It throws `failed` on an error result, and `unanswered` on a question with no `onQuestion`. */
  invoke(input: Input, options?: RunOptions): Promise<Output>;
  /** Closes its sources and sub-agents. */
  close(): Promise<void>;
}

type InputOf<S> = S extends { '~standard': { types?: { input: infer Input } | undefined } }
  ? Input
  : S extends Schema
    ? Infer<S>
    : { message: string };
type OutputOf<S> = S extends Schema ? Infer<S> : string;

const MESSAGE_INPUT: JsonSchema = {
  type: 'object',
  properties: { message: { type: 'string', description: 'The request, with everything needed to carry it out.' } },
  required: ['message'],
};

/** A model with tools, as a tool. */
export function createAgent<
  Input extends Schema | undefined = undefined,
  Output extends Schema | undefined = undefined,
>(options: AgentOptions<Input, Output>): Agent<InputOf<Input>, OutputOf<Output>> {
  const settings = resolveOptions(options);
  const { name, description, limits } = settings;
  const toolbox = new Toolbox(settings.tools ?? []);
  // The model writes what the schema takes in; the caller gets what it gives out.
  const replySchema = settings.output && toJsonSchema(settings.output, 'input');

  async function begin(
    input: unknown,
    { caller, conversationId, history, attachments }: CallContext,
  ): Promise<AgentState> {
    const text = settings.input ? JSON.stringify(input) : (input as { message: string }).message;
    const asked: Content[] = text ? [{ type: 'text', text }] : [];
    const request = [...asked, ...(await toolbox.augment(text, { caller, conversationId })), ...attachments];
    const spent = { replies: 0, outputRetries: 0, usage: { inputTokens: 0, outputTokens: 0 }, elapsedMs: 0 };
    return { ...FORMAT, earlier: history, request, attachments: attachments.length, steps: [], ...spent };
  }

  async function giveUp(state: AgentState | undefined, context: CallContext): Promise<void> {
    const { caller, conversationId } = context;
    if (state?.calls) await cancelCalls(state, context, await toolbox.reachable({ caller, conversationId }));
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
      const checked = await checkValue(settings.input ?? MESSAGE_INPUT, input);
      if (!checked.ok)
        return errorResult(`Invalid arguments for ${name}: ${checked.problem}. Correct them and call it again.`);
      state = await begin(checked.value, context);
    }
    const turn = new Turn(settings, { ...context, depthLeft: depthLeft - 1 }, withFiles(state, context.attachments));
    const withUsage = (result: Result): Result => ({ ...result, usage: turn.state.usage });
    try {
      const outcome = await turn.during(loop(turn, toolbox, replySchema));
      return outcome.type === 'result' ? withUsage(outcome) : outcome;
    } catch (thrown) {
      context.signal.throwIfAborted();
      if (turn.halted && 'limit' in turn.halted) {
        const doubt = await giveUp(turn.state, context).then(
          () => '',
          () => ' One of its calls could not be cancelled, and may still take effect.',
        );
        context.signal.throwIfAborted();
        return withUsage(errorResult(`${name} stopped at its limit of ${turn.halted.limit}.${doubt}`));
      }
      const error = turn.halted ? turn.halted.error : thrown;
      if (!(error instanceof FerruleError && error.code === 'too-deep')) throw error;
      await giveUp(turn.state, context);
      if (context.depthLeft !== undefined) throw error;
      return withUsage(errorResult(error.message));
    }
  }

  const agent: Agent<InputOf<Input>, OutputOf<Output>> = {
    name,
    description,
    inputSchema: toJsonSchema(settings.input ?? MESSAGE_INPUT),
    ...(settings.output && { outputSchema: toJsonSchema(settings.output, 'output') }),
    call,
    cancel: async (_input, context) => giveUp(readState<AgentState>(context.state, FORMAT), context),
    async invoke(input, runOptions) {
      const outcome = await run(agent, input as Json, runOptions);
      if (outcome.type === 'pause') {
        await cancel(agent, input as Json, { ...runOptions, id: outcome.id, state: outcome.state });
        throw new FerruleError(
          'unanswered',
          `${name} asked "${outcome.questions[0]?.message}". Pass onQuestion, or use run() to keep the pause.`,
        );
      }
      if (outcome.isError) throw new FerruleError('failed', textOf(outcome.content));
      const [first] = outcome.content;
      return (first?.type === 'json' ? first.value : textOf(outcome.content.slice(0, 1))) as OutputOf<Output>;
    },
    close: () => toolbox.close(),
  };
  return agent;
}
