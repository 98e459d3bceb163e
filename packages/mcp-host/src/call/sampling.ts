import { callModel, textOf, type CallContext, type Message } from '@ferrule/core';
import { toMessages } from '../content.ts';
import type { McpSamplingOptions } from '../options.ts';
import type { Fields } from '../util.ts';

const DEFAULT_MAX_OUTPUT_TOKENS = 4096;

export interface SamplingRequest {
  system?: string;
  messages: Message[];
  maxOutputTokens: number;
  temperature?: number;
}

/** Exactly what the model gets. `includeContext` is ignored: a server never sees the conversation. */
export function samplingRequest(params: Fields, options: McpSamplingOptions): SamplingRequest {
  const { systemPrompt, maxTokens, temperature } = params;
  const cap = options.maxOutputTokens ?? DEFAULT_MAX_OUTPUT_TOKENS;
  return {
    ...(typeof systemPrompt === 'string' && { system: systemPrompt }),
    messages: toMessages(params.messages),
    maxOutputTokens: typeof maxTokens === 'number' && maxTokens >= 1 ? Math.min(Math.floor(maxTokens), cap) : cap,
    ...(typeof temperature === 'number' && { temperature }),
  };
}

export async function sample(params: Fields, options: McpSamplingOptions, context: CallContext): Promise<Fields> {
  const { model } = options;
  const reply = await callModel(model, { ...samplingRequest(params, options), signal: context.signal });
  if (reply.usage) context.emit({ type: 'usage', usage: reply.usage, ...(model.name && { model: model.name }) });
  const whole = textOf(reply.message.content);
  const stops = (Array.isArray(params.stopSequences) ? params.stopSequences : []).filter(
    (stop) => stop && typeof stop === 'string',
  );
  const end = stops.reduce(
    (first: number, stop: string) => (whole.includes(stop) ? Math.min(first, whole.indexOf(stop)) : first),
    whole.length,
  );
  return {
    role: 'assistant',
    content: { type: 'text', text: whole.slice(0, end) },
    model: model.name ?? 'unknown',
    stopReason: end < whole.length ? 'stopSequence' : reply.finishReason === 'length' ? 'maxTokens' : 'endTurn',
  };
}
