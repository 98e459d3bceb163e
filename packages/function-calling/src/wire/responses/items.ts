import type { Citation, Json } from '@ferrule/core';
import type { ResponseOutputItem, ResponseOutputText } from 'openai/resources/responses/responses';
import { asObject, withoutUndefined, type JsonObject } from '../../json.ts';
import { imageIn } from '../chat/attachments.ts';
import { lookUp } from '../ending.ts';
import { CUT_OFF, refusal, type RawPart } from '../reply.ts';

/** One item of the output, as far as it has come. */
export interface Slot {
  item?: ResponseOutputItem;
  done: boolean;
  /** What the deltas have brought. */
  streamed: string;
}

/** Who deals with each kind of item. A `client` item waits for something that only the caller's own code could do. */
const HANDLERS: Record<ResponseOutputItem['type'], 'ferrule' | 'provider' | 'client'> = {
  message: 'ferrule',
  function_call: 'ferrule',
  reasoning: 'ferrule',
  computer_call: 'client',
  local_shell_call: 'client',
  apply_patch_call: 'client',
  custom_tool_call: 'client',
  mcp_approval_request: 'client',
  file_search_call: 'provider',
  web_search_call: 'provider',
  image_generation_call: 'provider',
  code_interpreter_call: 'provider',
  shell_call: 'provider',
  mcp_call: 'provider',
  mcp_list_tools: 'provider',
  mcp_approval_response: 'provider',
  tool_search_call: 'provider',
  tool_search_output: 'provider',
  additional_tools: 'provider',
  program: 'provider',
  program_output: 'provider',
  compaction: 'provider',
  reasoning_deadline: 'provider',
  current_time_reminder: 'provider',
  clock_call: 'provider',
  clock_call_output: 'provider',
  video_metadata_call: 'provider',
  video_metadata_call_output: 'provider',
  video_read_call: 'provider',
  video_read_call_output: 'provider',
  function_call_output: 'provider',
  computer_call_output: 'provider',
  local_shell_call_output: 'provider',
  shell_call_output: 'provider',
  apply_patch_call_output: 'provider',
  custom_tool_call_output: 'provider',
};

export function waitsForClient(item: ResponseOutputItem): boolean {
  const isLocalShell = item.type === 'shell_call' && item.environment?.type === 'local';
  return isLocalShell || lookUp(HANDLERS, item.type) === 'client';
}

export function textOfItem(item: ResponseOutputItem | undefined): string {
  if (item?.type === 'function_call') return item.arguments ?? '';
  if (item?.type === 'reasoning')
    return [...(item.summary ?? []), ...(item.content ?? [])].map((part) => part.text).join('\n\n');
  if (item?.type !== 'message') return '';
  const refused = item.content?.find((part) => part.type === 'refusal');
  if (refused) throw refusal(refused.refusal);
  return (item.content ?? []).map((part) => (part.type === 'output_text' ? part.text : '')).join('');
}

function someOf(fields: Record<string, string | null | undefined>): JsonObject | undefined {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.length > 0 ? (Object.fromEntries(given) as JsonObject) : undefined;
}

function citationsIn({ text, annotations }: ResponseOutputText): Citation[] {
  return (annotations ?? []).map((cited) => {
    const claim = 'start_index' in cited ? text.slice(cited.start_index, cited.end_index) : undefined;
    if (cited.type === 'url_citation') return { url: cited.url, title: cited.title, claim };
    return { source: cited.file_id, title: 'filename' in cited ? cited.filename : undefined, claim };
  });
}

/** The work of a provider's tool, which goes back unchanged, and the files that it made. */
function fromProviderTool(item: ResponseOutputItem): RawPart[] {
  if (item.type === 'image_generation_call' && item.result) {
    // The bytes are kept once, in the file, and return to the item when it is sent back.
    const { result: base64, ...rest } = item;
    const mediaType = `image/${(item.output_format ?? 'png').replace('svg', 'svg+xml')}`;
    return [{ type: 'file', mediaType, base64, data: { item: rest as unknown as Json } }];
  }
  const outputs = item.type === 'code_interpreter_call' ? (item.outputs ?? []) : [];
  const images = outputs.flatMap((output) => (output.type === 'image' ? imageIn({ image_url: output.url }) : []));
  return [
    { type: 'reasoning', text: '', data: { item: item as unknown as Json } },
    ...images.map((image) => ({ ...image, data: {} })),
  ];
}

export function toParts({ item, done, streamed }: Slot, withIds: boolean): RawPart[] {
  const text = done ? textOfItem(item) || streamed : streamed || textOfItem(item);
  if (!item) return [{ type: 'text', text }];
  const id = withIds ? item.id : undefined;
  if (item.type === 'message') {
    const citations = (item.content ?? []).flatMap((part) => (part.type === 'output_text' ? citationsIn(part) : []));
    return [{ type: 'text', text, citations, data: someOf({ id, phase: item.phase }) }];
  }
  if (item.type === 'function_call') {
    const error = item.status === 'incomplete' ? CUT_OFF : undefined;
    const caller = asObject(item).caller as Json | undefined;
    const data = someOf({ id, namespace: item.namespace });
    return [
      { type: 'call', id: item.call_id, name: item.name, text, error, data: caller ? { ...data, caller } : data },
    ];
  }
  // The copy of an item that was never finished may hold only part of its encrypted content.
  if (!done) return [{ type: 'reasoning', text }];
  if (item.type !== 'reasoning') return fromProviderTool(item);
  return [
    { type: 'reasoning', text, data: { item: withoutUndefined({ ...item, status: undefined }) as unknown as Json } },
  ];
}
