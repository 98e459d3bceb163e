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
  const [, family, major, minor] = /(opus|sonnet|fable|mythos)-(\d)(?:[-.](\d)(?!\d))?(?!\d)/.exec(model) ?? [];
  const newest = Number(`${major}.${minor ?? 0}`) >= (family === 'fable' || family === 'mythos' ? 5.1 : 5.5);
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

function toOwnBlocks(parts: WirePart[]): ContentBlockParam[] {
  // A citation points into a server tool's result, and is refused without it.
  const hasSources = parts.some((part) => part.data?.serverTool);
  return parts.flatMap((part): ContentBlockParam[] => {
    const { fields, citations, block, signature } = part.data ?? {};
    if (part.type === 'call')
      return [{ ...asObject(fields), type: 'tool_use', id: part.id, name: part.name, input: part.input }];
    if (part.type === 'text') {
      const cited = hasSources ? (citations as unknown as TextBlockParam['citations']) : undefined;
      return part.text.trim() ? [{ type: 'text', text: part.text, citations: cited }] : [];
    }
    if (part.file) return [];
    if (block) return [block as unknown as ContentBlockParam];
    return [{ type: 'thinking', thinking: part.text, signature: signature as string }];
  });
}

/** Code that waits for a call's result, and the files that it wrote, live in the container of the last reply that had one. */
function containerOf({ history }: Plan): string | undefined {
  const parts = history.flatMap((entry) => (entry.role === 'assistant' ? entry.content : []));
  const holder = parts.findLast((part) => part.data?.container);
  const { id, expiresAt } = asObject(holder?.data?.container) as { id?: string; expiresAt?: string };
  // An old call can be finished in no other container, so there the provider has the last word.
  const isAwaited = holder?.type === 'call' && history.at(-2)?.content.at(-1) === holder;
  return !isAwaited && Date.parse(expiresAt ?? '') < Date.now() ? undefined : id;
}

function toMessage(entry: WireMessage): MessageParam {
  if (entry.role === 'assistant') return { role: 'assistant', content: toOwnBlocks(entry.content) };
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
    container: containerOf(plan),
    cache_control: options.cache === false ? undefined : { type: 'ephemeral' },
  };
}

/** Vertex AI takes the model in the address and the version in the body, and caches only up to a marked block. */
export function vertexBody(plan: Plan): object {
  const { model: _inAddress, cache_control, ...fields } = body(plan);
  const last = fields.messages.findLast(({ role }) => role === 'user')?.content.at(-1);
  if (cache_control && typeof last === 'object') Object.assign(last, { cache_control });
  return { anthropic_version: 'vertex-2023-10-16', ...fields };
}
