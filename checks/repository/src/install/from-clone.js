// Packs the named packages and their siblings into the project's vendor/ferrule, and has npm install those files.
// Plain JavaScript with no dependency, since it runs in a fresh clone on Node 20.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = resolve(fileURLToPath(import.meta.url), '../../../../..');
const VENDOR = 'vendor/ferrule';
const SCOPE = '@ferrule/';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function run(command, args, cwd) {
  const { status, error } = spawnSync(command, args, { cwd, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const manifests = new Map(
  ['packages', 'apps']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'package.json')))
    .filter((file) => existsSync(file))
    .map(readJson)
    .filter((manifest) => !manifest.private)
    .map((manifest) => [manifest.name, manifest]),
);
const choices = `The packages are: ${[...manifests.keys()].map((name) => name.slice(SCOPE.length)).join(', ')}.`;

const wanted = new Set();
const forNpm = [];
for (const argument of process.argv.slice(2)) {
  const name = argument.startsWith(SCOPE) ? argument : SCOPE + argument;
  if (manifests.has(name)) wanted.add(name);
  // npm would look for it in a scope that is not ours.
  else if (argument.startsWith(SCOPE)) refuse(`There is no package ${argument}. ${choices}`);
  else forNpm.push(argument);
}

if ((process.cwd() + sep).startsWith(ROOT + sep)) refuse("Run this in your own project's folder, outside the clone.");
const project = existsSync('package.json') ? readJson('package.json') : undefined;
// Those installed earlier are packed again, so that all come from one commit.
for (const name of Object.keys({ ...project?.dependencies, ...project?.devDependencies }))
  if (manifests.has(name)) wanted.add(name);
if (wanted.size === 0) refuse(`Name the packages to install, as in: ${join(ROOT, 'install')} agent serve\n${choices}`);
for (const name of wanted)
  for (const dependency of Object.keys(manifests.get(name).dependencies ?? {}))
    if (manifests.has(dependency)) wanted.add(dependency);

const filters = [...wanted].map((name) => `--filter=${name}`);
run('./pnpm', ['--silent', 'exec', 'turbo', 'run', 'build', ...filters], ROOT);
run('./pnpm', ['--silent', ...filters, 'pack', '--pack-destination', resolve(VENDOR)], ROOT);

// Without one, npm would install into the nearest project above.
if (!project) writeFileSync('package.json', '{\n  "type": "module"\n}\n');
const tarballs = [...wanted].map((name) => `ferrule-${name.slice(SCOPE.length)}-${manifests.get(name).version}.tgz`);
run('npm', ['install', ...forNpm, ...tarballs.map((file) => `./${VENDOR}/${file}`)]);
for (const file of readdirSync(VENDOR))
  if (/^ferrule-.*\.tgz$/.test(file) && !tarballs.includes(file)) rmSync(join(VENDOR, file));
