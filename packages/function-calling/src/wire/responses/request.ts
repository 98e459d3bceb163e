import type {
  ResponseCreateParams,
  ResponseInputContent,
  ResponseInputItem,
} from 'openai/resources/responses/responses';
import { asArray, asObject } from '../../json.ts';
import { TOOL_RULES } from '../../tools/rules.ts';
import { markError, resultText, type WireAssistantMessage, type WirePart, type WireUserMessage } from '../history.ts';
import { isImage, isPdf, joinText, urlOf, type Part } from '../media.ts';
import { extraFields, type Abilities, type Plan } from '../plan.ts';

export function abilities(): Abilities {
  return {
    provider: 'openai',
    tools: TOOL_RULES.openai,
    accepts: (file) => isImage(file) || isPdf(file),
    callId: /^[!-~]{1,64}$/,
    forcesCalls: true,
    limitsCalls: true,
    output: 'either',
  };
}

function toContent(part: Part): ResponseInputContent {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (isImage(part)) return { type: 'input_image', image_url: urlOf(part), detail: 'auto' };
  if (!part.base64) return { type: 'input_file', file_url: part.url };
  return { type: 'input_file', filename: part.name ?? 'document.pdf', file_data: urlOf(part) };
}

function isPlain(parts: Part[]): boolean {
  return parts.every((part) => part.type === 'text');
}

/** A call that the provider's own program made is answered to that program. */
function callerOf({ data }: WirePart): object | undefined {
  return data?.caller ? { caller: data.caller } : undefined;
}

function fromUser({ results, content }: WireUserMessage): ResponseInputItem[] {
  const items = results.map((result): ResponseInputItem => {
    const flag: Part[] = result.isError ? [{ type: 'text', text: markError(result, '') }] : [];
    const output = isPlain(result.content) ? resultText(result) : [...flag, ...result.content].map(toContent);
    return { type: 'function_call_output', call_id: result.call.id, output, ...callerOf(result.call) };
  });
  if (content.length === 0) return items;
  return [...items, { role: 'user', content: isPlain(content) ? joinText(content, '\n\n') : content.map(toContent) }];
}

/** Reasoning needs the very item that followed it, and without storage it needs its own content. */
function replayable(content: WirePart[], index: number, stored: boolean): boolean {
  const item = asObject(content[index]?.data?.item);
  if (!item.type || item.execution === 'client') return false;
  if (item.type !== 'reasoning') return true;
  const next = content.slice(index + 1).find((part) => asObject(part.data?.item).type !== 'reasoning');
  const followed = next?.data?.id ?? (next?.data?.item && asObject(next.data.item).execution !== 'client');
  return !!followed && (stored || !!item.encrypted_content || asArray(item.content).length > 0);
}

function toItem(part: WirePart, withIds: boolean): ResponseInputItem {
  if (part.type === 'reasoning') {
    const image = part.file && { result: part.file.base64 };
    return { ...asObject(part.data?.item), ...image } as unknown as ResponseInputItem;
  }
  const data = (part.data ?? {}) as { id?: string; namespace?: string; phase?: 'commentary' | 'final_answer' };
  const id = withIds ? data.id : undefined;
  if (part.type === 'call') {
    return {
      type: 'function_call',
      id,
      call_id: part.id,
      name: part.name,
      namespace: data.namespace,
      ...callerOf(part),
      arguments: JSON.stringify(part.input),
    };
  }
  if (!id) return { role: 'assistant', content: part.text, phase: data.phase };
  const content = [{ type: 'output_text' as const, text: part.text, annotations: [] }];
  return { type: 'message', id, role: 'assistant', status: 'completed', phase: data.phase, content };
}

function fromAssistant({ content }: WireAssistantMessage, stored: boolean): ResponseInputItem[] {
  const kept = content.filter((part, index) => part.type !== 'reasoning' || replayable(content, index, stored));
  if (kept.some((part) => part.type === 'reasoning')) return kept.map((part) => toItem(part, true));
  // An item's id ties it to its reasoning, so ids go only with that. DeepSeek refuses text between calls.
  return kept.sort((a, b) => Number(a.type === 'call') - Number(b.type === 'call')).map((part) => toItem(part, false));
}

export function body(plan: Plan): ResponseCreateParams {
  const { request, options, tools, toolChoice, output } = plan;
  const stored = extraFields('openai', request, options).store === true;
  const offered = tools.length > 0;
  return {
    model: options.model,
    instructions: plan.system,
    input: plan.history.flatMap((entry) => (entry.role === 'user' ? fromUser(entry) : fromAssistant(entry, stored))),
    // `strict` is always sent. Left out, the server history it on, and the model then fills in optional fields.
    tools: offered
      ? tools.map(({ name, description, schema, strict }) => ({
          type: 'function',
          name,
          description,
          parameters: schema,
          strict,
        }))
      : undefined,
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', name: toolChoice.name } : toolChoice,
    parallel_tool_calls: offered ? request.parallelToolCalls : undefined,
    text: output && { format: { type: 'json_schema', name: 'output', ...output } },
    max_output_tokens: request.maxOutputTokens,
    temperature: request.temperature,
    store: false,
    // Models that do not reason have refused the field.
    include: /^(chat)?gpt-[34]/.test(options.model) ? undefined : ['reasoning.encrypted_content'],
  };
}
