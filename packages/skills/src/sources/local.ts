import { basename, dirname } from 'node:path';
import { isArchive, readArchive } from '../read/archive.ts';
import { allowsImplicitUse, checkHeader, describeSkill } from '../read/describe.ts';
import type { Found } from './discover.ts';
import { folderFiles, memoryFiles } from '../read/files.ts';
import { readFrontmatter } from '../read/frontmatter.ts';
import { hasScripts } from '../scripts/interpreter.ts';
import { isSkillFile, type LoadedSkill, type Report, type SkillFiles, type SkillLimits } from '../skill.ts';

async function open(
  { path, real }: Found,
  limits: Required<SkillLimits>,
): Promise<{ files: SkillFiles; main: string; folderName?: string }> {
  const onDisk = folderFiles(dirname(real), limits.sizeBytes);
  if (!isArchive(path)) return { files: onDisk, main: basename(real), folderName: basename(dirname(path)) };
  const { wrapper, files } = readArchive(await onDisk.read(basename(real)), limits);
  return { files: memoryFiles(files), main: [...files.keys()].find(isSkillFile)!, folderName: wrapper };
}

/** Loads one skill from a folder or an archive. Its body is read again on use, not held. */
export async function loadLocal(
  found: Found,
  options: { strict: boolean; limits: Required<SkillLimits> },
  report: Report,
): Promise<LoadedSkill> {
  const opened = await open(found, options.limits);
  const { main, folderName } = opened;
  // A SKILL.md that links to a file of another name, among unrelated files, makes none of those the skill's.
  const files = isSkillFile(main) ? opened.files : memoryFiles(new Map([[main, await opened.files.read(main)]]));
  const header = readFrontmatter(await files.read(main), report);
  if (main !== 'SKILL.md' && isSkillFile(main)) report('warning', `The file should be named SKILL.md, not ${main}.`);
  checkHeader(header, folderName, options.strict, report);
  const place = { file: found.path, folderName: folderName ?? basename(found.path).split('.')[0]!, files };
  const skill = await describeSkill(header, place);
  const paths = await files.list();
  return {
    skill: { ...skill, modelInvocable: skill.modelInvocable && (await allowsImplicitUse(files, paths)) },
    files,
    body: async () => readFrontmatter(await files.read(main), () => {}).body,
    hasScripts: await hasScripts(files, paths),
  };
}
