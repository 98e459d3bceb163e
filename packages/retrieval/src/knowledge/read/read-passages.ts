import { extname } from 'node:path';
import type { Passage } from '../knowledge-index.ts';
import { cut } from './cut.ts';
import { markdownSections } from './markdown.ts';
import type { Section } from './outline.ts';
import { pdfSections } from './pdf.ts';

function decode(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text.replaceAll(/\r+\n?/g, '\n').normalize();
  } catch {
    // Binary data and other encodings get the one message below.
  }
  throw new Error('It is not UTF-8 text. Save it with the encoding UTF-8.');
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
