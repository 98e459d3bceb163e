import { setTimeout as sleep } from 'node:timers/promises';
import { A2AClientError, type A2AClient, type MessageInput } from '@ferrule/a2a-client';
import {
  answersPart,
  isInterrupted,
  isTerminal,
  readQuestions,
  textOf,
  type Task,
  type TaskAnswer,
  type TaskQuestion,
} from '@ferrule/a2a-protocol';
import type { Random } from '@ferrule/check-helpers/random';
import type { Ledger } from './ledger.ts';
import { FOLLOW_UP, meetsOutage } from './outage.ts';

/** One request to the planner, and what the planner acknowledged of it. */
export type Job = { name: string; taskId: string; messageIds: Set<string>; cancelled: boolean; followUpId?: string };

export interface Stage {
  client: A2AClient;
  ledger: Ledger;
  jobs: Job[];
  /** Set when the faults have stopped: people then leave at their next question. */
  calm: boolean;
}

const POLL_MS = 100;

/** Repeats a request until the planner gives a verdict. Undefined means that it refused. */
export async function insist<T>(request: () => Promise<T>): Promise<T | undefined> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof A2AClientError)) throw error;
      if (error.outcome === 'refused' && !error.retryable) return undefined;
      await sleep(POLL_MS);
    }
  }
}

/** The call that a question is about. The MCP hop leaves only a question's text and its form. */
function callOf({ call, message, path }: TaskQuestion): string {
  if (message.startsWith('hop asks:')) return /charge-\d/.exec(message)![0];
  return (call?.input as { call?: string } | undefined)?.call ?? path.at(-1)!.replace('hop__', '');
}

/** Notes the decision in the ledger before it is sent. */
function decide(job: string, question: TaskQuestion, ledger: Ledger, random: Random): TaskAnswer {
  const { id, schema } = question;
  const name = callOf(question);
  const form = JSON.stringify(schema ?? {});
  if (form.includes('try-again')) return { action: 'accept', value: { choice: 'try-again' } };
  if (form.includes('run-again')) {
    const choice = random.pick(['run-again', 'run-again', 'already-happened', 'give-up']);
    ledger.count('questions about an interrupted call');
    ledger.decideDoubt(job, name, id, choice);
    return { action: 'accept', value: { choice } };
  }
  if (!name.startsWith('charge')) return { action: 'accept', value: schema ? { job } : job };
  if (random.chance(0.2)) return { action: 'decline' };
  ledger.approve(job, name);
  return { action: 'accept', ...(schema && { value: {} }) };
}

/** The planner's model failed after the work was done. */
export function failedInOutage(job: string, { status }: Task): boolean {
  const isInternal = textOf(status.message?.parts).includes('internal error');
  return meetsOutage(job) && status.state === 'TASK_STATE_FAILED' && isInternal;
}

async function followUp({ client, ledger }: Stage, job: Job, contextId: string): Promise<void> {
  const message = { messageId: crypto.randomUUID(), contextId, parts: [{ text: FOLLOW_UP }] };
  const configuration = { returnImmediately: true, historyLength: 0 };
  job.followUpId = (await insist(() => client.send({ message, configuration })))!.task!.id;
  ledger.count('follow-ups after a failure');
}

/**
 * A person who double-clicks, presses old buttons, dawdles, and sometimes cancels at the worst moment.
 * One who `persists` never cancels, and stays until the job has ended.
 */
export async function playJob(stage: Stage, name: string, random: Random, persists = false): Promise<void> {
  const { client, ledger } = stage;
  const job: Job = { name, taskId: '', messageIds: new Set(), cancelled: false };
  const sent: MessageInput[] = [];
  const strays: Promise<unknown>[] = [];
  const answered = new Set<string>();
  const decisions = new Map<string, TaskAnswer>();

  async function send(message: MessageInput): Promise<Task | undefined> {
    const task = (
      await insist(() => client.send({ message, configuration: { returnImmediately: true, historyLength: 0 } }))
    )?.task;
    ledger.count(task ? 'messages acknowledged' : 'messages refused');
    if (task) job.messageIds.add(message.messageId!);
    return task;
  }

  function later(what: string, withinMs: number, action: () => Promise<unknown>): void {
    ledger.count(what);
    strays.push(sleep(random.below(withinMs)).then(action));
  }

  async function cancel(): Promise<void> {
    if (await insist(() => client.cancelTask(job.taskId))) job.cancelled = true;
  }

  async function answer(question: TaskQuestion): Promise<void> {
    const key = JSON.stringify([question.id, question.call]);
    if (answered.has(key))
      ledger.violate('lost', `${name}: "${question.message}" came back after its answer was acknowledged.`);
    if (sent.length > 0 && random.chance(0.3)) {
      ledger.count('stale answers replayed');
      if (await send({ ...random.pick(sent), messageId: crypto.randomUUID() })) return;
    }
    if (!decisions.has(key)) decisions.set(key, decide(name, question, ledger, random));
    const message = {
      messageId: crypto.randomUUID(),
      taskId: job.taskId,
      parts: [answersPart({ [question.id]: decisions.get(key)! })],
    };
    if (random.chance(0.2)) later('answers duplicated', 300, () => send(message));
    if (random.chance(0.2)) later('answers raced', 20, () => send({ ...message, messageId: crypto.randomUUID() }));
    if (!persists && random.chance(0.03)) for (let copy = 0; copy < 2; copy++) later('cancels sent', 400, cancel);
    await sleep(random.below(20));
    if (!(await send(message))) return;
    answered.add(key);
    sent.push(message);
  }

  const request = { messageId: crypto.randomUUID(), parts: [{ text: name }] };
  if (random.chance(0.3)) later('requests duplicated', 50, () => send(request));
  job.taskId = (await send(request))!.id;
  stage.jobs.push(job);
  if (!persists && random.chance(0.1)) later('cancels sent', 500, cancel);
  while (!stage.calm || persists) {
    const task = await insist(() => client.getTask({ id: job.taskId, historyLength: 0 }));
    if (task && failedInOutage(name, task)) await followUp(stage, job, task.contextId);
    if (!task || isTerminal(task.status.state)) break;
    if (isInterrupted(task.status.state)) await answer(random.pick(readQuestions(task.status.message)));
    else await sleep(POLL_MS);
  }
  await Promise.all(strays);
}
