import type {
  Base64ImageSource,
  ContentBlockParam,
  DocumentBlockParam,
  ImageBlockParam,
  MessageCreateParams,
  MessageParam,
  TextBlockParam,
  ToolChoice,
} from '@anthropic-ai/sdk/resources/messages';
import type { ModelRequest } from '@ferrule/core';
import { asObject } from '../../json.ts';
import type { ConversionOptions } from '../../options.ts';
import { TOOL_RULES } from '../../tools/rules.ts';
import type { WirePart, WireMessage } from '../history.ts';
import { isImage, isPdf, type Part } from '../media.ts';
import { extraFields, type Abilities, type Plan } from '../plan.ts';

const DEFAULT_MAX_TOKENS = 16_000;

/** Claude refuses a forced call under manual thinking, and its newest models always do. */
export function claudeForcesCalls(model: string, thinking: unknown): boolean {
  const [, family, major, minor] = /(opus|sonnet|fable)-(\d)(?:[-.](\d)(?!\d))?(?!\d)/.exec(model) ?? [];
  const newest = Number(`${major}.${minor ?? 0}`) >= (family === 'fable' ? 5.1 : 5.5);
  return !newest && asObject(thinking).type !== 'enabled';
}

export function abilities(request: ModelRequest, options: ConversionOptions): Abilities {
  return {
    provider: 'anthropic',
    tools: TOOL_RULES.anthropic,
    accepts: (file) => isImage(file) || isPdf(file),
    callId: /^[\w-]{1,64}$/,
    userFirst: true,
    forcesCalls: claudeForcesCalls(options.model, extraFields('anthropic', request, options).thinking),
    limitsCalls: true,
    output: 'strict',
  };
}

function toBlock(part: Part): TextBlockParam | ImageBlockParam | DocumentBlockParam {
  if (part.type === 'text') return { type: 'text', text: part.text };
  const { base64: data, name: title } = part;
  const link = { type: 'url', url: part.url ?? '' } as const;
  if (isPdf(part))
    return { type: 'document', title, source: data ? { type: 'base64', media_type: 'application/pdf', data } : link };
  const media_type = part.mediaType as Base64ImageSource['media_type'];
  return { type: 'image', source: data ? { type: 'base64', media_type, data } : link };
}

function toOwnBlock(part: WirePart): ContentBlockParam {
  if (part.type === 'call') return { type: 'tool_use', id: part.id, name: part.name, input: part.input };
  if (part.type === 'text') return { type: 'text', text: part.text };
  if (part.data?.block) return part.data.block as unknown as ContentBlockParam;
  return { type: 'thinking', thinking: part.text, signature: part.data?.signature as string };
}

function toMessage(entry: WireMessage): MessageParam {
  if (entry.role === 'assistant') return { role: 'assistant', content: entry.content.map(toOwnBlock) };
  const results = entry.results.map(({ call, content, isError }): ContentBlockParam => ({
    type: 'tool_result',
    tool_use_id: call.id,
    content: content.map(toBlock),
    is_error: isError || undefined,
  }));
  return { role: 'user', content: [...results, ...entry.content.map(toBlock)] };
}

function toChoice({ toolChoice, tools, request }: Plan): ToolChoice | undefined {
  if (toolChoice === 'none') return { type: 'none' };
  const single =
    request.parallelToolCalls === false && tools.length > 0 ? { disable_parallel_tool_use: true } : undefined;
  if (typeof toolChoice === 'object') return { type: 'tool', name: toolChoice.name, ...single };
  return toolChoice || single ? { type: toolChoice === 'required' ? 'any' : 'auto', ...single } : undefined;
}

// `temperature` is in API version 2023-06-01, which is the one sent. The SDK's types follow a later version.
export function body(plan: Plan): MessageCreateParams & { temperature?: number } {
  const { request, options, tools, output } = plan;
  const thinkingTokens = Number(asObject(extraFields('anthropic', request, options).thinking).budget_tokens ?? 0);
  return {
    model: options.model,
    max_tokens: request.maxOutputTokens ?? DEFAULT_MAX_TOKENS + thinkingTokens,
    temperature: request.temperature,
    system: plan.system,
    messages: plan.history.map(toMessage),
    tools:
      tools.length === 0
        ? undefined
        : tools.map(({ name, description, schema, strict }) => ({
            name,
            description,
            input_schema: schema,
            strict: strict || undefined,
          })),
    tool_choice: toChoice(plan),
    output_config: output && { format: { type: 'json_schema', schema: output.schema } },
    cache_control: options.cache === false ? undefined : { type: 'ephemeral' },
  };
}
