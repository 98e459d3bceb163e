import { basename, extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { markdownSections } from './markdown.ts';
import { characterMapFolder, pdfSections } from './pdf.ts';
import type { Reader } from './reader.ts';

export interface Format {
  read: Reader;
  /** Whether lines with bars are the rows of a table. */
  hasTables?: boolean;
  /** Part of a file's fingerprint. Raise it to have stored files of this format read and embedded again. */
  revision?(): number;
}

/** Loads the decoder on first use, so that a program that only searches tools does not pay for it. */
const ofText =
  (read: (text: string) => ReturnType<Reader>): Reader =>
  async (bytes) =>
    read((await import('./text.ts')).decode(bytes));

const PLAIN = `txt text rst adoc asciidoc org tex log srt vtt yaml yml toml ini cfg conf properties
  js mjs cjs jsx ts mts cts tsx vue svelte astro css scss less py pyi rb php pl lua r jl go rs zig c h cc cpp cxx hpp
  cs fs vb java kt kts scala groovy gradle swift m mm dart ex exs erl hs ml clj sh bash zsh fish ps1 bat cmd
  sql graphql gql proto tf hcl nix cmake mk diff patch
  readme license licence notice changelog authors contributing todo makefile dockerfile gemfile`;

const FORMATS: [types: string, format: Format][] = [
  ['md markdown mdx', { read: ofText((text) => markdownSections(text)), hasTables: true }],
  // A log's colour codes would join the words after them.
  [PLAIN, { read: ofText((text) => [{ text: stripVTControlCharacters(text) }]) }],
  ['xml', { read: async (bytes) => [{ text: (await import('./text.ts')).decodeXml(bytes) }] }],
  [
    'json jsonl ndjson jsonc json5',
    { read: ofText(async (json) => [{ text: (await import('./text.ts')).unescapeJson(json) }]) },
  ],
  ['html htm xhtml', { read: async (bytes) => (await import('./html.ts')).pageSections(bytes), hasTables: true }],
  ['csv tsv', { read: async (bytes) => (await import('./csv.ts')).csvSections(bytes) }],
  ['pdf', { read: pdfSections, revision: () => (characterMapFolder() ? 3 : 2) }],
  ['docx docm', { read: async (...file) => (await import('./office/word.ts')).wordSections(...file), hasTables: true }],
  ['xlsx xlsm', { read: async (...file) => (await import('./office/excel.ts')).excelSections(...file) }],
  [
    'pptx pptm ppsx',
    { read: async (...file) => (await import('./office/powerpoint.ts')).powerPointSections(...file), hasTables: true },
  ],
];

const SAVE_AS: [types: string, type: string][] = [
  ['doc odt rtf pages epub', '.docx or .pdf'],
  ['xls xlsb ods numbers', '.xlsx or .csv'],
  ['ppt odp', '.pptx or .pdf'],
];

function lookUp<T>(table: [string, T][], file: string): T | undefined {
  // A name with no extension, such as README, is its own type. A rotated log has a number after its extension.
  const name = basename(file).replace(/(?<=\.log)\.\d+$/i, '');
  const type = (extname(name).slice(1) || name).toLowerCase();
  return table.find(([types]) => types.split(/\s+/).includes(type))?.[1];
}

/** Throws for a type that is not read. */
export function formatOf(file: string): Format {
  const format = lookUp(FORMATS, file);
  if (format) return format;
  const better = lookUp(SAVE_AS, file);
  throw new Error(`Files of this type are not read.${better ? ` Save it as ${better}.` : ''}`);
}
