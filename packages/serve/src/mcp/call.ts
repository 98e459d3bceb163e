import { A2AError } from '@ferrule/a2a-protocol';
import type { Content, RunEvent } from '@ferrule/core';
import {
  inputRequired,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { Calls, type CallsContext } from '../call/calls.ts';
import type { CallView } from '../call/view.ts';
import { toAnswer, toElicitation } from './elicitation.ts';

type Request = ServerContext['mcpReq'];

/** In `_meta`, so that a cycle of agents ends. `@ferrule/mcp-host` is the other side. */
const DEPTH_KEY = 'ferrule/depthLeft';
const CODE_KEY = 'ferrule/code';

export interface McpCall extends Pick<CallsContext, 'service' | 'caller'> {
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
  call: CallView,
  { elicitation, request }: McpCall,
  problem?: string,
): CallToolResult | InputRequiredResult {
  if (call.status === 'waiting') {
    // The text leaves out the codes: a model reads it, and an approval is never a model's to give.
    if (!elicitation)
      return failure(
        `This needs an answer from the user ("${call.questions[0]?.message}"), but the client does not support elicitation. The A2A task ${call.id} waits.`,
      );
    const requests = call.questions.map((question) => [
      question.id,
      toElicitation(question, { opensUrls: elicitation.url !== undefined, problem }),
    ]);
    return inputRequired({ requestState: call.id, inputRequests: Object.fromEntries(requests) });
  }
  if (call.status === 'working') return failure(`The call is pending as the A2A task ${call.id}; do not resend it.`);
  if (call.status === 'canceled') return failure(`The task was cancelled. ${call.error}`.trim());
  if (call.status === 'failed')
    return { ...failure(call.error), ...(call.code && { _meta: { [CODE_KEY]: call.code } }) };
  const data = call.content.find((part) => part.type === 'json')?.value;
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  // Only revision 2026-07-28, whose requests have an envelope, takes any JSON value.
  const isStructured = isObject || (data !== undefined && request.envelope !== undefined);
  return { content: call.content.map(toBlock), ...(isStructured && { structuredContent: data }) };
}

function progressReporter(request: Request): (event: RunEvent) => void {
  const progressToken = request._meta?.progressToken;
  let progress = 0;
  return (event) => {
    if (progressToken === undefined || (event.type !== 'progress' && event.type !== 'call-start')) return;
    const message = event.type === 'progress' ? event.message : event.path?.join(' > ');
    // A count of our own, since MCP demands that it rises and several calls may be reporting.
    request
      .notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } })
      .catch(() => {});
  };
}

async function resume(mcpCall: McpCall, calls: Calls, id: string): Promise<CallToolResult | InputRequiredResult> {
  const responses = mcpCall.request.inputResponses ?? {};
  const call = await calls.follow(id);
  const answered =
    call.status === 'waiting' ? call.questions.filter((question) => Object.hasOwn(responses, question.id)) : [];
  // A retry of answers that were taken already gets whatever came of them.
  if (answered.length === 0) return toResult(call, mcpCall);
  const answers = Object.fromEntries(
    answered.map((question) => [question.id, toAnswer(question, responses[question.id])]),
  );
  try {
    return toResult(await calls.answer(id, answers), mcpCall);
  } catch (error) {
    if (!(error instanceof A2AError) || !['INVALID_PARAMS', 'UNSUPPORTED_OPERATION'].includes(error.reason))
      throw error;
    const doesNotFit = error.metadata?.problem === 'invalid-answer';
    return toResult(await calls.follow(id), mcpCall, doesNotFit ? error.message : undefined);
  }
}

/** One round of `tools/call`. `requestState` is only the task's id: the state stays in the store, under its caller. */
export async function callTool(mcpCall: McpCall): Promise<CallToolResult | InputRequiredResult> {
  const { service, caller, request } = mcpCall;
  let taskId = request.requestState<string>();
  const onStart = (id: string): void => void (taskId ??= id);
  const calls = new Calls({ service, caller, signal: request.signal, onStart, onEvent: progressReporter(request) });
  const depth = request._meta?.[DEPTH_KEY];
  const depthLeft = typeof depth === 'number' ? depth : undefined;
  try {
    return taskId === undefined
      ? toResult(await calls.start(mcpCall.tool, mcpCall.input, { depthLeft }), mcpCall)
      : await resume(mcpCall, calls, taskId);
  } catch (error) {
    if (request.signal.aborted && taskId !== undefined && !mcpCall.isClosing()) await calls.cancel(taskId);
    if (error instanceof A2AError) return failure(error.message);
    throw error;
  }
}
