// The journal's entries, and how they fold into what a person sees. The backend and the page share this file.
import {
  isInterrupted,
  isSettled,
  isTerminal,
  readQuestions,
  TaskFold,
  textOf,
  TOOL_EXTENSION,
  type Message,
  type Metadata,
  type StreamResponse,
  type Task,
  type TaskStatus,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { RunEvent } from '@ferrule/core';
import { addSpent, applyStep, spentOf, type Spent, type Step } from './steps.ts';

const TITLE_CHARS = 200;

export type Happening =
  | { type: 'sent'; message: Message }
  | { type: 'received'; event: StreamResponse; eventId?: string }
  | { type: 'cancel'; taskId: string }
  /** `refused` names a message that the agent did not take. `isFinal` means that the task is gone. */
  | { type: 'problem'; text: string; refused?: string; isFinal?: boolean }
  /** The real errors, which an agent tells only its operator: the task's own, and its steps' by their ids. */
  | { type: 'causes'; task?: string; steps: Record<string, string> };

export type JournalEntry = Happening & { seq: number; at: number; exchangeId: string };

/** What a list shows of an exchange. */
export interface Summary {
  id: string;
  title: string;
  state: string;
  /** The first thing that it asks of the person. */
  question?: string;
  startedAt: number;
}

export function statusDataOf(holder: { metadata?: Metadata } | undefined): ToolExtension['status'] {
  return (holder?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined) ?? {};
}

/** One request with all that came of it: a task, or a direct reply. Its id is that of its first message. */
export class Exchange {
  readonly id: string;
  readonly steps: Map<string, Step> = new Map();
  /** What was said, without what the agent said as it worked. */
  messages: Message[] = [];
  /** What the agent said as it worked. Some agents stream their answer this way. */
  readonly updates: Message[] = [];
  contextId: string | undefined;
  problem: string | undefined;
  /** Why it failed, if that is more than its caller was told. */
  cause: string | undefined;
  /** Where the agent's log was last read. */
  lastEventId: string | undefined;
  lastSeq = 0;
  startedAt = 0;
  isGone = false;
  readonly #spent: Spent = { tokens: 0, cost: 0 };
  readonly #fold = new TaskFold();

  constructor(id: string) {
    this.id = id;
  }

  get task(): Task | undefined {
    return this.#fold.task;
  }

  get spent(): Spent {
    const total = spentOf(statusDataOf(this.task).usage);
    return total.tokens > 0 ? total : this.#spent;
  }

  get isOpen(): boolean {
    return this.task !== undefined && !this.isGone && !isTerminal(this.task.status.state);
  }

  /** Set while the task goes on by itself: at a time, or after someone else's decision. */
  get waiting(): ToolExtension['status']['waiting'] {
    return this.isOpen ? statusDataOf(this.task!.status.message).waiting : undefined;
  }

  get isAsking(): boolean {
    if (!this.isOpen || !isInterrupted(this.task!.status.state)) return false;
    return !this.waiting || readQuestions(this.task!.status.message).length > 0;
  }

  get state(): string {
    if (this.isGone) return 'lost';
    if (this.waiting && !this.isAsking) return 'waiting';
    if (this.task) return this.task.status.state.replace('TASK_STATE_', '').replace('_', ' ').toLowerCase();
    if (this.messages.length === 0) return 'refused';
    if (this.messages.length > 1) return 'replied';
    return this.problem ? 'unknown' : 'sent';
  }

  get summary(): Summary {
    const parts = this.messages[0]?.parts ?? [];
    const title = parts.find(({ text }) => text)?.text || parts[0]?.filename || JSON.stringify(parts[0]?.data);
    const asked = this.task?.status.message;
    const question = readQuestions(asked)[0]?.message || textOf(asked?.parts) || 'The agent needs more input.';
    return {
      id: this.id,
      title: (title ?? 'Task').slice(0, TITLE_CHARS),
      state: this.state,
      ...(this.isAsking && { question: question.slice(0, TITLE_CHARS) }),
      startedAt: this.startedAt,
    };
  }

  apply(entry: JournalEntry): void {
    this.lastSeq = entry.seq;
    this.startedAt ||= entry.at;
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
    } else if (entry.type === 'causes') {
      this.cause = entry.task;
      for (const step of this.steps.values())
        if (Object.hasOwn(entry.steps, step.id)) step.error = entry.steps[step.id];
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
    const status = (event.statusUpdate ?? event.task)?.status;
    if (status) this.#hear(status, event.task !== undefined);
    const shared = statusDataOf(event.statusUpdate).event as RunEvent | undefined;
    if (shared?.type === 'usage') addSpent(this.#spent, shared.usage);
    if (shared) applyStep(this.steps, shared);
  }

  /** A wait is shown only while it lasts, and a snapshot repeats the last update. */
  #hear({ state, message }: TaskStatus, isSnapshot: boolean): void {
    if (!message || (statusDataOf(message).waiting && readQuestions(message).length === 0)) return;
    if (isSettled(state)) this.#say(message);
    else if (!isSnapshot || this.updates.at(-1)?.messageId !== message.messageId) this.updates.push(message);
  }
}

export function applyEntry(exchanges: Map<string, Exchange>, entry: JournalEntry): Exchange {
  const exchange = exchanges.get(entry.exchangeId) ?? new Exchange(entry.exchangeId);
  exchanges.set(exchange.id, exchange);
  exchange.apply(entry);
  return exchange;
}
