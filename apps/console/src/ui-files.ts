import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The folder of the built page. A fresh clone has none, so it is built then. */
export async function uiFolder(): Promise<string> {
  if (!existsSync(inPackage('dist/ui/index.html')))
    await promisify(execFile)(process.execPath, [inPackage('node_modules/vite/bin/vite.js'), 'build', inPackage('ui')]);
  return inPackage('dist/ui');
}
