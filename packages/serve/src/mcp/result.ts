// A call as the result of `tools/call`.
import type { Content, Question } from '@ferrule/core';
import {
  inputRequired,
  MissingRequiredClientCapabilityError,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequests,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import type { CallView } from '../call/view.ts';
import { toElicitation } from './elicitation.ts';
import { CITATIONS_KEY, CODE_KEY } from './ferrule-host.ts';

/** What a client can take. */
export interface Client {
  capabilities: ClientCapabilities;
  /** Revision 2026-07-28, whose requests have an envelope. */
  isModern: boolean;
}

export type ToolReply = CallToolResult | InputRequiredResult;
type Asking = CallView & { status: 'waiting'; questions: [Question, ...Question[]] };

function toBlock(content: Content): CallToolResult['content'][number] {
  if (content.type === 'json') return { type: 'text', text: JSON.stringify(content.value) };
  if (content.type === 'text') {
    const { text, citations = [] } = content;
    return { type: 'text', text, ...(citations.length > 0 && { _meta: { [CITATIONS_KEY]: citations } }) };
  }
  const { base64, url = '', name = 'file', mediaType: mimeType } = content;
  if (base64 === undefined) return { type: 'resource_link', uri: url, name, mimeType };
  const [kind] = mimeType.split('/');
  if (kind === 'image' || kind === 'audio') return { type: kind, data: base64, mimeType };
  return { type: 'resource', resource: { uri: `attachment:///${encodeURIComponent(name)}`, mimeType, blob: base64 } };
}

export function failure(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}

/** Whether the call waits for this caller, and not for a time or for someone else. */
export function isAsking(call: CallView): call is Asking {
  return call.status === 'waiting' && call.questions.length > 0;
}

export function inputRequestsOf({ questions }: Asking, { capabilities }: Client, problem?: string): InputRequests {
  const opensUrls = capabilities.elicitation?.url !== undefined;
  return Object.fromEntries(
    questions.map((question) => [question.id, toElicitation(question, { opensUrls, problem })]),
  );
}

function ask(call: Asking, client: Client, problem: string | undefined): ToolReply {
  if (client.capabilities.elicitation)
    return inputRequired({ requestState: call.id, inputRequests: inputRequestsOf(call, client, problem) });
  // The text leaves out the codes: a model reads it, and an approval is never a model's to give.
  const text = `This needs an answer from the user ("${call.questions[0].message}"), but the client does not support elicitation. The A2A task ${call.id} waits.`;
  if (!client.isModern) return failure(text);
  throw new MissingRequiredClientCapabilityError({ requiredCapabilities: { elicitation: { form: {} } } }, text);
}

export function toResult(call: CallView, client: Client, problem?: string): ToolReply {
  if (isAsking(call)) return ask(call, client, problem);
  if (call.status === 'canceled') return failure(`The task was cancelled. ${call.error}`.trim());
  if (call.status === 'failed')
    return { ...failure(call.error), ...(call.code && { _meta: { [CODE_KEY]: call.code } }) };
  if (call.status !== 'completed') {
    const decision =
      call.status === 'waiting' && call.awaiting ? ` after a decision by ${call.awaiting.join(', ')}` : '';
    return failure(
      `The call is pending as the A2A task ${call.id}, and goes on by itself${decision}; do not resend it.`,
    );
  }
  const data = call.content.find((part) => part.type === 'json')?.value;
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  // Only the newest revision takes any JSON value.
  const isStructured = isObject || (data !== undefined && client.isModern);
  return { content: call.content.map(toBlock), ...(isStructured && { structuredContent: data }) };
}
