// What the MCP and HTTP faces share: they hold no state, and reach the tools through the same tasks as A2A callers.
import { hash } from 'node:crypto';
import {
  A2AError,
  answersPart,
  isSettled,
  TaskFold,
  TOOL_EXTENSION,
  type Message,
  type Part,
  type StreamResponse,
  type Task,
  type TaskAnswer,
} from '@ferrule/a2a-protocol';
import type { A2AService, Caller } from '@ferrule/a2a-server';

export interface Visit {
  service: A2AService;
  caller: Caller | undefined;
  signal: AbortSignal;
  onEvent?(event: StreamResponse): void;
}

export function callMessage(
  tool: string,
  input: unknown,
  options: { messageId?: string; files?: Part[]; depthLeft?: number } = {},
): Message {
  const { messageId = crypto.randomUUID(), files = [], depthLeft } = options;
  const metadata = { [TOOL_EXTENSION]: { tool, ...(depthLeft !== undefined && { depthLeft }) } };
  return { messageId, role: 'ROLE_USER', parts: [{ data: input }, ...files], metadata };
}

/** The same answers make the same message, so that a retried request is a resend. */
export function answerMessage(taskId: string, answers: Record<string, TaskAnswer>): Message {
  return {
    messageId: hash('sha256', JSON.stringify([taskId, answers])),
    taskId,
    role: 'ROLE_USER',
    parts: [answersPart(answers)],
  };
}

/** Follows events until the task has ended or asks. */
export async function settle(visit: Visit, events: AsyncIterable<StreamResponse>): Promise<Task> {
  const fold = new TaskFold();
  for await (const event of events) {
    fold.apply(event);
    visit.onEvent?.(event);
    if (fold.task && isSettled(fold.task.status.state)) return fold.task;
  }
  visit.signal.throwIfAborted();
  throw new A2AError('UNAVAILABLE', 'The server is stopping. The task goes on when it is back.');
}

export function send(visit: Visit, message: Message): Promise<Task> {
  return settle(visit, visit.service.sendStreamingMessage({ message }, visit));
}

export async function waitFor(visit: Visit, id: string): Promise<Task> {
  try {
    return await settle(visit, visit.service.subscribeToTask({ id }, visit));
  } catch (error) {
    // A task that has ended refuses subscriptions.
    if (error instanceof A2AError && error.reason === 'UNSUPPORTED_OPERATION')
      return visit.service.getTask({ id }, visit);
    throw error;
  }
}
