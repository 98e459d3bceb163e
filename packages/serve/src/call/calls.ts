// How every face but A2A starts, answers and cancels a call. Each call is a task in the store.
import { isDeepStrictEqual } from 'node:util';
import {
  A2AError,
  TaskFold,
  TOOL_EXTENSION,
  type Message,
  type Part,
  type StreamResponse,
  type Task,
  type TaskAnswer,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { A2AService, Caller, ServiceContext } from '@ferrule/a2a-server';
import type { RunEvent, Tool } from '@ferrule/core';
import { answersMessage, formerMessageId } from '../message/answers.ts';
import { extensionOf, isNamed } from '../message/request.ts';
import { wasScreened } from '../message/screen.ts';
import { statusDataOf, viewOf, type CallView } from './view.ts';

/** Who reaches the calls, and what they want to hear while they wait. */
export interface CallsContext {
  service: A2AService;
  caller: Caller | undefined;
  tenant?: string;
  /** The A2A extensions that the caller supports. */
  extensions?: string[];
  /** Where trace context is read from. By default the active context is used. */
  headers?: ServiceContext['headers'];
  /** Stops the waiting, not the call. */
  signal?: AbortSignal;
  /** Gives the call as soon as a message is stored. By default each send waits until the call ends or asks. */
  returnsAtOnce?: boolean;
  /** How long to wait for a call that sleeps. By default for as long as it takes. */
  sleepPatienceMs?: number;
  /** Told as soon as the call is stored. */
  onStart?(this: void, id: string): void;
  /** The steps and progress that the server shares. */
  onEvent?(this: void, event: RunEvent): void;
}

export interface StartOptions extends Pick<ToolExtension['request'], 'depthLeft' | 'endUser' | 'inputDigest'> {
  /** The same key gives the same call. */
  key?: string;
  files?: Part[];
}

export function extensionsOf(request: Request | undefined): string[] | undefined {
  return request?.headers
    .get('a2a-extensions')
    ?.split(',')
    .map((uri) => uri.trim());
}

/** A key that is used again finds its first call, whose result must not pass for that of another request. */
function checkSameCall({ history }: Task, message: Message, tool: Tool): void {
  const first = history?.find(({ messageId }) => messageId === message.messageId);
  if (!first) return;
  const isComparable = !first.parts.some(wasScreened);
  const call = (sent: Message): unknown =>
    JSON.parse(JSON.stringify([isComparable && sent.parts, { ...extensionOf(sent), tool: undefined }]));
  // A deploy may have renamed the tool since the first request.
  const isSameTool = isNamed(tool, extensionOf(first).tool ?? '');
  if (!isSameTool || !isDeepStrictEqual(call(first), call(message)))
    throw new A2AError('UNSUPPORTED_OPERATION', 'That Idempotency-Key was used for another tool or input.');
}

function isRefusal(error: unknown): boolean {
  return error instanceof A2AError && ['INVALID_PARAMS', 'UNSUPPORTED_OPERATION'].includes(error.reason);
}

/** One caller's calls. Its methods throw `A2AError`, or the reason of the signal. */
export class Calls {
  readonly #context: CallsContext;

  constructor(context: CallsContext) {
    this.#context = context;
  }

  async start(tool: Tool, input: unknown, { key, files = [], ...request }: StartOptions = {}): Promise<CallView> {
    const message: Message = {
      messageId: key ?? crypto.randomUUID(),
      role: 'ROLE_USER',
      parts: [{ data: input }, ...files],
      metadata: { [TOOL_EXTENSION]: { tool: tool.name, ...request } },
    };
    const task = await this.#send(message, key === undefined ? 0 : undefined);
    checkSameCall(task, message, tool);
    return viewOf(task);
  }

  /** Answers that are sent again act once, and give whatever came of them. */
  async answer(id: string, answers: Record<string, TaskAnswer>): Promise<CallView> {
    const message = answersMessage(id, answers);
    try {
      return await this.send(message);
    } catch (error) {
      // Answers that were taken before an upgrade are refused under their new id, as their questions have closed.
      const formerId = formerMessageId(id, answers);
      const mayBeResend = isRefusal(error) && formerId !== message.messageId;
      if (!mayBeResend || !(await this.#holds(id, formerId))) throw error;
      return this.send({ ...message, messageId: formerId });
    }
  }

  /** For a face that words its own messages, as chat does. */
  async send(message: Message): Promise<CallView> {
    return viewOf(await this.#send(message, 0));
  }

  async get(id: string): Promise<CallView> {
    const { service, caller, tenant } = this.#context;
    return viewOf(await service.getTask({ id, tenant, historyLength: 0 }, { caller }));
  }

  /** Like `get`, but waits while the call is working. */
  async follow(id: string): Promise<CallView> {
    const { service, tenant } = this.#context;
    try {
      return viewOf(await this.#wait((how) => service.subscribeToTask({ id, tenant }, how)));
    } catch (error) {
      // A task that has ended refuses subscriptions.
      if (error instanceof A2AError && error.reason === 'UNSUPPORTED_OPERATION') return this.get(id);
      throw error;
    }
  }

  async cancel(id: string): Promise<CallView> {
    const { service, caller, tenant } = this.#context;
    return viewOf(await service.cancelTask({ id, tenant }, { caller }));
  }

  async #holds(id: string, messageId: string): Promise<boolean> {
    const { service, caller, tenant } = this.#context;
    try {
      const { history = [] } = await service.getTask({ id, tenant }, { caller });
      return history.some((message) => message.messageId === messageId);
    } catch (error) {
      if (error instanceof A2AError && ['TASK_NOT_FOUND', 'INVALID_PARAMS'].includes(error.reason)) return false;
      throw error;
    }
  }

  async #send(message: Message, historyLength: number | undefined): Promise<Task> {
    const { service, caller, tenant, extensions, headers, signal, returnsAtOnce, onStart } = this.#context;
    if (!returnsAtOnce)
      return this.#wait((how) =>
        service.sendStreamingMessage({ tenant, message, configuration: { historyLength } }, how),
      );
    const configuration = { historyLength, returnImmediately: true };
    const { task } = await service.sendMessage(
      { tenant, message, configuration },
      { caller, extensions, headers, signal },
    );
    onStart?.(task!.id);
    return task!;
  }

  async #wait(follow: (how: ServiceContext) => AsyncIterable<StreamResponse>): Promise<Task> {
    const { caller, extensions, headers, signal, sleepPatienceMs = Infinity, onStart, onEvent } = this.#context;
    const patience = new AbortController();
    const stop = signal ? AbortSignal.any([signal, patience.signal]) : patience.signal;
    const fold = new TaskFold();
    let timer: NodeJS.Timeout | undefined;
    try {
      for await (const event of follow({ caller, extensions, headers, signal: stop })) {
        fold.apply(event);
        if (event.task) onStart?.(event.task.id);
        const step = statusDataOf(event.statusUpdate).event;
        if (step) onEvent?.(step as RunEvent);
        if (!fold.task || event.artifactUpdate) continue;
        const call = viewOf(fold.task);
        if (call.status !== 'working') return fold.task;
        if (call.until === undefined || sleepPatienceMs === Infinity) continue;
        if (Date.parse(call.until) - Date.now() > sleepPatienceMs) return fold.task;
        // A task that polls another sleeps again and again, with no event.
        timer ??= setTimeout(() => patience.abort(), sleepPatienceMs);
      }
    } catch (error) {
      if (patience.signal.aborted) return fold.task!;
      throw error;
    } finally {
      clearTimeout(timer);
    }
    signal?.throwIfAborted();
    throw new A2AError('UNAVAILABLE', 'The server is stopping. The task goes on when it is back.');
  }
}
