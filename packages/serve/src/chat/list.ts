import { textOf, type Message } from '@ferrule/a2a-protocol';
import { extensionOf } from '../message/request.ts';
import { pageOf } from '../routing/paging.ts';
import { chatRequestOf } from '../turn/chat-request.ts';
import type { ChatCall } from './backend.ts';
import { statusOf } from './transcript.ts';

const MAX_TITLE_CHARS = 80;

/** The start of the conversation's first message, as it was stored. Each later request carries a copy. */
export function titleOf(request: Message): string {
  const { title } = chatRequestOf(request);
  if (typeof title === 'string') return title;
  const words = textOf(request.parts).trim() || request.parts.find(({ filename }) => filename)?.filename || 'Untitled';
  const line = words.slice(0, MAX_TITLE_CHARS * 2).replaceAll(/\s+/g, ' ');
  return line.length > MAX_TITLE_CHARS ? `${line.slice(0, MAX_TITLE_CHARS - 1).toWellFormed()}…` : line;
}

/** A request that names its tool is a program's call, and no conversation. */
export async function listConversations({ backend, reader, request }: ChatCall): Promise<Response> {
  const accepts = (message: Message): boolean => extensionOf(message).tool === undefined;
  const page = await backend.server().logs.contexts(reader, { ...pageOf(new URL(request.url)), accepts });
  const conversations = page.contexts.map(({ id, task: { status }, request: latest }) => ({
    id,
    title: titleOf(latest),
    updatedAt: status.timestamp,
    status: statusOf(status.state, status.message),
  }));
  return Response.json({ conversations, nextPageToken: page.nextPageToken });
}
