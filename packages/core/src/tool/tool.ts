import type { Content } from '../data/content.ts';
import type { Json, JsonSchema } from '../data/json.ts';
import type { Message, ModelDelta, ToolSpec, Usage } from '../model/model.ts';
import type { Answer, Question } from '../question/question.ts';
import type { Clock } from '../run/clock.ts';

/** A local function, an MCP tool, a skill, a remote agent, a workflow or a whole agent. */
export interface Tool extends ToolSpec {
  outputSchema?: JsonSchema;
  /** Names under which paused calls of this tool may be stored. */
  formerNames?: readonly string[];
  /** Whether it heeds `context.toolChanges`, as an agent does. */
  takesToolChanges?: boolean;
  /** Calling again with the last saved state is always safe. Rejects once `context.signal` has stopped it. */
  call(input: Json, context: CallContext): Promise<Result | Pause>;
  /** Gives up for good what `context.state` refers to. It may be called more than once, and is retried if it throws. */
  cancel?(input: Json, context: CallContext): Promise<void>;
  /** The input as the tool will use it, defaults included, for an approval to show. */
  effectiveInput?(input: Json): Promise<Json>;
  /** Deletes what it keeps about this caller outside its calls' state, such as notes or sign-ins. */
  forget?(scope: Scope): Promise<void>;
}

/**
 * Your application's values for one request, such as a database handle. They are never stored.
 *
 * @example
 * declare module '@ferrule/core' {
 *   interface App { db: Database }
 * }
 */
export interface App {}

/** On whose behalf a call runs. */
export interface Scope {
  caller?: { id: string; claims?: Json };
  conversationId?: string;
  tenant?: string;
  /** Tells apart the people behind a caller that is itself an agent. It is opaque, and that caller's word. */
  endUser?: string;
  app?: App;
}

export interface SaveOptions {
  /**
   * Until its next save the call only waits: for something that goes on without it, such as a remote task, or is safe to do again.
   * It may then be told to `yield`, and after a crash it is entered again with no question.
   */
  waiting?: boolean;
  /**
   * Whether the state is that of the `defineTool` function itself, and not of a tool that it handed its context to.
   * Only the function's own `waiting` lets it run again unasked. By default, state with a `format` is another tool's.
   */
  own?: boolean;
}

/** What `run` tells every call beneath it. Tools pass it on, and need not read it. */
export interface RunSettings {
  clock: Clock;
  /** Aborted once the process is about to stop: actions in flight may finish, and no new one starts. */
  closing?: AbortSignal;
  /** How long a call waits for an absent tool before it asks. */
  absentMs?: number;
  /**
   * The answers as the root of the run gave them. A question with an audience takes its answer only from here, so no
   * wrapper in between can give one. Absent where nothing can route such a question.
   */
  routedAnswers?: Record<string, Answer>;
  /** The root decides whether an answer or an expiry came first. Otherwise each tool reads the clock. */
  deliversExpiry?: boolean;
  /** How often an operator has retried this run. A workflow then runs the step that failed it again. */
  retries?: number;
}

/** How one request changes the tools of the agent that it goes to. */
export interface ToolChanges {
  /** Offered beside the agent's own, which keep their names. */
  added?: Tool[];
  /** With this, every call first needs the caller's approval. It tells them why. */
  askFirst?: string;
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
  settings?: RunSettings;
  /** Gives all the messages that the caller has sent since the request, oldest first. Absent for a child. */
  steering?(this: void): Promise<Content[][]>;
  /** Only a tool with `takesToolChanges` heeds them. Absent for a child. */
  toolChanges?: ToolChanges;
  /** The caller is a function that must not run twice, so a tool waits where it is instead of pausing with no question. */
  waitInPlace?: boolean;
  /** Resolves once the state is stored. The state must not be changed afterwards. */
  save(this: void, state: Json, options?: SaveOptions): Promise<void>;
  emit(this: void, event: RunEvent): void;
}

export type Result = {
  type: 'result';
  content: Content[];
  isError?: boolean;
  /** With `isError`: the call needed an approval and did not get it. */
  declined?: boolean;
  /** With `isError`: some of its steps had run, so calling it anew could repeat them. */
  partlyDone?: boolean;
  /** What a model should know beside the content, such as that an approver changed the input. */
  note?: string;
  /** Asks an agent to keep this result whole when it compacts its history. */
  pinned?: boolean;
  /** Tokens spent, sub-agents included. */
  usage?: Usage;
  /** Work that the call gave up could not be cancelled yet. Call `cancel` with the last saved state until it succeeds. */
  cancelPending?: boolean;
};

export type Pause = {
  type: 'pause';
  questions: Question[];
  state: Json;
  /** The call may be entered again after this time, unanswered, and may then do I/O. */
  retryAfterMs?: number;
  /** The audiences whose decision it waits for, in an agent below. It is that agent's word, and only for telling people. */
  awaiting?: string[];
  /** An approver changed the input. The call pauses once, so that its parent's middleware sees the new one. */
  edited?: { from: Json; to: Json };
};

/** An open union: later releases may add members. `path` and `callId` name the source, and are filled in on the way up. */
export type RunEvent = { path?: string[]; callId?: string } & (
  | ModelDelta
  | { type: 'progress'; message?: string; progress?: number; total?: number }
  /** `isAgent` marks an agent, local or remote. */
  | { type: 'call-start'; input: Json; parentId?: string; isAgent?: boolean }
  | {
      type: 'call-end';
      outcome: 'result' | 'error' | 'pause' | 'stopped';
      durationMs: number;
      /** The content of a result that is no error. */
      result?: Content[];
      /** The text of an error result, or the message of an exception. */
      error?: string;
      /** What the call threw. Like its message, it is for the operator and never shown to a caller. */
      exception?: unknown;
      declined?: boolean;
    }
  /** An answer is on its way into this call. */
  | { type: 'answer'; questionId: string; action: Answer['action'] }
  /** A model begins a reply: the text and reasoning that follow are a new message. One that is written again keeps its `number`. */
  | { type: 'reply-start'; number?: number }
  | { type: 'usage'; usage: Usage; model?: string }
);

export interface ToolSource {
  /** Called before each model step, so it should be cheap and return the same objects while nothing changes. */
  tools(scope?: Scope): Promise<Tool[]>;
  /**
   * Asked about an open call whose tool is not in `tools()`. Undefined says that the source surely has no such tool.
   * While it cannot tell, because its server is down, slow or full, it throws the code `absent`, and the call waits.
   */
  find?(name: string, scope?: Scope): Promise<Tool | undefined>;
  /** Advice for a model that called a name which is no tool, if the name means something to this source. */
  explain?(name: string, scope?: Scope): Promise<string | undefined>;
  /** For the system prompt: a skill catalog, say. */
  instructions?(scope?: Scope): Promise<string>;
  /** For this request: retrieved passages, say. */
  augment?(request: string, scope?: Scope): Promise<Content[]>;
  /** True approves a call of the agent's own tools without a person. `messages` begin with this run's request. */
  approves?(call: { tool: string; input: Json }, messages: Message[], scope?: Scope): Promise<boolean>;
  /** Deletes what it keeps about this caller, such as notes or sign-ins. */
  forget?(scope: Scope): Promise<void>;
  close?(): Promise<void>;
}
