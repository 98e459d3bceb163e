// Proves, from folders outside the checkout, that what users would install works.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { startPostgres } from '../../scripts/postgres.ts';
import { runSnippet, snippetsOf, typeCheck } from './snippets.ts';
import { execute, packagesIn, ROOT, runChecks, tarballsOf, type Package } from './workspace.ts';

const OLDEST_NODE = 'node@22.13.0';
const scratch = mkdtempSync(join(tmpdir(), 'ferrule-install-'));

/** As in a user's shell: without this checkout's programs, or the settings that npm gives its scripts. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(config_(local_prefix|user_agent)|lifecycle|package|command|exec)|INIT_CWD)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

async function project(name: string, installed: string[]): Promise<string> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await execute('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...new Set(installed)], { cwd, env });
  return cwd;
}

async function lintTarball({ name }: Package): Promise<void> {
  const bytes = new Uint8Array(readFileSync(tarballsOf(name)[0]!));
  assert.deepEqual((await publint({ pack: { tarball: bytes.buffer }, strict: true, level: 'warning' })).messages, []);
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  assert.ok(analysis.types, 'It has no types.');
  // The packages are ESM only.
  assert.deepEqual(
    analysis.problems.filter(
      (problem) => !('resolutionKind' in problem) || /node16-esm|bundler/.test(problem.resolutionKind),
    ),
    [],
  );
}

async function tryLibrary({ name, exports }: Package, nodes: string[], databaseUrl: string): Promise<void> {
  const example = snippetsOf(`packages/${name}/README.md`)[0]!;
  assert.notEqual(example.mode, 'no-run', "The README's first example must be one that runs.");
  const imported = Array.from(
    example.code.matchAll(/ from '((?:@[^/']+\/)?[^/':]+)(?:\/[^']*)?';/g),
    ([, dependency]) => dependency!,
  );
  const wanted = [`@ferrule/${name}`, ...imported].flatMap((dependency) =>
    dependency.startsWith('@ferrule/') ? tarballsOf(dependency.slice(9)) : dependency,
  );
  const cwd = await project(name, [...wanted, '@types/node@22']);
  const entries = Object.keys(exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path) => `import '@ferrule/${name}${path.slice(1)}';\n`);
  writeFileSync(join(cwd, 'example.ts'), entries.join('') + example.code);
  await typeCheck(cwd, { skipLibCheck: false });
  for (const node of nodes)
    await runSnippet(node, '../example.ts', { cwd: mkdtempSync(join(cwd, 'run-')), databaseUrl });
}

async function openConsole(ferrule: string, cwd: string): Promise<void> {
  const child = spawn(ferrule, ['console', 'shop', '--port', '0'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
    timeout: 120_000,
  });
  try {
    for await (const line of createInterface(child.stdout)) {
      const [url] = /http:\/\/\S+/.exec(line) ?? [];
      if (!url) continue;
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
      assert.ok(script && (await fetch(new URL(script, url))).ok, 'The console serves no page.');
      return;
    }
    assert.fail('The console printed no address.');
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!);
  }
}

async function tryCommand(name: string, installed: string[]): Promise<void> {
  const cwd = await project(name, installed);
  const ferrule = join(cwd, 'node_modules/.bin/ferrule');
  assert.match(await execute(ferrule, ['demo'], { cwd, env }), /Day 5:[^]*\nTotal: \$\d+\n$/);
  await execute(ferrule, ['init', 'shop'], { cwd, env });
  await openConsole(ferrule, cwd);
}

const nodes = [join(await project('node', [OLDEST_NODE]), 'node_modules/.bin/node'), process.execPath];
const cluster = await startPostgres();
await runChecks([
  ['the command, from git (as last committed)', () => tryCommand('from-git', [`git+${pathToFileURL(ROOT).href}`])],
  ['the command, packed', () => tryCommand('packed', tarballsOf('cli'))],
  ...packagesIn('packages').flatMap((each): [string, () => Promise<void>][] => [
    [`${each.name}: exports and types`, () => lintTarball(each)],
    [`${each.name}: installs, compiles and runs on Node 22 and 24`, () => tryLibrary(each, nodes, cluster.url)],
  ]),
]).finally(cluster.remove);
rmSync(scratch, { recursive: true });
