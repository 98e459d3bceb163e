import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { changesetProblems, recordDigests } from './changesets.ts';

const MANIFEST = { name: '@ferrule/core', files: ['dist', 'src'] };
const REFUSED = [expect.stringContaining('@ferrule/core has changed')];
const changeset = (name) => `---\n'@ferrule/${name}': patch\n---\n\nMended.\n`;

/** A repository whose one package has just got its version. */
function versioned() {
  const root = mkdtempSync(join(tmpdir(), 'ferrule-changesets-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: root, stdio: 'pipe' });
  function commit(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    git('add', '-A');
    git('commit', '-m', 'Change');
  }
  git('init', '-b', 'main');
  commit({
    '.changeset/config.json': '{}',
    'packages/core/package.json': JSON.stringify(MANIFEST),
    'packages/core/src/index.ts': 'one',
  });
  recordDigests(root);
  commit({});
  return { root, git, commit };
}

test('a change needs a changeset that names its package, also in a shallow clone of main', () => {
  const { root, git, commit } = versioned();
  commit({ 'packages/core/src/index.ts': 'two' });
  git('clone', '--depth=1', `file://${root}`, '.git/shallow');
  expect(changesetProblems(join(root, '.git/shallow'))).toEqual(REFUSED);
  commit({ '.changeset/mended.md': changeset('croe') });
  expect(changesetProblems(root)).toEqual([expect.stringContaining('not a published package'), ...REFUSED]);
  commit({ '.changeset/mended.md': changeset('core') });
  expect(changesetProblems(root)).toEqual([]);
});

test('a dependency needs one, and tests, READMEs and development tools do not', () => {
  const { root, commit } = versioned();
  commit({
    'packages/core/src/index.test.ts': 'test',
    'packages/core/README.md': 'Core',
    'packages/core/package.json': JSON.stringify({ ...MANIFEST, devDependencies: { vitest: '5' } }),
  });
  expect(changesetProblems(root)).toEqual([]);
  commit({ 'packages/core/package.json': JSON.stringify({ ...MANIFEST, dependencies: { zod: '4' } }) });
  expect(changesetProblems(root)).toEqual(REFUSED);
});

test("a branch cannot lean on a changeset of main's", () => {
  const { root, git, commit } = versioned();
  commit({ 'packages/core/src/index.ts': 'two', '.changeset/theirs.md': changeset('core') });
  git('switch', '-c', 'feature');
  commit({ 'packages/core/src/index.ts': 'three' });
  expect(changesetProblems(root)).toEqual(REFUSED);
  commit({ '.changeset/ours.md': changeset('core') });
  expect(changesetProblems(root)).toEqual([]);
});
