// A conversation is an A2A context. Everything about it is read from the store, and nothing from the page's history.
// It acts through `Calls`, as the other faces do, but reads the tasks' logs, since a page shows every step.
import {
  A2AError,
  isTerminal,
  toContent,
  TOOL_EXTENSION,
  toPart,
  type Message,
  type Part,
  type TaskState,
} from '@ferrule/a2a-protocol';
import type { LoggedTask } from '@ferrule/a2a-server';
import type { Answer, Content } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import { Calls } from '../call/calls.ts';
import { digestOf } from '../message/digest.ts';
import { sendTimely } from '../message/questions.ts';
import { takesMessage } from '../message/request.ts';
import { isRetry } from '../message/retry.ts';
import { wasScreened } from '../message/screen.ts';
import { chatRequestOf, replacedAmong, type ChatRequest } from '../turn/chat-request.ts';
import type { PageTool } from '../turn/page-tools.ts';
import type { ChatCall } from './backend.ts';
import { isPageContext } from './content.ts';
import type { Item } from './items.ts';
import { titleOf } from './list.ts';
import { Transcript } from './transcript.ts';

/** How far back a page can read. */
const MAX_TASKS_SHOWN = 1000;

/** A message of the user, as a page posts it. */
export interface Said {
  id: string;
  content: Content[];
  /** These two count only if the message starts a task. */
  tools?: PageTool[];
  context?: Content;
}

/** A task, and the exchange of it that a page is to be shown. */
export interface Place {
  transcript: Transcript;
  exchange: number;
}

async function requestOf(task: LoggedTask): Promise<Message> {
  const [opening] = await task.read(1);
  return opening!.task!.history![0]!;
}

function holds({ parts }: Message, content: Content[]): boolean {
  return sameJson(
    parts.map(toContent).filter((part) => !isPageContext(part)),
    content,
  );
}

function hasTaskEnded(error: unknown): boolean {
  const state = error instanceof A2AError ? error.metadata?.taskState : undefined;
  return state !== undefined && isTerminal(state as TaskState);
}

export class Conversation {
  readonly id: string;
  readonly #call: ChatCall;
  readonly #calls: Calls;

  constructor(call: ChatCall, id: string) {
    const { backend, reader, request } = call;
    this.#call = call;
    this.id = id;
    // It gets no signal, since what a page has posted counts even if the page has gone.
    this.#calls = new Calls({
      ...reader,
      service: backend.server().service,
      extensions: backend.extensions,
      headers: Object.fromEntries(request.headers),
      returnsAtOnce: true,
    });
  }

  async latest(): Promise<Transcript | undefined> {
    const [task] = await this.#tasks(1);
    return task && new Transcript(task.id, await task.read());
  }

  /** Its tasks as a page shows them, oldest first: without those that were written again. */
  async transcripts(): Promise<{ transcripts: Transcript[]; isCut: boolean }> {
    const { standing, isCut } = await this.#standing();
    const transcripts: Transcript[] = [];
    for (const { task } of standing) transcripts.push(new Transcript(task.id, await task.read()));
    return { transcripts, isCut };
  }

  /** The message goes to the unfinished task if there is one. Sent again, it finds where it went. */
  async say(said: Said): Promise<Place> {
    const [latest] = await this.#tasks(1);
    const messageId = digestOf([this.id, said.id]);
    const taskId =
      (latest && (await this.#sendToOpen(latest, messageId, said))) ??
      (await this.#start(messageId, said, { title: latest && titleOf(await requestOf(latest)) }));
    const transcript = await this.#read(taskId);
    const exchange = transcript.messages.findIndex((message) => message.messageId === messageId);
    const stored = transcript.messages[exchange]!;
    if (holds(stored, said.content) || stored.parts.some(wasScreened)) return { transcript, exchange };
    throw new A2AError('UNSUPPORTED_OPERATION', `The id "${said.id}" belongs to another message of this conversation.`);
  }

  /**
   * Has the reply to a message written again, or with `isEdit` the reply to its new content. A new task replaces the
   * message's own and all later ones. A request that may be a resend joins the task that it has already made.
   */
  async sayAgain(said: Said, { isEdit, replyTaskId }: { isEdit: boolean; replyTaskId?: string }): Promise<Place> {
    const { standing } = await this.#standing();
    const found = standing.find(({ request }) => chatRequestOf(request).id === said.id);
    if (!found) return this.say(said);
    const { task, request } = found;
    const { replaces = task.id, title } = chatRequestOf(request);
    const isAlreadyReplaced = replyTaskId !== undefined && !standing.some((each) => each.task.id === replyTaskId);
    const isResend = isEdit ? holds(request, said.content) : !isTerminal(task.state) || isAlreadyReplaced;
    if (isResend) return { transcript: await this.#read(task.id), exchange: 0 };
    if (standing.some((each) => !isTerminal(each.task.state)))
      throw new A2AError('UNSUPPORTED_OPERATION', 'A reply is still unfinished. Wait for it, or cancel it first.');

    const content = isEdit ? said.content : request.parts.map(toContent).filter((part) => !isPageContext(part));
    const taskId = await this.#start(digestOf([this.id, said.id, task.id]), { ...said, content }, { title, replaces });
    return { transcript: await this.#read(taskId), exchange: 0 };
  }

  async answer({ taskId }: Transcript, answers: Record<string, Answer>): Promise<void> {
    await sendTimely(answers, (timely) => this.#calls.answer(taskId, timely));
  }

  /** Gives the items that change, from all that the transcript holds now, until the reader stops or the page goes. */
  async *follow(transcript: Transcript): AsyncGenerator<Item[], void> {
    const { backend, reader, request } = this.#call;
    const place = { taskId: transcript.taskId, after: transcript.seq, signal: request.signal };
    for await (const { entries, isCurrent } of backend.server().logs.follow(reader, place)) {
      transcript.take(entries);
      if (isCurrent) yield transcript.items.takeChanged();
    }
  }

  /** Waits until the task no longer works, so that a message can follow the answers that came with it. */
  async untilIdle(transcript: Transcript): Promise<void> {
    for await (const _changed of this.follow(transcript)) if (transcript.status !== 'working') return;
  }

  /** Gives the latest task, which may have ended by itself meanwhile. */
  async cancel(): Promise<Transcript | undefined> {
    const [latest] = await this.#tasks(1);
    try {
      if (latest && !isTerminal(latest.state)) await this.#calls.cancel(latest.id);
    } catch (error) {
      if (!hasTaskEnded(error)) throw error;
    }
    return latest && this.#read(latest.id);
  }

  #tasks(limit: number): Promise<LoggedTask[]> {
    const { backend, reader } = this.#call;
    return backend.server().logs.ofContext(reader, this.id, limit);
  }

  async #standing(): Promise<{ standing: { task: LoggedTask; request: Message }[]; isCut: boolean }> {
    const tasks = await this.#tasks(MAX_TASKS_SHOWN + 1);
    const all = [];
    for (const task of tasks.slice(-MAX_TASKS_SHOWN)) all.push({ task, request: await requestOf(task) });
    const replaced = replacedAmong(
      all.map(({ task, request }) => ({
        id: task.id,
        replaces: isRetry(request) ? undefined : chatRequestOf(request).replaces,
      })),
    );
    return { standing: all.filter(({ task }) => !replaced.has(task.id)), isCut: tasks.length > MAX_TASKS_SHOWN };
  }

  async #read(taskId: string): Promise<Transcript> {
    const { backend, reader, request } = this.#call;
    const transcript = new Transcript(taskId);
    for await (const page of backend.server().logs.follow(reader, { taskId, after: 0, signal: request.signal })) {
      transcript.take(page.entries);
      if (page.isCurrent) break;
    }
    return transcript;
  }

  /** Gives the task that holds the message, or undefined if the one given has ended. */
  async #sendToOpen(task: LoggedTask, messageId: string, { id, content }: Said): Promise<string | undefined> {
    if (isTerminal(task.state)) return undefined;
    try {
      return await this.#send({ messageId, taskId: task.id, parts: content.map(toPart) }, { id });
    } catch (error) {
      // A resend of a message that an earlier task holds is refused here, and found when it names no task.
      const isElsewhere = error instanceof A2AError && error.metadata?.field === 'message.messageId';
      if (isElsewhere || hasTaskEnded(error)) return undefined;
      throw error;
    }
  }

  #start(messageId: string, { id, content, tools, context }: Said, more: ChatRequest): Promise<string> {
    // Any other tool would take the page's context for its input.
    const parts = [...content, ...(context && takesMessage(this.#call.backend.tool) ? [context] : [])].map(toPart);
    return this.#send({ messageId, parts }, { id, ...(tools?.length && { tools }), ...more });
  }

  async #send(fields: { messageId: string; taskId?: string; parts: Part[] }, chat: ChatRequest): Promise<string> {
    const metadata = { [TOOL_EXTENSION]: { chat } };
    return (await this.#calls.send({ ...fields, role: 'ROLE_USER', contextId: this.id, metadata })).id;
  }
}
