import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FerruleError, type Json } from '@ferrule/core';
import { isMap, isScalar } from 'yaml';
import type { Report } from '../skill.ts';
import { parseYaml } from './yaml.ts';

export interface Frontmatter {
  fields: Record<string, Json>;
  /** The line of each field in the file. */
  lines: Map<string, number>;
  body: string;
}

type RawField = { key: string; line: number; text: string };

const MAX_FILE_BYTES = 4 * 2 ** 20;
const MAX_HEADER_CHARS = 256 * 1024;
const MAX_FIELDS = 1000;
/** Text whatever it looks like: `name: 1.10` is not a number, and `argument-hint: [file]` not a list. */
const TEXT_FIELDS = new Set(['name', 'description', 'argument-hint']);

/** Splits the header at its top-level keys, so that one broken field cannot cost the others. */
function splitFields(header: string[], firstLine: number): RawField[] {
  const rawFields: RawField[] = [];
  const margin = /^\s*/.exec(header.find((line) => /^\s*[^\s#]/.test(line)) ?? '')![0];
  for (const [index, indented] of header.entries()) {
    const line = indented.startsWith(margin) ? indented.slice(margin.length) : indented;
    const key = /^["']?([\p{L}\p{N}_+][\p{L}\p{N}_.+-]*)["']?[ \t]*:(?!\/\/)/u.exec(line)?.[1];
    if (key) rawFields.push({ key, line: firstLine + index, text: line });
    else if (rawFields.length > 0) rawFields.at(-1)!.text += `\n${line}`;
  }
  return rawFields;
}

function asText({ text }: RawField): string {
  const lines = text
    .slice(text.indexOf(':') + 1)
    .split('\n')
    .filter((line) => !line.startsWith('#'));
  const folded = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ')
    .replace(/^[|>][+-]? /, '');
  return /^(["'`])(.*)\1$/s.exec(folded)?.[2] ?? folded;
}

function parseMap(yaml: string): { values: Record<string, Json>; node(key: string): unknown } | undefined {
  try {
    const { document, value } = parseYaml(yaml);
    if (!isMap(document.contents)) return undefined;
    const nodes = new Map(document.contents.items.map((pair) => [String(pair.key), pair.value]));
    return { values: value as Record<string, Json>, node: (key) => nodes.get(key) };
  } catch {
    // Also an alias with no anchor, as in `*.md`.
    return undefined;
  }
}

function readFields(header: string[], firstLine: number, report: Report): Omit<Frontmatter, 'body'> {
  const found = splitFields(header, firstLine);
  if (found.length > MAX_FIELDS) throw new FerruleError('limit', `The header has more than ${MAX_FIELDS} fields.`);
  const whole = parseMap(`${header.join('\n')}\n`);
  const byKey = new Map(found.map((raw) => [raw.key, raw]));
  const rawFields = whole
    ? Object.keys(whole.values).map((key) => byKey.get(key) ?? { key, line: firstLine, text: '' })
    : found;
  const fields = new Map<string, Json>();
  const lines = new Map<string, number>();
  for (const raw of rawFields) {
    const key = raw.key.toLowerCase();
    const warn = (message: string): void => report('warning', message, raw.line);
    if (key !== raw.key) warn(`"${raw.key}" should be written "${key}".`);
    if (fields.has(key)) warn(`"${key}" is given twice; the last is used.`);
    if (!whole && /^\t/m.test(raw.text)) warn(`"${key}" is indented with tabs, which YAML forbids.`);
    const parsed = whole ?? parseMap(`${raw.text.replaceAll(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))}\n`);
    let value = parsed?.values[raw.key];
    const node = parsed?.node(raw.key);
    if (value === undefined) {
      warn(`"${key}" is not valid YAML and was read as plain text. Put the value in quotes.`);
      value = asText(raw);
    } else if (TEXT_FIELDS.has(key) && value !== null && typeof value !== 'string') {
      value = isScalar(node) ? node.source! : asText(raw);
    } else if (
      TEXT_FIELDS.has(key) &&
      isScalar(node) &&
      node.type === 'PLAIN' &&
      /\s#\S/.test(raw.text.split('\n')[0]!)
    ) {
      warn(`"${key}" stops at " #", where YAML starts a comment, and the rest is lost. Put the value in quotes.`);
    }
    fields.set(key, value);
    lines.set(key, raw.line);
  }
  return { fields: Object.fromEntries(fields), lines };
}

const refuse = (message: string): FerruleError => new FerruleError('invalid-input', message);

/** Only the header is ever split into lines, and only once its length is known. */
function splitFile(text: string): { firstLine: number; header: string[]; body: string } {
  const blankChars = text.length - text.trimStart().length;
  const rest = text.slice(blankChars);
  const opening = /^---[^\S\n]*(?:\n|$)/.exec(rest)?.[0];
  if (opening === undefined || blankChars > MAX_HEADER_CHARS)
    throw refuse('The file has no header. Begin it with a line "---", then name and description, then "---".');
  const closing = /\n(?:---|\.\.\.)[^\S\n]*(?:\n|$)/.exec(rest);
  if (!closing) throw refuse('The header has no closing line "---".');
  if (closing.index > MAX_HEADER_CHARS) throw refuse(`The header is longer than ${MAX_HEADER_CHARS} characters.`);
  return {
    firstLine: text.slice(0, blankChars).split('\n').length,
    header: rest.slice(opening.length, closing.index).split('\n'),
    body: rest.slice(closing.index + closing[0].length).trim(),
  };
}

/** Reads a SKILL.md as people write it. Throws only when it has no header, or is past a limit. */
export function readFrontmatter(bytes: Uint8Array, report: Report): Frontmatter {
  if (bytes.length > MAX_FILE_BYTES)
    throw new FerruleError('limit', `The file has ${bytes.length} bytes, and the limit is ${MAX_FILE_BYTES}.`);
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw refuse('The file is not UTF-8 text (is it UTF-16?). Save it as UTF-8.');
  const { firstLine, header, body } = splitFile(text.replaceAll(/\r\n?/g, '\n'));
  if (firstLine > 1) report('warning', 'The header should begin on the first line.', 1);
  return { ...readFields(header, firstLine + 1, report), body };
}
