import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, ROOT } from '@ferrule/check-helpers/workspace';

/** A fenced `ts` block. `ts no-run` is only compiled, and `ts postgres` gets a database in DATABASE_URL. */
export type Snippet = { place: string; mode: string; code: string };

export function snippetsOf(file: string): Snippet[] {
  const text = readFileSync(join(ROOT, file), 'utf8');
  return Array.from(text.matchAll(/^```ts\b ?(.*)\n([^]*?)^```$/gm), ({ 1: mode, 2: code, index }) => ({
    place: `${file}:${text.slice(0, index).split('\n').length}`,
    mode: mode!,
    code: code!,
  }));
}

/** Compiles the folder's `.ts` files as a strict consumer would. */
export async function typeCheck(
  folder: string,
  { exclude = [], ...options }: { skipLibCheck: boolean; exclude?: string[] },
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
    JSON.stringify({ compilerOptions, include: ['**/*.ts'], exclude: ['node_modules', ...exclude] }),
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
