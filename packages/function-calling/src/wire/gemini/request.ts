import type { ModelRequest } from '@ferrule/core';
import type {
  Content,
  FunctionCallingConfigMode,
  GenerationConfig,
  Part as GeminiPart,
  Tool,
  ToolConfig,
} from '@google/genai';
import type { ConversionOptions } from '../../options.ts';
import { TOOL_RULES } from '../../tools/rules.ts';
import { FOREIGN_SIGNATURE } from '../chat/request.ts';
import {
  filesOf,
  type WireAssistantMessage,
  type WirePart,
  type WireUserMessage,
  type WireResult,
} from '../history.ts';
import { isImage, isPdf, joinText, type Part } from '../media.ts';
import type { Abilities, Plan } from '../plan.ts';

interface Body {
  contents: Content[];
  systemInstruction?: Content;
  tools?: Tool[];
  toolConfig?: ToolConfig;
  generationConfig?: GenerationConfig;
}

function isBeforeGemini3(model: string): boolean {
  return /gemini-[12]\b/.test(model);
}

export function abilities(request: ModelRequest, options: ConversionOptions): Abilities {
  return {
    provider: 'gemini',
    tools: TOOL_RULES.gemini,
    accepts: (file) => isPdf(file) || /^(image\/(png|jpeg|webp|hei[cf])$|audio\/|video\/)/.test(file.mediaType),
    callId: /./,
    userFirst: true,
    forcesCalls: true,
    limitsCalls: false,
    output: request.tools?.length && isBeforeGemini3(options.model) ? 'none' : 'loose',
  };
}

function toPart(part: Part): GeminiPart {
  if (part.type === 'text') return { text: part.text };
  const mimeType = part.mediaType;
  return part.base64 ? { inlineData: { mimeType, data: part.base64 } } : { fileData: { mimeType, fileUri: part.url } };
}

function toResponse(result: WireResult, inner: Part[]): GeminiPart {
  const text = joinText(result.content) || 'See the attached files.';
  // A `$ref` key would be read as a pointer to media.
  const value = result.value === undefined || text.includes('"$ref"') ? text : result.value;
  const { name, data } = result.call;
  const parts = inner.map((part) => ({ inlineData: toPart(part).inlineData }));
  const response = { [result.isError ? 'error' : 'output']: value };
  return {
    functionResponse: {
      id: data?.id as string | undefined,
      name,
      response,
      parts: parts.length > 0 ? parts : undefined,
    },
  };
}

function fromUser({ results, content }: WireUserMessage, old: boolean): Content[] {
  const fitsInside = (part: Part): boolean =>
    !old && part.type === 'file' && !!part.base64 && (isImage(part) || isPdf(part));
  const responses = results.map((result) => toResponse(result, result.content.filter(fitsInside)));
  const outside = filesOf(
    results.map((result) => ({ ...result, content: result.content.filter((part) => !fitsInside(part)) })),
  );
  // A message of responses must hold as many parts as there were calls.
  return [responses, [...outside, ...content].map(toPart)]
    .filter((parts) => parts.length > 0)
    .map((parts) => ({ role: 'user', parts }));
}

function toOwnPart(part: WirePart): GeminiPart {
  const {
    id,
    thoughtSignature,
    part: whole,
  } = (part.data ?? {}) as { id?: string; thoughtSignature?: string; part?: GeminiPart };
  if (part.type === 'call') return { functionCall: { id, name: part.name, args: part.input }, thoughtSignature };
  if (part.file) return { ...toPart(part.file), thoughtSignature };
  return whole ?? { text: part.text, thought: part.type === 'reasoning' || undefined, thoughtSignature };
}

function fromAssistant({ content }: WireAssistantMessage, old: boolean): Content {
  const parts = content.map(toOwnPart);
  const firstCall = parts.find((part) => part.functionCall);
  if (firstCall && !old) firstCall.thoughtSignature ??= FOREIGN_SIGNATURE;
  return { role: 'model', parts };
}

function toToolConfig({ toolChoice, options, tools }: Plan): ToolConfig | undefined {
  if (tools.length === 0 || (!toolChoice && !options.strict)) return undefined;
  const free = options.strict ? 'VALIDATED' : 'AUTO';
  const mode: `${FunctionCallingConfigMode}` =
    toolChoice === 'none' ? 'NONE' : !toolChoice || toolChoice === 'auto' ? free : 'ANY';
  const allowedFunctionNames = typeof toolChoice === 'object' ? [toolChoice.name] : undefined;
  return { functionCallingConfig: { mode: mode as FunctionCallingConfigMode, allowedFunctionNames } };
}

export function body(plan: Plan): Body {
  const { request, tools, output, system } = plan;
  const old = isBeforeGemini3(plan.options.model);
  const functionDeclarations = tools.map(({ name, description, schema }) => ({
    name,
    description,
    parametersJsonSchema: schema,
  }));
  return {
    contents: plan.history.flatMap((entry) =>
      entry.role === 'user' ? fromUser(entry, old) : [fromAssistant(entry, old)],
    ),
    systemInstruction: system ? { parts: [{ text: system }] } : undefined,
    tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
    toolConfig: toToolConfig(plan),
    generationConfig: {
      maxOutputTokens: request.maxOutputTokens,
      temperature: request.temperature,
      responseMimeType: output && 'application/json',
      responseJsonSchema: output?.schema,
    },
  };
}

/** The SDK takes the same fields in one flat `config`. */
export function forSdk({ contents, generationConfig, ...config }: Record<string, unknown>, { options }: Plan): object {
  return { model: options.model, contents, config: { ...config, ...(generationConfig as object) } };
}
