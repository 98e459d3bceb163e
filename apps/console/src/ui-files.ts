import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const changedAt = (path: string): number => statSync(inPackage(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function filesIn(folder: string): string[] {
  return readdirSync(inPackage(folder), { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`);
}

/** The folder of the built page. In a clone it is built when missing or older than its sources, which are not packed. */
export async function uiFolder(): Promise<string> {
  const builtAt = changedAt('dist/ui/index.html');
  const sources = existsSync(inPackage('ui')) ? ['ui', '../ui/src'].flatMap(filesIn) : [];
  if (sources.some((path) => /\.(tsx?|css|html)$/.test(path) && changedAt(path) > builtAt))
    await promisify(execFile)(process.execPath, [inPackage('node_modules/vite/bin/vite.js'), 'build', inPackage('ui')]);
  return inPackage('dist/ui');
}
