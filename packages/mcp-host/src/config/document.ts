import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FerruleError } from '@ferrule/core';
import type { ParseError } from 'jsonc-parser';
import { isObject, type Fields } from '../util.ts';

/** `~/.claude.json` holds much else, and grows to megabytes. */
const MAX_BYTES = 64 * 1024 * 1024;

/** By the text at which JSON stopped making sense. */
const HINTS: [RegExp, string][] = [
  [/\\/, ' Write each backslash twice.'],
  [/^['“”‘]/, ' Use straight double quotes.'],
  [/^```/, ' Remove the Markdown fence around it.'],
  [/\p{Cc}(?<!\s)/u, ' Save it as UTF-8.'],
];

export interface Document {
  root: Fields;
  lineOf(path: string[]): number | undefined;
  /** The keys that occur twice in the object at that path. */
  repeated(path: string[]): string[];
}

export async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_BYTES)
      throw new FerruleError('limit', `${file} is larger than ${MAX_BYTES} bytes.`);
    const bytes = await readFile(file);
    const text = legacyHookDecode(bytes);
    if (text.includes('\uFFFD') && !isUtf8(bytes))
      throw new FerruleError('invalid-input', `${file} is not UTF-8 text. Save it as UTF-8.`);
    return text;
  } catch (cause) {
    if (cause instanceof FerruleError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new FerruleError('not-found', `${file} does not exist.`, { cause });
    throw new FerruleError('invalid-input', `${file} cannot be read (${code}).`, { cause });
  }
}

async function tomlDocument(file: string, text: string): Promise<Document> {
  const { parse: parseToml, TomlError } = await import('smol-toml');
  const lines = text.split('\n');
  const lineOf = (path: string[]): number | undefined =>
    lines.findIndex((line) => line.replace(/["'\s]/g, '').startsWith(`[${path.join('.').replace(/\s/g, '')}]`)) + 1 ||
    undefined;
  try {
    return { root: parseToml(text), lineOf, repeated: () => [] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file, which may hold keys.
    throw new FerruleError('invalid-input', `${file}, line ${error.line}: ${error.message.split('\n')[0]}.`);
  }
}

async function jsonDocument(file: string, text: string): Promise<Document> {
  const { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } = await import('jsonc-parser');
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const [error] = errors;
  if (error) {
    const what = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const found = text.slice(error.offset, error.offset + error.length);
    const hint = HINTS.find(([sign]) => sign.test(found))?.[1] ?? '';
    throw new FerruleError(
      'invalid-input',
      `${file}, line ${lineAt(error.offset)}: this is not valid JSON (${what}).${hint}`,
    );
  }
  const root: unknown = tree ? getNodeValue(tree) : {};
  if (!isObject(root)) throw new FerruleError('invalid-input', `${file} must hold a JSON object.`);
  const nodeAt = (path: string[]) => tree && findNodeAtLocation(tree, path);
  return {
    root,
    lineOf: (path) => (nodeAt(path) ? lineAt(nodeAt(path)!.offset) : undefined),
    repeated(path) {
      const seen = new Set<string>();
      const keys = (nodeAt(path)?.children ?? []).map((property) => String(property.children?.[0]?.value));
      return keys.filter((key) => seen.size === seen.add(key).size);
    },
  };
}

export async function readDocument(file: string): Promise<Document> {
  const text = await readText(file);
  try {
    return await (/\.toml$/i.test(file) ? tomlDocument(file, text) : jsonDocument(file, text));
  } catch (error) {
    throw error instanceof RangeError ? new FerruleError('limit', `${file} is nested too deeply.`) : error;
  }
}

const fold = (key: string): string => key.trim().toLowerCase().replace(/[_ -]/g, '');

/** The first of these keys that is set, in any letter case and with or without underscores. */
export function keyIn(fields: Fields, ...names: string[]): string | undefined {
  const keys = Object.keys(fields).filter((key) => fields[key] !== null);
  return names.map((name) => (keys.includes(name) ? name : keys.find((key) => fold(key) === fold(name)))).find(Boolean);
}

export function field(fields: Fields, ...names: string[]): unknown {
  const key = keyIn(fields, ...names);
  return key === undefined ? undefined : fields[key];
}
