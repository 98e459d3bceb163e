import type {
  Citation as BedrockCitation,
  CitationsDelta,
  ContentBlock,
  ContentBlockDelta,
  ContentBlockStart,
  ConverseResponse,
  ConverseStreamOutput,
  ImageSource,
  TokenUsage,
} from '@aws-sdk/client-bedrock-runtime';
import type { Citation, Json, Usage } from '@ferrule/core';
import { asArray, asObject, parseJson } from '../../json.ts';
import { finishOf } from '../ending.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { brokenStream, type RawCall, type RawPart, type RawText } from '../reply.ts';
import { BEDROCK_ENDINGS } from '../stop-reasons.ts';

/** Base64 on the wire, and bytes from the SDK. */
function bytesOf(given: Uint8Array | string): Buffer {
  return typeof given === 'string' ? Buffer.from(given, 'base64') : Buffer.from(given);
}

function toCitation({ title, source, sourceContent = [], location }: BedrockCitation | CitationsDelta): Citation {
  const quote = sourceContent.map(({ text }) => text).join('');
  return { url: location?.web?.url, title, source, page: location?.documentPage?.start, quote };
}

function toFile(mediaType: string, source: Pick<ImageSource, 'bytes' | 's3Location'> | undefined): RawPart {
  const place = source?.bytes ? { base64: bytesOf(source.bytes).toString('base64') } : { url: source?.s3Location?.uri };
  return { type: 'file', mediaType, ...place };
}

/** The work of the provider's own tools is not ours to run, and goes back in its place. */
function serverBlock(block: object): RawText {
  return { type: 'reasoning', text: '', data: { block: block as Json, serverTool: true } };
}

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
  const serverCalls = new Set<string | undefined>();
  const imagePieces = new Map<RawPart, Buffer[]>();
  let stopReason: string | undefined;
  let counts: TokenUsage | undefined;

  function begin<Part extends RawPart>(index: number | undefined, part: Part): Part {
    parts.push(part);
    byIndex.set(index, part);
    return part;
  }

  // Text and reasoning have no start event.
  function say(index: number | undefined, type: RawText['type'], text = ''): RawText {
    const held = byIndex.get(index);
    const part = held?.type === type ? held : begin<RawText>(index, { type, text: '' });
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
    if (redacted) data.redacted = typeof redacted === 'string' ? redacted : Buffer.from(redacted).toString('base64');
  }

  function cite(part: RawText, citation: BedrockCitation | CitationsDelta): void {
    (part.citations ??= []).push(toCitation(citation));
  }

  function addStart(
    index: number | undefined,
    { toolUse, toolResult, image }: Omit<ContentBlockStart, '$unknown'>,
  ): void {
    if (toolUse) {
      if (toolUse.type === 'server_tool_use') serverCalls.add(toolUse.toolUseId);
      begin(index, { type: 'call', id: toolUse.toolUseId, name: toolUse.name ?? '', input: asObject(toolUse).input });
    } else if (toolResult) {
      serverCalls.add(toolResult.toolUseId);
      begin(index, serverBlock({ toolResult: { content: [], ...toolResult } }));
    } else if (image) imagePieces.set(begin(index, { type: 'file', mediaType: `image/${image.format}` }), []);
  }

  function addDelta(index: number | undefined, delta: ContentBlockDelta): void {
    const held = byIndex.get(index);
    if (delta.text !== undefined) say(index, 'text', delta.text);
    else if (delta.reasoningContent) think(index, delta.reasoningContent);
    else if (delta.citation) cite(say(index, 'text'), delta.citation);
    else if (held) extend(held, delta);
  }

  function extend(held: RawPart, { toolUse, toolResult, image }: ContentBlockDelta): void {
    if (toolUse && held.type === 'call') held.text = (held.text ?? '') + (toolUse.input ?? '');
    else if (toolResult) asArray(asObject(asObject(held.data?.block).toolResult).content).push(...toolResult);
    else if (image?.source?.bytes) imagePieces.get(held)?.push(bytesOf(image.source.bytes));
    else if (image?.source?.s3Location && held.type === 'file') held.url = image.source.s3Location.uri;
  }

  function addBlock(block: ContentBlock, index: number): void {
    const { text, reasoningContent, citationsContent: cited, toolUse, toolResult, image, audio, video } = block;
    const [kind, media] = Object.entries({ image, audio, video }).find(([, given]) => given) ?? [];
    if (text !== undefined) say(index, 'text', text);
    else if (reasoningContent) think(index, reasoningContent.reasoningText ?? reasoningContent);
    else if (cited) {
      const part = say(index, 'text', cited.content?.map((piece) => piece.text).join(''));
      for (const citation of cited.citations ?? []) cite(part, citation);
    } else if (toolUse ?? toolResult) addStart(index, { toolUse, toolResult });
    else if (media) parts.push(toFile(`${kind}/${media.format}`, media.source));
    else parts.push(serverBlock(block));
  }

  function asServerCall({ id: toolUseId, name, text, input }: RawCall): RawPart {
    return serverBlock({
      toolUse: { toolUseId, name, input: parseJson(text ?? '') ?? input ?? {}, type: 'server_tool_use' },
    });
  }

  function finished(part: RawPart): RawPart {
    if (part.type === 'call') return serverCalls.has(part.id) ? asServerCall(part) : part;
    if (part.type !== 'file')
      return { ...part, citations: part.citations?.map((cited) => ({ ...cited, claim: part.text })) };
    const pieces = imagePieces.get(part);
    return pieces?.length ? { ...part, base64: Buffer.concat(pieces).toString('base64') } : part;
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
      if (start?.start) addStart(start.contentBlockIndex, start.start);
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
      return {
        parts: parts.map(finished),
        finish: finishOf(BEDROCK_ENDINGS, stopReason),
        usage: counts && toUsage(counts),
      };
    },
  };
}
