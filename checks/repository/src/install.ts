// Rehearses the release on a registry on loopback, and proves that what users would then install works.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { env, install, NPM_FLAGS, project, scratch } from './install/projects.ts';
import { startRegistry } from './install/registry.ts';
import { tryBothReleases, tryReleasedPrograms, unpackLastRelease } from './install/released.ts';
import { publishPacked } from './release/publish-packed.ts';
import { runSnippet, snippetsOf, typeCheck } from './snippets.ts';
import {
  execute,
  packagesIn,
  publishedPackages,
  ROOT,
  runChecks,
  tarballsOf,
  type Package,
} from '@ferrule/check-helpers/workspace';

const OLDEST_NODE = 'node@22.13.0';
const OTHER_RUNTIMES = ['bun@1.5.0', 'deno@2.9.6'];
const REPOSITORY = 'https://example.com/team/ferrule';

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

function assertStandsAlone(installed: string, name: string): void {
  const read = (file: string): string => readFileSync(join(installed, 'node_modules/@ferrule', name, file), 'utf8');
  const { repository } = JSON.parse(read('package.json')) as { repository: { url: string } };
  assert.equal(repository.url, `git+${REPOSITORY}.git`);
  assert.doesNotMatch(read('README.md'), /\]\(\.\.?\//);
  assert.match(read('LICENSE'), /Apache License/);
}

async function tryLibrary(
  { name, exports, peerDependencies = {} }: Package,
  nodes: string[],
  databaseUrl: string,
): Promise<void> {
  const example = snippetsOf(`packages/${name}/README.md`).find(({ mode }) => mode !== 'no-run');
  assert.ok(example, 'The README must have an example that runs.');
  const imported = Array.from(
    example.code.matchAll(/ from '((?:@[^/']+\/)?[^/':]+)(?:\/[^']*)?';/g),
    ([, dependency]) => dependency!,
  );
  // A sibling that is an optional peer is the user's to name.
  const own = [`@ferrule/${name}`, ...Object.keys(peerDependencies).filter((peer) => peer.startsWith('@ferrule/'))];
  const cwd = await project(name, [...own, '@types/node@22']);
  assertStandsAlone(cwd, name);
  const run = async (file: string): Promise<void> => {
    await typeCheck(cwd, { skipLibCheck: false });
    for (const node of nodes)
      await runSnippet(node, `../${file}`, { cwd: mkdtempSync(join(cwd, 'run-')), databaseUrl });
  };
  const entries = Object.keys(exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path, index) => `export * as entry${index} from '@ferrule/${name}${path.slice(1)}';\n`)
    .join('');
  const extras = imported.filter((each) => !existsSync(join(cwd, 'node_modules', each)));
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
    ...packages.map((name) => `@ferrule/${name}`),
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

/** The install command of today's README, on top of that of the last release's. */
async function tryClone(): Promise<void> {
  const cwd = join(scratch, 'from-clone');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const released = `npm install ${NPM_FLAGS.join(' ')} "$0"/packed/ferrule-{core,agent,function-calling}-0*.tgz`;
  // Nothing may come from the registry, so here the scope leads to a path that holds no package.
  writeFileSync(join(cwd, '.npmrc'), `@ferrule:registry=${registry.url}empty/\n`);
  const options = { cwd, env: { ...env, 'npm_config_@ferrule:registry': undefined } };
  await execute('bash', ['-c', released, ROOT], options);
  await execute(join(ROOT, 'install'), ['serve', ...NPM_FLAGS], options);
  writeFileSync(join(cwd, 'all.ts'), "import '@ferrule/agent';\nimport '@ferrule/serve';\n");
  await runSnippet(process.execPath, 'all.ts', { cwd, databaseUrl: '' });
  assert.doesNotMatch(readFileSync(join(cwd, 'package-lock.json'), 'utf8'), /packed\/|127\.0\.0\.1.*ferrule/);
}

async function publishAll(): Promise<void> {
  // The default registry is the loopback one too, so that no setting of this machine can send a package elsewhere.
  const publisher = { ...env, npm_config_registry: registry.url };
  const names = await Array.fromAsync(publishPacked({ address: REPOSITORY, env: publisher }));
  assert.equal(names.length, publishedPackages().length);
}

const registry = await startRegistry(scratch);
Object.assign(env, registry.settings);

const release = unpackLastRelease(scratch);
const oldestNode = join(await project('node', [OLDEST_NODE]), 'node_modules/.bin/node');
const nodes = [oldestNode, process.execPath];
const versions = await Promise.all(nodes.map((node) => execute(node, ['--version'], { cwd: scratch })));
assert.match(versions.join(''), /^v22\.13\..*\nv24\./);
const cluster = await startPostgres();
const afterPublishing: [string, () => Promise<unknown>][] = [
  [
    'the command, by name, on Node 22',
    () => tryCommand('by-name', ['@ferrule/cli'], dirname(oldestNode) + delimiter + env.PATH),
  ],
  ["the last release's README, tutorial and examples", () => tryReleasedPrograms(release)],
  ['agents of the last release and this one call each other', () => tryBothReleases(release)],
  ['packages, from a clone', tryClone],
  ['inferred and released types', () => compileConsumer('types.ts', ['workflow'], ['zod']).then(() => {})],
  ['an app, traced by the real SDK', tryTracing],
  ['a fetch handler, on Bun and Deno', tryOtherRuntimes],
  ...packagesIn('packages').flatMap((each): [string, () => Promise<void>][] => [
    [`${each.name}: exports and types`, () => lintTarball(each)],
    [`${each.name}: installs, compiles and runs on Node 22 and 24`, () => tryLibrary(each, nodes, cluster.url)],
  ]),
];
// The install from git is the longest check and needs no registry, so the publishing runs beside it.
const publishing = publishAll();
await runChecks([
  ['the command, from git (as last committed)', () => tryCommand('from-git', [`git+${pathToFileURL(ROOT).href}`])],
  ['publishing', () => publishing],
  ...afterPublishing.map(([name, check]): [string, () => Promise<unknown>] => [name, () => publishing.then(check)]),
])
  .finally(cluster.remove)
  .finally(registry.close);
rmSync(scratch, { recursive: true });
