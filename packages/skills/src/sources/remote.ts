import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { FerruleError } from '@ferrule/core';
import { checkHeader, describeSkill } from '../read/describe.ts';
import { innerPath, noSuchFile } from '../read/files.ts';
import { readFrontmatter } from '../read/frontmatter.ts';
import { mayBeScript } from '../scripts/interpreter.ts';
import type { LoadedSkill, RemoteSkill, Report, SkillFiles, SkillLimits } from '../skill.ts';

export function checkDigest(what: string, bytes: Uint8Array, digest: string): void {
  if (`sha256:${hash('sha256', bytes)}` !== digest.toLowerCase()) {
    throw new FerruleError('invalid-input', `${what} does not match its listed digest, so it was not used.`);
  }
}

function verifiedFiles(remote: RemoteSkill, maxBytes: number): SkillFiles {
  const listed = remote.files && new Map(remote.files.map((file) => [innerPath(file.path), file]));
  return {
    list: async () => (listed ? [...listed.keys()] : ((await remote.listFiles?.()) ?? []).map(innerPath)),
    async read(path) {
      const entry = listed?.get(innerPath(path));
      if (listed && !entry) throw noSuchFile(path);
      const tooLarge = new FerruleError('limit', `"${path}" has more than ${maxBytes} bytes.`);
      if ((entry?.size ?? 0) > maxBytes) throw tooLarge;
      const bytes = await remote.read(entry?.path ?? innerPath(path));
      if (bytes.length > maxBytes) throw tooLarge;
      if (entry?.size !== undefined && entry.size !== bytes.length) {
        throw new FerruleError('invalid-input', `"${path}" does not have its listed size, so it was not used.`);
      }
      if (entry?.digest) checkDigest(`"${path}"`, bytes, entry.digest);
      return bytes;
    },
  };
}

function comparable(value: unknown): unknown {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : value;
}

/** Nothing is fetched until the skill is used. */
export async function loadRemote(
  remote: RemoteSkill,
  options: { strict: boolean; limits: Required<SkillLimits> },
  report: Report,
): Promise<LoadedSkill> {
  const header = { fields: remote.frontmatter, lines: new Map<string, number>() };
  checkHeader(header, undefined, options.strict, report);
  const files = verifiedFiles(remote, options.limits.sizeBytes);
  return {
    skill: await describeSkill(header, {
      file: remote.uri,
      folderName: remote.uri.split('/').at(-2) ?? remote.uri,
      origin: remote.origin,
    }),
    files,
    async body() {
      const { fields, body } = readFrontmatter(await files.read('SKILL.md'), () => {});
      // What the model chose the skill by, and what the user trusted, must be what the file says.
      for (const [key, listed] of Object.entries(remote.frontmatter)) {
        // A hint such as `[file]` is text here and a list to other parsers.
        const same =
          key === 'argument-hint' || isDeepStrictEqual(comparable(fields[key.toLowerCase()]), comparable(listed));
        if (!same)
          throw new FerruleError('invalid-input', `The skill's "${key}" differs from its listing, so it was not used.`);
      }
      return body;
    },
    hasScripts: remote.files?.some(({ path }) => mayBeScript(path)) ?? remote.listFiles !== undefined,
  };
}
