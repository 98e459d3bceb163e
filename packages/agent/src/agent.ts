import {
  cancel,
  checkValue,
  errorResult,
  FerruleError,
  readState,
  resumeApprovals,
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
import { cancelCalls } from './calls/cancel.ts';
import { loop } from './loop/loop.ts';
import { resolveOptions, type AgentOptions } from './options.ts';
import { FORMAT, withFiles, type AgentState } from './state.ts';
import { Toolbox } from './calls/toolbox.ts';
import { Turn } from './loop/entry.ts';

export interface Agent<Input = { message: string }, Output = string> extends Tool {
  /** The agent as a plain function. It throws `failed` on an error result, and `unanswered` on a question with no `onQuestion`. */
  invoke(input: Input, options?: RunOptions): Promise<Output>;
  /** The tools that it was given directly, without those of its sources. `serve` finds remote agents' cards here. */
  readonly subtools: readonly Tool[];
  /** Closes its sources and sub-agents. */
  close(): Promise<void>;
}

type InputOf<S> = S extends { '~standard': { types?: { input: infer Input } | undefined } }
  ? Input
  : S extends Schema
    ? Infer<S>
    : { message: string };
type OutputOf<S> = S extends Schema ? Infer<S> : string;

/** A cancel that hangs must not keep a run from ending at its limit. */
const CANCEL_WAIT_MS = 5000;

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

  /** No state outlives a result, so what is still open is cancelled now, or left to the caller. */
  async function finish(turn: Turn, result: Result, context: CallContext): Promise<Result> {
    const { usage } = turn.state;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise((resolve, reject) => {
        if (turn.state.calls || turn.state.owed) timer = setTimeout(reject, CANCEL_WAIT_MS);
        cancelCalls(turn.state, context, toolbox).then(resolve, reject);
      });
      return { ...result, usage };
    } catch {
      const doubt: Content = {
        type: 'text',
        text: 'One of its calls could not be cancelled yet, and may still take effect.',
      };
      return {
        ...result,
        usage,
        content: result.isError ? [...result.content, doubt] : result.content,
        cancelPending: true,
      };
    } finally {
      clearTimeout(timer);
    }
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
    const turn = new Turn(settings, context, withFiles(state, context.attachments), depthLeft - 1);
    const outcome = await turn.during(loop(turn, toolbox, replySchema)).catch(async (thrown: unknown) => {
      context.signal.throwIfAborted();
      if (turn.halted && 'limit' in turn.halted)
        return errorResult(`${name} stopped at its limit of ${turn.halted.limit}.`);
      const error = turn.halted ? turn.halted.error : thrown;
      const isTooDeep = error instanceof FerruleError && error.code === 'too-deep';
      if (isTooDeep && context.depthLeft === undefined) return errorResult(error.message);
      await turn.leaveWaiting();
      throw error;
    });
    if (outcome.type === 'pause') return outcome;
    const result = await finish(turn, outcome, context);
    context.signal.throwIfAborted();
    return result;
  }

  const agent: Agent<InputOf<Input>, OutputOf<Output>> = {
    name,
    description,
    inputSchema: toJsonSchema(settings.input ?? MESSAGE_INPUT),
    ...(settings.output && { outputSchema: toJsonSchema(settings.output, 'output') }),
    call,
    async cancel(_input, context) {
      const state = readState<AgentState>(context.state, FORMAT);
      if (state) await cancelCalls(state, context, toolbox);
    },
    subtools: (settings.tools ?? []).filter((entry) => 'call' in entry),
    async invoke(input, runOptions = {}) {
      const { id = crypto.randomUUID(), save, signal, state: given } = runOptions;
      let state = given;
      const giveUp = (): Promise<void> => cancel(agent, input as Json, { ...runOptions, id, state });
      const keep: RunOptions['save'] = (next) => {
        state = next;
        return save?.(next);
      };
      const outcome = await run(agent, input as Json, { ...runOptions, id, save: keep }).catch(
        async (error: unknown) => {
          // Whoever holds no state can neither resume nor cancel what is left.
          if (!save && given === undefined && !signal?.aborted) await giveUp().catch(() => {});
          throw error;
        },
      );
      if (outcome.type === 'pause') {
        await giveUp();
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
  return resumeApprovals(agent);
}
