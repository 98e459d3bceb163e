import {
  textOf,
  type AssistantContent,
  type Content,
  type Message,
  type ToolResult,
  type ToolSpec,
} from '@ferrule/core';

// Estimates only: a provider's overflow error corrects them. Bytes follow tokens across scripts better than characters do.
const BYTES_PER_TOKEN = 3.5;
const TOKENS_PER_PART = 4;
const TOKENS_PER_MEDIA_FILE = 1500;

export function textTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

function partTokens(part: Content | AssistantContent | ToolResult): number {
  if (part.type === 'tool-result') return part.content.reduce((sum, inner) => sum + partTokens(inner), TOKENS_PER_PART);
  if (part.type === 'file')
    return part.base64 && part.mediaType.startsWith('text/') ? textTokens(part.base64) : TOKENS_PER_MEDIA_FILE;
  return TOKENS_PER_PART + textTokens('text' in part ? part.text : JSON.stringify(part));
}

const sizes = new WeakMap<Message | ToolSpec, number>();

function sizeOf(item: Message | ToolSpec): number {
  let size = sizes.get(item);
  if (size === undefined) {
    size = 0;
    if ('role' in item) for (const part of item.content) size += partTokens(part);
    else size = textTokens(item.name + item.description + JSON.stringify(item.inputSchema));
    sizes.set(item, size);
  }
  return size;
}

export function tokensOf(items: (Message | ToolSpec)[]): number {
  return items.reduce((sum, item) => sum + sizeOf(item), 0);
}

/** Cuts a result's text to a length, and says so. Files and pinned results stay whole. */
export function cutResult(result: ToolResult, maxChars: number): ToolResult {
  if (result.pinned) return result;
  const text = textOf(result.content.filter((part) => part.type !== 'file'));
  if (text.length <= maxChars) return result;
  const notice = `[Cut: this is the first ${maxChars} of ${text.length} characters. Ask for a smaller part if you need the rest.]`;
  const files = result.content.filter((part) => part.type === 'file');
  return {
    ...result,
    content: [{ type: 'text', text: `${text.slice(0, maxChars).toWellFormed()}\n${notice}` }, ...files],
  };
}
