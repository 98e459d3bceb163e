// What a chat page asks of a task beyond its message: tools of the page, and to write an earlier reply again.
import { A2AError, type Message, type ToolExtension } from '@ferrule/a2a-protocol';
import { checkValue, requireApproval, type JsonSchema, type Tool, type ToolChanges } from '@ferrule/core';
import { extensionOf } from '../message/request.ts';
import { checkPageTools, PAGE_TOOLS_SCHEMA, toTool } from './page-tools.ts';
import type { PrivateState } from './private-state.ts';

export type ChatRequest = NonNullable<ToolExtension['request']['chat']>;

const TEXT: JsonSchema = { type: 'string', maxLength: 1000 };
const CHAT_REQUEST: JsonSchema = {
  type: 'object',
  properties: { id: TEXT, title: TEXT, replaces: TEXT, tools: PAGE_TOOLS_SCHEMA },
};

const WHY_IT_ASKS = 'The reply that this one replaces had already run tools.';

export function chatRequestOf(message: Message | undefined): ChatRequest {
  return (message && extensionOf(message).chat) ?? {};
}

export async function checkChatRequest(tool: Tool, message: Message): Promise<void> {
  const { chat } = extensionOf(message);
  const checked = await checkValue(CHAT_REQUEST, chat);
  if (!checked.ok) throw new A2AError('INVALID_PARAMS', `Invalid request: ${checked.problem}.`);
  await checkPageTools(tool, chat?.tools ?? []);
}

/** The tasks that a later one has replaced. If the one that it names is not in the list, it came before them all. */
export function replacedAmong(oldestFirst: { id: string; replaces: string | undefined }[]): Set<string> {
  const places = new Map(oldestFirst.map(({ id }, place) => [id, place]));
  const replaced = new Set<string>();
  let from = Infinity;
  for (const [place, { id, replaces }] of [...oldestFirst.entries()].reverse()) {
    if (place >= from) replaced.add(id);
    if (replaces !== undefined) from = Math.min(from, places.get(replaces) ?? 0);
  }
  return replaced;
}

/** No silent repeat: an agent asks before each call, and any other tool before it starts. */
export function asRequested(
  tool: Tool,
  { pageTools, asksFirst }: PrivateState,
): { tool: Tool; toolChanges?: ToolChanges } {
  if (!pageTools && !asksFirst) return { tool };
  if (tool.takesToolChanges)
    return { tool, toolChanges: { added: pageTools?.map(toTool), askFirst: asksFirst ? WHY_IT_ASKS : undefined } };
  return { tool: asksFirst ? requireApproval(tool, { message: () => `${WHY_IT_ASKS} Run it again?` }) : tool };
}
