import { realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FerruleError } from '@ferrule/core';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { parseTar } from 'nanotar';
import { folderFiles, IGNORED, innerPath } from './files.ts';
import { isSkillFile, resolveLimits, type SkillLimits } from '../skill.ts';

export function isArchive(name: string): boolean {
  return /\.(skill|zip|tgz|tar\.gz)$/i.test(name);
}

function entriesOf(bytes: Uint8Array, limits: Required<SkillLimits>): [string, Uint8Array][] {
  const tooLarge = new FerruleError('limit', `The archive unpacks to more than ${limits.sizeBytes} bytes.`);
  let [count, total] = [0, 0];
  function admit(name: string, size: number): boolean {
    if (innerPath(name).endsWith('/')) return false;
    if (++count > limits.files) throw new FerruleError('limit', `The archive has more than ${limits.files} files.`);
    if ((total += size) > limits.sizeBytes) throw tooLarge;
    return true;
  }
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  // fflate never gives more than a file's declared size, so a false one gains nothing.
  if (!isGzip)
    return Object.entries(
      unzipSync(bytes, { filter: ({ name, size, originalSize }) => admit(name, Math.max(size, originalSize)) }),
    );
  let tar: Uint8Array;
  try {
    tar = new Uint8Array(gunzipSync(bytes, { maxOutputLength: limits.sizeBytes }));
  } catch (error) {
    throw error instanceof RangeError ? tooLarge : error;
  }
  return parseTar(tar)
    .filter(({ name, type, size }) => type === 'file' && admit(name, size))
    .map(({ name, data }) => [name, data ?? new Uint8Array()]);
}

/** Unpacks a ZIP or tar.gz into memory, with SKILL.md at its root or inside one wrapper folder. Links are never made. */
export function readArchive(
  bytes: Uint8Array,
  limits: Required<SkillLimits>,
): { wrapper?: string; files: Map<string, Uint8Array> } {
  const entries = entriesOf(bytes, limits)
    .map(([name, data]): [string, Uint8Array] => [innerPath(name), data])
    .filter(([path]) => !path.split('/').some((name) => IGNORED.has(name)));
  if (entries.some(([path]) => isSkillFile(path))) return { files: new Map(entries) };
  const wrappers = entries
    .map(([path]) => path.split('/'))
    .filter((names) => names.length === 2 && isSkillFile(names[1]!));
  if (wrappers.length !== 1)
    throw new FerruleError(
      'invalid-input',
      'The archive must hold one skill: SKILL.md at its root, or inside one folder.',
    );
  const wrapper = wrappers[0]![0]!;
  const inside = entries.filter(([path]) => path.startsWith(`${wrapper}/`));
  return { wrapper, files: new Map(inside.map(([path, data]) => [path.slice(wrapper.length + 1), data])) };
}

export interface PackOptions {
  /** `folder` (the default) wraps the files in one folder, as a `.skill` file does; `root` suits a well-known index. */
  layout?: 'folder' | 'root';
  /** The most files and bytes, with the same defaults as for loading. */
  limits?: Pick<SkillLimits, 'files' | 'sizeBytes'>;
}

/**
 * A skill folder as ZIP bytes, the same for the same files. Caches, `.env` files and top-level `evals` are left out.
 *
 * @example
 * await writeFile('refunds.skill', await packSkill('./skills/refunds'));
 */
export async function packSkill(folder: string, options: PackOptions = {}): Promise<Uint8Array> {
  const limits = resolveLimits(options.limits);
  const real = await realpath(folder).catch(() =>
    Promise.reject(new FerruleError('not-found', `There is no folder ${folder}.`)),
  );
  const files = folderFiles(real, limits.sizeBytes);
  const paths = (await files.list()).filter((path) => !/^evals\/|(^|\/)\.env(\.local)?$|\.pyc$/.test(path));
  if (!paths.some(isSkillFile)) throw new FerruleError('not-found', `${folder} has no SKILL.md.`);
  if (paths.length > limits.files) throw new FerruleError('limit', `${folder} has more than ${limits.files} files.`);
  const prefix = options.layout === 'root' ? '' : `${basename(real)}/`;
  const entries: Zippable = {};
  let total = 0;
  for (const path of paths) {
    const { mode, size } = await stat(join(real, path));
    if ((total += size) > limits.sizeBytes)
      throw new FerruleError('limit', `${folder} holds more than ${limits.sizeBytes} bytes.`);
    // os 3 is Unix, whose file mode sits in the upper half of the attributes.
    entries[prefix + path] = [await files.read(path), { os: 3, attrs: (mode & 0o100 ? 0o100755 : 0o100644) * 2 ** 16 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1) });
}
