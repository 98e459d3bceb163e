// Packs the packages, and publishes each version that the registry lacks. npm's own settings choose the registry.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, ROOT } from '@ferrule/check-helpers/workspace';
import { changesetProblems } from './changesets.ts';
import { publishPacked } from './publish-packed.ts';
import { webAddressOf } from './repository.ts';

const { repository } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { repository?: string };
const address = webAddressOf(repository);
if (globSync('.changeset/*.md', { cwd: ROOT }).length > 0 || changesetProblems(ROOT).length > 0)
  throw new Error('Some changes have no version yet. Run `npm run release:version` first.');

await execute('npm', ['run', 'pack'], { cwd: ROOT });
for await (const name of publishPacked({ address, env: process.env })) console.log(`Published ${name}`);
