import { join } from 'node:path';
import { installTimeServer, useTimeServer } from './python.ts';
import { runServerSuite } from './server-suite.ts';
import { runSuite } from './suite.ts';

const cache = join(import.meta.dirname, '../../../.cache/conformance-mcp');

for (const revision of ['2026-07-28', '2025-11-25']) {
  if (!(await runSuite(revision, cache))) process.exitCode = 1;
  if (!(await runServerSuite(revision, cache))) process.exitCode = 1;
}
await useTimeServer(await installTimeServer(cache));
