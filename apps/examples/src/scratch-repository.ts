import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Repository {
  folder: string;
  /** Runs a program there, with no shell. Double quotes group words. */
  run(command: string): string;
}

const FILES = {
  'version.js': "console.log(require('./package.json').version);\n",
  'build.js': "require('node:fs').writeFileSync('bundle.txt', `greeter ${require('./package.json').version}\\n`);\n",
};

/** A small project whose last tag is v1.9.0, and whose package.json has since been set to `version`. */
export function createScratchRepository(version: string): Repository {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-release-'));
  // Your own git settings, hooks and keys stay out of it.
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  function run(command: string): string {
    const [program = '', ...args] = (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) =>
      word.replaceAll('"', ''),
    );
    return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', timeout: 60_000 });
  }
  const setVersion = (to: string): void =>
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'greeter', type: 'commonjs', version: to }));

  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  setVersion('1.9.0');
  run('git init --initial-branch main');
  run('git config user.name "Release example"');
  run('git config user.email release@example.com');
  run('git add --all');
  run('git commit --message "Release 1.9.0"');
  run('git tag v1.9.0');
  setVersion(version);
  return { folder, run };
}
