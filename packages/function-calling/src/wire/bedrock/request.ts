import type {
  ContentBlock,
  ConverseRequest,
  DocumentFormat,
  ImageFormat,
  Message,
  ToolConfiguration,
  ToolResultContentBlock,
  VideoFormat,
} from '@aws-sdk/client-bedrock-runtime';
import type { FileContent, ModelRequest } from '@ferrule/core';
import { asObject, isObject } from '../../json.ts';
import type { ConversionOptions } from '../../options.ts';
import { TOOL_RULES } from '../../tools/rules.ts';
import { claudeForcesCalls } from '../anthropic/request.ts';
import { markError, type WirePart, type WireResult } from '../history.ts';
import { isImage, type Part } from '../media.ts';
import { extraFields, type Abilities, type Plan } from '../plan.ts';

type MediaBlock =
  | ContentBlock.TextMember
  | ContentBlock.ImageMember
  | ContentBlock.DocumentMember
  | ContentBlock.VideoMember;

const DOCUMENTS = new Map<string, DocumentFormat>([
  ['application/pdf', 'pdf'],
  ['application/msword', 'doc'],
  ['application/vnd.ms-excel', 'xls'],
  ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', 'docx'],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'xlsx'],
]);
// An ARN does not tell its model, and is given the benefit of the doubt.
const CLAUDE_OR_NOVA = /claude|nova|^arn:/;
const CACHES = /claude-(?!v|instant|3-(haiku|sonnet|opus|5-sonnet))|nova-/;
const CACHE_POINT = { cachePoint: { type: 'default' } } as const;

/** Bytes for the SDK, which become base64 when the body is sent as JSON. */
function bytesOf(base64: string): Uint8Array {
  return Object.defineProperty(Buffer.from(base64, 'base64'), 'toJSON', { value: () => base64 });
}

export function abilities(request: ModelRequest, options: ConversionOptions): Abilities {
  const { thinking } = asObject(extraFields('bedrock', request, options).additionalModelRequestFields);
  const known = (file: FileContent): boolean =>
    isImage(file) || DOCUMENTS.has(file.mediaType) || /^video\/(mp4|webm|mpeg)$/.test(file.mediaType);
  return {
    provider: 'bedrock',
    tools: TOOL_RULES.bedrock,
    accepts: (file) => known(file) && (!!file.base64 || !!file.url?.startsWith('s3:')),
    callId: /claude/.test(options.model) ? /^[\w-]{1,64}$/ : /^[\w.:-]{1,64}$/,
    userFirst: true,
    forcesCalls: claudeForcesCalls(options.model, thinking),
    limitsCalls: false,
    output: /nova|llama|claude-3/.test(options.model) ? 'none' : 'strict',
  };
}

function toMessages({ history, request, options }: Plan, withTools: boolean): Message[] {
  const takesToolBlocks = withTools || !!extraFields('bedrock', request, options).toolConfig;
  let documents = 0;

  function toBlock(part: Part): MediaBlock {
    if (part.type === 'text') return { text: part.text };
    const source = part.base64 ? { bytes: bytesOf(part.base64) } : { s3Location: { uri: part.url } };
    const [kind, format] = part.mediaType.split('/');
    if (kind === 'image') return { image: { format: format as ImageFormat, source } };
    if (kind === 'video') return { video: { format: format as VideoFormat, source } };
    // Names must differ, and hold only letters, digits and single spaces.
    const name = `${(part.name ?? 'document').slice(0, 100)} ${++documents}`.replace(/[^a-zA-Z0-9]+/g, ' ').trim();
    return { document: { format: DOCUMENTS.get(part.mediaType), name, source } };
  }

  function fromResult(result: WireResult): ContentBlock[] {
    const { call, value, isError } = result;
    if (!withTools) return [{ text: markError(result, `Result of ${call.name}:`) }, ...result.content.map(toBlock)];
    const content: ToolResultContentBlock[] = isObject(value) ? [{ json: value }] : result.content.map(toBlock);
    const flags = CLAUDE_OR_NOVA.test(options.model);
    if (isError && !flags) content.unshift({ text: 'Error:' });
    return [
      { toolResult: { toolUseId: call.id, content, status: flags ? (isError ? 'error' : 'success') : undefined } },
    ];
  }

  function fromSaid(part: WirePart): ContentBlock[] {
    if (part.type === 'text') return [{ text: part.text }];
    if (part.type === 'call') {
      const { id, name, input } = part;
      return [
        withTools
          ? { toolUse: { toolUseId: id, name, input } }
          : { text: `Called ${name} with ${JSON.stringify(input)}` },
      ];
    }
    if (part.data?.block) return takesToolBlocks ? [part.data.block as unknown as ContentBlock] : [];
    const { signature, redacted } = part.data as { signature?: string; redacted?: string };
    if (redacted) return [{ reasoningContent: { redactedContent: bytesOf(redacted) } }];
    // Claude refuses the unsigned reasoning of other hosted models.
    if (!signature && /claude/.test(options.model)) return [];
    return [{ reasoningContent: { reasoningText: { text: part.text, signature } } }];
  }

  return history.map((entry) => ({
    role: entry.role,
    content:
      entry.role === 'user'
        ? [...entry.results.flatMap(fromResult), ...entry.content.map(toBlock)]
        : entry.content.flatMap(fromSaid),
  }));
}

function toToolConfig({ tools, toolChoice }: Plan): ToolConfiguration {
  return {
    tools: tools.map(({ name, description, schema, strict }) => ({
      toolSpec: { name, description, inputSchema: { json: schema as {} }, strict: strict || undefined },
    })),
    toolChoice:
      typeof toolChoice === 'object' ? { tool: toolChoice } : toolChoice === 'required' ? { any: {} } : undefined,
  };
}

export function body(plan: Plan): Omit<ConverseRequest, 'modelId'> {
  const { request, options, system, output } = plan;
  // There is no choice of "none", and tool blocks need a `toolConfig`. So with no tools, earlier calls become text.
  const withTools = plan.tools.length > 0 && plan.toolChoice !== 'none';
  const messages = toMessages(plan, withTools);
  const cache = (options.cache ?? CACHES.test(options.model)) ? [CACHE_POINT] : [];
  const last = messages.at(-1)?.content;
  // A cache point straight after a document is refused.
  if (!last?.at(-1)?.document) last?.push(...cache);
  return {
    system: system ? [{ text: system }, ...cache] : undefined,
    messages,
    toolConfig: withTools ? toToolConfig(plan) : undefined,
    inferenceConfig: { maxTokens: request.maxOutputTokens, temperature: request.temperature },
    outputConfig: output && {
      textFormat: {
        type: 'json_schema',
        structure: { jsonSchema: { name: 'output', schema: JSON.stringify(output.schema) } },
      },
    },
  };
}

export function forSdk(fields: Record<string, unknown>, { options }: Plan): object {
  return { modelId: options.model, ...fields };
}
