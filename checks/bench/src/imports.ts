import { execFileSync } from 'node:child_process';
import { interleaved } from './harness.ts';
import { printTable } from './report.ts';
import { printTargets } from './targets.ts';

const ROUNDS = 5;
const PEER = 'SDK with Express';
const IMPORTED = {
  [PEER]: ['@a2a-js/sdk/server', '@a2a-js/sdk/server/express'],
  'a2a-server': ['@ferrule/a2a-server'],
  'a2a-client': ['@ferrule/a2a-client'],
  serve: ['@ferrule/serve'],
  core: ['@ferrule/core'],
  agent: ['@ferrule/agent'],
  'mcp-host': ['@ferrule/mcp-host'],
  'AI SDK': ['ai'],
};

/** In a new process. */
function importMs(names: string[]): number {
  const script = `const began = performance.now(); for (const name of ${JSON.stringify(names)}) await import(name); console.log(performance.now() - began);`;
  const cwd = import.meta.dirname;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, env: {} }));
}

export async function imports(): Promise<void> {
  const contenders = Object.entries(IMPORTED).map(
    ([label, names]) => [label, async () => ({ ms: importMs(names) })] as const,
  );
  const times = await interleaved(ROUNDS, Object.fromEntries(contenders));
  const share = (label: string): number => times[label]!.ms / times[PEER]!.ms;
  printTable(
    'Import',
    ['Imported', 'ms', '× first row'],
    Object.entries(times).map(([label, { ms }]) => [label, ms, share(label)]),
  );
  printTargets(
    ['Importing a2a-server: × the SDK with Express', share('a2a-server'), 1],
    ['Importing a2a-client: × the SDK with Express', share('a2a-client'), 1],
  );
}
