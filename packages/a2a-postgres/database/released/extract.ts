// A release of the server and the store, run from its sources.
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unpackRelease } from '@ferrule/check-helpers/released';

const ROOT = join(import.meta.dirname, '../../../..');
const PACKAGES = ['a2a-protocol', 'a2a-server', 'a2a-postgres'];
/** Each library, and a package of ours that has it installed. */
const LIBRARIES = {
  '@opentelemetry/api': 'a2a-server',
  jose: 'a2a-server',
  uuid: 'a2a-server',
  zod: 'core',
  pg: 'a2a-postgres',
  'pg-boss': 'a2a-postgres',
};

/** Gives the path of a copy of `script` whose imports lead to the packages of that commit. */
export function extractRelease(commit, script) {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-release-'));
  unpackRelease(commit, folder);
  function link(name, target) {
    const path = join(folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  }
  for (const name of PACKAGES) link(`@ferrule/${name}`, join(folder, 'packages', name));
  for (const [name, user] of Object.entries(LIBRARIES))
    link(name, realpathSync(join(ROOT, 'packages', user, 'node_modules', name)));
  mkdirSync(join(folder, 'packages/a2a-postgres/database'));
  const copy = join(folder, 'packages/a2a-postgres/database/extracted.ts');
  copyFileSync(script, copy);
  return { script: copy, remove: () => rmSync(folder, { recursive: true }) };
}
