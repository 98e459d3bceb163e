// The body that `useChat` posts. Only its last message and its answers to open questions have any effect.
import type { Answer, Content, Json, JsonSchema } from '@ferrule/core';
import { readJson } from '../../routing/json.ts';
import type { PageTool } from '../../turn/page-tools.ts';
import { checked, CONVERSATION_ID_SCHEMA, fileAt, ID_SCHEMA, invalid } from '../content.ts';
import type { Said } from '../conversation.ts';
import type { QuestionItem } from '../items.ts';
import type { UiMessage } from './messages.ts';
import { isToolPart, type ToolPart, type UiPart, type WholePart } from './parts.ts';

const TEXT: JsonSchema = { type: 'string' };

const PART: JsonSchema = {
  type: 'object',
  properties: {
    type: TEXT,
    text: TEXT,
    url: TEXT,
    mediaType: TEXT,
    filename: TEXT,
    toolCallId: TEXT,
    errorText: TEXT,
    approval: {
      type: 'object',
      properties: { id: TEXT, approved: { type: 'boolean' }, reason: TEXT },
      required: ['id'],
    },
  },
  required: ['type'],
};

const MESSAGE: JsonSchema = {
  type: 'object',
  properties: { id: ID_SCHEMA, role: { enum: ['user', 'assistant', 'system'] }, parts: { type: 'array', items: PART } },
  required: ['id', 'role', 'parts'],
};

const BODY: JsonSchema = {
  type: 'object',
  properties: {
    id: CONVERSATION_ID_SCHEMA,
    messages: { type: 'array', minItems: 1, items: MESSAGE },
    trigger: { enum: ['submit-message', 'regenerate-message'] },
    messageId: { type: ['string', 'null'] },
    tools: { type: ['array', 'object'] },
  },
  required: ['id', 'messages'],
};

export interface ChatBody {
  id: string;
  messages: UiMessage[];
  trigger?: 'submit-message' | 'regenerate-message';
  /** The user's message that was edited, or the assistant's that goes on or is written again. */
  messageId?: string | null;
  /** The page's tools, as a list or by name. */
  tools?: PageTool[] | Record<string, Omit<PageTool, 'name'>>;
}

export async function readBody(request: Request): Promise<ChatBody> {
  return checked<ChatBody>(BODY, await readJson(request), 'body');
}

async function contentOf(part: WholePart, field: string): Promise<Content> {
  const { type, text, url, data, mediaType, filename } = part as WholePart &
    Partial<Record<'text' | 'mediaType' | 'filename', string>>;
  if (type.startsWith('data-')) return { type: 'json', value: (data ?? null) as Json };
  if (type === 'text') {
    if (text === undefined) throw invalid(`${field}.text`, 'it is missing');
    return { type, text };
  }
  if (type !== 'file') throw invalid(`${field}.type`, "a user's message takes text, file and data parts");
  return fileAt(
    url ?? '',
    { mediaType: mediaType || 'application/octet-stream', ...(filename && { name: filename }) },
    `${field}.url`,
  );
}

/** The last message, which must be the user's. */
export async function saidIn({ messages, tools = [] }: ChatBody): Promise<Said> {
  const field = `messages.${messages.length - 1}`;
  const { id, role, parts } = messages.at(-1)!;
  if (role !== 'user') throw invalid(`${field}.role`, "the last message must be the user's");
  const all = await Promise.all(parts.map((part, index) => contentOf(part as WholePart, `${field}.parts.${index}`)));
  const content = all.filter((part) => part.type !== 'text' || part.text.trim() !== '');
  if (content.length === 0) throw invalid(`${field}.parts`, 'the message is empty');
  const listed = Array.isArray(tools) ? tools : Object.entries(tools).map(([name, tool]) => ({ ...tool, name }));
  return { id, content, tools: listed };
}

/** What the page says that it has answered, by question id. */
export function answeredIn(parts: UiPart[]): Map<string, ToolPart> {
  const answered = new Map<string, ToolPart>();
  for (const part of parts.filter(isToolPart)) {
    const hasOutput = part.state === 'output-available' || part.state === 'output-error';
    if (part.state === 'approval-responded' && part.approval) answered.set(part.approval.id, part);
    else if (hasOutput && !part.providerExecuted) answered.set(part.toolCallId, part);
  }
  return answered;
}

/** An output never gives an approval, nor an approval an output. */
export function answerOf({ question }: QuestionItem, { state, approval, output, errorText }: ToolPart): Answer {
  if (question.kind === 'approval') {
    if (state !== 'approval-responded' || approval?.approved === undefined)
      throw invalid('approval.approved', `the approval ${question.id} needs true or false`);
    return approval.approved ? { action: 'accept' } : { action: 'decline', reason: approval.reason };
  }
  if (state === 'approval-responded') throw invalid('approval.id', `the question ${question.id} takes an output`);
  if (state === 'output-error') return { action: 'decline', reason: errorText };
  // The answer is stored, and the output of a sign-in might be a credential.
  return question.kind === 'input' ? { action: 'accept', value: output as Json } : { action: 'accept' };
}
