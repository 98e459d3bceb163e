import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, posix, sep } from 'node:path';
import { FerruleError } from '@ferrule/core';
import type { SkillFiles } from '../skill.ts';

/** Never part of a skill, and often huge. */
export const IGNORED: ReadonlySet<string> = new Set([
  '.git',
  'node_modules',
  '__pycache__',
  '.venv',
  '__MACOSX',
  '.DS_Store',
]);

/** The path in its plain form. Throws if it is absolute or climbs out. */
export function innerPath(path: string): string {
  const plain = posix.normalize(path.replaceAll('\\', '/'));
  if (/^(\/|[a-z]:|\.\.(\/|$))|\0/i.test(plain))
    throw new FerruleError('invalid-input', `"${path}" is outside the skill.`);
  return plain;
}

/** How other products' skills name their own folder. */
const OWN_FOLDER = /\$\{CLAUDE_SKILL_DIR\}|\$CLAUDE_SKILL_DIR\b|\{baseDir\}/g;
const PLUGIN_FOLDER = /\$\{CLAUDE_PLUGIN_ROOT\}|\$CLAUDE_PLUGIN_ROOT\b/g;

/** A skill that is not on disk has no folder to name, and its tools take paths that count from the skill. */
export function withOwnFolder(text: string, { folder = '.' }: SkillFiles): string {
  const filled = text.replaceAll(OWN_FOLDER, () => folder);
  // A Claude plugin keeps each of its skills in `skills/<name>`.
  const isInPlugin = basename(dirname(folder)) === 'skills';
  return isInPlugin ? filled.replaceAll(PLUGIN_FOLDER, () => dirname(dirname(folder))) : filled;
}

/** Like `innerPath`, for a path from a model, which may begin with the skill's own folder. */
export function askedPath(path: string, files: SkillFiles): string {
  const full = withOwnFolder(path, files);
  const isInFolder = files.folder !== undefined && [sep, '/'].some((slash) => full.startsWith(files.folder + slash));
  return innerPath(isInFolder ? full.slice(files.folder!.length + 1) : full);
}

export function noSuchFile(path: string): FerruleError {
  return new FerruleError('not-found', `The skill has no file "${path}".`);
}

/** `folder` must be a real path. A link counts only if it leads to somewhere inside. */
export function folderFiles(folder: string, maxBytes: number): SkillFiles {
  async function locate(path: string): Promise<{ real: string; size: number }> {
    const real = await realpath(join(folder, innerPath(path))).catch(() => Promise.reject(noSuchFile(path)));
    if (!real.startsWith(folder + sep)) throw new FerruleError('invalid-input', `"${path}" is outside the skill.`);
    const found = await stat(real);
    if (!found.isFile()) throw noSuchFile(path);
    return { real, size: found.size };
  }

  async function list(prefix: string): Promise<string[]> {
    const entries = (await readdir(join(folder, prefix), { withFileTypes: true })).filter(
      ({ name }) => !IGNORED.has(name),
    );
    const nested = entries.map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return list(`${path}/`).catch(() => []);
      return entry.isFile()
        ? [path]
        : locate(path).then(
            () => [path],
            () => [],
          );
    });
    return (await Promise.all(nested)).flat();
  }

  return {
    folder,
    list: async () => (await list('')).sort(),
    async read(path) {
      const { real, size } = await locate(path);
      if (size > maxBytes)
        throw new FerruleError('limit', `"${path}" has ${size} bytes, and the limit is ${maxBytes}.`);
      return readFile(real);
    },
  };
}

export function memoryFiles(files: Map<string, Uint8Array>): SkillFiles {
  return {
    list: async () => [...files.keys()].sort(),
    read: async (path) => files.get(innerPath(path)) ?? Promise.reject(noSuchFile(path)),
  };
}
