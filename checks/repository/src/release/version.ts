// Turns the changesets into versions and changelogs. With none pending it changes nothing.
import { globSync } from 'node:fs';
import { execute, publishedPackages, ROOT } from '@ferrule/check-helpers/workspace';
import { changesetProblems, recordDigests } from './changesets.ts';

// New digests would hide a change that nothing describes.
const problems = changesetProblems(ROOT);
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exit(1);
}
if (globSync('.changeset/*.md', { cwd: ROOT }).length > 0) {
  await execute('changeset', ['version'], { cwd: ROOT });
  recordDigests(ROOT);
}
for (const { name, version } of publishedPackages()) console.log(`@ferrule/${name} ${version}`);
