// A task's log, folded into what a chat page shows. Live streams, replays and history all come from this one fold.
import { readAnswers, readQuestions, textOf, toContent, type Message, type TaskState } from '@ferrule/a2a-protocol';
import type { LogEntry } from '@ferrule/a2a-server';
import type { Answer, Content, Question, RunEvent } from '@ferrule/core';
import { stageOf, statusDataOf } from '../call/view.ts';
import { isRetry } from '../message/retry.ts';
import { chatRequestOf } from '../turn/chat-request.ts';
import { RESULT_ARTIFACT } from '../turn/relay.ts';
import { isPageContext } from './content.ts';
import { Items, type Placed, type ProgressItem, type WaitItem } from './items.ts';
import { Replies, wordsOf } from './replies.ts';
import { Steps } from './steps.ts';

/** The words that a page is sent. `asking` waits for the caller. `waiting`, unlike plain HTTP's, always goes on by itself. */
export type ChatStatus = 'working' | 'waiting' | 'asking' | 'completed' | 'failed' | 'canceled';

export function statusOf(state: TaskState, message: Message | undefined): ChatStatus {
  const stage = stageOf(state, message);
  return stage === 'sleeping' || stage === 'awaiting-decision' ? 'waiting' : stage;
}

export class Transcript {
  readonly taskId: string;
  readonly items: Items;
  /** How many entries of the log it has taken. */
  seq = 0;
  status: ChatStatus = 'working';
  /** Why it failed, or what had run when it was cancelled. */
  error: string | undefined;
  #steps: Steps;
  readonly #replies: Replies;
  /** The user's messages, each under its exchange's number. */
  readonly messages: Message[] = [];
  readonly #result = new Map<string, Content[]>();
  #wait: Placed<WaitItem> | undefined;
  #progress: Placed<ProgressItem> | undefined;

  constructor(taskId: string, entries: LogEntry[] = []) {
    this.taskId = taskId;
    this.items = new Items(taskId);
    this.#replies = new Replies(this.items);
    this.#steps = new Steps(this.items, []);
    this.take(entries);
  }

  get steps(): Pick<Steps, 'openQuestions' | 'hasAsked' | 'parentOf' | 'callOf'> {
    return this.#steps;
  }

  get hasEnded(): boolean {
    return this.status === 'completed' || this.status === 'failed' || this.status === 'canceled';
  }

  /** Nothing more comes until the caller speaks. */
  get isSettled(): boolean {
    return this.hasEnded || this.status === 'asking';
  }

  take(entries: LogEntry[]): void {
    this.seq += entries.length;
    for (const { task, message, statusUpdate, artifactUpdate } of entries) {
      const { reply } = statusDataOf(statusUpdate ?? artifactUpdate);
      if (reply !== undefined) this.#replies.start(reply);
      if (task) this.#onRequest(task.history![0]!);
      else if (message) this.#onMessage(message);
      else if (statusUpdate) this.#onStatus(statusUpdate);
      else if (artifactUpdate) this.#onArtifact(artifactUpdate);
    }
  }

  /** An operator's retry repeats the request of the failed task, which the page shows already. */
  #onRequest(request: Message): void {
    this.#steps = new Steps(this.items, chatRequestOf(request).tools?.map(({ name }) => name) ?? []);
    this.messages.push(request);
    if (!isRetry(request)) this.#addUserItem(request);
  }

  #onMessage(message: Message): void {
    const answers = readAnswers(message) as Record<string, Answer> | undefined;
    if (answers) return this.#steps.answer(answers);
    const [only, ...others] = this.#steps.openQuestions;
    if (this.status === 'asking' && only?.question.kind === 'input' && others.length === 0)
      this.#steps.answer({ [only.id]: { action: 'accept', value: textOf(message.parts) } });
    this.#replies.end();
    this.#progress = undefined;
    this.items.exchange = this.messages.push(message) - 1;
    this.#addUserItem(message);
  }

  #addUserItem(message: Message): void {
    const content = message.parts.map(toContent).filter((part) => !isPageContext(part));
    const { id } = chatRequestOf(message);
    this.items.add({ type: 'user', content }, typeof id === 'string' ? id : message.messageId);
  }

  #onStatus(update: NonNullable<LogEntry['statusUpdate']>): void {
    const { state, message } = update.status;
    const { event } = statusDataOf(update);
    this.status = statusOf(state, message);
    this.#setWait(this.status === 'waiting' ? statusDataOf(message).waiting : undefined);
    if (event) this.#onStep(event as RunEvent);
    if (this.status === 'working') return;
    if (this.status === 'completed') this.#showResult();
    else if (this.hasEnded) this.error = textOf(message?.parts) || undefined;
    this.#replies.end();
    if (this.hasEnded) this.#steps.endAll();
    else this.#steps.ask(readQuestions(message) as Question[]);
  }

  #onStep(event: RunEvent): void {
    if (event.type === 'reasoning-delta') this.#replies.addReasoning(event.text);
    else if (event.type === 'call-end') this.#steps.endCall(event);
    else if (event.type === 'call-start') {
      this.#replies.end();
      this.#steps.startCall(event);
    } else if (event.type === 'progress') {
      const { message, progress, total } = event;
      this.#progress ??= this.items.add<ProgressItem>({ type: 'progress' });
      this.items.change(this.#progress, { message, progress, total });
    }
  }

  /** A task that polls another says again and again that it waits, which is still one wait. */
  #setWait(waiting: Pick<WaitItem, 'audiences' | 'until'> | undefined): void {
    if (this.#wait?.isOver === false) this.items.change(this.#wait, { isOver: true });
    if (!waiting) return;
    const { audiences, until } = waiting;
    if (!this.#wait || this.#wait !== this.items.all.at(-1))
      this.#wait = this.items.add<WaitItem>({ type: 'wait', isOver: false });
    // While a decision is awaited, the time is only that of the next look.
    this.items.change(this.#wait, { audiences, until: audiences ? undefined : until, isOver: false });
  }

  #onArtifact({ artifact, append, lastChunk }: NonNullable<LogEntry['artifactUpdate']>): void {
    const content = artifact.parts.map(toContent);
    // A turn that is repeated after a crash writes its result again, so only the end of the task makes it final.
    if (lastChunk) this.#result.set(artifact.artifactId, content);
    if (artifact.artifactId !== RESULT_ARTIFACT) return;
    if (append) this.#replies.addText(wordsOf(content));
    else this.#replies.replaceText(wordsOf(content));
  }

  #showResult(): void {
    const content = [...this.#result.values()].flat();
    this.#replies.cite(content);
    for (const part of content) {
      if (part.type === 'json') this.items.add({ type: 'data', value: part.value });
      if (part.type !== 'file') continue;
      // A page links to a file, and an address such as `javascript:` must not become a link.
      const isLinkable = part.base64 !== undefined || /^(https?|data):/i.test(part.url ?? '');
      this.items.add(isLinkable ? { type: 'file', file: part } : { type: 'data', value: part });
    }
  }
}
