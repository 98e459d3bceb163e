// An agent makes two charges, each after an approval. Its stack is killed in the first, or gets that approval twice.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDatabase } from '../database.ts';
import { scratchPath } from '../harness.ts';
import { printTable } from '../report.ts';
import { startContender, type Contender, type StackName } from './contender.ts';
import type { StackConfig, Standing } from './stack.ts';

const TRIALS = 3;
const PATIENCE_MS = 60_000;
/** How long a stack that has a call for resuming is given to go on without it. */
const BY_ITSELF_MS = 3000;
/** How long a second charge is given to show. */
const AFTERMATH_MS = 1000;

type Run = { name: StackName; config: StackConfig; stack: Contender; id: string; approval: string };

async function waitFor<T>(look: () => Promise<T | undefined | false>, ms: number): Promise<T | undefined> {
  for (const deadline = performance.now() + ms; performance.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  return undefined;
}

/** Where the run stands once it waits for something other than `approval`. */
function nextStop(stack: Contender, id: string, approval?: string, ms = PATIENCE_MS): Promise<Standing | undefined> {
  return waitFor(async () => {
    const standing = await stack.call('standing', id);
    return standing.approval !== undefined && standing.approval !== approval && standing;
  }, ms);
}

function chargesOf({ config }: Run, order: number): number {
  return readFileSync(config.ledger!, 'utf8')
    .split('\n')
    .filter((line) => line === String(order)).length;
}

async function beginRun(name: StackName, store: StackConfig, hangs: boolean): Promise<Run> {
  const config = { ...store, ledger: scratchPath() };
  writeFileSync(config.ledger, '');
  const stack = await startContender(name, { ...config, hangs });
  const id = await stack.call('begin', 'charge 2');
  const run = { name, config, stack, id, approval: (await nextStop(stack, id))!.approval! };
  assert.equal(chargesOf(run, 0), 0, `${name} charged before the approval.`);
  return run;
}

/** A stack may refuse the second of two approvals. The ledger tells whether one was taken. */
const approve = ({ stack, id, approval }: Run): Promise<void> => stack.call('approve', id, approval).catch(() => {});

async function killInCharge(run: Run): Promise<[goesOn: string, charges: string]> {
  void approve(run);
  assert.ok(await waitFor(async () => chargesOf(run, 0) === 1, PATIENCE_MS), `${run.name} never charged.`);
  await run.stack.kill();
  const stack = await startContender(run.name, run.config);
  const hasResume = run.name === 'langgraph';
  const byItself = await nextStop(stack, run.id, run.approval, hasResume ? BY_ITSELF_MS : PATIENCE_MS);
  if (!byItself) await stack.call('resume', run.id);
  const { interrupted } = byItself ?? (await nextStop(stack, run.id, run.approval))!;
  await stack.stop();
  return [byItself ? 'yes' : 'no', `${chargesOf(run, 0)}${interrupted ? ', and it asks' : ''}`];
}

async function approveTwice(run: Run, when: 'at once' | 'later'): Promise<string> {
  await Promise.all(when === 'at once' ? [approve(run), approve(run)] : [approve(run)]);
  assert.ok(await nextStop(run.stack, run.id, run.approval), `${run.name} did not get to the second charge.`);
  if (when === 'later') await approve(run);
  await sleep(AFTERMATH_MS);
  await run.stack.stop();
  return `${chargesOf(run, 0)}${chargesOf(run, 1) > 0 ? ', and the next one' : ''}`;
}

async function trial(name: StackName, store: () => StackConfig): Promise<string[]> {
  return [
    ...(await killInCharge(await beginRun(name, store(), true))),
    await approveTwice(await beginRun(name, store(), false), 'later'),
    await approveTwice(await beginRun(name, store(), false), 'at once'),
  ];
}

/** Where the trials differ, a cell shows each outcome. */
async function rowOf(label: string, name: StackName, store: () => StackConfig): Promise<string[]> {
  const trials: string[][] = [];
  while (trials.length < TRIALS) trials.push(await trial(name, store));
  return [label, ...trials[0]!.map((_, column) => [...new Set(trials.map((cells) => cells[column]))].join(' or '))];
}

export async function crash(): Promise<void> {
  const { url } = await startDatabase();
  const onSqlite = (): StackConfig => ({ sqlite: scratchPath() });
  const onPostgres = (): StackConfig => ({ postgres: url });
  printTable(
    'Crashes and resent approvals',
    [
      'Stack',
      'Killed in the charge: goes on by itself',
      'Charges after the kill',
      'Charges after a resent approval',
      'Charges after two approvals at once',
    ],
    await Promise.all([
      rowOf('Ferrule, SQLite', 'ferrule', onSqlite),
      rowOf('Ferrule, PostgreSQL', 'ferrule', onPostgres),
      rowOf('LangGraph, SQLite', 'langgraph', onSqlite),
      rowOf('DBOS, PostgreSQL', 'dbos', onPostgres),
    ]),
  );
}
