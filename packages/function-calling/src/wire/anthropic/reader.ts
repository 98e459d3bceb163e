import type {
  ContentBlock,
  Message,
  MessageDeltaUsage,
  RawContentBlockDelta,
  RawMessageStreamEvent,
  TextBlock,
  TextCitation,
  ToolUseBlock,
} from '@anthropic-ai/sdk/resources/messages';
import type { Citation, Json } from '@ferrule/core';
import { asArray, asObject, parseJson, withoutUndefined, type JsonObject } from '../../json.ts';
import { finishOf } from '../ending.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import type { Plan } from '../plan.ts';
import { brokenStream, refusal, type RawPart } from '../reply.ts';
import { ANTHROPIC_ENDINGS } from '../stop-reasons.ts';

type Open = { block: ContentBlock; json: string };

function toCitation(cited: TextCitation, claim: string): Citation {
  const common = { quote: cited.cited_text, claim };
  if (cited.type === 'web_search_result_location')
    return { url: cited.url, title: cited.title ?? undefined, ...common };
  if (cited.type === 'search_result_location') {
    return {
      [URL.canParse(cited.source) ? 'url' : 'source']: cited.source,
      title: cited.title ?? undefined,
      ...common,
    };
  }
  const page = cited.type === 'page_location' ? cited.start_page_number : undefined;
  return {
    title: cited.document_title ?? undefined,
    source: cited.file_id ?? `document ${cited.document_index + 1}`,
    page,
    ...common,
  };
}

function fromText({ text, citations }: TextBlock): RawPart {
  if (!citations?.length) return { type: 'text', text };
  const data = { citations: citations as unknown as Json };
  return { type: 'text', text, citations: citations.map((cited) => toCitation(cited, text)), data };
}

function fromCall({ id, name, input, caller, toolset_name }: ToolUseBlock, text: string): RawPart {
  const fields = withoutUndefined({ caller, toolset_name: toolset_name ?? undefined }) as unknown as JsonObject;
  return { type: 'call', id, name, text, input, data: Object.keys(fields).length > 0 ? { fields } : undefined };
}

/** What the provider's code execution wrote stays on its servers, and is fetched with the same key. */
function filesMadeBy(block: ContentBlock, baseUrl = 'https://api.anthropic.com'): RawPart[] {
  const ids = asArray(asObject(asObject(block).content).content).map((output) => asObject(output).file_id);
  return ids
    .filter((id) => typeof id === 'string')
    .map((id) => {
      const url = new URL(`/v1/files/${encodeURIComponent(id)}/content`, baseUrl).href;
      return { type: 'file', mediaType: 'application/octet-stream', name: id, url, data: {} };
    });
}

function toParts({ block, json }: Open, plan: Plan): RawPart[] {
  if (block.type === 'text') return [fromText(block)];
  if (block.type === 'tool_use') return [fromCall(block, json)];
  if (block.type === 'thinking') {
    return [
      { type: 'reasoning', text: block.thinking, data: block.signature ? { signature: block.signature } : undefined },
    ];
  }
  // Redacted thinking and the blocks of server tools mean nothing here, but must go back in their place.
  const whole = (json ? { ...block, input: parseJson(json) ?? {} } : block) as unknown as Json;
  const data: JsonObject = block.type === 'redacted_thinking' ? { block: whole } : { block: whole, serverTool: true };
  return [{ type: 'reasoning', text: '', data }, ...filesMadeBy(block, plan.options.baseUrl)];
}

/** A delta of a kind that came after this code, such as a compaction's, continues the block's fields of the same names. */
function extendUnknown(block: Record<string, unknown>, { type: _type, ...fields }: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(fields)) {
    const held = block[name];
    block[name] = typeof held === 'string' && typeof value === 'string' ? held + value : value;
  }
}

export function reader(emit: Emit, plan: Plan): Reader {
  const blocks: Open[] = [];
  const byIndex = new Map<number, Open>();
  const counts: Partial<MessageDeltaUsage> = {};
  let stopReason: string | undefined;
  let container: Message['container'] = null;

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
    } else if (delta.type === 'citations_delta' && block.type === 'text') {
      block.citations = [...(block.citations ?? []), delta.citation];
    } else extendUnknown(asObject(block), asObject(delta));
  }

  function update(changes: Pick<Message, 'stop_reason' | 'stop_details' | 'container'>, usage?: object): void {
    const { stop_reason, stop_details } = changes;
    container = changes.container ?? container;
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
      const parts = blocks.flatMap((open) => toParts(open, plan));
      const holder = parts.findLast((part) => part.type === 'call' || part.data);
      if (container && holder)
        holder.data = { ...holder.data, container: { id: container.id, expiresAt: container.expires_at } };
      return {
        parts,
        finish: finishOf(ANTHROPIC_ENDINGS, stopReason),
        usage: Object.keys(counts).length > 0 ? usage : undefined,
      };
    },
  };
}
