// What a durable step costs, beside LangGraph on SQLite and DBOS on PostgreSQL.
import assert from 'node:assert/strict';
import { barChart } from '../chart.ts';
import { startDatabase, type Database } from '../database.ts';
import { interleaved, scratchPath, timed } from '../harness.ts';
import { printTable, saveChart } from '../report.ts';
import { printTargets } from '../targets.ts';
import { startContender, type Contender } from './contender.ts';

const AGENT_STEPS = 500;
const WORKFLOW_STEPS = 1000;
const RUNS_AT_ONCE = 16;
const ROUNDS = 3;
const MB = 1_000_000;

type Subject = { stack: Contender; database?: Database };
type Cost = { perSecond: number; nodeMs: number; databaseMs: number; cpuMs: number; mb: number; walMb: number };
type Job = { steps: number; run(this: void, stack: Contender): Promise<unknown> };

const AGENT: Job = {
  steps: AGENT_STEPS,
  run: async (stack) => assert.equal(await stack.call('runAgent', `fetch ${AGENT_STEPS}`), `${AGENT_STEPS} results`),
};

function workflows(runs: number, stepsEach: number): Job {
  const once = async (stack: Contender): Promise<void> =>
    assert.equal(await stack.call('runWorkflow', stepsEach), stepsEach);
  return { steps: runs * stepsEach, run: (stack) => Promise.all(Array.from({ length: runs }, () => once(stack))) };
}

async function costOf({ stack, database }: Subject, job: Job): Promise<Cost> {
  const [before, workBefore] = [await stack.call('spent'), await database?.work()];
  const { ms } = await timed(() => job.run(stack));
  const [after, work] = [await stack.call('spent'), await database?.work()];
  assert.equal(after.actions - before.actions, job.steps);
  const nodeMs = (after.cpuUs - before.cpuUs) / 1000;
  const databaseMs = work ? (work.cpuUs - workBefore!.cpuUs) / 1000 : 0;
  return {
    perSecond: (job.steps / ms) * 1000,
    nodeMs,
    databaseMs,
    cpuMs: nodeMs + databaseMs,
    mb: (after.writtenBytes - before.writtenBytes) / MB,
    walMb: work ? (work.walBytes - workBefore!.walBytes) / MB : 0,
  };
}

/** Every stack has the same warm-up: the job itself, twice. */
async function compare<Name extends string>(subjects: Record<Name, Subject>, job: Job): Promise<Record<Name, Cost>> {
  const entries = Object.entries<Subject>(subjects).map(([name, subject]) => [name, () => costOf(subject, job)]);
  const contenders = Object.fromEntries(entries) as Record<Name, () => Promise<Cost>>;
  await interleaved(2, contenders);
  return interleaved(ROUNDS, contenders);
}

export async function onSqlite(): Promise<void> {
  const ferrule = { stack: await startContender('ferrule', { sqlite: scratchPath() }) };
  const tuned = { stack: await startContender('langgraph', { sqlite: scratchPath(), tuned: true }) };
  const plain = { stack: await startContender('langgraph', { sqlite: scratchPath() }) };
  const runs = await compare({ ferrule, tuned }, AGENT);
  const steps = await compare({ ferrule, tuned, plain }, workflows(1, WORKFLOW_STEPS));
  // It writes the whole history on each step, so one run is long enough to stand alone.
  const whole = await costOf(plain, AGENT);

  const runRows = Object.entries({ Ferrule: runs.ferrule, 'LangGraph, delta storage': runs.tuned, LangGraph: whole });
  const stepRows = Object.entries({
    Ferrule: steps.ferrule,
    'LangGraph, functional API': steps.tuned,
    'LangGraph, a graph': steps.plain,
  });
  printTable(
    'An agent on SQLite',
    ['Stack', 'CPU ms', 'MB written', 'Steps a second'],
    runRows.map(([name, { cpuMs, mb, perSecond }]) => [name, cpuMs, mb, perSecond]),
  );
  printTable(
    'Empty steps on SQLite',
    ['Stack', 'Steps a second', 'CPU µs a step'],
    stepRows.map(([name, { perSecond, cpuMs }]) => [name, perSecond, (cpuMs * 1000) / WORKFLOW_STEPS]),
  );
  saveChart(
    'durable',
    barChart(
      { title: '500 durable agent steps on SQLite: CPU ms', rows: runRows.map(([name, { cpuMs }]) => [name, cpuMs]) },
      { title: 'The same: MB written', rows: runRows.map(([name, { mb }]) => [name, mb]) },
      { title: 'Empty workflow steps a second', rows: stepRows.map(([name, { perSecond }]) => [name, perSecond]) },
    ),
  );
  const fastestPeer = Math.max(steps.tuned.perSecond, steps.plain.perSecond);
  printTargets(
    ["500 agent steps on SQLite: share of LangGraph's CPU", runs.ferrule.cpuMs / runs.tuned.cpuMs, 0.1],
    ["500 agent steps on SQLite: share of LangGraph's bytes", runs.ferrule.mb / runs.tuned.mb, 1 / 3],
    ['Empty steps a second on SQLite: × LangGraph', steps.ferrule.perSecond / fastestPeer, { atLeast: 5 }],
  );
}

async function onOwnCluster(name: 'ferrule' | 'dbos'): Promise<Subject> {
  const database = await startDatabase();
  return { database, stack: await startContender(name, { postgres: database.url }) };
}

export async function onPostgres(): Promise<void> {
  const subjects = { Ferrule: await onOwnCluster('ferrule'), DBOS: await onOwnCluster('dbos') };
  const runs = await compare(subjects, AGENT);
  const alone = await compare(subjects, workflows(1, WORKFLOW_STEPS / 2));
  const together = await compare(subjects, workflows(RUNS_AT_ONCE, WORKFLOW_STEPS / 10));
  printTable(
    'Durable steps on PostgreSQL',
    ['Job', 'Stack', 'Steps a second', 'Node CPU ms', 'Database CPU ms', 'WAL MB'],
    Object.entries({
      'An agent, 500 steps': runs,
      '500 empty steps': alone,
      '16 runs of 100 at once': together,
    }).flatMap(([job, costs]) =>
      Object.entries(costs).map(([name, cost]) => [
        job,
        name,
        cost.perSecond,
        cost.nodeMs,
        cost.databaseMs,
        cost.walMb,
      ]),
    ),
  );
  const speedUp = ({ Ferrule, DBOS }: typeof runs): number => Ferrule.perSecond / DBOS.perSecond;
  printTargets(
    ["500 agent steps on PostgreSQL: share of DBOS's CPU", runs.Ferrule.cpuMs / runs.DBOS.cpuMs, 0.5],
    ['Empty steps a second on PostgreSQL, one run: × DBOS', speedUp(alone), { atLeast: 1 }],
    ['Empty steps a second on PostgreSQL, 16 runs: × DBOS', speedUp(together), { atLeast: 2 }],
  );
}
