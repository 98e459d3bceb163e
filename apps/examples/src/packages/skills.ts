// Packs a skill into one file, loads that archive, and invokes the skill as a person would.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSkills, packSkill } from '@ferrule/skills';

const folder = await mkdtemp(join(tmpdir(), 'ferrule-skills-'));
const archive = join(folder, 'release.skill');
await writeFile(archive, await packSkill(join(import.meta.dirname, '../../skills/release')));

const skills = await loadSkills({ paths: [archive], strict: true });
for (const { name, description } of skills.list()) console.log(`${name}: ${description}`);
console.log(`Problems: ${skills.diagnostics.length}`);
for (const part of await skills.augment('/release')) if (part.type === 'text') console.log(part.text);

await skills.close();
await rm(folder, { recursive: true });
