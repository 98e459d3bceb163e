// Loads each public header of the shared corpus as a skill folder of its own, through the public API.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { loadSkills } from '../src/index.ts';

type Row = { path: string; folder: string; raw: string; name: string | null; description: string | null };

const lines = readFileSync(new URL('../../../../shared/data/skills/skills.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const root = mkdtempSync(join(tmpdir(), 'skills-corpus-'));
const counts = { loadable: 0, right: 0, hopeless: 0, explained: 0 };
for (const [index, line] of lines.entries()) {
  const row = JSON.parse(line) as Row;
  const folder = join(root, String(index), row.folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, basename(row.path)), row.raw);
  const skills = await loadSkills({ paths: [folder] });
  const [skill] = skills.list();
  if (row.description === null) {
    counts.hopeless++;
    if (!skill && skills.diagnostics.some(({ severity }) => severity === 'error')) counts.explained++;
  } else {
    counts.loadable++;
    if (skill?.name === (row.name ?? row.folder) && skill.description === row.description) counts.right++;
    else console.log(`Wrong: ${row.path}`, skills.diagnostics);
  }
}
rmSync(root, { recursive: true });
console.log(
  `Skills: ${counts.right} of ${counts.loadable} load rightly; ${counts.explained} of ${counts.hopeless} unloadable ones are explained.`,
);
assert.ok(counts.right >= 1049 && counts.explained === counts.hopeless);
