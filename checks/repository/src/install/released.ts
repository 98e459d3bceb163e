// "Programs keep working": the last release's programs on today's packages, and its agents beside today's.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, globSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { LAST_RELEASE, unpackRelease } from '@ferrule/check-helpers/released';
import { execute, ROOT } from '@ferrule/check-helpers/workspace';
import { runSnippet, snippetsOf, typeCheck } from '../snippets.ts';
import { project } from './projects.ts';

const AGENT_PACKAGES = ['core', 'agent', 'mcp-host', 'serve', 'a2a-protocol', 'a2a-server', 'a2a-client'];
const AGENT = join(import.meta.dirname, '../../consumer/either-release.ts');

type Manifest = { dependencies?: Record<string, string> };

function dependenciesOf(folder: string): [name: string, range: string][] {
  return Object.entries(
    (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest).dependencies ?? {},
  );
}

/** The folders of the release, which a project's own package.json and node_modules stand beside. */
function unpackInto(folder: string): string {
  mkdirSync(folder, { recursive: true });
  unpackRelease(LAST_RELEASE, folder);
  return folder;
}

/** What the packages depend on, in the ranges that the release named. Its siblings come by name or not at all. */
function wantedBy(folders: string[], siblings: 'by-name' | 'left-out'): string[] {
  return folders.flatMap(dependenciesOf).flatMap(([name, range]) => {
    if (!name.startsWith('@ferrule/')) return `${name}@${range}`;
    return siblings === 'by-name' ? name : [];
  });
}

/** Compiles and runs its README, tutorial and examples, unchanged. The examples' own tests say what they must print. */
export async function tryReleasedPrograms(release: string): Promise<void> {
  const cwd = await project('released-programs', [
    ...wantedBy([join(release, 'apps/examples')], 'by-name'),
    '@types/node@24',
  ]);
  unpackInto(cwd);
  const snippets = ['README.md', 'docs/tutorial.md'].flatMap((file) => snippetsOf(file, cwd));
  assert.equal(snippets.length, 2);
  for (const [index, { code }] of snippets.entries()) writeFileSync(join(cwd, `docs/block-${index}.ts`), code);
  const exclude = ['packages', '**/*.test.ts', '**/fixtures', '**/vitest.*.ts'];
  await typeCheck(cwd, { skipLibCheck: true, allowImportingTsExtensions: true, exclude });
  for (const file of globSync(join(cwd, 'docs/*.ts')))
    await runSnippet(process.execPath, file, { cwd: join(cwd, 'docs'), databaseUrl: '' });

  symlinkSync(realpathSync(join(ROOT, 'node_modules/vitest')), join(cwd, 'node_modules/vitest'));
  // Its references are to projects that the archive leaves out, and only the test runner would read them.
  writeFileSync(join(cwd, 'apps/examples/tsconfig.json'), '{}');
  await execute(join(ROOT, 'node_modules/.bin/vitest'), ['run'], { cwd: join(cwd, 'apps/examples') });
}

/** A project, and how Node runs a program in it. */
type Side = { cwd: string; args: string[] };

async function releasedSide(release: string): Promise<Side> {
  const libraries = wantedBy(
    AGENT_PACKAGES.map((name) => join(release, 'packages', name)),
    'left-out',
  );
  const cwd = unpackInto(await project('released-agent', libraries));
  mkdirSync(join(cwd, 'node_modules/@ferrule'));
  for (const name of AGENT_PACKAGES) symlinkSync(join(cwd, 'packages', name), join(cwd, 'node_modules/@ferrule', name));
  return { cwd, args: ['--conditions=@ferrule/source', 'agent.ts'] };
}

async function call(caller: Side, callee: Side): Promise<void> {
  const env = { PATH: process.env.PATH };
  const server = spawn(process.execPath, callee.args, { cwd: callee.cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  try {
    for await (const url of createInterface({ input: server.stdout, signal: AbortSignal.timeout(60_000) })) {
      await execute(process.execPath, [...caller.args, url], { cwd: caller.cwd, env, timeout: 120_000 });
      return;
    }
    assert.fail('The agent printed no address.');
  } finally {
    server.kill('SIGKILL');
    await closed;
  }
}

export async function tryBothReleases(release: string): Promise<void> {
  const released = await releasedSide(release);
  const names = AGENT_PACKAGES.map((name) => `@ferrule/${name}`);
  const current = { cwd: await project('current-agent', names), args: ['agent.ts'] };
  for (const { cwd } of [released, current]) copyFileSync(AGENT, join(cwd, 'agent.ts'));
  await call(released, current);
  await call(current, released);
}

/** Gives the folder. */
export function unpackLastRelease(scratch: string): string {
  return unpackInto(join(scratch, 'release'));
}
