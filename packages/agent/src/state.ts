import type {
  AssistantContent,
  Content,
  FileContent,
  InvalidToolCall,
  Message,
  ToolCall,
  ToolResult,
  Usage,
} from '@ferrule/core';
import type { ChildState, OwedCancel } from '@ferrule/core/internal';

export const FORMAT: { format: string; version: number } = { format: 'agent', version: 2 };

/** One call of the model's latest reply. Its id is ours, since a provider's may be missing or repeated. */
export type CallState = ChildState & { result?: ToolResult };

/** What an agent saves. It holds no instructions. */
export type AgentState = typeof FORMAT & {
  /** Earlier exchanges of the conversation. */
  earlier: Message[];
  request: Content[];
  /** How many of the last parts of `request` are attachments. */
  attachments: number;
  /** This run's replies and results. */
  steps: Message[];
  /** In the order of the calls in the last of `steps`, until all have results. */
  calls?: CallState[];
  owed?: OwedCancel[];
  /** Files that came with an answer. They join `steps` after the results of the open calls. */
  unseenFiles?: Content[];
  /** Stands for what compaction removed. */
  summary?: string;
  /** Files that tools produced in removed steps. */
  files?: Content[];
  /** Files that the caller gave in removed steps. The model no longer sees them, but tools still get them. */
  givenFiles?: Content[];
  /** A digest of the system prompt and tools that signed reasoning in the history is tied to. */
  prefix?: string;
  /** The history size that was learnt from an overflow. */
  maxTokens?: number;
  replies: number;
  outputRetries: number;
  /** How many of the caller's later messages are in the history. */
  steered?: number;
  /** How many calls had the same input and result as an earlier one. */
  repeats?: number;
  usage: Usage;
  elapsedMs: number;
};

export function callsOf(message: Message | undefined): (ToolCall | InvalidToolCall)[] {
  if (message?.role !== 'assistant') return [];
  return message.content.filter((part) => part.type === 'tool-call' || part.type === 'invalid-tool-call');
}

export function resultsOf(messages: Message[]): ToolResult[] {
  const results: ToolResult[] = [];
  for (const message of messages)
    if (message.role === 'tool') for (const result of message.content) results.push(result);
  return results;
}

export function resultPartsOf(messages: Message[]): Content[] {
  const parts: Content[] = [];
  for (const { content } of resultsOf(messages)) for (const part of content) parts.push(part);
  return parts;
}

export function filesProducedIn(messages: Message[]): Content[] {
  return resultPartsOf(messages).filter((part) => part.type === 'file');
}

export function filesGivenIn(messages: Message[]): Content[] {
  return messages
    .filter((message) => message.role === 'user')
    .flatMap(({ content }) => content.filter((part) => part.type === 'file'));
}

/** The request's attachments, then the files that came with answers and later messages. */
export function attachmentsOf({
  request,
  attachments,
  givenFiles = [],
  steps,
  unseenFiles = [],
}: AgentState): Content[] {
  return [...request.slice(request.length - attachments), ...givenFiles, ...filesGivenIn(steps), ...unseenFiles];
}

/** Takes in the files that are new to a resumed run. Callers give the earlier ones again. */
export function withFiles(state: AgentState, attachments: Content[]): AgentState {
  if (attachments.length === 0) return state;
  const filesIn = (parts: Content[]): FileContent[] => parts.filter((part) => part.type === 'file');
  const known = filesIn(attachmentsOf(state));
  const added = filesIn(attachments).filter(
    (file) => !known.some(({ name, url, base64 }) => name === file.name && url === file.url && base64 === file.base64),
  );
  if (added.length === 0) return state;
  return state.calls
    ? { ...state, unseenFiles: [...(state.unseenFiles ?? []), ...added] }
    : { ...state, steps: [...state.steps, { role: 'user', content: added }] };
}

/** The history as the model sees it. */
export function messagesOf({ earlier, request, summary, steps }: AgentState): Message[] {
  const content: Content[] = summary
    ? [...request, { type: 'text', text: `<removed_messages>\n${summary}\n</removed_messages>` }]
    : request;
  const asked = steps.toSpliced(0, 0, { role: 'user', content });
  return earlier.length === 0 ? asked : [...earlier, ...asked];
}

/** Signed reasoning is tied to everything before it, and providers refuse it once any of that has changed. */
export function withoutSignedReasoning(messages: Message[]): Message[] {
  const isSigned = (part: AssistantContent): boolean => part.type === 'reasoning' && part.providerData !== undefined;
  return messages.map((message) =>
    message.role === 'assistant' && message.content.some(isSigned)
      ? { ...message, content: message.content.filter((part) => !isSigned(part)) }
      : message,
  );
}
