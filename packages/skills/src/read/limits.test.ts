import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith, skillFile } from '../fixtures/folders.ts';
import { loadSkills } from '../index.ts';

const keys = (count: number, write: (index: number) => string) => Array.from({ length: count }, (_, i) => write(i));
const load = (files) => loadSkills({ paths: [folderWith(files)] });

test.each([
  ['newlines after the header', skillFile('a', '', '\n'.repeat(60_000_000)), 'the limit is 4194304'],
  ['newlines in the header', skillFile('a', '\r'.repeat(3_000_000)), 'longer than 262144'],
  ['newlines before the header', '\n'.repeat(3_000_000) + skillFile('a'), 'no header'],
  ['25,000 fields', skillFile('a', keys(25_000, (i) => `k${i}: 1`).join('\n')), 'more than 1000 fields'],
])('a small archive of %s is refused with its cause', async (_, text, cause) => {
  const skills = await load({ 'a.skill': zipSync({ 'SKILL.md': Buffer.from(text) }, { level: 1 }) });
  expect([skills.list(), skills.diagnostics]).toMatchObject([[], [{ message: expect.stringContaining(cause) }]]);
});

test.each([
  ['nested keys', `metadata:\n${keys(22_000, (i) => ` k${i}: 1`).join('\n')}`],
  ['keys on one line', `metadata: {${keys(30_000, (i) => `k${i}`).join()}}`],
  ['aliases', `metadata: [${keys(12_000, (i) => `&a${i} 1,*a${i}`).join()}]`],
  ['brackets', `metadata: ${'['.repeat(100_000)}`],
])('a header full of %s still gives its skill', async (_, header) => {
  expect((await load({ 'a/SKILL.md': skillFile('a', header) })).list()).toMatchObject([{ name: 'a' }]);
});
