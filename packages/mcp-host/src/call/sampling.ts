import {
  callModel,
  textOf,
  type CallContext,
  type Json,
  type ToolResult,
  type Message,
  type ModelRequest,
  type ToolSpec,
} from '@ferrule/core';
import { resultContent, toMessages } from '../content.ts';
import type { McpSamplingOptions } from '../options.ts';
import { isObject, type Fields } from '../util.ts';

const DEFAULT_MAX_OUTPUT_TOKENS = 4096;

export interface SamplingRequest {
  system?: string;
  messages: Message[];
  maxOutputTokens: number;
  temperature?: number;
  tools?: ToolSpec[];
  toolChoice?: ModelRequest['toolChoice'];
}

const objectsIn = (value: unknown): Fields[] => [value].flat().filter(isObject);

/** The server runs its tools itself, and sends the calls and their results back as part of the conversation. */
function conversation(messages: unknown): Message[] {
  const names = new Map<unknown, string>();
  return objectsIn(messages).flatMap(({ role, content }): Message[] => {
    const blocks = objectsIn(content);
    const toolType = role === 'assistant' ? 'tool_use' : 'tool_result';
    const ofTools = blocks.filter(({ type }) => type === toolType);
    const said = toMessages([{ role, content: blocks.filter(({ type }) => type !== toolType) }])[0]!;
    if (said.role === 'assistant') {
      for (const { id, name, input = {} } of ofTools) {
        names.set(id, String(name));
        said.content.push({ type: 'tool-call', id: String(id), name: String(name), input: input as Json });
      }
      return [said];
    }
    if (ofTools.length === 0) return [said];
    const results = ofTools.map((block): ToolResult => ({
      type: 'tool-result',
      id: String(block.toolUseId),
      name: names.get(block.toolUseId) ?? 'unknown',
      content: resultContent(block),
      ...(block.isError === true && { isError: true }),
    }));
    return [{ role: 'tool', content: results }, ...(said.content.length > 0 ? [said] : [])];
  });
}

function toolsOf(params: Fields): Pick<SamplingRequest, 'tools' | 'toolChoice'> {
  const tools = objectsIn(params.tools).map(({ name, description, inputSchema }) => ({
    name: String(name),
    description: typeof description === 'string' ? description : '',
    inputSchema: isObject(inputSchema) ? inputSchema : { type: 'object' },
  }));
  const mode = isObject(params.toolChoice) ? params.toolChoice.mode : undefined;
  return tools.length === 0 ? {} : { tools, ...((mode === 'required' || mode === 'none') && { toolChoice: mode }) };
}

/** Exactly what the model gets. `includeContext` is ignored: a server never sees the conversation. */
export function samplingRequest(params: Fields, options: McpSamplingOptions): SamplingRequest {
  const { systemPrompt, maxTokens, temperature } = params;
  const cap = options.maxOutputTokens ?? DEFAULT_MAX_OUTPUT_TOKENS;
  return {
    ...(typeof systemPrompt === 'string' && { system: systemPrompt }),
    messages: conversation(params.messages),
    maxOutputTokens: typeof maxTokens === 'number' && maxTokens >= 1 ? Math.min(Math.floor(maxTokens), cap) : cap,
    ...(typeof temperature === 'number' && { temperature }),
    ...toolsOf(params),
  };
}

export async function sample(params: Fields, options: McpSamplingOptions, context: CallContext): Promise<Fields> {
  const { model } = options;
  const request = samplingRequest(params, options);
  const reply = await callModel(model, { ...request, signal: context.signal });
  if (reply.usage) context.emit({ type: 'usage', usage: reply.usage, ...(model.name && { model: model.name }) });
  const whole = textOf(reply.message.content);
  const stops = (Array.isArray(params.stopSequences) ? params.stopSequences : []).filter(
    (stop) => stop && typeof stop === 'string',
  );
  const end = stops.reduce(
    (first: number, stop: string) => (whole.includes(stop) ? Math.min(first, whole.indexOf(stop)) : first),
    whole.length,
  );
  const text = { type: 'text', text: whole.slice(0, end) };
  const answer = { role: 'assistant', model: model.name ?? 'unknown' };
  const parts = request.tools && end === whole.length ? reply.message.content : [];
  const calls = parts.flatMap((part) =>
    part.type === 'tool-call' ? [{ type: 'tool_use', id: part.id, name: part.name, input: part.input }] : [],
  );
  if (calls.length > 0) return { ...answer, content: [...(whole ? [text] : []), ...calls], stopReason: 'toolUse' };
  // MCP has no form for a call that cannot be read, and it must not pass for a finished answer.
  const invalid = parts.find((part) => part.type === 'invalid-tool-call');
  if (invalid && reply.finishReason !== 'length') throw new Error(invalid.error);
  return {
    ...answer,
    content: text,
    stopReason: end < whole.length ? 'stopSequence' : reply.finishReason === 'length' ? 'maxTokens' : 'endTurn',
  };
}
