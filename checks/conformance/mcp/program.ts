// Runs the suite's own program, and reads what it wrote.
import { execFile } from 'node:child_process';
import { glob, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';

const SUITE = join(import.meta.dirname, 'node_modules/@modelcontextprotocol/conformance');

type Leg = 'client' | 'server';
type Requirements = Record<Leg, string[]> & { not_scored: { scenario: string; leg: Leg }[] };
export type Check = { id: string; status: string; errorMessage?: string; description: string };

export async function scenariosOf(revision: string, leg: Leg): Promise<{ scored: string[]; unscored: string[] }> {
  const required = parse(await readFile(join(SUITE, `requirements/${revision}.yaml`), 'utf8')) as Requirements;
  const unscored = required.not_scored.filter((each) => each.leg === leg).map(({ scenario }) => scenario);
  return { scored: required[leg], unscored };
}

/** Whether the suite itself was content, and the checks of each scenario. */
export async function runProgram(
  args: string[],
  results: string,
): Promise<{ passed: boolean; checks: Map<string, Check[]> }> {
  await rm(results, { recursive: true, force: true });
  const command = ['--import', './loopback.ts', join(SUITE, 'dist/index.js'), ...args, '-o', results];
  const passed = await new Promise<boolean>((resolve) => {
    execFile(process.execPath, command, { cwd: import.meta.dirname, maxBuffer: 2 ** 26 }, (error) => resolve(!error));
  });
  const checks = new Map<string, Check[]>();
  for await (const file of glob('**/checks.json', { cwd: results })) {
    const scenario = file.replace(/-\d{4}-\d\d-\d\dT[^/]*\/checks\.json$/, '');
    checks.set(scenario, JSON.parse(await readFile(join(results, file), 'utf8')) as Check[]);
  }
  return { passed, checks };
}

export const isFault = ({ status }: Check): boolean => status === 'FAILURE' || status === 'WARNING';
export const describeCheck = (check: Check): string => `${check.id}: ${check.errorMessage ?? check.description}`;
