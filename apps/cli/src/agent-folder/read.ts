import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { usageError } from '../arguments.ts';
import { crossProblemsOf, type Problem } from './cross-checks.ts';
import { agentFile, agentJsonSchema, type AgentFile } from './schema.ts';

const PATH_FIELDS = ['mcp', 'skills', 'knowledge', 'tools'] as const;
/** Their values are text even when they look like a number. */
const NAME_FIELDS = ['name', 'caller'];

/** With every path made absolute. */
export interface AgentFolder extends AgentFile {
  folder: string;
  /** Puts the file and the field's line before a message. */
  at(this: void, path: PropertyKey[], message: string): string;
}

export function isModulePath(model: string): boolean {
  return /\.[cm]?[jt]s$/.test(model) && !/^[\w-]{2,}:/.test(model);
}

async function locate(target: string): Promise<string> {
  if (/\.ya?ml$/i.test(target) && existsSync(target)) return target;
  const name = (await readdir(target).catch(() => [])).find((entry) => /^agent\.ya?ml$/i.test(entry));
  if (!name && /^[\w.-]+:\d+(\/|$)/.test(target))
    throw usageError(`An agent's URL starts with its scheme: http://${target}`);
  if (!name) throw usageError(`There is no agent.yaml in ${target}. Make one with: ferrule init ${target}`);
  return join(target, name);
}

/** The offset of a field's key, or of the nearest thing around it that exists. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marked = pair?.key ?? node;
    if (isNode(marked)) offset = marked.range?.[0] ?? offset;
  }
  return offset;
}

/** Outside the JSON Schemas, a key may be in any letter case or spelling, and one with no value counts as left out. */
function tidy(document: Document, refuse: (offset: number, message: string) => Error): void {
  const plain = (key: string): string => key.toLowerCase().replaceAll(/[_-]/g, '');
  const known = new Map(
    Array.from(JSON.stringify(agentJsonSchema()).matchAll(/"(\w+)":\{/g), ([, key]) => [plain(key!), key!]),
  );
  visit(document, {
    Pair(_index, { key, value }) {
      if (!isScalar(key)) return undefined;
      key.value = known.get(plain(String(key.value))) ?? key.value;
      const isEmpty = value === null || (isScalar(value) && value.value === null);
      // Left out, it would let callers approve their own calls.
      if (isEmpty && key.value === 'audience')
        throw refuse(key.range![0], '"audience" has no value. Name a role, or remove it to ask the caller.');
      if (isEmpty) return visit.REMOVE;
      if (NAME_FIELDS.includes(String(key.value)) && isScalar(value)) value.value = value.source;
      return key.value === 'input' || key.value === 'output' ? visit.SKIP : undefined;
    },
  });
}

function likelyCause(source: string, code: string): string {
  if (/^\s*```/.test(source)) return ' Remove the lines of backticks around it.';
  if (/(^ *|:)\u00a0/m.test(source))
    return ' The file has no-break spaces, as text from a web page does. Type plain ones.';
  if (/^[\s-]*cron: *[*@]/im.test(source)) return ' A cron expression needs quotes.';
  return code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Text that holds ": " needs quotes.' : '';
}

function isOfOtherType(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  return issue.code === 'invalid_union' ? issue.errors.flat().every(isOfOtherType) : issue.code === 'invalid_type';
}

function problemsOf(issue: z.core.$ZodIssue, prefix: PropertyKey[] = []): Problem[] {
  const path = [...prefix, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => [[...path, key], `"${[...path, key].join('.')}" is not a known field.`]);
  if (issue.code === 'invalid_union') {
    // The reading that got past the value's type is the one that was meant.
    const meant = issue.errors.find((issues) => !issues.every(isOfOtherType)) ?? issue.errors[0]!;
    return meant.flatMap((inner) => problemsOf(inner, path));
  }
  const message = issue.message.replace(/^Invalid input: /, '');
  return [
    [
      path,
      message.endsWith('received undefined')
        ? `"${path.join('.')}" is missing.`
        : `${path.join('.') || 'The file'}: ${message}.`,
    ],
  ];
}

/** Reads and checks a folder's agent.yaml. Every problem is named with its line. */
export async function readAgentFolder(target: string): Promise<AgentFolder> {
  const file = await locate(target);
  const folder = resolve(dirname(file));
  const bytes = await readFile(file);
  const source = legacyHookDecode(bytes);
  if (source.includes('\0') || (source.includes('\uFFFD') && !isUtf8(bytes)))
    throw usageError(`${file} is not UTF-8 text (is it UTF-16 or Windows-1252?). Save it as UTF-8.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(source.replaceAll(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false });
  const atOffset = (offset: number, message: string): string =>
    `${file}:${lineCounter.linePos(offset).line || 1}: ${message}`;
  const at: AgentFolder['at'] = (path, message) => atOffset(offsetOf(document, path), message);
  const [error] = document.errors;
  if (error) throw usageError(atOffset(error.pos[0], `${error.message}.${likelyCause(source, error.code)}`));
  visit(document, {
    Alias(_index, alias) {
      if (!alias.resolve(document))
        throw usageError(atOffset(alias.range![0], 'A value that starts with * needs quotes.'));
    },
  });

  tidy(document, (offset, message) => usageError(atOffset(offset, message)));
  const checked = agentFile.safeParse(document.toJS() ?? {});
  const problems = checked.success
    ? crossProblemsOf(checked.data)
    : checked.error.issues.flatMap((issue) => problemsOf(issue));
  if (!checked.success || problems.length > 0) throw usageError(problems.map((problem) => at(...problem)).join('\n'));

  function existing(path: string, field: PropertyKey[]): string {
    const absolute = resolve(folder, path.replaceAll('\\', '/').replace(/^~(?=\/|$)/, homedir));
    if (!existsSync(absolute)) throw usageError(at(field, `${path} does not exist.`));
    return absolute;
  }
  const { data } = checked;
  for (const field of PATH_FIELDS) data[field] = data[field]?.map((path, index) => existing(path, [field, index]));
  return { ...data, model: isModulePath(data.model) ? existing(data.model, ['model']) : data.model, folder, at };
}
