import { FerruleError, type Citation, type Json, type Usage } from '@ferrule/core';
import type { Candidate, FunctionCall, GenerateContentResponse, GroundingMetadata, Part } from '@google/genai';
import { asObject } from '../../json.ts';
import { finishOf, unfinished } from '../ending.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { appendText, brokenStream, CUT_OFF, refusal, type RawCall, type RawPart } from '../reply.ts';
import { GEMINI_ENDINGS } from '../stop-reasons.ts';
import { groundedIn, recitedIn } from './citations.ts';
import { addPartialArg } from './partial-args.ts';

export function reader(emit: Emit): Reader {
  const parts: RawPart[] = [];
  let open: RawCall | undefined;
  let finish: string | undefined;
  let usage: Usage | undefined;
  let continuationToken: string | undefined;
  const grounding: GroundingMetadata[] = [];
  const recited: Citation[] = [];

  function addCall({ id, name, args, partialArgs, willContinue }: FunctionCall, thoughtSignature?: string): void {
    if (name) {
      open = { type: 'call', id, name, input: structuredClone(args ?? {}), data: id ? { id } : undefined };
      parts.push(open);
    }
    if (!open) return;
    if (thoughtSignature) open.data = { ...open.data, thoughtSignature };
    for (const piece of partialArgs ?? []) addPartialArg(open.input as object, piece);
    open.error = willContinue || partialArgs?.at(-1)?.willContinue ? CUT_OFF : undefined;
    open.whole = !open.error;
  }

  function addPart(part: Part): void {
    const { text, thoughtSignature, inlineData, fileData } = part;
    if (part.functionCall) return addCall(part.functionCall, thoughtSignature);
    const file = inlineData?.data ? { base64: inlineData.data } : fileData?.fileUri && { url: fileData.fileUri };
    if (file && !part.thought) {
      const mediaType = (inlineData ?? fileData)?.mimeType ?? 'application/octet-stream';
      parts.push({ type: 'file', mediaType, ...file, data: thoughtSignature ? { thoughtSignature } : {} });
    } else if (text === undefined) {
      // Parts of server tools mean nothing here, but go back in their place.
      if (Object.keys(part).length > 0) parts.push({ type: 'reasoning', text: '', data: { part: part as Json } });
    } else if (text || thoughtSignature) {
      const type = part.thought ? 'reasoning' : 'text';
      appendText(parts, type, text).data = thoughtSignature ? { thoughtSignature } : undefined;
      emit({ type: `${type}-delta`, text });
    }
  }

  function addCandidate(candidate: Candidate): void {
    candidate.content?.parts?.forEach(addPart);
    if (candidate.groundingMetadata) grounding.push(candidate.groundingMetadata);
    recited.push(...recitedIn(candidate));
    continuationToken = candidate.continuationToken ?? continuationToken;
    finish = candidate.finishReason ?? finish;
  }

  function event(data: unknown): void {
    if (asObject(data).error) throw providerError(data);
    const { candidates, promptFeedback, usageMetadata: counts } = asObject(data) as Partial<GenerateContentResponse>;
    if (promptFeedback?.blockReason) throw refusal(`the prompt was blocked (${promptFeedback.blockReason}).`);
    if (counts?.promptTokenCount !== undefined) {
      usage = {
        inputTokens: counts.promptTokenCount + (counts.toolUsePromptTokenCount ?? 0),
        outputTokens: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
        cacheReadTokens: counts.cachedContentTokenCount,
        reasoningTokens: counts.thoughtsTokenCount,
      };
    }
    const candidate = candidates?.find(({ index }) => !index);
    if (candidate) addCandidate(candidate);
  }

  return {
    event,
    whole(body) {
      // Without `alt=sse`, a stream is one JSON array.
      if (Array.isArray(body)) return body.forEach(event);
      event(body);
      if (!asObject(body).candidates) throw providerError(body);
      finish ??= 'STOP';
    },
    end() {
      if (!finish) throw brokenStream();
      if (finish === 'MISSING_THOUGHT_SIGNATURE')
        throw new FerruleError('invalid-request', 'A call in the history lacks its signature.');
      const reply = {
        parts,
        finish: finishOf(GEMINI_ENDINGS, finish),
        usage,
        citations: [...groundedIn(grounding), ...recited],
      };
      if (reply.finish !== 'paused') return reply;
      if (!continuationToken) throw unfinished(finish);
      return { ...reply, resume: { continuationToken } };
    },
  };
}
