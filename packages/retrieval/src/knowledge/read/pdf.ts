import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Section } from './outline.ts';
import { missing, someOf, type Reading } from './reader.ts';

/** Many Chinese, Japanese and Korean PDFs only name their character maps, which `unpdf` does not bring. */
export function characterMapFolder(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), 'cmaps');
  } catch {
    return undefined;
  }
}

type Field = { value?: unknown; page?: number };

/** What was typed into a form is no part of its pages' text. Pages count from 0. */
function filledFields(fields: Map<string, Field[]> | Record<string, Field[]> | null): { page: number; line: string }[] {
  // Older releases of PDF.js give an object.
  const entries = fields instanceof Map ? [...fields] : Object.entries(fields ?? {});
  return entries.flatMap(([name, widgets]) => {
    const filled = widgets.find(({ value }) => typeof value === 'string' && value.trim() !== '' && value !== 'Off');
    return filled ? [{ page: Math.max(filled.page ?? 0, 0), line: `${name}: ${filled.value as string}` }] : [];
  });
}

async function readPages(bytes: Uint8Array, onMissingMap: () => void): Promise<string[]> {
  const { extractText, getDocumentProxy } = await import('unpdf').catch(missing('a PDF', 'unpdf'));
  // PDF.js drops the text of a font whose map it cannot load, and this is the only place where that shows.
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error('Only text is read.');
      const folder = characterMapFolder();
      if (folder) return new Uint8Array(await readFile(join(folder, basename(filename))));
      onMissingMap();
      throw new Error('There are no character maps.');
    }
  }
  try {
    // PDF.js takes over the buffer that it is given, and would write warnings to the console.
    const options = { verbosity: 0, cMapPacked: true, useWorkerFetch: false, BinaryDataFactory };
    const document = await getDocumentProxy(new Uint8Array(bytes), options);
    try {
      const { text: pages } = await extractText(document);
      for (const { page, line } of filledFields(await document.getFieldObjects())) pages[page] += `\n${line}`;
      return pages;
    } finally {
      await document.loadingTask.destroy();
    }
  } catch (cause) {
    const { name, message } = cause as Error;
    throw new Error(
      name === 'PasswordException' ? 'The PDF needs a password.' : `The PDF could not be read: ${message}`,
      { cause },
    );
  }
}

/** A scanned page is often stamped with its number. */
const PAGE_NUMBER = /^[-– ]*(page )?\d{1,4}( ?(of|\/) ?\d{1,4})?[-– ]*$/i;
const NEEDS_MAPS = 'Its Chinese, Japanese or Korean text needs pdfjs-dist. Run: npm install pdfjs-dist';

export async function pdfSections(bytes: Uint8Array, { warn }: Reading): Promise<Section[]> {
  let lacksMap = false;
  const pages = await readPages(bytes, () => (lacksMap = true));
  const empty = pages.flatMap((text, i) => (text.trim() && !PAGE_NUMBER.test(text.trim()) ? [] : [i + 1]));
  if (empty.length === pages.length)
    throw new Error(lacksMap ? NEEDS_MAPS : 'The PDF holds no text. If it is a scan, run it through OCR first.');
  if (lacksMap) warn(NEEDS_MAPS);
  else if (empty.length > 0) warn(`Pages with no text: ${someOf(empty)}. If they are scans, run OCR first.`);
  return pages.map((text, i) => ({ page: i + 1, text: text.replaceAll('\0', '') }));
}
