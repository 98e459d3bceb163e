import { hash } from 'node:crypto';
import { renameSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, folderWith, skillFile, write } from '../fixtures/folders.ts';
import { loadSkills, packSkill, wellKnownSkills } from '../index.ts';

const names = (skills) => skills.list().map(({ name }) => name);
const digest = (bytes) => `sha256:${hash('sha256', bytes)}`;
const read = (skills, skill, path) => call(skills, 'read_skill_file', { skill, path });

test('a linked skill is listed once and read only inside its real folder; a dangling link is reported', async () => {
  const root = folderWith({
    'store/a/SKILL.md': skillFile('a'),
    'store/a/doc.md': 'doc',
    'store/secret': 'secret',
    'skills/.keep': '',
  });
  for (const [target, path] of [
    ['../store/a', 'skills/a'],
    ['../store/a', 'skills/again'],
    ['nowhere', 'skills/b'],
    ['../secret', 'store/a/leak'],
    ['..', 'store/a/up'],
  ]) {
    symlinkSync(target, join(root, path));
  }
  const skills = await loadSkills({ paths: [join(root, 'skills')] });
  expect(names(skills)).toEqual(['a']);
  expect(skills.diagnostics).toMatchObject([{ file: join(root, 'skills/b'), message: 'This link leads nowhere.' }]);
  expect((await call(skills, 'load_skill', { name: 'a' })).text).toBe(
    '<skill_content name="a">\nBody of a\n\nFiles of this skill, for read_skill_file:\ndoc.md\n</skill_content>',
  );
  expect((await read(skills, 'a', './doc.md')).text).toBe('doc');
  for (const path of ['../secret', 'leak', 'up/secret', '..\\secret', join(root, 'store/secret')]) {
    expect(await read(skills, 'a', path)).toMatchObject({
      isError: true,
      text: expect.stringContaining('outside the skill'),
    });
  }
});

test('the usual folders are read only on request, project before home, with a warning on shadowing', async () => {
  const root = folderWith({
    'repo/.git/HEAD': '',
    'repo/src/.keep': '',
    'repo/.claude/skills/a/SKILL.md': skillFile('a'),
    'home/.agents/skills/a/SKILL.md': skillFile('a'),
    'home/.agents/skills/b/SKILL.md': skillFile('b'),
    '.agents/skills/c/SKILL.md': skillFile('c'),
  });
  const skills = await loadSkills({ discover: { cwd: join(root, 'repo/src'), home: join(root, 'home') } });
  expect(names(skills)).toEqual(['a', 'b']);
  expect(skills.diagnostics).toMatchObject([
    { file: expect.stringContaining('home'), message: expect.stringContaining('shadowed by') },
  ]);
  const none = await loadSkills({});
  expect([await none.tools(), await none.instructions()]).toEqual([[], '']);
});

test.each(['folder', 'root'])('an archive in the %s layout loads what was packed', async (layout) => {
  const source = folderWith({
    'a/SKILL.md': skillFile('a'),
    'a/ref/x.md': 'é',
    'a/node_modules/m.js': '',
    'a/.env': 'KEY=1',
  });
  const skills = await loadSkills({
    paths: [folderWith({ 'a.skill': await packSkill(join(source, 'a'), { layout }) })],
  });
  expect((await call(skills, 'load_skill', { name: 'a' })).text).toContain('read_skill_file:\nref/x.md\n<');
  expect((await read(skills, 'a', 'ref/x.md')).text).toBe('é');
});

test.each([
  [{ '../evil': 'x' }, 'outside the skill'],
  [{ '/abs': 'x' }, 'outside the skill'],
  [{ big: 'x'.repeat(20_000) }, 'more than 10000 bytes'],
  [{ a: '', b: '', c: '' }, 'more than 3 files'],
])('an archive is refused (%#)', async (files, message) => {
  const entries = Object.entries({ 'SKILL.md': skillFile('a'), ...files }).map(([path, text]) => [
    path,
    Buffer.from(text),
  ]);
  const skills = await loadSkills({
    paths: [folderWith({ 'a.zip': zipSync(Object.fromEntries(entries)) })],
    limits: { files: 3, sizeBytes: 10_000 },
  });
  expect(names(skills)).toEqual([]);
  expect(skills.diagnostics[0].message).toContain(message);
});

test('a watched folder is read again when it changes', async () => {
  const root = folderWith({ 'a/SKILL.md': skillFile('a') });
  const skills = await loadSkills({ paths: [root], watch: true });
  onTestFinished(() => skills.close());
  write(root, { 'b/SKILL.md': skillFile('b') });
  await expect.poll(() => skills.instructions(), { timeout: 10_000 }).toContain('About b');
});

test("a provider's files are fetched on need and checked, and never shadow a local skill", async () => {
  const stored = { 'SKILL.md': Buffer.from(`\uFEFF${skillFile('a')}`), 'x.md': Buffer.from('xx') };
  const fetch = vi.fn(async (path) => stored[path]);
  const files = Object.entries(stored).map(([path, bytes]) => ({ path, size: bytes.length, digest: digest(bytes) }));
  const remote = {
    origin: 'hub',
    uri: 'skill://a/SKILL.md',
    frontmatter: { name: 'a', description: 'About a' },
    files,
    read: fetch,
  };
  const liar = { ...remote, frontmatter: { name: 'b', description: 'About a' } };
  const providers = [{ list: () => Promise.reject(new Error('down')) }, { list: async () => [remote, liar] }];
  const skills = await loadSkills({ paths: [folderWith({ 'a/SKILL.md': skillFile('a') })], providers });
  expect(names(skills)).toEqual(['a', 'hub:a', 'b']);
  expect(fetch).not.toHaveBeenCalled();
  expect((await call(skills, 'load_skill', { name: 'hub:a' })).text).toContain('from-server="hub">\nBody of a');
  expect((await call(skills, 'load_skill', { name: 'b' })).text).toContain('differs from its listing');
  stored['x.md'] = stored['y.md'] = Buffer.from('yy');
  expect((await read(skills, 'hub:a', 'x.md')).text).toContain('digest');
  expect((await read(skills, 'hub:a', 'y.md')).text).toContain('no file');
});

test('a well-known index gives single files and archives, with digests checked', async () => {
  const archive = gzipSync(
    createTar([
      { name: 'SKILL.md', data: skillFile('b') },
      { name: 'x.md', data: 'inside' },
    ]),
  );
  const entry = (name, type, url, bytes) => ({ name, description: `About ${name}`, type, url, digest: digest(bytes) });
  const listed = [
    entry('a', 'skill-md', 'a.md', skillFile('a')),
    entry('b', 'archive', 'b.tar.gz', archive),
    entry('c', 'skill-md', 'a.md', 'other'),
  ];
  const pages = { 'index.json': JSON.stringify({ skills: listed }), 'a.md': skillFile('a'), 'b.tar.gz': archive };
  const server = createServer((request, response) =>
    response.end(pages[request.url.replace('/.well-known/agent-skills/', '')]),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const skills = await loadSkills({ providers: [wellKnownSkills(`http://127.0.0.1:${server.address().port}`)] });
  expect((await call(skills, 'load_skill', { name: 'a' })).text).toContain('Body of a');
  expect((await read(skills, 'b', 'x.md')).text).toBe('inside');
  expect((await call(skills, 'load_skill', { name: 'c' })).text).toContain('digest');
});

test('a watched folder may be made later, and replaced', async () => {
  const root = folderWith({ 'other.txt': '' });
  const skills = await loadSkills({ paths: [join(root, 'team/skills')], watch: true });
  onTestFinished(() => skills.close());
  const listed = () => expect.poll(() => names(skills), { timeout: 10_000 });
  write(root, { 'team/skills/a/SKILL.md': skillFile('a') });
  await listed().toEqual(['a']);
  renameSync(join(root, 'team/skills'), join(root, 'old'));
  await listed().toEqual([]);
  write(root, { 'team/skills/b/SKILL.md': skillFile('b') });
  await listed().toEqual(['b']);
});
