import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { loadSkills, packSkill } from '@ferrule/skills';
import { oneLine } from '@ferrule/terminal';
import { usageError } from '../arguments.ts';
import { describeDiagnostic, EXIT, note, report, type JsonFlag } from '../output.ts';

export async function list(paths: string[], flags: JsonFlag): Promise<void> {
  const skills = await loadSkills({ paths, discover: paths.length === 0 });
  for (const diagnostic of skills.diagnostics) note(describeDiagnostic(diagnostic));
  const found = skills.list();
  report(flags, found, () =>
    found.length > 0 ? found.map(({ name, description }) => `${name}  ${oneLine(description, 100)}`) : ['No skills.'],
  );
  if (found.length === 0 && skills.diagnostics.length > 0) process.exitCode = EXIT.failed;
}

export async function check(paths: string[], flags: JsonFlag): Promise<void> {
  const skills = await loadSkills({ paths, strict: true });
  const [valid, { diagnostics }] = [skills.list().map(({ name }) => name), skills];
  report(flags, { valid, diagnostics }, () => [
    ...diagnostics.map(describeDiagnostic),
    valid.length + diagnostics.length > 0
      ? `Valid skills: ${valid.length}. Problems: ${diagnostics.length}.`
      : `There is no SKILL.md in ${paths.join(', ')}.`,
  ]);
  if (diagnostics.length > 0 || valid.length === 0) process.exitCode = EXIT.failed;
}

export async function pack(
  folder: string,
  flags: JsonFlag & { output?: string; layout: 'folder' | 'root' },
): Promise<void> {
  const skills = await loadSkills({ paths: [folder] });
  for (const diagnostic of skills.diagnostics) note(describeDiagnostic(diagnostic));
  const [skill] = skills.list();
  if (!skill) throw usageError(`${folder} holds no skill that can be loaded.`);
  const bytes = await packSkill(folder, { layout: flags.layout });
  const file = flags.output ?? `${skill.name.replaceAll(/[^\p{L}\p{N}-]/gu, '-')}.skill`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
  report(flags, { file, bytes: bytes.length }, () => [`Wrote ${file} (${bytes.length} bytes).`]);
}
