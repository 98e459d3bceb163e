// Folders outside the checkout, in which npm installs as it would for a user.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execute } from '@ferrule/check-helpers/workspace';

export const scratch: string = mkdtempSync(join(tmpdir(), 'ferrule-install-'));

/** As in a user's shell: without this checkout's programs, or the settings that npm gives its scripts. */
export const env: NodeJS.ProcessEnv & { PATH: string } = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(config_(local_prefix|loglevel|user_agent)|lifecycle|package|command|exec)|INIT_CWD)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

export const NPM_FLAGS: string[] = ['--no-audit', '--no-fund', '--prefer-offline'];

export async function install(cwd: string, wanted: string[]): Promise<void> {
  await execute('npm', ['install', ...NPM_FLAGS, '--allow-git=all', ...new Set(wanted)], { cwd, env });
}

export async function project(name: string, installed: string[]): Promise<string> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await install(cwd, installed);
  return cwd;
}
