import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import type { FileContent } from '@ferrule/core';
import { filesOf, resultText, type WirePart, type WireMessage, type WireResult } from '../wire/history.ts';
import type { Part } from '../wire/media.ts';
import type { Plan } from '../wire/plan.ts';

type AssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number];
type UserPart = Extract<LanguageModelV4Message, { role: 'user' }>['content'][number];

function toFile({ mediaType, name: filename, base64, url }: FileContent, version: string): UserPart {
  const part: UserPart = {
    type: 'file',
    mediaType,
    filename,
    data: base64 ? { type: 'data', data: base64 } : { type: 'url', url: new URL(url!) },
  };
  // Before version 4 the data stood bare.
  return version === 'v4' ? part : ({ ...part, data: base64 ?? new URL(url!) } as unknown as UserPart);
}

function toOutput(result: WireResult): LanguageModelV4ToolResultOutput {
  if (result.isError) return { type: 'error-text', value: resultText(result) };
  return result.value === undefined
    ? { type: 'text', value: resultText(result) }
    : { type: 'json', value: result.value };
}

function toOwnPart(part: WirePart): AssistantPart {
  const providerOptions = part.data?.metadata as SharedV4ProviderOptions | undefined;
  if (part.type !== 'call') return { type: part.type, text: part.text, providerOptions };
  return { type: 'tool-call', toolCallId: part.id, toolName: part.name, input: part.input, providerOptions };
}

function toMessages(entry: WireMessage, version: string): LanguageModelV4Message[] {
  if (entry.role === 'assistant') return [{ role: 'assistant', content: entry.content.map(toOwnPart) }];
  const toPart = (part: Part): UserPart => (part.type === 'text' ? part : toFile(part, version));
  const messages: LanguageModelV4Message[] = [
    {
      role: 'tool',
      content: entry.results.map((result) => ({
        type: 'tool-result',
        toolCallId: result.call.id,
        toolName: result.call.name,
        output: toOutput(result),
      })),
    },
    // Not every provider takes files inside a result.
    { role: 'user', content: [...filesOf(entry.results), ...entry.content].map(toPart) },
  ];
  return messages.filter(({ content }) => content.length > 0);
}

export function callOptions(
  { request, system, history, tools, toolChoice, output }: Plan,
  version: string,
): LanguageModelV4CallOptions {
  return {
    prompt: [
      ...(system ? [{ role: 'system' as const, content: system }] : []),
      ...history.flatMap((entry) => toMessages(entry, version)),
    ],
    tools:
      tools.length > 0
        ? tools.map(({ name, description, schema }) => ({
            type: 'function',
            name,
            description,
            inputSchema: structuredClone(schema),
            strict: false,
          }))
        : undefined,
    toolChoice:
      typeof toolChoice === 'object' ? { type: 'tool', toolName: toolChoice.name } : toolChoice && { type: toolChoice },
    responseFormat: output && { type: 'json', schema: structuredClone(output.schema) },
    maxOutputTokens: request.maxOutputTokens,
    temperature: request.temperature,
    providerOptions: request.providerOptions,
    abortSignal: request.signal,
  };
}
