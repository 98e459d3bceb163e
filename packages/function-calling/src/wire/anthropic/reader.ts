import type {
  ContentBlock,
  Message,
  MessageDeltaUsage,
  RawContentBlockDelta,
  RawMessageStreamEvent,
} from '@anthropic-ai/sdk/resources/messages';
import type { Json } from '@ferrule/core';
import { asObject, parseJson } from '../../json.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { brokenStream, refusal, type RawReply, type RawPart } from '../reply.ts';

type Open = { block: ContentBlock; json: string };

const FINISHES: Record<string, RawReply['finish']> = {
  end_turn: 'stop',
  stop_sequence: 'stop',
  tool_use: 'stop',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
};

function toPart({ block, json }: Open): RawPart {
  if (block.type === 'text') return { type: 'text', text: block.text };
  if (block.type === 'tool_use')
    return { type: 'call', id: block.id, name: block.name, text: json, input: block.input };
  if (block.type === 'thinking') {
    return {
      type: 'reasoning',
      text: block.thinking,
      data: block.signature ? { signature: block.signature } : undefined,
    };
  }
  // Redacted thinking and the blocks of server tools mean nothing here, but must go back in their place.
  const whole = json ? { ...block, input: parseJson(json) ?? {} } : block;
  return { type: 'reasoning', text: '', data: { block: whole as unknown as Json } };
}

export function reader(emit: Emit): Reader {
  const blocks: Open[] = [];
  const byIndex = new Map<number, Open>();
  const counts: Partial<MessageDeltaUsage> = {};
  let stopReason: string | undefined;

  function start(block: ContentBlock, index: number): void {
    const open = { block: { ...block }, json: '' };
    blocks.push(open);
    byIndex.set(index, open);
    if (open.block.type === 'text') emit({ type: 'text-delta', text: (open.block.text ??= '') });
    if (open.block.type === 'thinking') emit({ type: 'reasoning-delta', text: (open.block.thinking ??= '') });
  }

  function extend(open: Open | undefined, delta: RawContentBlockDelta): void {
    if (!open) throw brokenStream('The reply continues a block that it never began.');
    const { block } = open;
    if (delta.type === 'input_json_delta') open.json += delta.partial_json;
    else if (delta.type === 'text_delta' && block.type === 'text') {
      block.text += delta.text;
      emit({ type: 'text-delta', text: delta.text });
    } else if (delta.type === 'thinking_delta' && block.type === 'thinking') {
      block.thinking += delta.thinking;
      emit({ type: 'reasoning-delta', text: delta.thinking });
    } else if (delta.type === 'signature_delta' && block.type === 'thinking') {
      block.signature = (block.signature ?? '') + delta.signature;
    }
  }

  function update({ stop_reason, stop_details }: Pick<Message, 'stop_reason' | 'stop_details'>, usage?: object): void {
    Object.assign(counts, Object.fromEntries(Object.entries(usage ?? {}).filter(([, count]) => count !== null)));
    if (stop_reason === 'refusal') throw refusal(asObject(stop_details).explanation as string | undefined);
    stopReason = stop_reason ?? stopReason;
  }

  function readMessage(message: Message): void {
    update(message, message.usage);
    message.content?.forEach(start);
  }

  return {
    event(data) {
      if (asObject(data).error) throw providerError(data);
      const event = data as RawMessageStreamEvent;
      if (event.type === 'message_start') readMessage(event.message);
      else if (event.type === 'content_block_start') start(event.content_block, event.index);
      else if (event.type === 'content_block_delta') extend(byIndex.get(event.index), event.delta);
      else if (event.type === 'message_delta') update(event.delta, event.usage);
      else if (event.type === 'message_stop') stopReason ??= 'end_turn';
    },
    whole(body) {
      if (!Array.isArray(asObject(body).content)) throw providerError(body);
      readMessage(body as Message);
      stopReason ??= 'end_turn';
    },
    end() {
      if (!stopReason) throw brokenStream();
      const cacheReadTokens = counts.cache_read_input_tokens ?? undefined;
      const cacheWriteTokens = counts.cache_creation_input_tokens ?? undefined;
      const inputTokens = (counts.input_tokens ?? 0) + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
      const reasoningTokens = counts.output_tokens_details?.thinking_tokens;
      const usage = {
        inputTokens,
        outputTokens: counts.output_tokens ?? 0,
        cacheReadTokens,
        cacheWriteTokens,
        reasoningTokens,
      };
      return {
        parts: blocks.map(toPart),
        finish: FINISHES[stopReason] ?? 'other',
        usage: Object.keys(counts).length > 0 ? usage : undefined,
      };
    },
  };
}
