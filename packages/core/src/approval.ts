import { childContext } from './context.ts';
import { sameJson, type Json, type JsonSchema } from './json.ts';
import { answersTo, createQuestion } from './question.ts';
import { errorResult } from './result.ts';
import { readState } from './state.ts';
import type { CallContext, Pause, Question, Result, Tool } from './tool.ts';

export interface ApprovalOptions {
  /** Whether this call needs approval; by default all do. Asked once, before the first round. */
  when?(input: Json, context: CallContext): boolean | Promise<boolean>;
  /** The text of the question. The question always carries the exact call as well. */
  message?(input: Json): string;
  /** Optional fields that go with an acceptance, such as "remember this". */
  schema?: JsonSchema;
  /** Gets those fields before the tool runs. After a crash it may get them again. */
  onAccept?(value: Json | undefined, context: CallContext): void | Promise<void>;
}

const FORMAT = { format: 'approval', version: 1 };

/** `question` is there while the call waits for approval, and `inner` once the tool has saved. */
type State = typeof FORMAT & { call: { tool: string; input: Json }; question?: Question; inner?: Json };

/** Makes any tool ask before it runs. An approval covers that tool with one exact input. */
export function requireApproval(tool: Tool, options: ApprovalOptions = {}): Tool {
  const asking = (state: State): Pause => ({ type: 'pause', questions: [state.question!], state: state as Json });

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const exactCall = { tool: tool.name, input };
    const saved = readState<State>(context.state, FORMAT);
    const state = sameJson(saved?.call, exactCall) ? saved : undefined;
    if (!state && (!options.when || (await options.when(input, context)))) {
      const question = createQuestion({
        kind: 'approval',
        message: options.message?.(input) ?? `Allow ${tool.name} to run?`,
        path: [tool.name],
        call: exactCall,
        ...(options.schema && { schema: options.schema }),
      });
      return asking({ ...FORMAT, call: exactCall, question });
    }
    if (state?.question) {
      const answer = (await answersTo([state.question], context.answers))[state.question.id];
      if (!answer) return asking(state);
      if (answer.action !== 'accept') {
        return errorResult(
          `The user declined this call of ${tool.name}, so it did not run. Do not try it again unless they ask.`,
        );
      }
      await options.onAccept?.(answer.value, context);
    }
    const wrap = (inner: Json): Json => ({ ...FORMAT, call: exactCall, inner });
    const outcome = await tool.call(
      input,
      childContext(context, { state: state?.inner, save: (inner, how) => context.save(wrap(inner), how) }),
    );
    return outcome.type === 'pause' ? { ...outcome, state: wrap(outcome.state) } : outcome;
  }

  async function cancel(input: Json, context: CallContext): Promise<void> {
    const state = readState<State>(context.state, FORMAT);
    if (!state?.question) await tool.cancel?.(input, childContext(context, { state: state?.inner }));
  }

  return { ...tool, call, cancel };
}
