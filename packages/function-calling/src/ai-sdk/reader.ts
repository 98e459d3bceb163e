import type { LanguageModelV4StreamPart } from '@ai-sdk/provider';
import type { Citation, Usage } from '@ferrule/core';
import { asObject, mergePatch, type JsonObject } from '../json.ts';
import { finishFor, unfinished } from '../wire/ending.ts';
import type { Emit } from '../wire/format.ts';
import type { WireText } from '../wire/history.ts';
import { brokenStream, CUT_OFF, refusal, type RawReply, type RawCall, type RawPart } from '../wire/reply.ts';
import { relayedEnding } from '../wire/stop-reasons.ts';

type EventOf<Type> = Extract<LanguageModelV4StreamPart, { type: Type }>;

/** Version 2 has flat counts, and later versions nest them. */
function toUsage(usage: unknown): Usage | undefined {
  const { inputTokens, outputTokens, cachedInputTokens, reasoningTokens } = asObject(usage);
  const [input, output] = [asObject(inputTokens), asObject(outputTokens)];
  const count = (...values: unknown[]): number | undefined => values.find((value) => typeof value === 'number');
  if (count(inputTokens, input.total, outputTokens, output.total) === undefined) return undefined;
  return {
    inputTokens: count(inputTokens, input.total) ?? 0,
    outputTokens: count(outputTokens, output.total) ?? 0,
    cacheReadTokens: count(cachedInputTokens, input.cacheRead),
    cacheWriteTokens: count(input.cacheWrite),
    reasoningTokens: count(reasoningTokens, output.reasoning),
  };
}

/** Before version 4 the data stood bare. */
function toFile({ data, mediaType }: EventOf<'file'>): RawPart {
  const { data: bytes = data, url } = asObject(data) as { data?: unknown; url?: URL };
  if (url) return { type: 'file', mediaType, url: url.href };
  const base64 = typeof bytes === 'string' ? bytes : Buffer.from(bytes as Uint8Array).toString('base64');
  return { type: 'file', mediaType, base64 };
}

function toCitation(source: EventOf<'source'>): Citation {
  return source.sourceType === 'url'
    ? { url: source.url, title: source.title }
    : { title: source.title, source: source.filename };
}

/** `fail` turns the provider's error into ours. */
export function reader(emit: Emit, fail: (error: unknown) => Error): { event(event: unknown): void; end(): RawReply } {
  const parts: RawPart[] = [];
  const byId = new Map<string, RawPart>();
  const citations: Citation[] = [];
  let finish: string | undefined;
  let native: string | undefined;
  let usage: Usage | undefined;

  function partFor<Part extends WireText | RawCall>(id: string, fresh: Part, metadata: unknown): Part {
    const key = `${fresh.type} ${id}`;
    if (!byId.has(key)) {
      byId.set(key, fresh);
      parts.push(fresh);
    }
    const part = byId.get(key) as Part;
    // Through JSON, as history is stored and metadata may hold undefined.
    if (metadata) part.data = mergePatch(part.data, JSON.parse(JSON.stringify({ metadata }))) as JsonObject;
    return part;
  }

  function addText(event: EventOf<`${WireText['type']}-${'start' | 'delta' | 'end'}`>): void {
    const type = event.type.startsWith('text') ? 'text' : 'reasoning';
    if (event.type.endsWith('start')) byId.delete(`${type} ${event.id}`);
    const text = 'delta' in event ? event.delta : '';
    const fresh: WireText = { type, text: '', data: type === 'reasoning' ? {} : undefined };
    partFor(event.id, fresh, event.providerMetadata).text += text;
    emit({ type: `${type}-delta`, text });
  }

  return {
    event(data) {
      const event = data as LanguageModelV4StreamPart;
      switch (event.type) {
        case 'text-start':
        case 'text-delta':
        case 'text-end':
        case 'reasoning-start':
        case 'reasoning-delta':
        case 'reasoning-end':
          return addText(event);
        case 'tool-input-start':
          if (!event.providerExecuted)
            partFor(event.id, { type: 'call', id: event.id, name: event.toolName, error: CUT_OFF }, undefined);
          return;
        case 'tool-call': {
          if (event.providerExecuted) return;
          const call = partFor<RawCall>(
            event.toolCallId,
            { type: 'call', id: event.toolCallId, name: event.toolName },
            event.providerMetadata,
          );
          Object.assign(call, { text: event.input, error: undefined });
          byId.delete(`call ${event.toolCallId}`);
          return;
        }
        case 'file':
          return void parts.push(toFile(event));
        case 'source':
          return void citations.push(toCitation(event));
        case 'finish':
          finish = typeof event.finishReason === 'string' ? event.finishReason : event.finishReason.unified;
          native = event.finishReason.raw;
          usage = toUsage(event.usage);
          return;
        case 'error':
          throw fail(event.error);
        default:
      }
    },
    end() {
      if (!finish || finish === 'error' || finish === 'interrupted') throw brokenStream();
      if (finish === 'content-filter') throw refusal('a content filter stopped the reply.');
      // The SDK calls a paused reply a `stop`, and a reason that it does not know `other`.
      const ending = relayedEnding(native);
      if (ending === 'blocked' || ending === 'malformed') finishFor(ending, native!);
      if (ending === 'unfinished') finish = 'other';
      if (finish === 'other' && parts.every((part) => part.type === 'reasoning')) throw unfinished(native ?? finish);
      return {
        parts,
        citations,
        finish: finish === 'length' ? 'length' : finish === 'stop' || finish === 'tool-calls' ? 'stop' : 'other',
        usage,
      };
    },
  };
}
