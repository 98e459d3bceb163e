import type { Content, FileContent, TextContent } from '@ferrule/core';

export type Part = TextContent | FileContent;
export type Accepts = (file: FileContent) => boolean;

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)$/;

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
  const mediaType = given.mediaType.replace(/;.*/, '').trim().toLowerCase().replace('image/jpg', 'image/jpeg');
  const inline = /^data:[^,]*;base64,/.exec(url ?? '');
  const base64 = given.base64 ?? (inline ? url?.slice(inline[0].length) : undefined);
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
