import { isDeepStrictEqual } from 'node:util';
import { textOf, type Citation, type Content, type Json, type Message } from '@ferrule/core';
import { parseExactJson } from '@ferrule/core/internal';
import type { Limits } from './limits.ts';
import { isObject, type Fields } from './util.ts';

const text = (value: string): Content => ({ type: 'text', text: value });
const stringOr = <T>(value: unknown, fallback: T): string | T => (typeof value === 'string' ? value : fallback);
const BINARY = 'application/octet-stream';

/** Shorter data could occur in text by chance, and costs next to nothing. */
const SHORTEST_DATA = 64;
const MAX_NESTING = 128;

export function resourceContent(resource: Fields): Content {
  if (typeof resource.blob !== 'string') return text(stringOr(resource.text, ''));
  const name = stringOr(resource.uri, undefined);
  return { type: 'file', mediaType: stringOr(resource.mimeType, BINARY), ...(name && { name }), base64: resource.blob };
}

/** What a Ferrule server cites. A page may show them, so only known fields pass, and only web addresses. */
function citationsIn(meta: unknown): { citations?: Citation[] } {
  const given = isObject(meta) ? meta['ferrule/citations'] : undefined;
  function fits([name, value]: [string, unknown]): boolean {
    if (name === 'page') return typeof value === 'number';
    if (typeof value !== 'string') return false;
    return name === 'url' ? /^https?:\/\//i.test(value) : ['title', 'source', 'quote', 'claim'].includes(name);
  }
  const citations = (Array.isArray(given) ? given : [])
    .filter(isObject)
    .map((citation) => Object.fromEntries(Object.entries(citation).filter(fits)) as Citation)
    .filter((citation) => Object.keys(citation).length > 0);
  return citations.length > 0 ? { citations } : {};
}

function toContent(block: unknown): Content {
  const { type, ...fields } = isObject(block) ? block : ({} as Fields);
  if (type === 'text' && typeof fields.text === 'string')
    return { type: 'text', text: fields.text, ...citationsIn(fields._meta) };
  if (
    typeof fields.data === 'string' &&
    (type === 'image' || type === 'audio' || typeof fields.mimeType === 'string')
  ) {
    return { type: 'file', mediaType: stringOr(fields.mimeType, BINARY), base64: fields.data };
  }
  if (type === 'resource' && isObject(fields.resource)) {
    const content = resourceContent(fields.resource);
    return content.type === 'text' ? text(`Resource ${stringOr(fields.resource.uri, '')}:\n${content.text}`) : content;
  }
  // As text, since only the server can resolve the URI.
  if (type === 'resource_link') {
    const about = [fields.name, fields.mimeType, fields.description].filter((part) => part && typeof part === 'string');
    return text(`Link to resource ${stringOr(fields.uri, '')}${about.length > 0 ? ` (${about.join(', ')})` : ''}`);
  }
  return text(`[content of the unknown type ${JSON.stringify(type ?? null)} was left out]`);
}

export function toMessages(messages: unknown): Message[] {
  return (Array.isArray(messages) ? messages : []).filter(isObject).map(({ role, content }) => {
    const parts = [content].flat().map(toContent);
    if (role !== 'assistant') return { role: 'user', content: parts };
    return { role, content: parts.filter((part) => part.type !== 'json') };
  });
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}

function isJsonOf(part: Content, value: unknown): boolean {
  try {
    return part.type === 'text' && isDeepStrictEqual(JSON.parse(part.text), value);
  } catch {
    return false;
  }
}

function holdsUnsafeInteger(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(holdsUnsafeInteger);
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

const ROUNDED = '[The integers of 16 or more digits in this result may have been rounded. Do not use them as ids.]';

/** A tool result's parts, with no text that only repeats the structured result, and no base64 as text. */
export function resultContent(result: Fields): Content[] {
  const structured = result.structuredContent;
  let parts = (Array.isArray(result.content) ? result.content : []).map(toContent);
  const data = new Set(
    parts.flatMap((part) => (part.type === 'file' && part.base64!.length >= SHORTEST_DATA ? [part.base64!] : [])),
  );
  const placeholder = '[the data of an attached file]';
  const scrub = (value: string): string =>
    data.size === 0 ? value : value.replace(/[A-Za-z0-9+/]+={0,2}/g, (run) => (data.has(run) ? placeholder : run));
  const hasStructure = structured !== undefined && (structured !== null || parts.length === 0);
  if (nestsDeeper(structured, MAX_NESTING)) {
    parts.push(text(`[The structured result was left out: it is nested deeper than ${MAX_NESTING} levels.]`));
  } else if (hasStructure) {
    // The transport has rounded long integers, and only the text that repeats the result still has their digits.
    const repeated = parts.find((part) => isJsonOf(part, structured));
    parts = parts.filter((part) => !isJsonOf(part, structured));
    if (!repeated && holdsUnsafeInteger(structured)) parts.push(text(ROUNDED));
    const exact =
      repeated?.type === 'text' && holdsUnsafeInteger(structured) ? parseExactJson(repeated.text) : structured;
    const json = JSON.stringify(exact, (_key, value: unknown) => {
      const isMedia =
        isObject(value) && (value.type === 'image' || value.type === 'audio') && typeof value.mimeType === 'string';
      if (isMedia && typeof value.data === 'string' && value.data.length >= SHORTEST_DATA && !data.has(value.data)) {
        data.add(value.data);
        parts.push(toContent(value));
      }
      return typeof value === 'string' ? scrub(value) : value;
    });
    parts.push({ type: 'json', value: JSON.parse(json) as Json });
  }
  return parts.map((part) => (part.type === 'text' ? { ...part, text: scrub(part.text) } : part));
}

/** Cuts what is over the limits, and says so. */
export function limitContent(
  parts: Content[],
  { resultBytes, mediaBytes }: Pick<Limits, 'resultBytes' | 'mediaBytes'>,
): Content[] {
  const kept: Content[] = [];
  let [textSize, mediaSize, filesLeftOut] = [0, 0, 0];
  for (const part of parts) {
    if (part.type === 'file') {
      const size = Buffer.byteLength(part.base64 ?? '', 'base64');
      if (mediaSize + size > mediaBytes) filesLeftOut++;
      else {
        mediaSize += size;
        kept.push(part);
      }
      continue;
    }
    const whole = textOf([part]);
    const room = resultBytes - textSize;
    textSize += Buffer.byteLength(whole);
    if (textSize <= resultBytes) kept.push(part);
    else if (room > 0) kept.push(text(whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(room)).read)));
  }
  if (textSize > resultBytes)
    kept.push(text(`[The result was cut at the limit of ${resultBytes} bytes; it had ${textSize}. Ask for less.]`));
  if (filesLeftOut > 0)
    kept.push(text(`[${filesLeftOut} file(s) were left out: files are limited to ${mediaBytes} bytes in all.]`));
  return kept;
}
