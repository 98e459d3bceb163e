import type { Json } from '@ferrule/core';
import type { Response, ResponseOutputItem, ResponseStreamEvent } from 'openai/resources/responses/responses';
import { asObject, withoutUndefined, type JsonObject } from '../../json.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { brokenStream, CUT_OFF, refusal, type RawPart } from '../reply.ts';

interface Slot {
  item?: ResponseOutputItem;
  done: boolean;
  /** What the deltas have brought. */
  streamed: string;
}

function textOfItem(item: ResponseOutputItem | undefined): string {
  if (item?.type === 'function_call') return item.arguments ?? '';
  if (item?.type === 'reasoning')
    return [...(item.summary ?? []), ...(item.content ?? [])].map((part) => part.text).join('\n\n');
  if (item?.type !== 'message') return '';
  const refused = item.content?.find((part) => part.type === 'refusal');
  if (refused) throw refusal(refused.refusal);
  return (item.content ?? []).map((part) => (part.type === 'output_text' ? part.text : '')).join('');
}

function someOf(fields: Record<string, string | null | undefined>): JsonObject | undefined {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.length > 0 ? (Object.fromEntries(given) as JsonObject) : undefined;
}

function toPart({ item, done, streamed }: Slot, withIds: boolean): RawPart {
  const text = done ? textOfItem(item) || streamed : streamed || textOfItem(item);
  const id = withIds ? item?.id : undefined;
  if (!item || item.type === 'message') return { type: 'text', text, data: someOf({ id, phase: item?.phase }) };
  if (item.type === 'function_call') {
    const error = item.status === 'incomplete' ? CUT_OFF : undefined;
    return {
      type: 'call',
      id: item.call_id,
      name: item.name,
      text,
      error,
      data: someOf({ id, namespace: item.namespace }),
    };
  }
  // The copy of an item that was never finished may hold only part of its encrypted content.
  const kept = item.type === 'reasoning' ? withoutUndefined({ ...item, status: undefined }) : item;
  return { type: 'reasoning', text, data: done ? { item: kept as unknown as Json } : undefined };
}

export function reader(emit: Emit): Reader {
  // By `output_index`, as one gateway changes item ids between events.
  const slots = new Map<number, Slot>();
  let closing: Response | undefined;

  function slotAt(index: number): Slot {
    if (!slots.has(index)) slots.set(index, { done: false, streamed: '' });
    return slots.get(index)!;
  }

  function stream(index: number, text: string, type?: 'text-delta' | 'reasoning-delta'): void {
    slotAt(index).streamed += text;
    if (type) emit({ type, text });
  }

  function finishItem(item: ResponseOutputItem, index: number): void {
    const slot = Object.assign(slotAt(index), { item, done: true });
    if (slot.streamed !== '' || item.type === 'function_call') return;
    emit({ type: item.type === 'message' ? 'text-delta' : 'reasoning-delta', text: textOfItem(item) });
  }

  function close(response: Response): void {
    if (response.error || response.status === 'failed') throw providerError({ error: response.error });
    if (response.incomplete_details?.reason === 'content_filter') throw refusal('a content filter stopped the reply.');
    response.output?.forEach((item, index) => slots.get(index)?.done || finishItem(item, index));
    closing = response;
  }

  return {
    event(data) {
      const event = asObject(data) as unknown as ResponseStreamEvent;
      switch (event.type) {
        case 'response.output_item.added':
          slotAt(event.output_index).item = event.item;
          return;
        case 'response.output_item.done':
          return finishItem(event.item, event.output_index);
        case 'response.output_text.delta':
          return stream(event.output_index, event.delta, 'text-delta');
        case 'response.reasoning_summary_part.added':
          return stream(event.output_index, event.summary_index > 0 ? '\n\n' : '', 'reasoning-delta');
        case 'response.reasoning_text.delta':
        case 'response.reasoning_summary_text.delta':
          return stream(event.output_index, event.delta, 'reasoning-delta');
        case 'response.function_call_arguments.delta':
          return stream(event.output_index, event.delta);
        case 'response.function_call_arguments.done':
          slotAt(event.output_index).streamed = event.arguments;
          return;
        case 'response.refusal.done':
          throw refusal(event.refusal);
        case 'response.completed':
        case 'response.incomplete':
        case 'response.failed':
          return close(event.response);
        default:
          if (event.type === 'error' || asObject(data).error) throw providerError(data);
      }
    },
    whole(body) {
      if (!Array.isArray(asObject(body).output)) throw providerError(body);
      close(body as Response);
    },
    end() {
      if (!closing) throw brokenStream();
      const ordered = [...slots].sort(([a], [b]) => a - b).map(([, slot]) => slot);
      const reasons = ordered.some(({ item }) => item?.type === 'reasoning');
      const { usage, status, incomplete_details } = closing;
      return {
        parts: ordered.map((slot) => toPart(slot, reasons)),
        finish:
          incomplete_details?.reason === 'max_output_tokens' ? 'length' : status === 'incomplete' ? 'other' : 'stop',
        usage: usage
          ? {
              inputTokens: usage.input_tokens,
              outputTokens: usage.output_tokens,
              cacheReadTokens: usage.input_tokens_details?.cached_tokens,
              reasoningTokens: usage.output_tokens_details?.reasoning_tokens,
            }
          : undefined,
      };
    },
  };
}
