import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import type { Passage } from '../knowledge-index.ts';
import { cut } from './cut.ts';
import { markdownSections } from './markdown.ts';
import type { Section } from './outline.ts';
import { pdfSections } from './pdf.ts';

function decode(bytes: Uint8Array): string {
  if (!isUtf8(bytes)) throw new Error('It is not UTF-8 text. Save it with the encoding UTF-8.');
  if (bytes.includes(0))
    throw new Error('It holds NUL bytes, so it is binary, damaged or UTF-16. Save it as UTF-8 text.');
  return new TextDecoder().decode(bytes).replaceAll(/\r\n?/g, '\n').normalize();
}

const READERS: [RegExp, (bytes: Uint8Array) => Section[] | Promise<Section[]>][] = [
  [/^\.(md|markdown|mdx)$/i, (bytes) => markdownSections(decode(bytes))],
  [/^\.(txt|text|rst|adoc)$/i, (bytes) => [{ text: decode(bytes) }]],
  [/^\.(html?|xhtml)$/i, async (bytes) => (await import('./html.ts')).htmlSections(decode(bytes))],
  [/^\.pdf$/i, pdfSections],
];

/** Their owner would expect these to be read, so they are named when skipped. Pictures and code are not. */
const OTHER_DOCUMENTS = /^\.(docx?|odt|rtf|pages|pptx?|xlsx?|epub)$/i;

const readerOf = (name: string): (typeof READERS)[number][1] | undefined =>
  READERS.find(([pattern]) => pattern.test(extname(name)))?.[1];

export function isDocument(name: string): boolean {
  return readerOf(name) !== undefined || OTHER_DOCUMENTS.test(extname(name));
}

/** What it throws says why the file cannot be read. */
export async function readPassages(source: string, bytes: Uint8Array, maxChars: number): Promise<Passage[]> {
  const read = readerOf(source);
  if (!read) throw new Error('Files of this type are not read. Save it as .md, .txt, .html or .pdf.');
  return (await read(bytes)).flatMap((section) =>
    cut(section.text, maxChars).map((text) => ({ source, ...section, text })),
  );
}
