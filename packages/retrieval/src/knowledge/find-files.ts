import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { FerruleError } from '@ferrule/core';
import type { Diagnostic } from './options.ts';

export type FoundFile = { file: string; source: string };

/** The last name of each path, and as many before it as tell it from the others. The rest is no business of a model's. */
function labelsOf(paths: string[]): string[] {
  const ending = (path: string, count: number): string => path.split(sep).slice(-count).join('/');
  return paths.map((path) => {
    let count = 1;
    while (paths.some((other) => other !== path && ending(other, count) === ending(path, count))) count++;
    return ending(path, count);
  });
}

/** A missing path is an error: taken as empty, an unmounted folder would wipe its part of a stored index. */
async function realRoot(path: string): Promise<string> {
  return realpath(path).catch((cause: NodeJS.ErrnoException) => {
    throw new FerruleError('not-found', `The knowledge path ${path} could not be opened (${cause.code}).`, { cause });
  });
}

/** Every file under the paths, once each, in a fixed order. */
export async function findFiles(given: string[], diagnostics: Diagnostic[], signal: AbortSignal): Promise<FoundFile[]> {
  const paths = given.map((path) => resolve(path.replace(/^~(?=$|[/\\])/, homedir)));
  const roots = await Promise.all(paths.map(realRoot));
  const seen = new Set<string>();
  const found: FoundFile[] = [];

  async function checkLink(file: string): Promise<void> {
    const target = await realpath(file);
    // What lies inside is found under its own name.
    if (roots.some((root) => (target + sep).startsWith(join(root, sep)))) return;
    throw new Error('It is a link that leads outside the given paths. Add its target to `paths` to read it.');
  }

  async function visit(file: string, real: string, source: string, isFolder: boolean): Promise<void> {
    if (seen.has(real)) return;
    seen.add(real);
    if (!isFolder) return void found.push({ file, source });
    signal.throwIfAborted();
    const skip = (path: string) => (error: Error) => void diagnostics.push({ file: path, message: error.message });
    const entries = (await readdir(file, { withFileTypes: true }).catch(skip(file))) ?? [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      if (/^(\.|~\$|node_modules$)/.test(name)) continue;
      if (entry.isSymbolicLink()) await checkLink(join(file, name)).catch(skip(join(file, name)));
      else await visit(join(file, name), join(real, name), `${source}/${name}`, entry.isDirectory());
    }
  }

  for (const [i, label] of labelsOf(paths).entries())
    await visit(paths[i]!, roots[i]!, label, (await stat(roots[i]!)).isDirectory());
  return found;
}
