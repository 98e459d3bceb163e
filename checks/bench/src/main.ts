// npm run bench -- [section or group...] [--write]. Run it on a quiet machine, and compare only the figures of one run.
import { cpus, totalmem } from 'node:os';
import { stopAll } from './harness.ts';
import { LONG_WORK } from './long-work.ts';
import { printFigures, type Figure } from './targets.ts';

const longWork = (measure: () => Promise<Figure[]>) => async () => printFigures('Long work', await measure());

const SECTIONS: Record<string, () => Promise<void>> = {
  'durable-sqlite': async () => (await import('./durable/speed.ts')).onSqlite(),
  'durable-postgres': async () => (await import('./durable/speed.ts')).onPostgres(),
  crash: async () => (await import('./durable/crash.ts')).crash(),
  send: async () => (await import('./send.ts')).send(),
  postgres: async () => (await import('./send.ts')).postgres(),
  tasks: async () => (await import('./many-tasks.ts')).manyTasks(),
  streams: async () => (await import('./streams.ts')).streams(),
  chat: async () => (await import('./chat.ts')).chat(),
  imports: async () => (await import('./imports.ts')).imports(),
  search: async () => (await import('./search.ts')).search(),
  waiting: async () => (await import('./backlog.ts')).backlog(100_000),
  agent: async () => (await import('./agent-steps.ts')).agentSteps(),
  ...Object.fromEntries(Object.entries(LONG_WORK).map(([name, measure]) => [name, longWork(measure)])),
  'waiting-million': async () => (await import('./backlog.ts')).backlog(1_000_000),
  'tasks-million': async () => (await import('./many-tasks.ts')).millionTasks(),
  sleepers: async () => printFigures('Sleeping tasks', await (await import('./waiting.ts')).sleepers()),
  chunks: async () => (await import('./chunks.ts')).chunks(),
  scale: async () => (await import('./scale.ts')).scale(),
  footprint: async () => (await import('./footprint.ts')).footprint(),
};

const MILLION = ['waiting-million', 'tasks-million'];
const SLOW = ['sleepers', 'chunks', 'scale', 'footprint'];
const GROUPS: Record<string, string[]> = {
  default: Object.keys(SECTIONS).filter((name) => ![...MILLION, ...SLOW, 'crash'].includes(name)),
  durable: ['durable-sqlite', 'durable-postgres'],
  long: Object.keys(LONG_WORK),
  million: MILLION,
  slow: SLOW,
  all: Object.keys(SECTIONS),
};

const words = process.argv.slice(2).filter((word) => word !== '--write' && word !== '--chart');
const names = new Set((words.length > 0 ? words : ['default']).flatMap((word) => GROUPS[word] ?? word));
if ([...names].some((name) => !(name in SECTIONS)))
  throw new Error(`Sections: ${Object.keys(SECTIONS).join(', ')}. Groups: ${Object.keys(GROUPS).join(', ')}.`);

process.on('SIGINT', () => process.exit(130));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
for (const name of names) {
  const began = performance.now();
  // One section's failure does not cost the others their run.
  await SECTIONS[name]!().catch((error: unknown) => {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  });
  await stopAll();
  console.log(`\n${name} took ${Math.round((performance.now() - began) / 1000)} s`);
}
process.exit();
