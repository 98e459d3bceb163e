import type { Citation, FileContent, Json, Usage } from '@ferrule/core';
import type { CompletionUsage } from 'openai/resources/completions';
import { DONE } from '../../http/framing.ts';
import { asArray, asObject, isObject, parseJson, type JsonObject } from '../../json.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { extraFields, type Plan } from '../plan.ts';
import { brokenStream, refusal, type RawCall, type RawPart } from '../reply.ts';
import { annotationsAsCitations, audioFrom, imageIn, listedSources } from './attachments.ts';
import { CallCollector, type CallPiece } from './calls.ts';
import { dialectOf } from './dialect.ts';
import { chatFinish } from './ending.ts';

// Looser than OpenAI's types, as other servers leave out and add fields.
interface ContentPart {
  type: string;
  text?: string;
  refusal?: string;
  thinking?: string | { text?: string }[];
  summary?: { text?: string }[];
}

interface Delta {
  content?: string | ContentPart | ContentPart[] | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: JsonObject[] | null;
  refusal?: string | null;
  extra_content?: Json;
  tool_calls?: CallPiece[] | null;
  function_call?: CallPiece['function'] | null;
  annotations?: unknown;
  context?: unknown;
  images?: unknown;
  audio?: { data?: string; transcript?: string } | null;
}

interface Chunk {
  choices?: {
    index?: number;
    delta?: Delta;
    message?: Delta;
    finish_reason?: string | null;
    native_finish_reason?: string | null;
    error?: unknown;
  }[];
  usage?: (CompletionUsage & { prompt_cache_hit_tokens?: number }) | null;
  x_groq?: { usage?: CompletionUsage };
}

function toUsage(usage: NonNullable<Chunk['usage']>): Usage {
  const inputTokens = usage.prompt_tokens ?? 0;
  return {
    inputTokens,
    // xAI and Gemini count reasoning in the total alone.
    outputTokens: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens),
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? undefined,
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
  const calls = new CallCollector(dialect);
  const salvaged: RawCall[] = [];
  const annotations: unknown[] = [];
  const images: FileContent[] = [];
  const audio: string[] = [];
  let sources: Citation[] = [];
  const fields: JsonObject = {};
  const said = { text: '', reasoning: '', refusal: '' };
  let textField: string | undefined;
  let finish: string | undefined;
  let nativeFinish: string | undefined;
  let hasChoice = false;
  let usage: Usage | undefined;

  function say(type: 'text' | 'reasoning', text: unknown): void {
    if (typeof text !== 'string') return;
    said[type] += text;
    emit({ type: `${type}-delta`, text });
  }

  function addReasoning(delta: Delta): void {
    if (typeof delta.reasoning_content === 'string') textField = 'reasoning_content';
    else if (delta.reasoning) textField ??= 'reasoning';
    say('reasoning', delta.reasoning_content || delta.reasoning);
    if (delta.extra_content) fields.extra_content = delta.extra_content;
    for (const detail of delta.reasoning_details ?? [])
      addDetail((fields.reasoning_details ??= []) as JsonObject[], detail);
  }

  /** Mistral, Databricks and gateways to Claude each put reasoning among the parts, in a form of their own. */
  function addPart({ type, text, refusal: refused, thinking, summary }: ContentPart): void {
    const thoughts = typeof thinking === 'string' ? [{ text: thinking }] : (thinking ?? summary ?? []);
    for (const thought of thoughts) say('reasoning', thought.text);
    say(/^(reasoning|thinking)/.test(type) ? 'reasoning' : 'text', text);
    said.refusal += refused ?? '';
  }

  function addContent({ content, audio: spoken, ...delta }: Delta): void {
    const parts: ContentPart[] =
      typeof content === 'object' && content
        ? [content].flat()
        : [{ type: 'text', text: content || spoken?.transcript }];
    parts.forEach(addPart);
    said.refusal += delta.refusal ?? '';
    if (spoken?.data) audio.push(spoken.data);
    images.push(...[...parts, ...asArray(delta.images)].flatMap(imageIn));
    annotations.push(...asArray(delta.annotations), ...asArray(asObject(delta.context).citations));
  }

  function addDelta(delta: Delta, whole: boolean): void {
    addReasoning(delta);
    addContent(delta);
    for (const piece of delta.tool_calls ?? []) calls.add(piece, whole);
    if (delta.function_call && !delta.tool_calls?.length && (!whole || delta.function_call.name))
      calls.add({ function: delta.function_call }, whole);
  }

  /** In a stream, a `message` that starts with all the text so far restates the reply, and only its rest is new. */
  function addStreamed(delta: Delta | undefined, message: Delta | undefined): void {
    if (delta) addDelta(delta, false);
    if (!message) return;
    const { content } = message;
    const restates = typeof content === 'string' && content.startsWith(said.text);
    if (!delta && !(restates && said.text)) return addDelta(message, false);
    if (restates) say('text', content.slice(said.text.length));
    annotations.push(...asArray(message.annotations));
    for (const piece of message.tool_calls ?? []) if (piece.id) calls.add(piece, true);
  }

  // Groq checks arguments itself. Its error is about the model's call, which the model can mend.
  function salvage(body: unknown): boolean {
    const { code, message, failed_generation: text } = asObject(asObject(body).error);
    if (code !== 'tool_use_failed' || typeof text !== 'string') return false;
    const attempt = asObject(parseJson(text));
    const name =
      typeof attempt.name === 'string' ? attempt.name : (/(?:<function=|"name":\s*")([\w-]+)/.exec(text)?.[1] ?? '');
    salvaged.push({ type: 'call', name, input: attempt.arguments, error: `The call was not run. ${String(message)}` });
    finish = 'stop';
    return true;
  }

  function addReplyFields(chunk: Chunk): void {
    const counted = chunk.usage ?? chunk.x_groq?.usage;
    if (counted) usage = toUsage(counted);
    const listed = listedSources(asObject(chunk));
    if (listed.length > 0) sources = listed;
  }

  function read(data: unknown, whole: boolean): void {
    if (salvage(data)) return;
    const { error, object, choices } = asObject(data);
    if (error || object === 'error' || (whole && asArray(choices).length === 0)) throw providerError(data);
    const chunk = asObject(data) as Chunk;
    addReplyFields(chunk);
    const choice = chunk.choices?.find(({ index }) => !index);
    if (!choice) return;
    hasChoice = true;
    nativeFinish = choice.native_finish_reason ?? nativeFinish;
    if (isObject(choice.error) || choice.finish_reason === 'error') throw providerError(choice);
    if (whole) addDelta(choice.message ?? choice.delta ?? {}, true);
    else addStreamed(choice.delta, choice.message);
    finish = choice.finish_reason || (whole ? 'stop' : finish);
  }

  return {
    salvage,
    event(data) {
      if (data !== DONE) read(data, false);
      else if (hasChoice) finish ??= 'stop';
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
      const files = [...images, ...audioFrom(audio, extraFields(plan.provider, plan.request, plan.options).audio)];
      const actions = [...files, ...calls.end(), ...salvaged];
      const parts: RawPart[] = [
        { type: 'reasoning', text: said.reasoning, data: replays || data.fields ? data : undefined },
        { type: 'text', text: said.text },
        ...actions,
      ];
      const hasContent = said.text !== '' || actions.length > 0;
      const citations = [...annotationsAsCitations(annotations, said.text), ...sources];
      return { parts, finish: chatFinish(finish, nativeFinish, hasContent), usage, citations };
    },
  };
}
