import {
  answersPart,
  TOOL_EXTENSION,
  toPart,
  type Message,
  type Part,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { Answer, CallContext, Json, Question } from '@ferrule/core';
import { acceptsMediaType } from './card.ts';
import type { Link } from './link.ts';
import type { State } from './state.ts';

/** A remote agent chooses its questions' ids, so ours carry a mark that no other call's can have. */
export function idPrefix({ requestId }: State): string {
  return `${requestId.slice(0, 8)}.`;
}

function answerParts(state: State, answers: Record<string, Answer>): Part[] {
  if (!state.plain)
    return [
      answersPart(
        Object.fromEntries(Object.entries(answers).map(([id, answer]) => [id.slice(idPrefix(state).length), answer])),
      ),
    ];
  const { value = 'Done.' } = Object.values(answers)[0] as { value?: Json };
  return [typeof value === 'object' && value !== null ? { data: value } : { text: String(value) }];
}

/** The value of an `auth` answer may be a credential, so it is left out of what is stored. */
export function answerToSend(state: State, questions: Question[], answers: Record<string, Answer>): State['sending'] {
  const secret = questions.filter(({ id, kind }) => kind === 'auth' && answers[id]).map(({ id }) => id);
  const storable = { ...answers, ...Object.fromEntries(secret.map((id) => [id, { action: answers[id]!.action }])) };
  return {
    messageId: crypto.randomUUID(),
    parts: answerParts(state, storable),
    ...(secret.length > 0 && { redacted: storable }),
  };
}

/** Answers are delivered again until the turn ends (rule 3), which restores the values that were not stored. */
function restored(redacted: Record<string, Answer>, { answers }: CallContext): Record<string, Answer> {
  return Object.fromEntries(Object.entries(redacted).map(([id, answer]) => [id, answers[id] ?? answer]));
}

async function digestOf(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return Array.from(new Uint8Array(digest, 0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The attachments that may go to the agent, each with its digest. */
function filesFor(link: Link, { attachments }: CallContext): Promise<{ digest: string; part: Part }[]> {
  const files = link.attachments ? attachments.filter((part) => part.type === 'file') : [];
  return Promise.all(
    files
      .filter(({ mediaType }) => acceptsMediaType(link.client.card, mediaType))
      .map(async (file) => ({ digest: await digestOf([file.name, file.url, file.base64]), part: toPart(file) })),
  );
}

/** Gives the message being sent the files that the agent has not had yet. */
export async function withNewFiles(link: Link, state: State, context: CallContext): Promise<State> {
  const { sentFiles = [] } = state;
  const files = (await filesFor(link, context)).map(({ digest }) => digest).filter((each) => !sentFiles.includes(each));
  if (files.length === 0) return state;
  return { ...state, sentFiles: [...sentFiles, ...files], sending: { ...state.sending!, files } };
}

function requestPart(link: Link, input: Json): Part {
  const { message, ...rest } = (input ?? {}) as { message?: Json };
  const inWords =
    typeof message === 'string' &&
    (!link.servedTool ||
      (Object.keys(rest).length === 0 && JSON.stringify(link.inputSchema.required) === '["message"]'));
  return inWords ? { text: message } : { data: input };
}

/** The message that `state.sending` stands for. Rule 6: it holds the request, and nothing of the caller's prompt or history. */
export async function outgoing(link: Link, state: State, input: Json, context: CallContext): Promise<Message> {
  const { messageId, redacted, files: digests } = state.sending!;
  const files = digests
    ? (await filesFor(link, context)).flatMap(({ digest, part }) => (digests.includes(digest) ? [part] : []))
    : [];
  const parts = redacted ? answerParts(state, restored(redacted, context)) : state.sending!.parts;
  const { contextId, taskId } = state;
  if (parts) return { messageId, role: 'ROLE_USER', taskId, contextId, parts: [...parts, ...files] };
  const request: ToolExtension['request'] = { tool: link.servedTool, depthLeft: context.depthLeft };
  return {
    messageId,
    role: 'ROLE_USER',
    contextId,
    parts: [requestPart(link, input), ...files],
    ...(link.servedTool && { metadata: { [TOOL_EXTENSION]: request } }),
  };
}

/** One context for each caller's conversation, under a name that tells the agent nothing about either. */
export function sharedContextId({ caller, conversationId }: CallContext): Promise<string> {
  return digestOf([caller?.id, conversationId]);
}
