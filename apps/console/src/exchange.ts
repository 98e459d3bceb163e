// The journal's entries, and how they fold into what a person sees. The backend and the page share this file.
import {
  isSettled,
  TaskFold,
  TOOL_EXTENSION,
  type Message,
  type StreamResponse,
  type Task,
  type TaskStatus,
} from '@ferrule/a2a-protocol';
import type { RunEvent, Usage } from '@ferrule/core';

export type Happening =
  | { type: 'sent'; message: Message }
  | { type: 'received'; event: StreamResponse; eventId?: string }
  | { type: 'cancel'; taskId: string }
  /** `refused` names a message that the agent did not take. `isFinal` means that the task is gone. */
  | { type: 'problem'; text: string; refused?: string; isFinal?: boolean };

export type Entry = Happening & { seq: number; at: number; exchangeId: string };

export interface Step {
  id: string;
  parentId?: string;
  name: string;
  input: unknown;
  outcome: string;
  /** Summed over its rounds, so time spent waiting for a person is left out. */
  durationMs: number;
  tokens: number;
  progress?: string;
}

function tokensOf(usage: Partial<Usage> | undefined): number {
  return (Number(usage?.inputTokens) || 0) + (Number(usage?.outputTokens) || 0);
}

/** One request with all that came of it: a task, or a direct reply. Its id is that of its first message. */
export class Exchange {
  readonly id: string;
  readonly entries: Entry[] = [];
  readonly steps: Map<string, Step> = new Map();
  /** What was said, without passing progress notes. */
  messages: Message[] = [];
  contextId: string | undefined;
  problem: string | undefined;
  /** Where the agent's log was last read. */
  lastEventId: string | undefined;
  isGone = false;
  #tokens = 0;
  readonly #fold = new TaskFold();

  constructor(id: string) {
    this.id = id;
  }

  get task(): Task | undefined {
    return this.#fold.task;
  }

  get tokens(): number {
    const total = this.task?.metadata?.[TOOL_EXTENSION] as { usage?: Usage } | undefined;
    return tokensOf(total?.usage) || this.#tokens;
  }

  apply(entry: Entry): void {
    this.entries.push(entry);
    if (entry.type === 'sent') {
      this.contextId ??= entry.message.contextId;
      this.#say(entry.message);
    } else if (entry.type === 'received') {
      this.lastEventId = entry.eventId ?? this.lastEventId;
      this.#receive(entry.event);
    } else if (entry.type === 'problem') {
      if (entry.refused) this.messages = this.messages.filter(({ messageId }) => messageId !== entry.refused);
      else this.problem = entry.text;
      this.isGone ||= entry.isFinal === true;
    }
  }

  #say(message: Message | undefined): void {
    if (message && !this.messages.some(({ messageId }) => messageId === message.messageId)) this.messages.push(message);
  }

  #receive(event: StreamResponse): void {
    this.problem = undefined;
    if (this.messages.length === 0) for (const message of event.task?.history ?? []) this.#say(message);
    this.#fold.apply(event);
    this.contextId = (this.task ?? event.message)?.contextId ?? this.contextId;
    this.#say(event.message);
    const status: TaskStatus | undefined = (event.statusUpdate ?? event.task)?.status;
    if (status && isSettled(status.state)) this.#say(status.message);
    const shared = event.statusUpdate?.metadata?.[TOOL_EXTENSION] as { event?: RunEvent } | undefined;
    if (shared?.event) this.#step(shared.event);
  }

  /** The event is a peer's word, so each field is made the type that it should be. */
  #step(event: RunEvent): void {
    const id = String(event.callId);
    const step = this.steps.get(id);
    if (event.type === 'usage') {
      this.#tokens += tokensOf(event.usage);
      if (step) step.tokens += tokensOf(event.usage);
    } else if (event.type === 'call-start') {
      const name = Array.isArray(event.path) ? String(event.path.at(-1)) : 'tool';
      // Only an earlier step can be a parent, which rules out cycles.
      const parentId = this.steps.get(String(event.parentId))?.id;
      if (step) step.outcome = 'running';
      else this.steps.set(id, { id, parentId, name, input: event.input, outcome: 'running', durationMs: 0, tokens: 0 });
    } else if (step && event.type === 'call-end') {
      step.outcome = String(event.outcome);
      step.durationMs += Number(event.durationMs) || 0;
    } else if (step && event.type === 'progress' && typeof event.message === 'string') step.progress = event.message;
  }
}

export function applyEntry(exchanges: Map<string, Exchange>, entry: Entry): Exchange {
  const exchange = exchanges.get(entry.exchangeId) ?? new Exchange(entry.exchangeId);
  exchanges.set(exchange.id, exchange);
  exchange.apply(entry);
  return exchange;
}
