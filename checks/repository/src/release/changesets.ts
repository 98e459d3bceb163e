// Finds the changes to published packages that no changeset describes. It compares each package with a digest that was
// recorded when it got its version, so it needs no git history.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseChangesetFile } from '@changesets/parse';
import { publishedPackages, type Package } from '@ferrule/check-helpers/workspace';

const DIGESTS = '.changeset/versioned.json';
const NOT_SHIPPED = /\.test\.tsx?$|\/fixtures\//;
/** The sources of what a package's build bundles into it. */
const BUNDLED: Record<string, string[]> = { console: ['apps/console/ui', 'apps/ui/src'] };

function git(root: string, command: string, args: string[]): string[] {
  return execFileSync('git', [command, '-z', ...args], { cwd: root, encoding: 'utf8' })
    .split('\0')
    .filter(Boolean);
}

function sourcesOf(root: string, { name, folder, files }: Package): string[] {
  const shipped = files.filter((entry) => !/^!|^dist$|^CHANGELOG/.test(entry));
  return [
    ...['package.json', ...shipped].map((entry) => relative(root, join(folder, entry))),
    ...(BUNDLED[name] ?? []),
  ];
}

function contentOf(file: string): string {
  const text = readFileSync(file, 'latin1').replaceAll('\r\n', '\n');
  if (!file.endsWith('/package.json')) return text;
  return JSON.stringify({ ...(JSON.parse(text) as object), devDependencies: undefined, scripts: undefined });
}

function digestOf(root: string, each: Package): string {
  const listed = git(root, 'ls-files', ['--cached', '--others', '--exclude-standard', '--', ...sourcesOf(root, each)]);
  const files = listed.filter((file) => !NOT_SHIPPED.test(file) && existsSync(join(root, file))).sort();
  const digest = createHash('sha256');
  for (const file of files) digest.update(JSON.stringify([file, contentOf(join(root, file))]));
  return digest.digest('hex').slice(0, 16);
}

export function recordDigests(root: string): void {
  const digests = publishedPackages(root).map((each) => [each.name, digestOf(root, each)]);
  writeFileSync(join(root, DIGESTS), `${JSON.stringify(Object.fromEntries(digests), null, 2)}\n`);
}

/** Where the checkout left main, if git can tell. */
function branchPoint(root: string): string | undefined {
  return ['origin/main', 'main']
    .map((main) => spawnSync('git', ['merge-base', 'HEAD', main], { cwd: root, encoding: 'utf8' }).stdout.trim())
    .find(Boolean);
}

function changedSince(root: string, commit: string, paths: string[]): string[] {
  const edited = git(root, 'diff', ['--name-only', commit, '--', ...paths]);
  const added = git(root, 'ls-files', ['--others', '--exclude-standard', '--', ...paths]);
  return [...edited, ...added].filter((file) => !NOT_SHIPPED.test(file));
}

export function changesetProblems(root: string): string[] {
  const packages = publishedPackages(root);
  const recorded = JSON.parse(readFileSync(join(root, DIGESTS), 'utf8')) as Record<string, string>;
  const mentions = globSync('.changeset/*.md', { cwd: root }).flatMap((file) =>
    parseChangesetFile(readFileSync(join(root, file), 'utf8')).releases.map(({ name }) => ({ file, name })),
  );
  const base = branchPoint(root);

  function isDescribed(each: Package): boolean {
    if (digestOf(root, each) === recorded[each.name]) return true;
    const files = mentions.filter(({ name }) => name === `@ferrule/${each.name}`).map(({ file }) => file);
    if (files.length === 0) return false;
    // A changeset that was on main already describes someone else's change.
    const isChangedHere = base !== undefined && changedSince(root, base, sourcesOf(root, each)).length > 0;
    return !isChangedHere || changedSince(root, base, files).length > 0;
  }

  const strangers = mentions.filter(({ name }) => !packages.some((each) => name === `@ferrule/${each.name}`));
  return [
    ...strangers.map(({ file, name }) => `${file} names ${name}, which is not a published package.`),
    ...packages
      .filter((each) => !isDescribed(each))
      .map(({ name }) => `@ferrule/${name} has changed with no changeset. Run \`./pnpm changeset\`.`),
  ];
}
