import type { Json } from './json.ts';

/** Where some of a text comes from. Each field is there only if the source of the citation gave it. */
export type Citation = {
  url?: string;
  title?: string;
  /** A file's name or id, for a source that has no address. */
  source?: string;
  /** Counted from 1. */
  page?: number;
  /** The words of the source. */
  quote?: string;
  /** The words of the text that it supports. Without them, it stands for the whole text. */
  claim?: string;
};

export type TextContent = { type: 'text'; text: string; citations?: Citation[] };
export type JsonContent = { type: 'json'; value: Json };
export type FileContent = { type: 'file'; mediaType: string; name?: string; base64?: string; url?: string };

/** An open union: later releases may add members. */
export type Content = TextContent | JsonContent | FileContent;

/** Content as readable text. A file becomes a short placeholder, and reasoning and calls are left out. */
export function textOf(content: readonly (Content | { type: string })[]): string {
  const lines: string[] = [];
  for (const part of content as readonly Content[]) {
    if (part.type === 'text') lines.push(part.text);
    else if (part.type === 'json') lines.push(JSON.stringify(part.value));
    else if (part.type === 'file') lines.push(`[file${part.name ? ` ${part.name}` : ''}: ${part.mediaType}]`);
  }
  return lines.join('\n');
}
