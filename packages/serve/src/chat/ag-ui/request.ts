// The body of an AG-UI run. Only its last message and its answers to open questions have any effect.
import type { Answer, Content, Json, JsonSchema } from '@ferrule/core';
import { readJson } from '../../routing/json.ts';
import type { PageTool } from '../../turn/page-tools.ts';
import { checked, CONVERSATION_ID_SCHEMA, fileAt, ID_SCHEMA, invalid, pageContext } from '../content.ts';
import type { Said } from '../conversation.ts';
import type { Transcript } from '../transcript.ts';
import { answerOf, type ResumeEntry } from './interrupts.ts';
import type { AgUiMessage } from './messages.ts';

const TEXT: JsonSchema = { type: 'string' };
const listOf = (items: JsonSchema): JsonSchema => ({ type: ['array', 'null'], items });

const MESSAGE: JsonSchema = {
  type: 'object',
  properties: {
    id: ID_SCHEMA,
    role: TEXT,
    toolCalls: listOf({ type: 'object' }),
    error: { type: ['string', 'null'] },
  },
  required: ['id', 'role'],
};

const BODY: JsonSchema = {
  type: 'object',
  properties: {
    threadId: CONVERSATION_ID_SCHEMA,
    runId: ID_SCHEMA,
    messages: { type: 'array', items: MESSAGE },
    tools: listOf({ type: 'object' }),
    context: listOf({ type: 'object' }),
    resume: listOf({
      type: 'object',
      properties: { interruptId: TEXT, status: { enum: ['resolved', 'cancelled'] } },
      required: ['interruptId', 'status'],
    }),
  },
  required: ['threadId', 'runId', 'messages'],
};

const CONTENT: JsonSchema = {
  type: ['string', 'array'],
  items: {
    type: 'object',
    properties: {
      type: { enum: ['text', 'image', 'audio', 'video', 'document'] },
      text: TEXT,
      source: {
        type: 'object',
        properties: { type: { enum: ['data', 'url'] }, value: TEXT, mimeType: TEXT },
        required: ['type', 'value'],
      },
    },
    required: ['type'],
  },
};

interface InputPart {
  type: string;
  text?: string;
  source?: { type: 'data' | 'url'; value: string; mimeType?: string };
  metadata?: { filename?: unknown } | null;
}

export interface RunBody {
  threadId: string;
  runId: string;
  messages: AgUiMessage[];
  tools?: PageTool[] | null;
  context?: Json[] | null;
  state?: Json;
  forwardedProps?: { regenerate?: unknown } | null;
  resume?: ResumeEntry[] | null;
}

export async function readBody(request: Request): Promise<RunBody> {
  return checked<RunBody>(BODY, await readJson(request), 'body');
}

async function contentOf({ type, text, source, metadata }: InputPart, field: string): Promise<Content> {
  if (type === 'text' && text !== undefined) return { type, text };
  if (type === 'text' || !source) throw invalid(`${field}.${type === 'text' ? 'text' : 'source'}`, 'it is missing');
  const name = metadata?.filename;
  const about = {
    mediaType: source.mimeType || 'application/octet-stream',
    ...(typeof name === 'string' && name && { name }),
  };
  return fileAt(source.type === 'url' ? source.value : `data:;base64,${source.value}`, about, `${field}.source.value`);
}

async function partsOf({ content }: AgUiMessage, field: string): Promise<Content[]> {
  const given = await checked<string | InputPart[]>(CONTENT, content ?? null, field);
  if (typeof given === 'string') return [{ type: 'text', text: given }];
  return Promise.all(given.map((part, index) => contentOf(part, `${field}.${index}`)));
}

function contextOf({ context, state }: RunBody): Content | undefined {
  const hasState = state !== undefined && state !== null && JSON.stringify(state) !== '{}';
  if (!hasState && !context?.length) return undefined;
  return pageContext({ ...(context?.length && { context }), ...(hasState && { state }) });
}

/** The user's message, if nothing has answered it yet. A page's instructions and activities do not count as an answer. */
export async function saidIn(body: RunBody): Promise<Said | undefined> {
  const index = body.messages.findLastIndex(({ role }) => ['user', 'assistant', 'tool'].includes(role));
  const message = body.messages[index];
  if (message?.role !== 'user') return undefined;
  const field = `messages.${index}.content`;
  const content = (await partsOf(message, field)).filter((part) => part.type !== 'text' || part.text.trim() !== '');
  if (content.length === 0) throw invalid(field, 'the message is empty');
  const tools = body.tools?.map(({ name, description, parameters }) => ({
    name,
    description,
    parameters: parameters ?? undefined,
  }));
  return { id: message.id, content, tools, context: contextOf(body) };
}

async function resultOf(message: AgUiMessage, field: string): Promise<Answer> {
  if (message.error) return { action: 'decline', reason: message.error };
  const parts = await partsOf(message, field);
  const texts = parts.flatMap((part) => (part.type === 'text' ? [part.text] : []));
  if (texts.length < parts.length) throw invalid(field, "the result of a page's tool must be text");
  return { action: 'accept', value: texts.join('\n') };
}

/** The answers that the body gives to the task's open questions. A tool's result never answers an interrupt. */
export async function answersIn({ messages, resume }: RunBody, { steps }: Transcript): Promise<Record<string, Answer>> {
  const open = new Map(steps.openQuestions.map((item) => [item.id, item]));
  const answers: Record<string, Answer> = {};
  for (const [index, message] of messages.entries()) {
    const item = message.role === 'tool' ? open.get(message.toolCallId ?? '') : undefined;
    if (item?.isPageTool) answers[item.id] = await resultOf(message, `messages.${index}.content`);
  }
  for (const [index, entry] of (resume ?? []).entries()) {
    const item = open.get(entry.interruptId);
    if (item) answers[item.id] = await answerOf(item.question, entry, `resume.${index}`);
  }
  return answers;
}
