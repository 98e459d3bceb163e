// The ability `wake-ups`.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from '@ferrule/a2a-protocol';
import type { StoreConnection, TaskWrite, TurnJob } from '../store/contract.ts';
import type { Turn } from '../turn/turn.ts';
import { change, creation, say, until, type Cases } from './support.ts';

const START = { type: 'start', input: '"input"' } as const;
const MONTH_MS = 30 * 24 * 3600 * 1000;

async function endTurn(store: StoreConnection, { task }: TurnJob, more: Partial<TaskWrite> = {}): Promise<string> {
  const write = { taskId: task.id, owner: task.owner, fence: task.fence, events: [] };
  return (await store.write({ ...write, turn: { type: 'end' }, ...more })).type;
}

export const WAKE_CASES: Cases = {
  async 'wakes a turn at its time on a connection that starts later, with its input and a new count'({ open }) {
    const writer = await open();
    const wakeAtMs = Date.now() + 300;
    const status = { state: 'TASK_STATE_INPUT_REQUIRED', timeMs: 1 } as const;
    for (const [id, atMs] of [
      ['later', wakeAtMs + MONTH_MS],
      ['soon', wakeAtMs],
    ] as const) {
      await writer.write(creation(id, { turn: START }));
      await change(writer, id, { turn: { type: 'release' } });
      await change(writer, id, { turn: { type: 'end', wakeAtMs: atMs }, state: '7', status });
    }
    assert.equal((await writer.peek?.('soon'))?.sleptIn, undefined);
    await writer.close();

    const woken: unknown[] = [];
    const store = await open();
    await store.start({
      async runTurn(job) {
        const { input, state, attempt, releases, sleptIn } = job;
        const isDue = Date.now() >= wakeAtMs;
        const peeked = (await store.peek?.(job.task.id))?.sleptIn;
        await endTurn(store, job);
        return void woken.push([job.task.id, input, state, attempt, releases, sleptIn, peeked, isDue]);
      },
      runCancel: async () => undefined,
      runPush: async () => undefined,
    });
    await until(() => woken.length > 0);
    assert.deepEqual(woken, [['soon', START.input, '7', 1, 0, status.state, status.state, true]]);
  },

  async 'replaces a wake-up by any later turn or ending'({ open }) {
    const writer = await open();
    const wakeAtMs = Date.now() + 100;
    for (const id of ['ended', 'answered', 'postponed', 'left']) {
      await writer.write(creation(id, { turn: START }));
      await change(writer, id, { turn: { type: 'end', wakeAtMs: id === 'left' ? wakeAtMs + 200 : wakeAtMs } });
    }
    await change(writer, 'ended', { turn: { type: 'end' } });
    await change(writer, 'answered', { turn: { type: 'start', input: '"answer"' } });
    await change(writer, 'postponed', { turn: { type: 'end', wakeAtMs: wakeAtMs + MONTH_MS } });
    const ran: string[] = [];
    await open({
      async runTurn(job) {
        await endTurn(writer, job);
        return void ran.push(`${job.task.id} ${job.input} ${job.sleptIn ? 'woken' : 'started'}`);
      },
    });
    await until(() => ran.length >= 2);
    await sleep(50);
    assert.deepEqual(ran.sort(), ['answered "answer" started', 'left "input" woken']);
  },

  async 'queues inputs behind a turn without moving its fence, and starts them in order'({ open }) {
    const steps: unknown[] = [];
    const writer = await open();
    await open({
      async runTurn(job) {
        if (job.input === START.input) for (const enqueue of ['1', '2']) await change(writer, 't', { enqueue });
        const queued = (await writer.peek?.('t'))?.queued;
        const paused = await endTurn(writer, job, { ifNoneQueued: true });
        const next = paused === 'conflict' && (await endTurn(writer, job, { turn: { type: 'end', next: true } }));
        return void steps.push([job.input, job.attempt, queued, paused, next]);
      },
    });
    await writer.write(creation('t', { turn: START }));
    await until(() => steps.length === 3);
    assert.deepEqual(steps, [
      [START.input, 1, 2, 'conflict', 'written'],
      ['1', 1, 1, 'conflict', 'written'],
      ['2', 1, 0, 'written', false],
    ]);
  },

  async 'empties the queue with a plain ending, and has no next turn then'({ open }) {
    const store = await open();
    await store.write(creation('t', { turn: START }));
    await change(store, 't', { enqueue: '1' });
    await change(store, 't', { turn: { type: 'end' } });
    const { fence, queued } = (await store.peek?.('t')) ?? assert.fail('The store has no `peek`.');
    const next = await store.write({ taskId: 't', owner: 'ann', fence, events: [], turn: { type: 'end', next: true } });
    assert.deepEqual([queued, next.type], [0, 'conflict']);
  },

  async 'an answer to another replica waits for the woken turn, and then has a turn of its own'({ serve }) {
    const steps: string[] = [];
    const proceed = Promise.withResolvers<void>();
    async function handler(turn: Turn): Promise<void> {
      if (turn.state === undefined) return turn.ask('Well?', 'asked', { wakeAt: new Date() });
      if (turn.queued) return turn.complete(`${turn.state as string}, then ${turn.text}`);
      steps.push('woken');
      await proceed.promise;
      await turn.sleep?.(new Date(Date.now() + MONTH_MS), 'polled');
      steps.push(turn.signal.aborted ? 'cut off' : 'slept');
    }
    const [a, b] = [await serve({ handler }), await serve({ handler })];
    const id = (await a.service.sendMessage(say('go'))).task?.id ?? '';
    try {
      await until(() => steps.length > 0);
      assert.equal((await b.service.getTask({ id })).status.state, 'TASK_STATE_INPUT_REQUIRED');
      await b.service.sendMessage(say('yes', id, true));
      await assert.rejects(a.service.sendMessage(say('no', id, true)), { reason: 'UNSUPPORTED_OPERATION' });
    } finally {
      proceed.resolve();
    }
    await until(async () => (await b.service.getTask({ id })).status.state === 'TASK_STATE_COMPLETED');
    assert.equal(textOf((await b.service.getTask({ id })).status.message?.parts), 'polled, then yes');
    assert.deepEqual(steps, ['woken', 'slept']);
  },
};
