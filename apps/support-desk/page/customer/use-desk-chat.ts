import { useChat, type UseChatHelpers } from '@ai-sdk/react';
import {
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
  type UIMessage,
} from 'ai';
import { useEffect, useEffectEvent } from 'react';
import type { Session } from '../session.ts';

const RETRY_EVERY_MS = 2000;

export type Status = 'working' | 'waiting' | 'asking' | 'completed' | 'failed' | 'canceled';

export type DeskMessage = UIMessage<
  { status?: Status; error?: string },
  { waiting: { audiences?: string[]; until?: string; isOver: boolean } }
>;

export type DeskChat = UseChatHelpers<DeskMessage>;

export interface ChatSource {
  session: Session;
  id: string;
  /** The messages to start from. */
  stored: DeskMessage[];
  /** How the conversation stands on the server, by the list of chats. */
  listedStatus?: Status;
}

export async function loadMessages({ api }: Session, id: string): Promise<DeskMessage[]> {
  return (await api<{ messages: DeskMessage[] }>(`/chat/${id}`)).messages;
}

/** The stock hook, which also catches up after a restart of the desk or an operator's retry. */
export function useDeskChat({ session, id, stored, listedStatus }: ChatSource): DeskChat {
  const chat = useChat<DeskMessage>({
    id,
    messages: stored,
    resume: true,
    transport: new DefaultChatTransport({ api: '/api/chat', fetch: session.fetch }),
    sendAutomaticallyWhen: (state) =>
      lastAssistantMessageIsCompleteWithApprovalResponses(state) || lastAssistantMessageIsCompleteWithToolCalls(state),
  });

  const catchUp = useEffectEvent(async () => {
    const last = chat.messages.at(-1);
    const status = last?.metadata?.status;
    const isDisconnected = chat.error instanceof TypeError;
    // The server acts once on a message or an answer, however often it is sent.
    if (isDisconnected && (last?.role === 'user' || status === 'asking')) return chat.sendMessage();
    if (isDisconnected || status === 'working' || status === 'waiting') return chat.resumeStream();
    if (last?.role === 'user' || listedStatus === undefined || listedStatus === status) return;
    const messages = await loadMessages(session, id).catch(() => chat.messages);
    chat.setMessages((current) => (current.at(-1)?.id === last?.id ? messages : current));
    chat.clearError();
  });
  const isIdle = chat.status === 'ready' || chat.status === 'error';
  useEffect(() => {
    if (!isIdle) return undefined;
    const timer = setInterval(() => void catchUp(), RETRY_EVERY_MS);
    return () => clearInterval(timer);
  }, [isIdle]);
  return chat;
}
