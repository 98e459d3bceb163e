import { existsSync, type Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isArchive } from '../read/archive.ts';
import { IGNORED } from '../read/files.ts';
import { isSkillFile, messageOf, type Diagnostic } from '../skill.ts';

const MAX_DEPTH = 8;
const MAX_FOLDERS = 100_000;
const USUAL_FOLDERS = ['.agents', '.claude', '.gemini', '.opencode'].map((name) => join(name, 'skills'));

export interface DiscoverOptions {
  /** Where the search starts. It goes up to the repository's root. By default the working folder. */
  cwd?: string;
  /** The home folder. By default the user's. */
  home?: string;
}

/** In order of precedence: from the working folder up to its repository's root, then home. */
export function usualFolders({ cwd = process.cwd(), home = homedir() }: DiscoverOptions): string[] {
  const upward = [resolve(cwd)];
  for (let folder = upward[0]!; folder !== dirname(folder); folder = dirname(folder)) upward.push(dirname(folder));
  const repositoryAt = upward.findIndex((folder) => existsSync(join(folder, '.git')));
  const project = upward.slice(0, Math.max(0, repositoryAt) + 1);
  const folders = [...project, home].flatMap((base) => USUAL_FOLDERS.map((name) => join(base, name)));
  return [...folders, join(home, '.config/opencode/skills')].filter((folder) => existsSync(folder));
}

/** A SKILL.md or an archive, by the path that it was found at and by its real one. */
export type Found = { path: string; real: string };

/** Finds the skills under the roots, in their order. Links are followed, and nothing is listed twice. */
export async function findSkills(roots: string[], diagnostics: Diagnostic[]): Promise<Found[]> {
  const found: Found[] = [];
  const seen = new Set<string>();
  let folders = 0;

  function addFile(path: string, real: string, depth: number, insideSkill: boolean): void {
    if (isSkillFile(basename(path)) || (isArchive(path) && !insideSkill)) {
      seen.add(real);
      found.push({ path, real });
    } else if (depth === 0) throw new Error('This is not a folder, a SKILL.md or an archive.');
  }

  async function searchFolder(path: string, real: string, depth: number, insideSkill: boolean): Promise<void> {
    seen.add(real);
    if (++folders > MAX_FOLDERS) throw new Error(`The search stopped at ${MAX_FOLDERS} folders. Name narrower paths.`);
    const entries = (await readdir(real, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
    const own = entries.find(({ name }) => isSkillFile(name));
    if (own) await search(join(path, own.name), depth + 1, insideSkill, own);
    if (depth >= MAX_DEPTH) return;
    const inside = insideSkill || own !== undefined;
    for (const entry of entries) {
      if (folders > MAX_FOLDERS || isSkillFile(entry.name) || IGNORED.has(entry.name)) continue;
      // A link inside a skill is one of its files, and must not lead the search elsewhere.
      if (entry.isDirectory() || (!inside && (entry.isSymbolicLink() || isArchive(entry.name))))
        await search(join(path, entry.name), depth + 1, inside, entry);
    }
  }

  /** `listed` is the entry of a real folder. Unless it is a link, the disk need not be asked about it again. */
  async function search(path: string, depth: number, insideSkill: boolean, listed?: Dirent): Promise<void> {
    try {
      const plain = listed?.isSymbolicLink() ? undefined : listed;
      const real = plain ? join(plain.parentPath, plain.name) : await realpath(path);
      if (seen.has(real)) return;
      if ((plain ?? (await stat(real))).isDirectory()) await searchFolder(path, real, depth, insideSkill);
      else addFile(path, real, depth, insideSkill);
    } catch (error) {
      const missing = depth === 0 ? 'There is no such file or folder.' : 'This link leads nowhere.';
      diagnostics.push({
        file: path,
        severity: 'error',
        message: (error as NodeJS.ErrnoException).code === 'ENOENT' ? missing : messageOf(error),
      });
    }
  }

  for (const root of roots) await search(resolve(root), 0, false);
  return found;
}
