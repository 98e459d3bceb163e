import {
  A2AError,
  isInterrupted,
  readQuestions,
  textOf,
  TOOL_EXTENSION,
  type StreamResponse,
  type Task,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { Content, RunEvent } from '@ferrule/core';
import {
  inputRequired,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { resultOf } from '../a2a/history.ts';
import { answerMessage, callMessage, send, waitFor, type Visit } from '../call/tasks.ts';
import { toAnswer, toElicitation } from './elicitation.ts';

type Request = ServerContext['mcpReq'];

/** In `_meta`, so that a cycle of agents ends. `@ferrule/mcp-host` is the other side. */
const DEPTH_KEY = 'ferrule/depthLeft';
const CODE_KEY = 'ferrule/code';

export interface McpCall extends Pick<Visit, 'service' | 'caller'> {
  tool: string;
  input: unknown;
  request: Request;
  elicitation: ClientCapabilities['elicitation'];
  /** Tells a shutdown or a lost connection, which leave the task alone, from the client's cancel. */
  isClosing(): boolean;
}

function toBlock(content: Content): CallToolResult['content'][number] {
  if (content.type !== 'file')
    return { type: 'text', text: content.type === 'text' ? content.text : JSON.stringify(content.value) };
  const { base64, url = '', name = 'file', mediaType: mimeType } = content;
  if (base64 === undefined) return { type: 'resource_link', uri: url, name, mimeType };
  const [kind] = mimeType.split('/');
  if (kind === 'image' || kind === 'audio') return { type: kind, data: base64, mimeType };
  return { type: 'resource', resource: { uri: `attachment:///${encodeURIComponent(name)}`, mimeType, blob: base64 } };
}

function failure(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}

function toResult(
  task: Task,
  { elicitation, request }: McpCall,
  problem?: string,
): CallToolResult | InputRequiredResult {
  const { state, message } = task.status;
  if (isInterrupted(state)) {
    const questions = readQuestions(message);
    // The text leaves out the codes: a model reads it, and an approval is never a model's to give.
    if (!elicitation)
      return failure(
        `This needs an answer from the user ("${questions[0]?.message}"), but the client does not support elicitation. The A2A task ${task.id} waits.`,
      );
    const requests = questions.map((question) => [
      question.id,
      toElicitation(question, { opensUrls: elicitation.url !== undefined, problem }),
    ]);
    return inputRequired({ requestState: task.id, inputRequests: Object.fromEntries(requests) });
  }
  if (state !== 'TASK_STATE_COMPLETED') {
    const { code } = (task.metadata?.[TOOL_EXTENSION] ?? {}) as ToolExtension['status'];
    return {
      ...failure(textOf(message?.parts) || 'The task was cancelled.'),
      ...(code && { _meta: { [CODE_KEY]: code } }),
    };
  }
  const content = resultOf(task);
  const data = content.find((part) => part.type === 'json')?.value;
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  // Only revision 2026-07-28, whose requests have an envelope, takes any JSON value.
  const isStructured = isObject || (data !== undefined && request.envelope !== undefined);
  return { content: content.map(toBlock), ...(isStructured && { structuredContent: data }) };
}

function progressReporter(request: Request): (event: StreamResponse) => void {
  const progressToken = request._meta?.progressToken;
  let progress = 0;
  return ({ statusUpdate }) => {
    const event = (statusUpdate?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.event as
      | RunEvent
      | undefined;
    if (progressToken === undefined || (event?.type !== 'progress' && event?.type !== 'call-start')) return;
    const message = event.type === 'progress' ? event.message : event.path?.join(' > ');
    // A count of our own, since MCP demands that it rises and several calls may be reporting.
    request
      .notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } })
      .catch(() => {});
  };
}

async function resume(call: McpCall, visit: Visit, id: string): Promise<CallToolResult | InputRequiredResult> {
  const responses = call.request.inputResponses ?? {};
  const task = await waitFor(visit, id);
  const answered = readQuestions(task.status.message).filter((question) => Object.hasOwn(responses, question.id));
  // A retry of answers that were taken already gets whatever came of them.
  if (answered.length === 0) return toResult(task, call);
  const answers = Object.fromEntries(
    answered.map((question) => [question.id, toAnswer(question, responses[question.id])]),
  );
  try {
    return toResult(await send(visit, answerMessage(id, answers)), call);
  } catch (error) {
    if (!(error instanceof A2AError) || !['INVALID_PARAMS', 'UNSUPPORTED_OPERATION'].includes(error.reason))
      throw error;
    return toResult(
      await waitFor(visit, id),
      call,
      error.message.startsWith('The answer to') ? error.message : undefined,
    );
  }
}

/** One round of `tools/call`. `requestState` is only the task's id: the state stays in the store, under its caller. */
export async function callTool(call: McpCall): Promise<CallToolResult | InputRequiredResult> {
  const { service, caller, request } = call;
  let taskId = request.requestState<string>();
  const report = progressReporter(request);
  const onEvent = (event: StreamResponse): void => {
    taskId ??= event.task?.id;
    report(event);
  };
  const visit = { service, caller, signal: request.signal, onEvent };
  const depth = request._meta?.[DEPTH_KEY];
  const depthLeft = typeof depth === 'number' ? depth : undefined;
  try {
    return taskId === undefined
      ? toResult(await send(visit, callMessage(call.tool, call.input, { depthLeft })), call)
      : await resume(call, visit, taskId);
  } catch (error) {
    if (request.signal.aborted && taskId !== undefined && !call.isClosing())
      await service.cancelTask({ id: taskId }, { caller });
    if (error instanceof A2AError) return failure(error.message);
    throw error;
  }
}
