import { FerruleError, type Usage } from '@ferrule/core';
import type {
  Response,
  ResponseOutputItem,
  ResponseStatus,
  ResponseStreamEvent,
  ResponseUsage,
} from 'openai/resources/responses/responses';
import { asObject } from '../../json.ts';
import { finishOf, type Ending } from '../ending.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { brokenStream, refusal } from '../reply.ts';
import { textOfItem, toParts, waitsForClient, type Slot } from './items.ts';

const ENDINGS: Record<ResponseStatus | NonNullable<Response.IncompleteDetails['reason']>, Ending> = {
  completed: 'stop',
  max_output_tokens: 'length',
  content_filter: 'blocked',
  max_messages: 'unfinished',
  reasoning_deadline_exceeded: 'unfinished',
  steered: 'unfinished',
  incomplete: 'unfinished',
  failed: 'unfinished',
  cancelled: 'unfinished',
  queued: 'unfinished',
  in_progress: 'unfinished',
};

function toUsage(usage: ResponseUsage): Usage {
  return {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadTokens: usage.input_tokens_details?.cached_tokens,
    cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens,
    reasoningTokens: usage.output_tokens_details?.reasoning_tokens,
  };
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
      const { usage, status = 'completed', incomplete_details } = closing;
      const waiting = ordered.find(({ item }) => item && waitsForClient(item))?.item;
      if (waiting) {
        throw new FerruleError(
          'invalid-output',
          `The reply waits for a ${waiting.type} to be answered, which only functions can be. Offer that tool as a function.`,
        );
      }
      return {
        parts: ordered.flatMap((slot) => toParts(slot, reasons)),
        finish: finishOf(ENDINGS, incomplete_details?.reason ?? status),
        usage: usage ? toUsage(usage) : undefined,
      };
    },
  };
}
