import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runExample } from './fixtures/run-example.ts';

/** Gives what the example printed, and what its repository then holds. */
async function release(options) {
  const printed = await runExample('release.ts', options);
  const cwd = /Repository: (.+)/.exec(printed)[1];
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...args) => execFileSync('git', args, { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8' }).trim();
  return { printed, git, head: git('log', '-1', '--format=%s'), tags: git('tag', '--points-at', 'HEAD') };
}

test('it builds, commits and, once approved, tags', async () => {
  const { git, head, tags } = await release({ input: 'y\n' });
  expect({ head, tags }).toEqual({ head: 'Release 1.10.0', tags: 'v1.10.0' });
  expect(git('show', 'v1.10.0:bundle.txt')).toBe('greeter 1.10.0');
  expect(git('status', '--porcelain')).toBe('');
});

test.each(['n\n', ''])('with the answer %j there is a commit and no tag', async (input) => {
  expect(await release({ input })).toMatchObject({ head: 'Release 1.10.0', tags: '' });
});

test('a version that is not newer stops it before the build', async () => {
  const { printed, git, head } = await release({ args: ['--version', '1.8.5'], input: 'y\n' });
  expect(printed).toContain('Stopped: 1.8.5 is not newer than v1.9.0.');
  expect(head).toBe('Release 1.9.0');
  expect(git('status', '--porcelain')).toBe('M package.json');
});

test('editing the Markdown changes what is done', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-skill-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const edited = readFileSync(join(import.meta.dirname, '../skills/release/SKILL.md'), 'utf8')
    .replace('name: release', 'name: ship')
    .replace(/^4\. .*\n/m, '')
    .replace('"Release <version>"', '"Ship <version> after <released>"')
    .replace('git tag v<version>', 'git tag greeter-<version>');
  writeFileSync(join(folder, 'SKILL.md'), edited);
  const { git, head, tags } = await release({ args: ['--skill', folder], input: 'y\n' });
  expect({ head, tags }).toEqual({ head: 'Ship 1.10.0 after v1.9.0', tags: 'greeter-1.10.0' });
  expect(git('ls-files')).not.toContain('bundle.txt');
});
