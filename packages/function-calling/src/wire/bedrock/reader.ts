import type {
  ContentBlock,
  ContentBlockDelta,
  ConverseResponse,
  ConverseStreamOutput,
  TokenUsage,
} from '@aws-sdk/client-bedrock-runtime';
import type { Usage } from '@ferrule/core';
import { asObject } from '../../json.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import type { WireText } from '../history.ts';
import { brokenStream, malformedCall, refusal, type RawPart } from '../reply.ts';

function toUsage({
  inputTokens = 0,
  outputTokens = 0,
  cacheReadInputTokens: read,
  cacheWriteInputTokens: written,
}: TokenUsage): Usage {
  return {
    inputTokens: inputTokens + (read ?? 0) + (written ?? 0),
    outputTokens,
    cacheReadTokens: read,
    cacheWriteTokens: written,
  };
}

export function reader(emit: Emit): Reader {
  const parts: RawPart[] = [];
  const byIndex = new Map<number | undefined, RawPart>();
  let stopReason: string | undefined;
  let counts: TokenUsage | undefined;

  function begin<Part extends RawPart>(index: number | undefined, part: Part): Part {
    parts.push(part);
    byIndex.set(index, part);
    return part;
  }

  // Text and reasoning have no start event.
  function say(index: number | undefined, type: WireText['type'], text = ''): WireText {
    const held = byIndex.get(index);
    const part = held?.type === type ? held : begin<WireText>(index, { type, text: '' });
    part.text += text;
    emit({ type: `${type}-delta`, text });
    return part;
  }

  function think(
    index: number | undefined,
    piece: { text?: string; signature?: string; redactedContent?: Uint8Array | string },
  ): void {
    const data = (say(index, 'reasoning', piece.text).data ??= {});
    const { signature, redactedContent: redacted } = piece;
    if (signature) data.signature = ((data.signature as string) ?? '') + signature;
    // Base64 on the wire, and bytes from the SDK.
    if (redacted) data.redacted = typeof redacted === 'string' ? redacted : Buffer.from(redacted).toString('base64');
  }

  function addDelta(index: number | undefined, { text, toolUse, reasoningContent }: ContentBlockDelta): void {
    const held = byIndex.get(index);
    if (text !== undefined) say(index, 'text', text);
    else if (reasoningContent) think(index, reasoningContent);
    else if (toolUse && held?.type === 'call') held.text = (held.text ?? '') + (toolUse.input ?? '');
  }

  function addBlock({ text, toolUse, reasoningContent }: ContentBlock, index: number): void {
    if (text !== undefined) say(index, 'text', text);
    else if (reasoningContent) think(index, reasoningContent.reasoningText ?? reasoningContent);
    else if (toolUse)
      begin(index, { type: 'call', id: toolUse.toolUseId, name: toolUse.name ?? '', input: toolUse.input });
  }

  return {
    event(data) {
      const [type, details] = Object.entries(asObject(data)).find(([key]) => key.endsWith('Exception')) ?? [];
      if (type) throw providerError({ type, message: asObject(details).message });
      const {
        contentBlockStart: start,
        contentBlockDelta: piece,
        messageStop,
        metadata,
      } = data as ConverseStreamOutput;
      const call = start?.start?.toolUse;
      if (call) begin(start.contentBlockIndex, { type: 'call', id: call.toolUseId, name: call.name ?? '' });
      if (piece?.delta) addDelta(piece.contentBlockIndex, piece.delta);
      if (messageStop) stopReason = messageStop.stopReason ?? 'end_turn';
      counts = metadata?.usage ?? counts;
    },
    whole(body) {
      const response = asObject(body) as Partial<ConverseResponse>;
      if (!response.output?.message) throw providerError(body);
      response.output.message.content?.forEach(addBlock);
      stopReason = response.stopReason ?? 'end_turn';
      counts = response.usage;
    },
    end() {
      if (!stopReason) throw brokenStream();
      if (/guardrail|content_filtered|refusal/.test(stopReason))
        throw refusal(`the reply was blocked (${stopReason}).`);
      if (stopReason.startsWith('malformed')) throw malformedCall(stopReason);
      const finish = /max_tokens|context_window/.test(stopReason)
        ? 'length'
        : /end_turn|tool_use|stop_sequence/.test(stopReason)
          ? 'stop'
          : 'other';
      return { parts, finish, usage: counts && toUsage(counts) };
    },
  };
}
