import type { Json, Usage } from '@ferrule/core';
import type { CompletionUsage } from 'openai/resources/completions';
import { DONE } from '../../http/framing.ts';
import { asArray, asObject, isObject, parseJson, type JsonObject } from '../../json.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import type { Plan } from '../plan.ts';
import { brokenStream, refusal, type RawReply, type RawCall, type RawPart } from '../reply.ts';
import { dialectOf } from './dialect.ts';

// Looser than OpenAI's types, as other servers leave out and add fields.
interface CallPiece {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: Json };
  extra_content?: Json;
}

interface Delta {
  content?: string | { type: string; text?: string; thinking?: { text?: string }[] }[] | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: JsonObject[] | null;
  refusal?: string | null;
  extra_content?: Json;
  tool_calls?: CallPiece[] | null;
}

interface Chunk {
  choices?: { index?: number; delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[];
  usage?: (CompletionUsage & { prompt_cache_hit_tokens?: number }) | null;
  x_groq?: { usage?: CompletionUsage };
}

const FINISHES: Record<string, RawReply['finish']> = {
  stop: 'stop',
  tool_calls: 'stop',
  length: 'length',
  model_length: 'length',
};

function toUsage(usage: NonNullable<Chunk['usage']>): Usage {
  const inputTokens = usage.prompt_tokens ?? 0;
  return {
    inputTokens,
    // xAI and Gemini count reasoning in the total alone.
    outputTokens: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens),
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens,
    reasoningTokens: usage.completion_tokens_details?.reasoning_tokens ?? undefined,
  };
}

/** OpenRouter streams one signed block of reasoning as many details with the same index. */
function addDetail(details: JsonObject[], detail: JsonObject): void {
  const last = details.at(-1);
  const key = ['text', 'summary'].find((name) => detail.type === `reasoning.${name}`);
  if (!key || !last || last.type !== detail.type || last.index !== detail.index)
    return void details.push({ ...detail });
  const text = ((last[key] as string) ?? '') + ((detail[key] as string) ?? '');
  Object.assign(last, Object.fromEntries(Object.entries(detail).filter(([, value]) => value)), { [key]: text });
}

export function reader(emit: Emit, plan: Plan): Reader {
  const dialect = dialectOf(plan.options);
  const calls: RawCall[] = [];
  const byIndex = new Map<number | undefined, RawCall>();
  const fields: JsonObject = {};
  const said = { text: '', reasoning: '', refusal: '' };
  let textField: string | undefined;
  let finish: string | undefined;
  let usage: Usage | undefined;

  function say(type: 'text' | 'reasoning', text: unknown): void {
    if (typeof text !== 'string') return;
    said[type] += text;
    emit({ type: `${type}-delta`, text });
  }

  /** The call that a piece belongs to. Indexes cannot be trusted: some servers omit them, or give every call 0. */
  function continued({ index, id, function: piece }: CallPiece): RawCall | undefined {
    const current = byIndex.get(index);
    if (!id && !piece?.name) return current ?? calls.at(-1);
    if (id && current?.id && current.id !== id) {
      return calls.findLast((call) => call.id === id) ?? (piece?.name ? undefined : current);
    }
    if (!current?.name || !piece?.name) return current;
    const opensAgain = typeof piece.arguments === 'string' ? /^\s*\{/.test(piece.arguments) : isObject(piece.arguments);
    return piece.name !== current.name || (opensAgain && parseJson(current.text!) !== undefined) ? undefined : current;
  }

  function addPiece(piece: CallPiece, whole: boolean): void {
    let call = whole ? undefined : continued(piece);
    if (!call) calls.push((call = { type: 'call', name: '', text: '' }));
    byIndex.set(piece.index, call);
    call.id ||= piece.id ?? undefined;
    call.name ||= piece.function?.name ?? '';
    const given = piece.function?.arguments ?? '';
    call.text += typeof given === 'string' ? given : JSON.stringify(given);
    if (piece.extra_content) call.data = { dialect, fields: { extra_content: piece.extra_content } };
  }

  function addDelta(delta: Delta, whole: boolean): void {
    if (typeof delta.reasoning_content === 'string') textField = 'reasoning_content';
    else if (delta.reasoning) textField ??= 'reasoning';
    say('reasoning', delta.reasoning_content || delta.reasoning);
    if (!Array.isArray(delta.content)) say('text', delta.content);
    else {
      for (const part of delta.content) {
        for (const thought of part.thinking ?? []) say('reasoning', thought.text);
        say('text', part.text);
      }
    }
    said.refusal += delta.refusal ?? '';
    if (delta.extra_content) fields.extra_content = delta.extra_content;
    for (const detail of delta.reasoning_details ?? [])
      addDetail((fields.reasoning_details ??= []) as JsonObject[], detail);
    for (const piece of delta.tool_calls ?? []) addPiece(piece, whole);
  }

  // Groq checks arguments itself. Its error is about the model's call, which the model can mend.
  function salvage(body: unknown): boolean {
    const { code, message, failed_generation: text } = asObject(asObject(body).error);
    if (code !== 'tool_use_failed' || typeof text !== 'string') return false;
    const attempt = asObject(parseJson(text));
    const name =
      typeof attempt.name === 'string' ? attempt.name : (/(?:<function=|"name":\s*")([\w-]+)/.exec(text)?.[1] ?? '');
    calls.push({ type: 'call', name, input: attempt.arguments, error: `The call was not run. ${String(message)}` });
    finish = 'stop';
    return true;
  }

  function read(data: unknown, whole: boolean): void {
    if (salvage(data)) return;
    const { error, object, choices } = asObject(data);
    if (error || object === 'error' || (whole && asArray(choices).length === 0)) throw providerError(data);
    const chunk = asObject(data) as Chunk;
    const counted = chunk.usage ?? chunk.x_groq?.usage;
    if (counted) usage = toUsage(counted);
    const choice = chunk.choices?.find(({ index }) => !index);
    if (!choice) return;
    if (isObject(choice.error) || choice.finish_reason === 'error') throw providerError(choice);
    addDelta(choice.delta ?? choice.message ?? {}, whole);
    finish = choice.finish_reason || (whole ? 'stop' : finish);
  }

  return {
    salvage,
    event(data) {
      if (data === DONE) finish ??= 'stop';
      else read(data, false);
    },
    whole: (body) => read(body, true),
    end() {
      if (said.refusal || finish === 'content_filter')
        throw refusal(said.refusal || 'a content filter stopped the reply.');
      if (!finish) throw brokenStream();
      const replays = textField !== undefined && said.reasoning !== '';
      const data = {
        dialect,
        ...(replays && { textField: textField! }),
        ...(Object.keys(fields).length > 0 && { fields }),
      };
      const parts: RawPart[] = [
        { type: 'reasoning', text: said.reasoning, data: replays || data.fields ? data : undefined },
        { type: 'text', text: said.text },
        ...calls,
      ];
      return { parts, finish: FINISHES[finish] ?? 'other', usage };
    },
  };
}
