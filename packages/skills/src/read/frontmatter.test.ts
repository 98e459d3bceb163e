import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { folderWith, skillFile } from '../fixtures/folders.ts';
import { readFrontmatter } from './frontmatter.ts';
import { loadSkills } from '../index.ts';

async function load(text, options, path = 'a/SKILL.md') {
  const skills = await loadSkills({
    paths: [folderWith({ [path]: text, 'other/SKILL.md': skillFile('other') })],
    ...options,
  });
  expect(skills.list().map(({ name }) => name)).toContain('other');
  return { skill: skills.list().find(({ name }) => name !== 'other'), diagnostics: skills.diagnostics };
}

test.each([
  ['description: Use when: a report is due', 'Use when: a report is due', 'Put the value in quotes'],
  ['description: Post to the #ops room', 'Post to the', 'the rest is lost'],
  ['description: "Two\nlines"', 'Two lines', 'Put the value in quotes'],
  ['description: *.md files', '*.md files', 'Put the value in quotes'],
  ['description:No space', 'No space', 'Put the value in quotes'],
  ['Description: Capital', 'Capital', 'should be written "description"'],
])('%j loads, with a warning at its line', async (line, description, message) => {
  const { skill, diagnostics } = await load(`---\nname: a\n${line}\n---\n`);
  expect(skill.description).toBe(description);
  expect(diagnostics).toEqual([
    {
      file: expect.stringMatching(/a.SKILL\.md$/),
      line: 3,
      severity: 'warning',
      message: expect.stringContaining(message),
    },
  ]);
});

test('a broken optional field is kept as text', async () => {
  const { skill, diagnostics } = await load(skillFile('a', 'argument-hint: [file] [format]\nmetadata:\n  by: x'));
  expect(skill.frontmatter).toMatchObject({ 'argument-hint': '[file] [format]', metadata: { by: 'x' } });
  expect(diagnostics).toMatchObject([{ line: 4 }]);
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['spaces at line ends', (text) => text.replaceAll('\n', '  \n')],
  ['comments and empty rows', (text) => text.replace('\nname', '\n# who\n\nname')],
])('%s changes nothing', async (_name, save) => {
  expect(await load(save('---\nname: a\ndescription: x --- y\n---\n'))).toMatchObject({
    skill: { name: 'a', description: 'x --- y' },
    diagnostics: [],
  });
});

test.each(['123', '1e3', 'true'])('the name %s is text', async (name) => {
  expect(await load(skillFile(name), {}, `${name}/SKILL.md`)).toMatchObject({ skill: { name }, diagnostics: [] });
});

test.each([
  ['[Read, Grep]', ['Read', 'Grep']],
  ['Read, Grep', ['Read', 'Grep']],
  ['\n  - Read\n  - Grep', ['Read', 'Grep']],
  ['Bash(git add *) Read', ['Bash(git add *)', 'Read']],
])('allowed-tools: %j', async (list, allowedTools) => {
  expect((await load(skillFile('a', `allowed-tools: ${list}`))).skill.allowedTools).toEqual(allowedTools);
});

test.each([
  ['# Title', 'no header'],
  ['---\nname: a\n', 'no closing line'],
  ['---\nname: a\ndescriptipn: x\n---', 'The header has: name, descriptipn'],
  [Buffer.from(skillFile('a'), 'utf16le'), 'Save it as UTF-8'],
  [skillFile('a', 'metadata:\n  input-schema: none.json'), 'no file "none.json"'],
])('a hopeless file is explained (%#)', async (text, message) => {
  expect(await load(text)).toEqual({
    skill: undefined,
    diagnostics: [expect.objectContaining({ severity: 'error', message: expect.stringContaining(message) })],
  });
});

test('strict mode names every breach and loads nothing that has one', async () => {
  const text = skillFile('My_Skill', 'version: 1\nallowed-tools: [Read]\nmetadata:\n  n: 1');
  expect((await load(text)).skill.name).toBe('My_Skill');
  const { skill, diagnostics } = await load(text, { strict: true });
  expect(skill).toBeUndefined();
  expect(diagnostics.map(({ line, severity }) => `${severity}:${line}`).sort()).toEqual([
    'error:2',
    'error:2',
    'error:4',
    'error:5',
    'error:6',
  ]);
});

test('any description that a YAML writer saves is read back, beside a broken field or not', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.string({ minLength: 1 }), { minLength: 1 }),
      fc.constantFrom('', 'hint: [a] [b]\n'),
      (lines, broken) => {
        const description = lines.join('\n');
        const bytes = Buffer.from(`---\n${stringify({ description })}${broken}---\nBody`);
        const { fields, body } = readFrontmatter(bytes, () => {});
        expect([fields.description.trim(), body]).toEqual([description.trim(), 'Body']);
      },
    ),
    { seed: 8, numRuns: 300 },
  );
});

test('a file in UTF-16 with a byte-order mark loads', async () => {
  const { skill, diagnostics } = await load(
    Buffer.from('\uFEFF---\r\nname: a\r\ndescription: Café\r\n---\r\n', 'utf16le'),
  );
  expect([skill.description, diagnostics]).toEqual(['Café', []]);
});
