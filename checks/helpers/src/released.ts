// The last release is kept as an archive, so that checks against it also run in a clone with no history. It was made by:
//   git archive bcf52e9 README.md docs/tutorial.md apps/examples scripts/postgres.ts vitest.shared.ts \
//     tsconfig.base.json 'packages/*/package.json' 'packages/*/README.md' 'packages/*/src/*' \
//     ':!packages/*.test.ts' ':!packages/*/fixtures/*' | gzip -9n
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const LAST_RELEASE = 'bcf52e9';

/** Writes a release's README, tutorial, examples and package sources into the folder, laid out as in its commit. */
export function unpackRelease(commit: string, folder: string): void {
  execFileSync('tar', ['-xzf', join(import.meta.dirname, `../released/${commit}.tar.gz`), '-C', folder]);
}
