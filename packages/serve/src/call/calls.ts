import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  A2AError,
  answersPart,
  TaskFold,
  TOOL_EXTENSION,
  type Message,
  type Part,
  type StreamResponse,
  type Task,
  type TaskAnswer,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { A2AService, Caller } from '@ferrule/a2a-server';
import type { RunEvent } from '@ferrule/core';
import { statusDataOf, viewOf, type CallView } from './view.ts';

/** Who reaches the calls, and what they want to hear while they wait. */
export interface CallsContext {
  service: A2AService;
  caller: Caller | undefined;
  /** Stops the waiting, not the call. */
  signal: AbortSignal;
  /** Whether to go on waiting for a call that is `working`. By default it waits until the call ends or asks. */
  keepsWaiting?(call: CallView & { status: 'working' }): boolean;
  /** Told as soon as the call is stored. */
  onStart?(id: string): void;
  /** The steps and progress that the server shares. */
  onEvent?(event: RunEvent): void;
}

export interface StartOptions extends Pick<ToolExtension['request'], 'depthLeft' | 'endUser'> {
  /** The same key gives the same call. */
  key?: string;
  files?: Part[];
}

/** A key that is used again finds its first call, whose result must not pass for that of another request. */
function checkSameCall({ history }: Task, message: Message): void {
  const first = history?.find(({ messageId }) => messageId === message.messageId);
  const call = ({ parts, metadata }: Message): unknown =>
    JSON.parse(JSON.stringify([parts, metadata?.[TOOL_EXTENSION]]));
  if (first && !isDeepStrictEqual(call(first), call(message)))
    throw new A2AError('UNSUPPORTED_OPERATION', 'That Idempotency-Key was used for another tool or input.');
}

/** One caller's calls. Its methods throw `A2AError`, or the reason of the signal. */
export class Calls {
  readonly #context: CallsContext;

  constructor(context: CallsContext) {
    this.#context = context;
  }

  async start(tool: string, input: unknown, { key, files = [], ...request }: StartOptions = {}): Promise<CallView> {
    const message: Message = {
      messageId: key ?? crypto.randomUUID(),
      role: 'ROLE_USER',
      parts: [{ data: input }, ...files],
      metadata: { [TOOL_EXTENSION]: { tool, ...request } },
    };
    const task = await this.#send(message, key === undefined ? 0 : undefined);
    checkSameCall(task, message);
    return viewOf(task);
  }

  /** The same answers make the same message, so that a retried request is a resend. */
  async answer(id: string, answers: Record<string, TaskAnswer>): Promise<CallView> {
    const messageId = hash('sha256', JSON.stringify([id, answers]));
    return viewOf(await this.#send({ messageId, taskId: id, role: 'ROLE_USER', parts: [answersPart(answers)] }, 0));
  }

  async get(id: string): Promise<CallView> {
    const { service, caller } = this.#context;
    return viewOf(await service.getTask({ id, historyLength: 0 }, { caller }));
  }

  /** Like `get`, but waits while the call is working. */
  async follow(id: string): Promise<CallView> {
    const { service, caller, signal } = this.#context;
    try {
      return viewOf(await this.#wait(service.subscribeToTask({ id }, { caller, signal })));
    } catch (error) {
      // A task that has ended refuses subscriptions.
      if (error instanceof A2AError && error.reason === 'UNSUPPORTED_OPERATION') return this.get(id);
      throw error;
    }
  }

  async cancel(id: string): Promise<CallView> {
    const { service, caller } = this.#context;
    return viewOf(await service.cancelTask({ id }, { caller }));
  }

  #send(message: Message, historyLength: number | undefined): Promise<Task> {
    const { service, caller, signal } = this.#context;
    return this.#wait(service.sendStreamingMessage({ message, configuration: { historyLength } }, { caller, signal }));
  }

  async #wait(events: AsyncIterable<StreamResponse>): Promise<Task> {
    const context = this.#context;
    const fold = new TaskFold();
    for await (const event of events) {
      fold.apply(event);
      if (event.task) context.onStart?.(event.task.id);
      const step = statusDataOf(event.statusUpdate).event;
      if (step) context.onEvent?.(step as RunEvent);
      if (!fold.task || event.artifactUpdate) continue;
      const call = viewOf(fold.task);
      if (call.status !== 'working' || context.keepsWaiting?.(call) === false) return fold.task;
    }
    context.signal.throwIfAborted();
    throw new A2AError('UNAVAILABLE', 'The server is stopping. The task goes on when it is back.');
  }
}
