// A save costs what changed: the CPU and the bytes of long tasks, served on SQLite.
import assert from 'node:assert/strict';
import { hash, randomBytes } from 'node:crypto';
import { connect, type A2AClient, type MessageInput } from '@ferrule/a2a-client';
import { answersPart, readQuestions, textOf, TOOL_EXTENSION, type Part } from '@ferrule/a2a-protocol';
import { interleaved, scratchPath, startServer, timed, type Server } from './harness.ts';
import type { Job } from './servers/served-tools.ts';
import type { Figure } from './targets.ts';

const MB = 1_000_000;
/** Ten times the work may take this many times the CPU. */
const LINEAR = 13;
const ROUNDS = 3;

type Cost = { seconds: number; cpuMs: number; mb: number };

interface Chain {
  client: A2AClient;
  /** What all of its servers spend on this work. */
  costOf(this: void, work: () => Promise<unknown>): Promise<Cost>;
}

/** A worker behind so many agents that delegate, each a process with a new database. */
async function withChain(hops: number, measure: (chain: Chain) => Promise<Figure[]>): Promise<Figure[]> {
  const servers: Server[] = [];
  let url: string | undefined;
  for (let hop = 0; hop <= hops; hop++) {
    servers.push(await startServer({ kind: 'served', sqlite: scratchPath(), next: url }));
    url = `http://127.0.0.1:${servers.at(-1)!.port}`;
  }
  async function total(): Promise<{ cpuUs: number; bytes: number }> {
    const all = await Promise.all(servers.map((server) => server.figures()));
    return {
      cpuUs: all.reduce((sum, { cpuUs }) => sum + cpuUs, 0),
      bytes: all.reduce((sum, { writtenBytes }) => sum + writtenBytes, 0),
    };
  }
  async function costOf(work: () => Promise<unknown>): Promise<Cost> {
    const [before, { ms }, after] = [await total(), await timed(work), await total()];
    return { seconds: ms / 1000, cpuMs: (after.cpuUs - before.cpuUs) / 1000, mb: (after.bytes - before.bytes) / MB };
  }
  const client = await connect(url!);
  const figures = await measure({ client, costOf });
  await client.close();
  await Promise.all(servers.map((server) => server.stop()));
  return figures;
}

const partOf = (job: Job): Part => ({ text: JSON.stringify(job) });

/** Answers one question at a time until the task ends, and checks its result. */
async function carryOut(client: A2AClient, first: MessageInput, expected: string): Promise<void> {
  for (let message = first; ;) {
    const task = (await client.send({ message, configuration: { historyLength: 0 } })).task!;
    const [question] = readQuestions(task.status.message);
    if (!question) {
      const result = textOf(task.artifacts?.at(-1)?.parts ?? task.status.message?.parts);
      return assert.deepEqual([task.status.state, result], ['TASK_STATE_COMPLETED', expected]);
    }
    const answer = { action: 'accept', ...(question.kind === 'input' && { value: 'Yes' }) } as const;
    message = { taskId: task.id, parts: [answersPart({ [question.id]: answer })] };
  }
}

/** The large job against a tenth of it, after a warm-up, so that compiling does not flatter the ratio. */
function growth(
  name: string,
  count: number,
  messageFor: (count: number) => MessageInput,
  atMostMb?: number,
): Promise<Figure[]> {
  return withChain(0, async ({ client, costOf }) => {
    const once = (size: number): Promise<Cost> => costOf(() => carryOut(client, messageFor(size), `${size} results`));
    await once(count / 2);
    const { small, large } = await interleaved(ROUNDS, { small: () => once(count / 10), large: () => once(count) });
    return [
      [`${name}: MB written`, large.mb, atMostMb],
      [`${name}: CPU ms`, large.cpuMs],
      [`${name}: × the CPU of a tenth as many`, large.cpuMs / small.cpuMs, LINEAR],
    ];
  });
}

function approvals(): Promise<Figure[]> {
  return withChain(1, async ({ client, costOf }) => {
    const once = (count: number, bytes: number): Promise<Cost> =>
      costOf(() => carryOut(client, { parts: [partOf({ job: 'approvals', count, bytes })] }, `${count} results`));
    const [many, large] = [await once(200, 20), await once(30, 100_000)];
    return [
      ['200 parallel approvals, answered singly through a hop: seconds', many.seconds, 5],
      ['200 parallel approvals, answered singly through a hop: CPU ms', many.cpuMs],
      ['200 parallel approvals, answered singly through a hop: MB written', many.mb, 100],
      ['30 such approvals of 100 KB each: seconds', large.seconds],
      ['30 such approvals of 100 KB each: MB written', large.mb],
    ];
  });
}

function sendFile(client: A2AClient, bytes: number, contextId?: string): Promise<void> {
  const raw = randomBytes(bytes).toString('base64');
  const parts = [partOf({ job: 'file' }), { raw, mediaType: 'application/pdf', filename: 'scan.pdf' }];
  return carryOut(client, { contextId, parts }, hash('sha256', raw));
}

function largeFile(): Promise<Figure[]> {
  return withChain(2, async ({ client, costOf }) => {
    const { mb } = await costOf(() => sendFile(client, 11 * MB));
    return [['An 11 MB file through two hops: MB written', mb, 150]];
  });
}

function thanks(): Promise<Figure[]> {
  return withChain(0, async ({ client, costOf }) => {
    const contextId = crypto.randomUUID();
    for (let count = 0; count < 20; count++) await sendFile(client, MB, contextId);
    const { mb } = await costOf(() =>
      carryOut(client, { contextId, parts: [partOf({ job: 'thanks' })] }, '21 requests'),
    );
    return [['"Thanks" after twenty tasks with a 1 MB file each: MB written', mb, 1]];
  });
}

const jobOf =
  (job: 'steps' | 'rounds') =>
  (count: number): MessageInput => ({ parts: [partOf({ job, count })] });

function fanOutOver(count: number): MessageInput {
  return { parts: [{ data: { count } }], metadata: { [TOOL_EXTENSION]: { tool: 'fan_out' } } };
}

/** Each can be run alone, by its name. */
export const LONG_WORK = {
  steps: () => growth('500 steps with 1 KB results', 500, jobOf('steps'), 20),
  rounds: () => growth('1,000 rounds of questions', 1000, jobOf('rounds')),
  approvals,
  file: largeFile,
  thanks,
  'fan-out': () => growth('A fan-out over 10,000 items', 10_000, fanOutOver),
};
