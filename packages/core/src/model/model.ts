import type { Content, FileContent, TextContent } from '../data/content.ts';
import type { Json, JsonSchema } from '../data/json.ts';

/** What a provider must get back unchanged, such as a signature, under the name of the adapter that reads it. */
export type ProviderData = { [adapter: string]: Json };

export type ToolCall = { type: 'tool-call'; id: string; name: string; input: Json; providerData?: ProviderData };

/** A call that was cut off or unreadable. It is never run, but needs a result like any other. */
export type InvalidToolCall = {
  type: 'invalid-tool-call';
  id: string;
  name: string;
  error: string;
  providerData?: ProviderData;
};

/** An open union: later releases may add members. */
export type AssistantContent =
  | (TextContent & { providerData?: ProviderData })
  | (FileContent & { providerData?: ProviderData })
  | { type: 'reasoning'; text: string; providerData?: ProviderData }
  | ToolCall
  | InvalidToolCall;

export type ToolResult = {
  type: 'tool-result';
  /** The id of the call that it answers. */
  id: string;
  name: string;
  content: Content[];
  isError?: boolean;
  /** Kept whole when history is compacted. */
  pinned?: boolean;
};

export type AssistantMessage = { role: 'assistant'; content: AssistantContent[] };

/** One `tool` message holds the results of all calls of the assistant message before it. */
export type Message = { role: 'user'; content: Content[] } | AssistantMessage | { role: 'tool'; content: ToolResult[] };

/** What a model is told about a tool. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

/** `inputTokens` includes the cached tokens, and `outputTokens` the reasoning. */
export type Usage = {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  /** In the unit of the agent's `price` function. */
  cost?: number;
};

/** An open union: later releases may add members. */
export type ModelDelta =
  | { type: 'text-delta'; text: string }
  | { type: 'reasoning-delta'; text: string }
  /** Takes back the deltas of this reply so far, since it starts again. */
  | { type: 'reset'; text: '' };

export interface ModelRequest {
  system?: string;
  messages: Message[];
  tools?: ToolSpec[];
  toolChoice?: 'auto' | 'none' | 'required' | { name: string };
  /** False asks for one call at most. */
  parallelToolCalls?: boolean;
  /** Asks for the reply's text to be JSON of this shape. */
  outputSchema?: JsonSchema;
  maxOutputTokens?: number;
  temperature?: number;
  /** Extra fields for the request body, under the adapter's name. */
  providerOptions?: { [adapter: string]: { [field: string]: Json } };
  signal?: AbortSignal;
  onDelta?: (delta: ModelDelta) => void;
}

export interface ModelReply {
  message: AssistantMessage;
  /** An open union. `other` is a reason that the adapter does not know. A refusal is thrown, with the code `refusal`. */
  finishReason?: 'stop' | 'tool-calls' | 'length' | 'other';
  usage?: Usage;
  /** The name of the model that replied, where one `Model` stands for several. */
  model?: string;
}

export interface Model {
  /** For traces and events, such as `anthropic:claude-sonnet-5`. */
  name?: string;
  /** In tokens, when known. */
  contextWindow?: number;
  /** Rejects with a `FerruleError`, or with the signal's reason. It never changes the request. */
  generate(request: ModelRequest): Promise<ModelReply>;
}
