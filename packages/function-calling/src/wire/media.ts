import type { Content, FileContent, TextContent } from '@ferrule/core';

export type Part = TextContent | FileContent;
export type Accepts = (file: FileContent) => boolean;

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)$/;

/** How files begin, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^\x89PNG/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^GIF8[79]a/, 'image/gif'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^%PDF-/, 'application/pdf'],
  [/^.{4}ftypavi[fs]/s, 'image/avif'],
  [/^.{4}ftyphei[cx]/s, 'image/heic'],
  [/^(II\*\0|MM\0\*)/, 'image/tiff'],
  [/^BM.{4}\0{4}/s, 'image/bmp'],
  [/^\s*<(svg|\?xml)/i, 'application/xml'],
  [/^\s*<(!doctype html|html)/i, 'text/html'],
  [/^\s*\{\s*"/, 'application/json'],
];

/** Providers refuse an image or PDF whose bytes belie its label, and then every later request that holds it. */
function trueType(label: string, base64: string | undefined): string {
  if (!base64 || !/^(image\/(?!svg)|application\/(pdf|octet-stream)$)/.test(label)) return label;
  const start = Buffer.from(base64.slice(0, 32), 'base64').toString('latin1');
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? label;
}

/** Tools also give a whole `data:` address, wrapped lines or the URL-safe alphabet, and providers refuse each. */
function plainBase64(given: string): string {
  if (!/[^A-Za-z0-9+/=]/.test(given) && given.length % 4 === 0) return given;
  return Buffer.from(given.replace(/^data:[^,]*,/, ''), 'base64').toString('base64');
}

export function isImage(file: FileContent): boolean {
  return /^image\/(png|jpeg|gif|webp)$/.test(file.mediaType);
}

export function isPdf(file: FileContent): boolean {
  return file.mediaType === 'application/pdf';
}

export function urlOf(file: FileContent): string {
  return file.base64 === undefined ? (file.url ?? '') : `data:${file.mediaType};base64,${file.base64}`;
}

export function joinText(parts: readonly { type: string; text?: string }[], separator = '\n'): string {
  return parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join(separator);
}

/** The file if the provider takes it, its text if it is text, and otherwise a notice. A URL is never fetched here. */
function fitFile({ name, url, ...given }: FileContent, accepts: Accepts): Part {
  const stated = given.mediaType.replace(/;.*/, '').trim().toLowerCase().replace('image/jpg', 'image/jpeg');
  const inline = /^data:[^,]*;base64,/.exec(url ?? '');
  const encoded = given.base64 ?? (inline ? url?.slice(inline[0].length) : undefined);
  const base64 = encoded && plainBase64(encoded);
  const mediaType = trueType(stated, base64);
  const label = `${name ? ` ${name}` : ''} (${mediaType})`;
  if (base64 !== undefined && TEXT_TYPE.test(mediaType)) {
    return { type: 'text', text: `File${label}:\n${new TextDecoder().decode(Buffer.from(base64, 'base64'))}` };
  }
  const file: FileContent = { type: 'file', mediaType, name, ...(base64 ? { base64 } : { url }) };
  if ((base64 || url) && accepts(file)) return file;
  return { type: 'text', text: `[File${label}${file.url ? ` at ${file.url}` : ''}, which cannot be shown to you]` };
}

/** Text and accepted files. Blank text is left out, as providers refuse it, and so are kinds from later releases. */
export function fitContent(content: readonly Content[], accepts: Accepts): Part[] {
  return content.flatMap((part): Part[] => {
    if (part.type === 'json') return [{ type: 'text', text: JSON.stringify(part.value) }];
    if (part.type === 'file') return [fitFile(part, accepts)];
    return part.type === 'text' && part.text.trim() !== '' ? [{ type: 'text', text: part.text }] : [];
  });
}
