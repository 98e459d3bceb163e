import { basename, extname } from 'node:path';
import type { SkillFiles } from '../skill.ts';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
const BY_EXTENSION = new Map([
  ['.py', PYTHON],
  ['.sh', 'bash'],
  ['.bash', 'bash'],
  ['.js', process.execPath],
  ['.mjs', process.execPath],
  ['.cjs', process.execPath],
]);
const BY_NAME = new Map([
  ['python', PYTHON],
  ['python3', PYTHON],
  ['node', process.execPath],
]);
const MAX_SHEBANG_BYTES = 256;

export type Interpreter = { command: string; args: string[] };

/** The program is looked for on the PATH, as the author's own path to it rarely holds on another machine. */
function fromShebang(bytes: Uint8Array): Interpreter | undefined {
  const line = /^#!(.*)/.exec(new TextDecoder().decode(bytes.subarray(0, MAX_SHEBANG_BYTES)))?.[1];
  const words = line?.trim().split(/\s+/) ?? [];
  if (basename(words[0] ?? '') === 'env') words.splice(0, words[1] === '-S' ? 2 : 1);
  const [program, ...args] = words;
  return program ? { command: BY_NAME.get(basename(program)) ?? basename(program), args } : undefined;
}

export function interpreterOf(path: string, bytes: Uint8Array): Interpreter | undefined {
  const command = BY_EXTENSION.get(extname(path).toLowerCase());
  return command ? { command, args: [] } : fromShebang(bytes);
}

/** As far as the path tells, for a skill whose files are not fetched until it is used. */
export function mayBeScript(path: string): boolean {
  return BY_EXTENSION.has(extname(path).toLowerCase()) || /^(scripts|bin)\//.test(path);
}

export async function hasScripts(files: SkillFiles, paths: string[]): Promise<boolean> {
  if (paths.some((path) => BY_EXTENSION.has(extname(path).toLowerCase()))) return true;
  for (const path of paths.filter((each) => mayBeScript(each) || extname(each) === '')) {
    const bytes = await files.read(path).catch(() => undefined);
    if (bytes && fromShebang(bytes)) return true;
  }
  return false;
}
