import type { Content } from '../data/content.ts';
import type { Json, JsonSchema } from '../data/json.ts';
import type { Message, ModelDelta, ToolSpec, Usage } from '../model/model.ts';

/** A local function, an MCP tool, a skill, a remote agent or a whole agent. */
export interface Tool extends ToolSpec {
  outputSchema?: JsonSchema;
  /** Calling again with the last saved state is always safe. Rejects once `context.signal` has stopped it. */
  call(input: Json, context: CallContext): Promise<Result | Pause>;
  /** Gives up for good what `context.state` refers to. It may be called more than once, and is retried if it throws. */
  cancel?(input: Json, context: CallContext): Promise<void>;
}

export interface Scope {
  caller?: { id: string; claims?: Json };
  conversationId?: string;
}

export interface SaveOptions {
  /**
   * Until its next save the call only waits: for something that goes on without it, such as a remote task, or is safe to do again.
   * It may then be told to `yield`, and after a crash it is entered again with no question.
   */
  waiting?: boolean;
}

/** Wrappers derive one with `childContext`, so that new fields pass through. */
export interface CallContext extends Scope {
  /** The same on every re-entry: an idempotency key. */
  id: string;
  /** Stop working now. `stopReason` tells why. */
  signal: AbortSignal;
  /** From the last pause or save. */
  state?: Json;
  /** By question id. It may hold answers that are for other calls, or already used. */
  answers: Record<string, Answer>;
  /** Earlier exchanges of this caller's conversation; empty for a child. */
  history: Message[];
  /** Files that came with the request. */
  attachments: Content[];
  /** How many more levels of agents may be entered, across hops. Absent outside any agent. */
  depthLeft?: number;
  /** Resolves once the state is stored. The state must not be changed afterwards. */
  save(this: void, state: Json, options?: SaveOptions): Promise<void>;
  emit(this: void, event: RunEvent): void;
}

export type Result = {
  type: 'result';
  content: Content[];
  isError?: boolean;
  /** Asks an agent to keep this result whole when it compacts its history. */
  pinned?: boolean;
  /** Tokens spent, sub-agents included. */
  usage?: Usage;
  /** Work that the call gave up could not be cancelled yet. Call `cancel` with the last saved state until it succeeds. */
  cancelPending?: boolean;
};

/** With `retryAfterMs` the call may be entered again after that time, unanswered, and may then do I/O. */
export type Pause = { type: 'pause'; questions: Question[]; state: Json; retryAfterMs?: number };

export type Question = {
  /** Fresh for each asking. */
  id: string;
  /** An open union. */
  kind: 'approval' | 'input' | 'url' | 'auth';
  message: string;
  /** Tool names, from the one that was called down to the one that asks. */
  path: string[];
  schema?: JsonSchema;
  url?: string;
  /** The exact call that the answer would let run. */
  call?: { tool: string; input: Json };
};

/** `cancel` dismisses the question; it does not cancel the run. */
export type Answer = { action: 'accept'; value?: Json } | { action: 'decline' } | { action: 'cancel' };

/** An open union: later releases may add members. `path` and `callId` name the source, and are filled in on the way up. */
export type RunEvent = { path?: string[]; callId?: string } & (
  | ModelDelta
  | { type: 'progress'; message?: string; progress?: number; total?: number }
  | { type: 'call-start'; input: Json; parentId?: string }
  | { type: 'call-end'; outcome: 'result' | 'error' | 'pause' | 'stopped'; durationMs: number }
  | { type: 'usage'; usage: Usage; model?: string }
);

export interface ToolSource {
  /** Called before each model step, so it should be cheap and return the same objects while nothing changes. */
  tools(scope?: Scope): Promise<Tool[]>;
  /** For the system prompt: a skill catalog, say. */
  instructions?(scope?: Scope): Promise<string>;
  /** For this request: retrieved passages, say. */
  augment?(request: string, scope?: Scope): Promise<Content[]>;
  /** True approves a call of the agent's own tools without a person. `messages` begin with this run's request. */
  approves?(call: { tool: string; input: Json }, messages: Message[], scope?: Scope): Promise<boolean>;
  close?(): Promise<void>;
}
