import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, ROOT } from '@ferrule/check-helpers/workspace';

/** A fenced block of TypeScript. Its mode is the word after `ts`, as CONTRIBUTING.md lists them, or `tsx`. */
export type Snippet = { place: string; mode: string; code: string };

export function snippetsOf(file: string, root: string = ROOT): Snippet[] {
  const text = readFileSync(join(root, file), 'utf8');
  return Array.from(
    text.matchAll(/^```(tsx?)\b ?(.*)\n([^]*?)^```$/gm),
    ({ 1: language, 2: mode, 3: code, index }) => ({
      place: `${file}:${text.slice(0, index).split('\n').length}`,
      mode: language === 'tsx' ? language : mode!,
      code: code!,
    }),
  );
}

/** Compiles the folder's `.ts` files as a strict consumer would. */
export async function typeCheck(
  folder: string,
  {
    exclude = [],
    ...options
  }: { skipLibCheck: boolean; allowImportingTsExtensions?: boolean; exclude?: string[]; jsx?: string },
): Promise<void> {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2024',
    types: ['node'],
    ...options,
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['**/*.ts', '**/*.tsx'], exclude: ['node_modules', ...exclude] }),
  );
  await execute(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'], { cwd: folder });
}

/** With no environment but the database's URL, so that no key of this machine can be used. */
export function runSnippet(node: string, file: string, options: { cwd: string; databaseUrl: string }): Promise<string> {
  return execute(node, ['--experimental-strip-types', file], {
    cwd: options.cwd,
    env: { PATH: process.env.PATH, DATABASE_URL: options.databaseUrl },
    timeout: 60_000,
  });
}
