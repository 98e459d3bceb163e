import { isUtf8 } from 'node:buffer';
import { basename, isAbsolute, relative, sep } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { defineTool, errorResult, FerruleError, type FileContent, type Result, type Tool } from '@ferrule/core';
import mime from 'mime';
import { activate } from './activate.ts';
import { askedPath, withOwnFolder } from '../read/files.ts';
import { isSkillFile, type LoadedSkill } from '../skill.ts';

export type SkillsByName = ReadonlyMap<string, LoadedSkill>;

const PAGE_CHARS = 50_000;

export function pick(skills: SkillsByName, name: string): LoadedSkill {
  const loaded = skills.get(name);
  if (!loaded) throw new FerruleError('not-found', `There is no skill named "${name}".`);
  return loaded;
}

/** A path into a sibling's folder is refused like any that climbs out, with a pointer to that skill. */
export function locateFile(skills: SkillsByName, name: string, asked: string): LoadedSkill & { path: string } {
  const loaded = pick(skills, name);
  const { folder } = loaded.files;
  const full = withOwnFolder(asked, loaded.files);
  const fromSkill = folder && isAbsolute(full) ? relative(folder, full).replaceAll(sep, '/') : full;
  const [, folderName, rest] = /^(?:[^/]*\/)??\.\.\/([^/]+)\/(.+)/.exec(fromSkill) ?? [];
  try {
    return { ...loaded, path: askedPath(asked, loaded.files) };
  } catch (error) {
    const isMeant = ({ skill, files }: LoadedSkill): boolean =>
      skill.name === folderName || (files.folder !== undefined && basename(files.folder) === folderName);
    const sibling = [...skills.values()].find(isMeant)?.skill.name;
    if (sibling === undefined) throw error;
    const pointer = `It belongs to the skill "${sibling}": give that skill, and the path "${rest}".`;
    throw new FerruleError('invalid-input', `"${asked}" is outside the skill. ${pointer}`);
  }
}

/** A wrong name or path is for the model to correct, so it is a result and not an exception. */
export function asErrorResult(error: unknown): Result {
  if (error instanceof FerruleError) return errorResult(error.message);
  throw error;
}

export function fileContent(name: string, bytes: Uint8Array): FileContent {
  return {
    type: 'file',
    name,
    mediaType: mime.getType(name) ?? 'application/octet-stream',
    base64: Buffer.from(bytes).toString('base64'),
  };
}

/** It gives the body every time: whether the model still has an earlier copy is not for a tool to know. */
export function loadTool(skills: SkillsByName, listNames: boolean): Tool {
  return defineTool({
    name: 'load_skill',
    description: "Get a skill's instructions and the list of its files.",
    input: {
      type: 'object',
      properties: {
        name: { type: 'string', ...(listNames && { enum: [...skills.keys()] }) },
        arguments: { type: 'string', description: 'Only if the skill takes some.' },
      },
      required: ['name'],
    },
    repeatable: true,
    async run(input): Promise<Result> {
      try {
        const text = await activate(pick(skills, input.name as string), input.arguments as string | undefined);
        return { type: 'result', content: [{ type: 'text', text }], pinned: true };
      } catch (error) {
        return asErrorResult(error);
      }
    },
  });
}

export function readTool(skills: SkillsByName): Tool {
  async function read(name: string, asked: string, offset: number): Promise<string | Result> {
    const { skill, files, path } = locateFile(skills, name, asked);
    if (!skill.modelInvocable && isSkillFile(path)) return errorResult(`Only the user can start the skill "${name}".`);
    const bytes = await files.read(path);
    if (!isUtf8(bytes) && !getBOMEncoding(bytes)?.startsWith('utf-16'))
      return { type: 'result', content: [fileContent(path, bytes)] };
    const text = legacyHookDecode(bytes);
    const end = offset + PAGE_CHARS;
    return (
      text.slice(offset, end).toWellFormed() +
      (end < text.length ? `\n[${text.length - end} more characters: read again with offset ${end}.]` : '')
    );
  }

  return defineTool({
    name: 'read_skill_file',
    description: 'Read one file of a skill.',
    input: {
      type: 'object',
      properties: {
        skill: { type: 'string' },
        path: { type: 'string', description: "From the skill's folder, such as references/guide.md" },
        offset: { type: 'integer', minimum: 0, description: 'Only to go on in a long file.' },
      },
      required: ['skill', 'path'],
    },
    repeatable: true,
    run: ({ skill, path, offset = 0 }) => read(skill as string, path as string, offset as number).catch(asErrorResult),
  });
}
