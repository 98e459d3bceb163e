import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, folderWith, skillFile } from '../fixtures/folders.ts';
import { loadSkills } from '../index.ts';

const load = (root: string) => loadSkills({ paths: [root], scripts: { approval: false } });

test.each([
  ['#!/usr/bin/env node\nconsole.log(7)', 'Exit code 0.\n7\n'],
  ['#!/nowhere/bash -e\nfalse\necho on', 'Exit code 1.'],
])('a script with no extension runs by its first line: %j', async (source, expected) => {
  const skills = await load(folderWith({ 'a/SKILL.md': skillFile('a'), 'a/scripts/list': source }));
  expect((await call(skills, 'run_skill_script', { skill: 'a', script: 'scripts/list' })).text).toBe(expected);
});

test('a file with neither an extension nor such a line is no script', async () => {
  const skills = await load(folderWith({ 'a/SKILL.md': skillFile('a'), 'a/LICENSE': 'MIT' }));
  expect((await skills.tools()).map(({ name }) => name)).not.toContain('run_skill_script');
});

test("a skill's name for its own folder is filled in, and the tools take either form", async () => {
  const literal = '${CLAUDE_SKILL_DIR}/scripts/x.sh';
  const root = folderWith({ 'a/SKILL.md': skillFile('a', '', `Run ${literal}`), 'a/scripts/x.sh': 'echo built' });
  const skills = await load(root);
  const full = join(root, 'a/scripts/x.sh');
  expect((await call(skills, 'load_skill', { name: 'a' })).text).toContain(`Run ${full}`);
  for (const script of [literal, full])
    expect((await call(skills, 'run_skill_script', { skill: 'a', script })).text).toContain('built');
  const outside = await call(skills, 'read_skill_file', { skill: 'a', path: `${join(root, 'a')}/../b` });
  expect(outside.text).toContain('outside the skill');
});

test("a path into a sibling's folder gets a pointer to that skill", async () => {
  const skills = await load(folderWith({ 'a/SKILL.md': skillFile('a'), 'common/SKILL.md': skillFile('common') }));
  expect(await call(skills, 'read_skill_file', { skill: 'a', path: '../common/SKILL.md' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('the skill "common": give that skill, and the path "SKILL.md"'),
  });
});

test.each([
  ['policy:\n  allow_implicit_invocation: false', [false]],
  ['\ufeffpolicy:\r\n  allow_implicit_invocation: "false"\r\n', [false]],
  ['interface:\n  display_name: A', [true]],
  ['policy: [allow_implicit_invocation: false', []],
])("Codex's switch decides whether a model may start the skill: %j", async (yaml, expected) => {
  const skills = await load(folderWith({ 'a/SKILL.md': skillFile('a'), 'a/agents/openai.yaml': yaml }));
  expect(skills.list().map(({ modelInvocable }) => modelInvocable)).toEqual(expected);
});

test("a plugin's name for its folder is filled in, and leads to the skill's own files or to a pointer", async () => {
  const skillsFolder = '${CLAUDE_PLUGIN_ROOT}/skills';
  const root = folderWith({
    'skills/a/SKILL.md': skillFile('a', '', `Read ${skillsFolder}/a/guide.md`),
    'skills/a/guide.md': 'Be brief.',
    'skills/common/SKILL.md': skillFile('common'),
  });
  const skills = await load(root);
  const read = async (path) => (await call(skills, 'read_skill_file', { skill: 'a', path: skillsFolder + path })).text;
  expect((await call(skills, 'load_skill', { name: 'a' })).text).toContain(`Read ${join(root, 'skills/a/guide.md')}`);
  expect(await read('/a/guide.md')).toBe('Be brief.');
  expect(await read('/common/SKILL.md')).toContain('the skill "common"');
});
