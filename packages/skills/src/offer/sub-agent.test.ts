import { defineTool, FerruleError, run } from '@ferrule/core';
import { expect, test, vi } from 'vitest';
import { folderWith, skillFile } from '../fixtures/folders.ts';
import { loadSkills } from '../index.ts';

const toolNamed = (name: string, formerNames?) => defineTool({ name, formerNames, description: '', run: () => 'ran' });
const down = { tools: async () => [], find: () => Promise.reject(new FerruleError('absent', 'It is down.')) };

/** The source of tools that a forked skill's agent is given. */
async function sourceFor(header: string, tools) {
  const createAgent = vi.fn(({ name }) => toolNamed(name));
  const paths = [folderWith({ 'a/SKILL.md': skillFile('a', `context: fork\n${header}`) })];
  await loadSkills({ paths, tools, createAgent });
  return createAgent.mock.calls[0][0].tools[0];
}

test("an open call's tool is looked for in the pool, for the whole scope, and held to the skill's rules", async () => {
  const find = vi.fn(async (name) => (name === 'gone' ? undefined : toolNamed(name, ['old'])));
  const source = await sourceFor('allowed-tools: Bash(git:*)', [down, { tools: async () => [], find }]);
  const scope = { caller: { id: 'planner' }, tenant: 'acme', endUser: 'u1' };
  const bash = await source.find('Bash', scope);
  expect([find.mock.calls[0][1], bash.formerNames]).toEqual([scope, ['old']]);
  expect(await run(bash, { command: 'rm -r .' })).toMatchObject({ isError: true });
  expect(await source.find('Write', scope)).toBeUndefined();
  await expect(source.find('gone', scope)).rejects.toMatchObject({ code: 'absent' });
});

test('a tool that is banned under a former name stays banned', async () => {
  const source = await sourceFor('disallowed-tools: delete', [toolNamed('remove', ['delete']), toolNamed('list')]);
  expect((await source.tools()).map(({ name }) => name).filter((name) => /remove|list/.test(name))).toEqual(['list']);
});

test("a provider that is down makes its skills' tools absent, not gone", async () => {
  const list = vi.fn().mockRejectedValue(new Error('Down.'));
  const skills = await loadSkills({ providers: [{ list }] });
  await expect(skills.find('load_skill')).rejects.toMatchObject({ code: 'absent' });
  list.mockResolvedValue([{ origin: 's', uri: 's://a/SKILL.md', frontmatter: { name: 'a', description: 'A' } }]);
  expect([(await skills.find('load_skill')).name, await skills.find('other')]).toEqual(['load_skill', undefined]);
});

test('a model that calls a skill as a tool is pointed to load_skill, unless it may not start it', async () => {
  const files = {
    'pay-bill/SKILL.md': skillFile('pay-bill'),
    'b/SKILL.md': skillFile('b', 'disable-model-invocation: true'),
  };
  const skills = await loadSkills({ paths: [folderWith(files)] });
  expect(await skills.explain('pay_bill')).toContain('load_skill with {"name":"pay-bill"}');
  expect([await skills.explain('b'), await skills.explain('other')]).toEqual([undefined, undefined]);
});
