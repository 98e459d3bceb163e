import { setTimeout as sleep } from 'node:timers/promises';
import type { A2AClient } from '@ferrule/a2a-client';
import { isSettled, isTerminal, textOf, type Task, type TaskState } from '@ferrule/a2a-protocol';
import { Ledger } from './ledger.ts';
import { FOLLOW_UP } from './outage.ts';
import { failedInOutage, insist, type Job, type Stage } from './person.ts';

/** Longer than a dead replica's work takes to move, plus the retries of a cancel. */
const PATIENCE_MS = 150_000;

type Agents = Record<string, A2AClient>;

async function tasksByJob(client: A2AClient): Promise<Map<string, Task[]>> {
  const tasks = new Map<string, Task>();
  let pageToken: string | undefined;
  do {
    const page = (await insist(() => client.listTasks({ pageSize: 100, pageToken, historyLength: 10_000 })))!;
    for (const task of page.tasks) tasks.set(task.id, task);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return Map.groupBy(tasks.values(), (task) => textOf(task.history?.[0]?.parts));
}

/** By agent, and then by job. */
type Held = Map<string, Map<string, Task[]>>;

const metCrashLimit = ({ status }: Task): boolean => textOf(status.message?.parts).includes('cut off by a crash');

/** Its model has only to report. Had it called again, the agents below would have a second task. */
function auditFollowUp({ name, followUpId }: Job, held: Held, found: Ledger): void {
  const task = held
    .get('planner')!
    .get(FOLLOW_UP)
    ?.find(({ id }) => id === followUpId);
  if (task && (task.status.state === 'TASK_STATE_COMPLETED' || metCrashLimit(task))) return;
  found.violate('stuck', `${name}: its follow-up is ${task?.status.state}.`);
}

function auditJob(job: Job, held: Held, ledger: Ledger, found: Ledger): void {
  const { name } = job;
  const task = held
    .get('planner')!
    .get(name)
    ?.find(({ id }) => id === job.taskId);
  if (!task) return found.violate('lost', `${name}: its task is gone.`);
  const { state } = task.status;
  found.count(
    `tasks ${state.replace('TASK_STATE_', '').toLowerCase().replace('input_required', 'waiting on a question')}`,
  );
  const reason = textOf(task.status.message?.parts);
  if (state === 'TASK_STATE_FAILED' && !metCrashLimit(task) && !failedInOutage(name, task))
    found.violate('lost', `${name}: it failed, and not from repeated crashes or an outage: ${reason}`);
  for (const id of job.messageIds)
    if (!task.history?.some(({ messageId }) => messageId === id))
      found.violate('lost', `${name}: message ${id} is gone.`);
  if (job.cancelled && state !== 'TASK_STATE_CANCELED')
    found.violate('lost', `${name}: it was cancelled, and is ${state}.`);
  if (job.followUpId) auditFollowUp(job, held, found);
  auditAgents(name, state, held, ledger, found);
  auditActions(name, state, held, ledger, found);
}

function auditAgents(name: string, state: TaskState, held: Held, ledger: Ledger, found: Ledger): void {
  for (const [agent, byJob] of held) {
    const tasks = byJob.get(name) ?? [];
    if (tasks.length > 1 + ledger.choices(name, agent).filter((choice) => choice === 'run-again').length)
      found.violate('duplicated', `${name}: ${agent} has ${tasks.length} tasks.`);
    for (const { status } of tasks) {
      if (!isSettled(status.state)) found.violate('stuck', `${name}: ${agent} is still ${status.state}.`);
      // A request that the person had sent again, or wrote off, leaves a task that Ferrule never learnt of.
      else if (isTerminal(state) && !isTerminal(status.state) && ledger.choices(name, agent).length === 0)
        found.violate('uncancelled', `${name}: ${agent} waits on, though the planner is ${state}.`);
    }
  }
}

function auditActions(name: string, state: TaskState, held: Held, ledger: Ledger, found: Ledger): void {
  const ran = (call: string, round: number): boolean => ledger.runs({ job: name, call, round }) > 0;
  const writtenOff = (call: string): boolean => ledger.choices(name, call).some((choice) => choice !== 'run-again');
  if (isTerminal(state) && ran('hold', 0) && !ran('hold', 1) && !ran('release', 0) && !writtenOff('hold'))
    found.violate('uncancelled', `${name}: the seat was never released.`);
  const [second] = held.get('second')!.get(name) ?? [];
  if (second?.status.state !== 'TASK_STATE_COMPLETED') return;
  const [clerk] = held.get('clerk')!.get(name) ?? [];
  const isClerkHeard = clerk && !metCrashLimit(clerk) && !writtenOff('clerk');
  for (const call of ['charge-1', 'charge-2', ...(isClerkHeard ? ['charge-3'] : [])]) {
    if (ledger.isApproved(name, call) && !ran(call, 0) && !writtenOff(call))
      found.violate('lost', `${name}: ${call} was approved, and never ran.`);
  }
}

/** Once the faults have stopped, waits for the agents to settle, and enters what is still wrong in the ledger. */
export async function audit({ ledger, jobs }: Stage, agents: Agents): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const held = new Map<string, Map<string, Task[]>>();
    for (const [name, client] of Object.entries(agents)) held.set(name, await tasksByJob(client));
    const found = new Ledger();
    for (const job of jobs) auditJob(job, held, ledger, found);
    if (found.violations.length === 0 || Date.now() > deadline) {
      ledger.violations.push(...found.violations);
      Object.assign(ledger.counts, found.counts);
      return;
    }
    await sleep(1000);
  }
}
