// What a parent and the scheduler tell each other about a child call.
import type { Json } from '../data/json.ts';
import type { Question } from '../question/question.ts';
import type { CallContext, Pause, Result, Tool } from '../tool/tool.ts';
import type { ChildState } from './child-state.ts';

/** A call that is over for its parent, or is given up, with all that cancelling it takes. @internal */
export type OwedCancel = { name: string; input: Json; id: string; state?: Json };

/** @internal */
export interface ChildEnd {
  /** An error result if the call threw. */
  result: Result;
  thrown?: { error: unknown };
  /** There if it left work that could not be cancelled yet. The parent keeps it, and tries again at its own end. */
  owed?: OwedCancel;
}

/** A call as middleware sees it. */
export type CallRequest = { name: string; input: Json };

/** Stands around a tool call, outside its approval. */
export type ToolMiddleware = (
  call: CallRequest,
  next: (call: CallRequest) => Promise<Result | Pause>,
  context: CallContext,
) => Result | Pause | Promise<Result | Pause>;

/**
 * One call that a parent hands to the scheduler. The parent puts what `onChange` and `onEnd` give into its snapshot,
 * and the scheduler decides when that is saved.
 * @internal
 */
export interface Child extends CallRequest {
  stored: ChildState;
  /** Gives a result in place of a tool that is surely gone. Throws `absent` while that cannot be told. */
  find(): Tool | Result | Promise<Tool | Result>;
  onChange(stored: ChildState): void;
  onEnd(end: ChildEnd): void;
  attachments?: CallContext['attachments'];
  middleware?: readonly ToolMiddleware[];
  /** True gives an approval without a person. */
  approves?(call: NonNullable<Question['call']>): Promise<boolean>;
}

/** @internal */
export function toOwedCancel(
  { name, input }: CallRequest,
  { id, state, passedInput, editedInput }: ChildState,
): OwedCancel {
  return { name, input: passedInput ?? editedInput ?? input, id, state };
}
