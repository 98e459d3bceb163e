import { execFile } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const ROOT: string = join(import.meta.dirname, '../../..');

export interface Package {
  /** Without the scope. */
  name: string;
  folder: string;
  version: string;
  private?: boolean;
  files: string[];
  exports: Record<string, string | { types: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function packagesIn(group: 'packages' | 'apps', root: string = ROOT): Package[] {
  return globSync(join(root, group, '*/package.json'))
    .sort()
    .map((file) => ({
      ...(JSON.parse(readFileSync(file, 'utf8')) as Package),
      name: basename(dirname(file)),
      folder: dirname(file),
    }));
}

export function publishedPackages(root: string = ROOT): Package[] {
  return [...packagesIn('packages', root), ...packagesIn('apps', root)].filter((each) => !each.private);
}

/** What `npm run pack` made of a package, and then of the siblings that it depends on. */
export function tarballsOf(name: string): string[] {
  const { dependencies, peerDependencies } = publishedPackages().find((each) => each.name === name)!;
  const siblings = Object.keys({ ...dependencies, ...peerDependencies }).filter((dependency) =>
    dependency.startsWith('@ferrule/'),
  );
  return [
    ...globSync(join(ROOT, 'packed', `ferrule-${name}-[0-9]*.tgz`)),
    ...siblings.flatMap((sibling) => tarballsOf(basename(sibling))),
  ];
}

const COMMAND_TIMEOUT_MS = 480_000;

/** Gives stdout, or rejects with all that the command printed. */
export function execute(
  command: string,
  args: string[],
  options: { cwd: string; env?: NodeJS.ProcessEnv; timeout?: number },
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      command,
      args,
      { timeout: COMMAND_TIMEOUT_MS, maxBuffer: 2 ** 26, ...options },
      (error, stdout, stderr) => {
        if (error)
          reject(
            new Error(
              `${basename(command)} ${args.join(' ')} ${error.killed ? 'did not end' : 'failed'}:\n${stdout}${stderr}`,
            ),
          );
        else resolve(stdout);
      },
    );
    child.stdin!.end();
  });
}

/** Runs named checks two at a time, prints each verdict, and sets the exit code. */
export async function runChecks(checks: [name: string, check: () => Promise<unknown>][]): Promise<void> {
  const queue = checks.values();
  let failed = 0;
  async function work(): Promise<void> {
    for (const [name, check] of queue) {
      const problem = await check().then(
        () => undefined,
        (error: unknown) => (error as Error).message,
      );
      if (problem !== undefined) failed++;
      console.log(problem === undefined ? `ok    ${name}` : `FAIL  ${name}\n${problem}`);
    }
  }
  await Promise.all([work(), work()]);
  console.log(`${checks.length - failed} passed, ${failed} failed`);
  if (failed > 0 || checks.length === 0) process.exitCode = 1;
}
