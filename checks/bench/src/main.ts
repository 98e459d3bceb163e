// npm run bench -- [section...] [--chart]. Run it on a quiet machine, and compare only the figures of one run.
import { cpus, totalmem } from 'node:os';
import { LONG_WORK } from './long-work.ts';
import { printFigures } from './targets.ts';
import { inbox, sleepers } from './waiting.ts';

/** The sections that have targets. The word `long` stands for all of them. */
const LONG = { ...LONG_WORK, sleepers, inbox };

const SECTIONS: Record<string, () => Promise<void>> = {
  send: async () => (await import('./send.ts')).send(),
  postgres: async () => (await import('./send.ts')).postgres(),
  chunks: async () => (await import('./chunks.ts')).chunks(),
  tasks: async () => (await import('./many-tasks.ts')).manyTasks(),
  streams: async () => (await import('./streams.ts')).streams(),
  agent: async () => (await import('./agent-steps.ts')).agentSteps(),
  scale: async () => (await import('./scale.ts')).scale(),
  footprint: async () => (await import('./footprint.ts')).footprint(),
  ...Object.fromEntries(
    Object.entries(LONG).map(([name, measure]) => [name, async () => printFigures(name, await measure())]),
  ),
};

const asked = process.argv
  .slice(2)
  .filter((word) => word !== '--chart')
  .flatMap((word) => (word === 'long' ? Object.keys(LONG) : word));
const names = asked.length > 0 ? asked : Object.keys(SECTIONS);
if (names.some((name) => !(name in SECTIONS)))
  throw new Error(`The sections are: ${Object.keys(SECTIONS).join(', ')}, and long.`);
process.on('SIGINT', () => process.exit(130));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
for (const name of names) await SECTIONS[name]!();
process.exit();
