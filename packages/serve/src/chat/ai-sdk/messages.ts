import type { Item } from '../items.ts';
import type { Transcript } from '../transcript.ts';
import { partsOf, startsStep, userPart, type UiPart } from './parts.ts';

export interface UiMessage {
  id: string;
  role: string;
  parts: UiPart[];
  metadata?: object;
}

/** The id of the assistant's message in an exchange. */
export function replyIdOf({ taskId }: Transcript, exchange: number): string {
  return exchange === 0 ? taskId : `${taskId}:${exchange}`;
}

export function readReplyId(id: string): { taskId: string; exchange: number } {
  const [, taskId = id, exchange = '0'] = /^(.*):(\d{1,9})$/s.exec(id) ?? [];
  return { taskId, exchange: Number(exchange) };
}

/** Only a task's last exchange tells how it stands. */
export function metadataOf({ taskId, status, error, items }: Transcript, exchange: number): object {
  return exchange === items.exchange ? { taskId, status, error } : { taskId, status: 'completed' };
}

function replyParts(items: Item[]): UiPart[] {
  const shown = items.map((item) => ({ item, parts: partsOf(item) })).filter(({ parts }) => parts.length > 0);
  return shown.flatMap(({ item, parts }, index) =>
    startsStep(item, shown[index - 1]?.item) ? [{ type: 'step-start' }, ...parts] : parts,
  );
}

/** A task as the messages that `useChat` starts from. */
export function messagesOf(transcript: Transcript): UiMessage[] {
  const exchanges = Map.groupBy(transcript.items.all, ({ exchange }) => exchange);
  return transcript.messages.flatMap((_message, exchange) => {
    const items = exchanges.get(exchange) ?? [];
    const said = items.flatMap((item) =>
      item.type === 'user' ? [{ id: item.id, role: 'user', parts: item.content.map(userPart) }] : [],
    );
    const id = replyIdOf(transcript, exchange);
    return [...said, { id, role: 'assistant', parts: replyParts(items), metadata: metadataOf(transcript, exchange) }];
  });
}
