// Proves, from folders outside the checkout, that what users would install works.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { runSnippet, snippetsOf, typeCheck } from './snippets.ts';
import { execute, packagesIn, ROOT, runChecks, tarballsOf, type Package } from '@ferrule/check-helpers/workspace';

const OLDEST_NODE = 'node@22.13.0';
const OTHER_RUNTIMES = ['bun@1.5.0', 'deno@2.9.6'];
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

async function install(cwd: string, wanted: string[]): Promise<void> {
  const flags = ['--no-audit', '--no-fund', '--prefer-offline', '--allow-git=all'];
  await execute('npm', ['install', ...flags, ...new Set(wanted)], { cwd, env });
}

async function project(name: string, installed: string[]): Promise<string> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await install(cwd, installed);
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
  const example = snippetsOf(`packages/${name}/README.md`).find(({ mode }) => mode !== 'no-run');
  assert.ok(example, 'The README must have an example that runs.');
  const imported = Array.from(
    example.code.matchAll(/ from '((?:@[^/']+\/)?[^/':]+)(?:\/[^']*)?';/g),
    ([, dependency]) => dependency!,
  );
  const own = tarballsOf(name);
  const cwd = await project(name, [...own, '@types/node@22']);
  const run = async (file: string): Promise<void> => {
    await typeCheck(cwd, { skipLibCheck: false });
    for (const node of nodes)
      await runSnippet(node, `../${file}`, { cwd: mkdtempSync(join(cwd, 'run-')), databaseUrl });
  };
  const entries = Object.keys(exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path, index) => `export * as entry${index} from '@ferrule/${name}${path.slice(1)}';\n`)
    .join('');
  const extras = imported
    .flatMap((dependency) => (dependency.startsWith('@ferrule/') ? tarballsOf(dependency.slice(9)) : dependency))
    .filter((each) => !own.includes(each));
  if (extras.length > 0) {
    // Alone first, since what the example needs could stand in for a dependency that is not declared.
    writeFileSync(join(cwd, 'alone.ts'), entries);
    await run('alone.ts');
    await install(cwd, extras);
  }
  writeFileSync(join(cwd, 'example.ts'), entries + example.code);
  await run('example.ts');
}

/** Compiles a program of `consumer/` in a project of its own, with the latest of each library that it names. */
async function compileConsumer(file: string, packages: string[], libraries: string[]): Promise<string> {
  const cwd = await project(`consumer-${file}`, [
    ...packages.flatMap((name) => tarballsOf(name)),
    ...libraries,
    '@types/node@22',
  ]);
  copyFileSync(join(import.meta.dirname, '../consumer', file), join(cwd, file));
  await typeCheck(cwd, { skipLibCheck: false });
  return cwd;
}

async function tryTracing(): Promise<void> {
  const cwd = await compileConsumer('app.ts', ['serve', 'agent'], ['@opentelemetry/sdk-trace-node']);
  await runSnippet(process.execPath, 'app.ts', { cwd, databaseUrl: '' });
}

async function tryOtherRuntimes(): Promise<void> {
  const cwd = await compileConsumer('fetch-handler.ts', ['serve', 'agent'], OTHER_RUNTIMES);
  // Their caches stay in the project, and neither asks the internet for anything.
  const quiet = { PATH: process.env.PATH, HOME: cwd, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1' };
  const run = (runtime: string, flags: string[]): Promise<string> =>
    execute(join(cwd, 'node_modules/.bin', runtime), ['run', ...flags, 'fetch-handler.ts'], {
      cwd,
      env: quiet,
      timeout: 60_000,
    });
  await run('bun', ['--no-install']);
  await run('deno', ['--allow-net=127.0.0.1', '--allow-read', '--allow-env']);
}

async function openConsole(ferrule: string, options: { cwd: string; env: NodeJS.ProcessEnv }): Promise<void> {
  const child = spawn(ferrule, ['console', 'shop', '--port', '0'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  try {
    for await (const line of createInterface({ input: child.stdout, signal: AbortSignal.timeout(180_000) })) {
      const [url, token] = /http:\/\/\S+#token=(\S+)/.exec(line) ?? [];
      if (!url) continue;
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
      assert.ok(script, 'The console serves no page.');
      assert.match(await (await fetch(new URL(script, url))).text(), /Ferrule console/);
      const about = await fetch(new URL('/api/about', url), { headers: { authorization: `Bearer ${token}` } });
      assert.equal(((await about.json()) as { cards: { name: string }[] }).cards[0]?.name, 'shop');
      return;
    }
    assert.fail('The console printed no address.');
  } finally {
    child.stdout.resume();
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    // Its files are removed next.
    await closed;
  }
}

async function tryCommand(name: string, installed: string[], PATH = env.PATH): Promise<void> {
  const options = { cwd: await project(name, installed), env: { ...env, PATH } };
  const ferrule = join(options.cwd, 'node_modules/.bin/ferrule');
  assert.match(await execute(ferrule, ['demo'], options), /Day 5:[^]*\nTotal: \$\d+\n$/);
  await execute(ferrule, ['init', 'shop'], options);
  await openConsole(ferrule, options);
}

const oldestNode = join(await project('node', [OLDEST_NODE]), 'node_modules/.bin/node');
const nodes = [oldestNode, process.execPath];
const versions = await Promise.all(nodes.map((node) => execute(node, ['--version'], { cwd: scratch })));
assert.match(versions.join(''), /^v22\.13\..*\nv24\./);
const cluster = await startPostgres();
await runChecks([
  ['the command, from git (as last committed)', () => tryCommand('from-git', [`git+${pathToFileURL(ROOT).href}`])],
  [
    'the command, packed, on Node 22',
    () => tryCommand('packed', tarballsOf('cli'), dirname(oldestNode) + delimiter + env.PATH),
  ],
  ['inferred and released types', () => compileConsumer('types.ts', ['workflow'], ['zod']).then(() => {})],
  ['an app, traced by the real SDK', tryTracing],
  ['a fetch handler, on Bun and Deno', tryOtherRuntimes],
  ...packagesIn('packages').flatMap((each): [string, () => Promise<void>][] => [
    [`${each.name}: exports and types`, () => lintTarball(each)],
    [`${each.name}: installs, compiles and runs on Node 22 and 24`, () => tryLibrary(each, nodes, cluster.url)],
  ]),
]).finally(cluster.remove);
rmSync(scratch, { recursive: true });
