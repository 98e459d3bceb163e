// Fails when a published package has changed with no changeset.
import { ROOT } from '@ferrule/check-helpers/workspace';
import { changesetProblems } from './changesets.ts';

const problems = changesetProblems(ROOT);
console.log(problems.join('\n') || 'Each changed package has a changeset.');
process.exitCode = problems.length > 0 ? 1 : 0;
