import type { FileContent, ModelRequest } from '@ferrule/core';
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionContentPart,
  ChatCompletionCreateParams,
  ChatCompletionMessageFunctionToolCall,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import { asObject } from '../../json.ts';
import type { ConversionOptions, Dialect } from '../../options.ts';
import { TOOL_RULES } from '../../tools/rules.ts';
import { filesOf, resultText, type WireAssistantMessage, type WirePart, type WireUserMessage } from '../history.ts';
import { isImage, isPdf, joinText, urlOf, type Part } from '../media.ts';
import { extraFields, type Abilities, type Plan } from '../plan.ts';
import { dialectOf } from './dialect.ts';

/** Gemini accepts this in place of the signature of a call that another model made. */
export const FOREIGN_SIGNATURE = 'skip_thought_signature_validator';

function isOpenAi(dialect: Dialect): boolean {
  return dialect === 'openai' || dialect === 'azure';
}

function isAudio(file: FileContent): boolean {
  return /^audio\/(wav|mpeg|mp3)$/.test(file.mediaType);
}

function callIdOf(dialect: Dialect, model: string): RegExp {
  if (dialect === 'mistral') return /^[a-zA-Z0-9]{9}$/;
  // Kimi reads the tool's name from the id, and so needs its own back at any length.
  const mayBeKimi = !isOpenAi(dialect) || /kimi/i.test(model);
  return mayBeKimi ? /^([!-~]{1,40}|(functions\.)?[\w.-]+:\d+)$/ : /^[!-~]{1,40}$/;
}

/** From GPT-5.6 on, this endpoint takes tools only with reasoning off. Astra's cannot be turned off. */
export function reasonsWithTools({ model, supports }: ConversionOptions): boolean {
  const version = Number(/(?:^|\/)gpt-(\d(?:\.\d+)?)(?!\d)/.exec(model)?.[1] ?? 0);
  return supports?.reasoningWithTools ?? (version < 5.6 || /-astra/.test(model));
}

export function abilities(request: ModelRequest, options: ConversionOptions): Abilities {
  const dialect = dialectOf(options);
  const thinks = asObject(extraFields('openaiCompatible', request, options).thinking).type !== 'disabled';
  // Outside OpenAI, a response format is refused beside tools, or leaves the model no way to call them.
  const takesFormat = isOpenAi(dialect) || (dialect !== 'deepseek' && !request.tools?.length);
  return {
    provider: 'openaiCompatible',
    tools: TOOL_RULES.openaiCompatible,
    accepts: (file) => dialect !== 'deepseek' && (isImage(file) || (!!file.base64 && (isPdf(file) || isAudio(file)))),
    callId: callIdOf(dialect, options.model),
    forcesCalls: dialect !== 'deepseek' || !thinks,
    limitsCalls: true,
    output: takesFormat ? 'either' : 'none',
  };
}

function toPart(part: Part): ChatCompletionContentPart {
  if (part.type === 'text') return { type: 'text', text: part.text };
  if (isImage(part)) return { type: 'image_url', image_url: { url: urlOf(part) } };
  if (isPdf(part)) return { type: 'file', file: { filename: part.name ?? 'document.pdf', file_data: urlOf(part) } };
  return {
    type: 'input_audio',
    input_audio: { data: part.base64!, format: part.mediaType === 'audio/wav' ? 'wav' : 'mp3' },
  };
}

function fromUser({ results, content }: WireUserMessage, dialect: Dialect): ChatCompletionMessageParam[] {
  const messages = results.map((result): ChatCompletionMessageParam => ({
    role: 'tool',
    tool_call_id: result.call.id,
    content: resultText(result),
  }));
  const parts = [...filesOf(results), ...content];
  if (parts.length === 0) return messages;
  // Mistral refuses a user message straight after a result.
  if (dialect === 'mistral' && results.length > 0) messages.push({ role: 'assistant', content: 'Noted.' });
  const plain = parts.every((part) => part.type === 'text');
  return [...messages, { role: 'user', content: plain ? joinText(parts, '\n\n') : parts.map(toPart) }];
}

/** The server's own fields on a part. Another kind of server would refuse them. */
function keptFields(part: WirePart, dialect: Dialect): Record<string, unknown> {
  return part.data?.dialect === dialect ? asObject(part.data.fields) : {};
}

function fromAssistant({ content }: WireAssistantMessage, dialect: Dialect): ChatCompletionAssistantMessageParam {
  const fields: Record<string, unknown> = {};
  for (const part of content) {
    if (part.type !== 'reasoning' || part.data?.dialect !== dialect) continue;
    Object.assign(fields, keptFields(part, dialect));
    const { textField } = part.data;
    if (typeof textField === 'string') fields[textField] = ((fields[textField] as string) ?? '') + part.text;
  }
  const calls = content
    .filter((part) => part.type === 'call')
    .map((call, index): ChatCompletionMessageFunctionToolCall => ({
      ...(dialect === 'gemini' &&
        index === 0 &&
        !fields.extra_content && { extra_content: { google: { thought_signature: FOREIGN_SIGNATURE } } }),
      ...keptFields(call, dialect),
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    }));
  const text = joinText(content);
  return {
    ...fields,
    role: 'assistant',
    content: text || (calls.length > 0 ? null : ''),
    tool_calls: calls.length > 0 ? calls : undefined,
  };
}

function toMessages({ system, history }: Plan, dialect: Dialect): ChatCompletionMessageParam[] {
  const messages = history.flatMap((entry) =>
    entry.role === 'user' ? fromUser(entry, dialect) : [fromAssistant(entry, dialect)],
  );
  // DeepSeek wants the field on every assistant message, even one that came from elsewhere.
  const thinks = dialect === 'deepseek' || messages.some((message) => 'reasoning_content' in message);
  const filled = messages.map((message) =>
    thinks && message.role === 'assistant' ? { reasoning_content: '', ...message } : message,
  );
  return system ? [{ role: 'system', content: system }, ...filled] : filled;
}

export function body(plan: Plan): ChatCompletionCreateParams {
  const { request, options, tools, toolChoice, output } = plan;
  const dialect = dialectOf(options);
  const offered = tools.length > 0;
  const needsReasoningOff = offered && !reasonsWithTools(options);
  return {
    model: options.model,
    messages: toMessages(plan, dialect),
    tools: offered
      ? tools.map(({ name, description, schema, strict }) => ({
          type: 'function',
          function: { name, description, parameters: schema, strict: strict || undefined },
        }))
      : undefined,
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', function: toolChoice } : toolChoice,
    parallel_tool_calls: offered ? request.parallelToolCalls : undefined,
    response_format: output && { type: 'json_schema', json_schema: { name: 'output', ...output } },
    max_completion_tokens: isOpenAi(dialect) ? request.maxOutputTokens : undefined,
    max_tokens: isOpenAi(dialect) ? undefined : request.maxOutputTokens,
    temperature: request.temperature,
    reasoning_effort: needsReasoningOff ? 'none' : undefined,
  };
}

export function streamFields({ options }: Plan): Partial<ChatCompletionCreateParams> {
  // Mistral sends usage unasked, and refuses fields that it does not know.
  const isMistral = options.dialect === 'mistral' || /mistral\.ai/.test(options.baseUrl ?? '');
  return { stream: true, stream_options: isMistral ? undefined : { include_usage: true } };
}
