import { join } from 'node:path';
import { serve } from '@ferrule/serve';
import { describeCheck, isFault, runProgram, scenariosOf, type Check } from './program.ts';
import { SERVED_TOOLS } from './served-tools.ts';
import { SERVER_GAPS } from './server-gaps.ts';

const GAPS = new Set(SERVER_GAPS.flatMap(([, scenarios]) => scenarios));
const scenarioOf = (gap: string): string => gap.split('/')[0]!;

/** What goes against the list of gaps, which includes a gap that has closed. */
function problemsOf(scenario: string, checks: Check[] = []): string[] {
  const faults = checks.filter(isFault);
  const hasRun = checks.some(({ status }) => status === 'SUCCESS');
  if (GAPS.has(scenario)) return hasRun && faults.length === 0 ? ['it passes, and is listed as a gap'] : [];
  if (!hasRun) return ['it did not run'];
  const nameOf = ({ id }: Check): string => `${scenario}/${id}`;
  const closed = [...GAPS].filter((gap) => scenarioOf(gap) === scenario && !faults.map(nameOf).includes(gap));
  return [
    ...faults.filter((fault) => !GAPS.has(nameOf(fault))).map(describeCheck),
    ...closed.map((gap) => `${gap} passes, and is listed as a gap`),
  ];
}

/** Runs every server scenario of that revision against `serve`. True if all but the listed gaps pass. */
export async function runServerSuite(revision: string, cache: string): Promise<boolean> {
  const { scored, unscored } = await scenariosOf(revision, 'server');
  const server = await serve(SERVED_TOOLS, { port: 0 });
  const args = ['server', '--url', `${server.url}/mcp`, '--requirements', revision];
  const { checks } = await runProgram(args, join(cache, `server-${revision}`)).finally(() => server.close());

  const all = [...scored, ...unscored];
  const problems = (scenario: string): string[] => problemsOf(scenario, checks.get(`server-${scenario}`));
  const failed = all.filter((scenario) => problems(scenario).length > 0);
  for (const scenario of failed) console.error(`FAILED ${scenario}\n  ${problems(scenario).join('\n  ')}`);
  const open = new Set([...failed, ...Array.from(GAPS, scenarioOf)]);
  const score = (scenarios: string[]): string =>
    `${scenarios.filter((scenario) => !open.has(scenario)).length} of ${scenarios.length}`;
  console.log(`${revision}, serve: ${score(scored)} scored scenarios pass, and ${score(unscored)} unscored`);
  for (const [reason, gaps] of SERVER_GAPS) {
    const here = gaps.filter((gap) => all.includes(scenarioOf(gap)));
    if (here.length > 0) console.log(`  Not passed, as ${reason}: ${here.join(', ')}`);
  }
  return failed.length === 0;
}
