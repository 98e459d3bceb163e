import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagesIn, ROOT, tarballsOf } from '@ferrule/check-helpers/workspace';
import { scratchPath } from './harness.ts';
import { printTable } from './report.ts';

function measure(label: string, installed: string[]): (string | number)[] {
  const cwd = scratchPath();
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  execFileSync(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', '--prefix', cwd, ...new Set(installed)],
    { cwd },
  );
  const { packages } = JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8')) as { packages: object };
  const files = readdirSync(join(cwd, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => statSync(join(entry.parentPath, entry.name)));
  const megabytes = (bytesOf: (file: (typeof files)[number]) => number): number =>
    files.reduce((sum, file) => sum + bytesOf(file), 0) / 1e6;
  return [
    label,
    Object.keys(packages).length - 1,
    megabytes(({ size }) => size),
    megabytes(({ blocks }) => blocks * 512),
  ];
}

export async function footprint(): Promise<void> {
  execFileSync('npm', ['run', 'pack'], { cwd: ROOT });
  const ours = (...names: string[]): (string | number)[] => measure(names.join(' + '), names.flatMap(tarballsOf));
  printTable(
    'Install and import',
    ['Installed', 'Packages', 'MB of files', 'MB on disk'],
    [
      ...packagesIn('packages').map(({ name }) => ours(name)),
      ours('core', 'function-calling', 'agent'),
      measure('Peer: ai 7.1.5', ['ai@7.1.5']),
      measure('Peer: @a2a-js/sdk 1.3.0 + express', ['@a2a-js/sdk@1.3.0', 'express@5']),
    ],
  );
}
