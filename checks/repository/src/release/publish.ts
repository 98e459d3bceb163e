// Packs the packages, and publishes each version that the registry lacks. --registry overrides npm's settings.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execute, ROOT } from '@ferrule/check-helpers/workspace';
import { changesetProblems } from './changesets.ts';
import { publishPacked } from './publish-packed.ts';
import { webAddressOf } from './repository.ts';

const { registry } = parseArgs({ options: { registry: { type: 'string' } } }).values;
const { repository } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { repository?: string };
const address = webAddressOf(repository);
if (globSync('.changeset/*.md', { cwd: ROOT }).length > 0 || changesetProblems(ROOT).length > 0)
  throw new Error('Some changes have no version yet. Run `npm run release:version` first.');

await execute('npm', ['run', 'pack'], { cwd: ROOT });
const env = {
  ...process.env,
  ...(registry !== undefined && { 'npm_config_@ferrule:registry': registry, npm_config_registry: registry }),
};
for await (const name of publishPacked({ address, env })) console.log(`Published ${name}`);
console.log(await execute('changeset', ['git-tag'], { cwd: ROOT }));
