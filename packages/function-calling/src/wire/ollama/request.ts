import type { ModelRequest } from '@ferrule/core';
import type { ChatRequest, Message } from 'ollama';
import { TOOL_RULES } from '../../tools/rules.ts';
import { filesOf, resultText, type WireMessage } from '../history.ts';
import { isImage, joinText } from '../media.ts';
import type { Abilities, Plan } from '../plan.ts';

/** The server's own default can be as small as 4,096 tokens, and it cuts a longer prompt without a word. */
export const DEFAULT_CONTEXT_WINDOW = 16_384;

export function abilities(request: ModelRequest): Abilities {
  return {
    provider: 'ollama',
    tools: TOOL_RULES.ollama,
    accepts: (file) => isImage(file) && !!file.base64,
    callId: /./,
    forcesCalls: false,
    limitsCalls: false,
    // A format leaves the model no way to call a tool.
    output: request.tools?.length && request.toolChoice !== 'none' ? 'none' : 'loose',
  };
}

function some<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

// The server knows call ids, though the npm types do not.
function toMessages(entry: WireMessage): (Message & { tool_call_id?: string })[] {
  if (entry.role === 'assistant') {
    const calls = entry.content.filter((part) => part.type === 'call');
    const thinking = entry.content.map((part) => (part.type === 'reasoning' ? part.text : '')).join('') || undefined;
    const tool_calls = some(calls.map(({ id, name, input }) => ({ id, function: { name, arguments: input } })));
    return [{ role: 'assistant', content: joinText(entry.content), thinking, tool_calls }];
  }
  const results = entry.results.map((result) => ({
    role: 'tool',
    content: resultText(result),
    tool_name: result.call.name,
    tool_call_id: result.call.id,
  }));
  const parts = [...filesOf(entry.results), ...entry.content];
  const images = some(parts.flatMap((part) => (part.type === 'file' ? [part.base64!] : [])));
  return parts.length > 0 ? [...results, { role: 'user', content: joinText(parts, '\n\n'), images }] : results;
}

export function body({ request, options, system, history, tools, toolChoice, output }: Plan): ChatRequest {
  const offered = toolChoice === 'none' ? [] : tools;
  return {
    model: options.model,
    messages: [...(system ? [{ role: 'system', content: system }] : []), ...history.flatMap(toMessages)],
    tools: some(
      offered.map(({ name, description, schema }) => ({
        type: 'function',
        function: { name, description, parameters: schema },
      })),
    ),
    format: output?.schema,
    options: {
      num_ctx: options.contextWindow ?? DEFAULT_CONTEXT_WINDOW,
      num_predict: request.maxOutputTokens,
      temperature: request.temperature,
    },
  };
}
