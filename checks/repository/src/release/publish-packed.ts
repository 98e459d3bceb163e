// Publishes what `npm run pack` made, with the repository's address written into each package.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { execute, publishedPackages, ROOT, tarballsOf, type Package } from '@ferrule/check-helpers/workspace';
import { repositoryFields, withAbsoluteLinks } from './repository.ts';

export interface Destination {
  /** The repository's web address. */
  address: string;
  /** npm's settings in it choose the registry. */
  env: NodeJS.ProcessEnv;
}

/** Each after the siblings that it needs, so that a release that stops halfway leaves nothing uninstallable. */
function inDependencyOrder(packages: Package[]): Package[] {
  const ordered = new Set<Package>();
  function add(each: Package): void {
    const needed = { ...each.dependencies, ...each.peerDependencies };
    for (const sibling of packages) if (`@ferrule/${sibling.name}` in needed) add(sibling);
    ordered.add(each);
  }
  for (const each of packages) add(each);
  return [...ordered];
}

async function isPublished({ name, version }: Package, { env }: Destination): Promise<boolean> {
  try {
    const args = ['view', `@ferrule/${name}@${version}`, 'version', '--loglevel=error'];
    return (await execute('npm', args, { cwd: tmpdir(), env })).trim() === version;
  } catch (error) {
    if ((error as Error).message.includes('E404')) return false;
    throw error;
  }
}

async function publishOne({ name, folder }: Package, { address, env }: Destination): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'ferrule-publish-'));
  const directory = relative(ROOT, folder);
  function edit(file: string, change: (text: string) => string): void {
    const path = join(cwd, 'package', file);
    writeFileSync(path, change(readFileSync(path, 'utf8')));
  }
  try {
    await execute('tar', ['-xzf', tarballsOf(name)[0]!], { cwd });
    edit('README.md', (text) => withAbsoluteLinks(text, address, directory));
    edit('package.json', (text) =>
      JSON.stringify({ ...(JSON.parse(text) as object), ...repositoryFields(address, directory) }, null, 2),
    );
    await execute('tar', ['-czf', 'package.tgz', 'package'], { cwd });
    await execute('npm', ['publish', './package.tgz', '--access=public', '--loglevel=error'], { cwd, env });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Passes over the versions that the registry has, so it can be run again. Gives the name of each that it publishes. */
export async function* publishPacked(destination: Destination): AsyncGenerator<string> {
  for (const each of inDependencyOrder(publishedPackages())) {
    if (await isPublished(each, destination)) continue;
    await publishOne(each, destination);
    yield `@ferrule/${each.name}@${each.version}`;
  }
}
