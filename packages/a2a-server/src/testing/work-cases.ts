import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StoreConnection, TurnJob } from '../store/contract.ts';
import { change, creation, until, type Cases } from './support.ts';

const START = { type: 'start', input: '"input"' } as const;

async function endTurn(store: StoreConnection, { task }: TurnJob, type: 'end' | 'release' = 'end'): Promise<undefined> {
  await store.write({ taskId: task.id, owner: task.owner, fence: task.fence, events: [], turn: { type } });
  return undefined;
}

export const WORK_CASES: Cases = {
  async 'hands a turn out again until it ends, counting releases apart and fencing earlier attempts'({ open }) {
    const jobs: TurnJob[] = [];
    let hasEnded = false;
    const store: StoreConnection = await open({
      async runTurn(job) {
        jobs.push(job);
        const { fence } = job.task;
        await store.write({ taskId: 't', owner: 'ann', fence, events: [], state: `${job.attempt}` });
        if (job.attempt === 1) return { retryAfterMs: 1 };
        await endTurn(store, job, job.attempt === 2 ? 'release' : 'end');
        hasEnded = job.attempt === 3;
        return undefined;
      },
    });
    await store.write(creation('t', { turn: START }));
    await until(() => hasEnded);
    assert.deepEqual(
      jobs.map(({ input, state, attempt, releases }) => [input, state, attempt, releases]),
      [
        [START.input, undefined, 1, 0],
        [START.input, '1', 2, 0],
        [START.input, '2', 3, 1],
      ],
    );
    assert.equal(new Set(jobs.map(({ task }) => task.fence)).size, 3);
    for (const { task } of jobs)
      assert.equal(
        (await store.write({ taskId: 't', owner: 'ann', fence: task.fence, events: ['2'] })).type,
        'conflict',
      );
  },

  async 'keeps work of every kind for a connection that starts later, and none that is done'({ open }) {
    const writer = await open();
    await writer.write(creation('turn', { turn: START }));
    await writer.write(creation('push', { push: { id: 'hook', config: '1' } }));
    await writer.write(creation('cancel', { turn: START }));
    await change(writer, 'cancel', { turn: { type: 'end' }, cancel: '"why"' });
    await writer.close();

    const ran: string[] = [];
    const start = async (): Promise<StoreConnection> => {
      const store = await open();
      await store.start({
        runTurn: (job) => endTurn(store, job).finally(() => ran.push(`${job.task.id} ${job.attempt}`)),
        runCancel: async ({ taskId, input }) => void ran.push(`${taskId} ${input}`),
        async runPush({ taskId, targetId }) {
          await store.advancePush(taskId, targetId, { seq: 1, failures: 0, dueMs: 0 });
          ran.push(`${taskId} ${targetId}`);
          return undefined;
        },
      });
      return store;
    };
    const second = await start();
    await until(() => ran.length >= 3);
    await second.close();
    assert.deepEqual(ran.splice(0).sort(), ['cancel "why"', 'push hook', 'turn 1']);
    await (await start()).write(creation('new', { turn: START }));
    await until(() => ran.length > 0);
    assert.deepEqual(ran, ['new 1']);
  },

  async 'runs the cancel hook only after the turn has returned, and again when asked'({ open }) {
    const steps: string[] = [];
    const turn = Promise.withResolvers<undefined>();
    const store = await open({
      runTurn: () => (steps.push('turn'), turn.promise),
      runCancel: async ({ attempt }) => (
        steps.push(`cancel ${attempt}`),
        attempt === 1 ? { retryAfterMs: 1 } : undefined
      ),
    });
    try {
      await store.write(creation('t', { turn: START }));
      await until(() => steps.length > 0);
      await change(store, 't', { turn: { type: 'end' }, cancel: '1' });
      await sleep(50);
      steps.push('returned');
    } finally {
      turn.resolve(undefined);
    }
    await until(() => steps.length >= 4);
    assert.deepEqual(steps, ['turn', 'returned', 'cancel 1', 'cancel 2']);
  },

  async "starts a push job after the last write, and never two of one target's together"({ open }) {
    let [running, most, reached] = [0, 0, 0];
    const store: StoreConnection = await open({
      async runPush() {
        most = Math.max(most, ++running);
        const seq = (await store.get('t'))?.seq ?? 0;
        await sleep(5);
        await store.advancePush('t', 'hook', { seq, failures: 0, dueMs: 0 });
        reached = seq;
        running--;
        return undefined;
      },
    });
    await store.write(creation('t', { push: { id: 'hook', config: '1' } }));
    for (let n = 2; n <= 10; n++) await change(store, 't', { events: [`${n}`] });
    await until(() => reached === 10);
    assert.equal(most, 1);
  },

  async 'on stop, waits for running jobs and still takes their writes'({ open }) {
    const proceed = Promise.withResolvers<void>();
    const steps: string[] = [];
    const store: StoreConnection = await open({
      async runTurn(job) {
        steps.push('running');
        await proceed.promise;
        await endTurn(store, job, 'release');
        return void steps.push('released');
      },
    });
    await store.write(creation('t', { turn: START }));
    await until(() => steps.length > 0);
    const stopped = store.stop();
    setTimeout(proceed.resolve, 20);
    await stopped;
    assert.deepEqual(steps, ['running', 'released']);
  },
};
