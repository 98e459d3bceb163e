import { homedir } from 'node:os';
import { basename, dirname, resolve, sep } from 'node:path';
import { own } from '../util.ts';
import { readText } from './document.ts';

/** What is wrong with one server's entry. */
export class EntryProblem extends Error {}

/** What the values of one file may refer to. */
export interface Surroundings {
  file: string;
  workspaceFolder: string;
  /** Only Gemini CLI expands `$VAR`, and nothing is expanded in Codex's files or in code. */
  dialect: 'gemini' | 'literal' | 'other';
  env: Record<string, string | undefined>;
  input(id: string): Promise<string | undefined>;
  /** The names in the server's own `env`, while its arguments are read. */
  ownVariables?: string[];
}

const REFERENCE = /\$\{([^{}]+)\}|\{(env|file):([^{}]+)\}|\$([A-Za-z_]\w*)/g;

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

export function variable({ env }: Surroundings, name: string): string {
  const value = own(env, name);
  if (value === undefined) throw new EntryProblem(`the variable ${name} is not set`);
  return value;
}

export function readNamedFile(path: string, folder: string): Promise<string> {
  return readText(resolve(folder, expandHome(path))).catch((error: Error) => {
    throw new EntryProblem(error.message.replace(/\.$/, ''));
  });
}

/** Claude Code sets these itself, for the file that it reads. A value in the environment comes first. */
function folderVariables({ file, workspaceFolder, env }: Surroundings): Record<string, string> {
  const folder = dirname(file);
  const pluginRoot = basename(folder) === '.claude-plugin' ? dirname(folder) : folder;
  return {
    CLAUDE_PLUGIN_ROOT: own(env, 'CLAUDE_PLUGIN_ROOT') ?? pluginRoot,
    CLAUDE_PROJECT_DIR: own(env, 'CLAUDE_PROJECT_DIR') ?? workspaceFolder,
  };
}

async function braced(inner: string, around: Surroundings): Promise<string> {
  const { workspaceFolder } = around;
  const known = {
    workspaceFolder,
    workspaceRoot: workspaceFolder,
    workspaceFolderBasename: basename(workspaceFolder),
    ...folderVariables(around),
    // Gemini CLI's name for the folder of an extension's file.
    extensionPath: dirname(around.file),
    workspacePath: workspaceFolder,
    userHome: homedir(),
    pathSeparator: sep,
    '/': sep,
  };
  const builtIn = own(known, inner);
  if (builtIn !== undefined) return builtIn;
  if (inner.startsWith('input:')) {
    const id = inner.slice('input:'.length);
    const value = await around.input(id);
    if (value === undefined) throw new EntryProblem(`the input ${id} has no value; give one in the option \`inputs\``);
    return value;
  }
  if (inner.startsWith('file:')) return (await readNamedFile(inner.slice('file:'.length), dirname(around.file))).trim();
  const [, name, fallback] = /^(?:env:)?([A-Za-z_][\w()]*)(?::-(.*))?$/s.exec(inner) ?? [];
  if (!name) throw new EntryProblem(`\${${inner}} is not a kind of variable that can be filled in`);
  return fallback === undefined ? variable(around, name) : own(around.env, name) || fallback;
}

/** A program such as mcp-remote, or a shell, fills these in itself, which keeps a secret off its command line. */
function isForProgram({ env, ownVariables }: Surroundings, name: string | undefined): boolean {
  return name !== undefined && ownVariables?.includes(name) === true && own(env, name) === undefined;
}

/** One pass: what a variable holds is never expanded again. */
export async function expand(text: string, around: Surroundings): Promise<string> {
  if (around.dialect === 'literal') return text;
  let expanded = '';
  let end = 0;
  for (const { 0: whole, 1: inner, 2: kind, 3: argument, 4: bare, index } of text.matchAll(REFERENCE)) {
    expanded += text.slice(end, index);
    if (isForProgram(around, bare ?? inner)) expanded += whole;
    else if (bare) expanded += around.dialect === 'gemini' ? variable(around, bare) : whole;
    else expanded += await braced(inner ?? `${kind}:${argument}`, around);
    end = index + whole.length;
  }
  return expanded + text.slice(end);
}
