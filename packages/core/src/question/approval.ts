import { childContext } from '../tool/context.ts';
import { isObject, sameJson, type Json, type JsonSchema } from '../data/json.ts';
import { checkOptionNames } from '../options.ts';
import { answersTo, createQuestion } from './question.ts';
import { errorResult } from '../tool/result.ts';
import { readState } from '../data/state.ts';
import type { CallContext, Pause, Question, Result, Tool } from '../tool/tool.ts';

export interface ApprovalOptions {
  /** Whether this call needs approval; by default all do. Asked on each entry, until the call has been approved. */
  when?(input: Json, context: CallContext): boolean | Promise<boolean>;
  /** The text of the question. The question always carries the exact call as well. */
  message?(input: Json): string;
  /** Optional fields that go with an acceptance, such as "remember this". */
  schema?: JsonSchema;
  /** Gets those fields before the tool runs. After a crash it may get them again. */
  onAccept?(value: Json | undefined, context: CallContext): void | Promise<void>;
}

const FORMAT = { format: 'approval', version: 1 };

type State = typeof FORMAT & {
  call: { tool: string; input: Json };
  /** There while the call waits for approval. */
  question?: Question;
  /** The call went ahead because it needed no approval. */
  waived?: boolean;
  /** There once the tool has saved. */
  inner?: Json;
};

function approvalIn(state: Json | undefined): State | undefined {
  return isObject(state) && state.format === FORMAT.format ? readState<State>(state, FORMAT) : undefined;
}

export function checkApprovalOptions(options: ApprovalOptions): void {
  checkOptionNames('An approval', options, ['when', 'message', 'schema', 'onAccept']);
}

/** Makes any tool ask before it runs. An approval covers that tool with one exact input. */
export function requireApproval(tool: Tool, options: ApprovalOptions = {}): Tool {
  checkApprovalOptions(options);
  const asking = (state: State): Pause => ({ type: 'pause', questions: [state.question!], state: state as Json });

  /** Any other state is the tool's own, from before it needed approval: the approval of a tool inside it, too. */
  function stateOf(input: Json, { state }: CallContext): State {
    const saved = approvalIn(state);
    if (saved?.call.tool === tool.name) return saved;
    return { ...FORMAT, call: { tool: tool.name, input }, waived: true, inner: state };
  }

  async function decline(input: Json, { inner }: State, context: CallContext): Promise<Result> {
    const declined = (what: string): Result =>
      errorResult(`The user declined this call of ${tool.name}, ${what}. Do not try it again unless they ask.`);
    if (inner === undefined) return declined('so it did not run');
    const result = declined('which had begun and may have had some effect');
    return cancel(input, context).then(
      () => result,
      () => ({ ...result, cancelPending: true }),
    );
  }

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const exactCall = { tool: tool.name, input };
    const saved = stateOf(input, context);
    const state: State = sameJson(saved.call, exactCall) ? saved : { ...FORMAT, call: exactCall, waived: true };
    const { waived, inner } = state;
    if (waived && (!options.when || (await options.when(input, context)))) {
      const question = createQuestion({
        kind: 'approval',
        message: options.message?.(input) ?? `Allow ${tool.name} to ${inner === undefined ? 'run' : 'go on'}?`,
        path: [tool.name],
        call: exactCall,
        ...(options.schema && { schema: options.schema }),
      });
      return asking({ ...FORMAT, call: exactCall, question, ...(inner !== undefined && { inner }) });
    }
    if (state.question) {
      const answer = (await answersTo([state.question], context.answers))[state.question.id];
      if (!answer) return asking(state);
      if (answer.action !== 'accept') return decline(input, state, context);
      await options.onAccept?.(answer.value, context);
    }
    const wrap = (own: Json): Json => ({ ...FORMAT, call: exactCall, ...(waived && { waived }), inner: own });
    const outcome = await tool.call(
      input,
      childContext(context, { state: inner, save: (own, how) => context.save(wrap(own), how) }),
    );
    return outcome.type === 'pause' ? { ...outcome, state: wrap(outcome.state) } : outcome;
  }

  async function cancel(input: Json, context: CallContext): Promise<void> {
    const { question, inner } = stateOf(input, context);
    if (!question || inner !== undefined) await tool.cancel?.(input, childContext(context, { state: inner }));
  }

  // By name too, as a class may keep them on its prototype.
  const { name, description, inputSchema, outputSchema } = tool;
  return { ...tool, name, description, inputSchema, ...(outputSchema && { outputSchema }), call, cancel };
}

/** Lets a tool go on with calls that began while it needed approval. One that was asked for is still waited for. */
export function resumeApprovals<T extends Tool>(tool: T): T {
  // The approval may have stood around a wrapper, and then names the wrapper's call.
  const asApproved = ({ call }: State, input: Json): Tool =>
    requireApproval(
      {
        ...resuming,
        name: call.tool,
        call: (_approved, context) => resuming.call(input, context),
        cancel: async (_approved, context) => resuming.cancel?.(input, context),
      },
      { when: () => false },
    );
  const resuming: T = {
    ...tool,
    async call(input, context) {
      const saved = approvalIn(context.state);
      return saved ? asApproved(saved, input).call(saved.call.input, context) : tool.call(input, context);
    },
    async cancel(input, context) {
      const saved = approvalIn(context.state);
      await (saved ? asApproved(saved, input).cancel?.(saved.call.input, context) : tool.cancel?.(input, context));
    },
  };
  return resuming;
}
