// Whole servers on one store.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { textOf } from '@ferrule/a2a-protocol';
import type { Turn } from '../turn/turn.ts';
import { say, until, type Cases } from './support.ts';

const stopped = async ({ signal }: Turn): Promise<unknown> => signal.aborted || once(signal, 'abort');

export const REPLICA_CASES: Cases = {
  async 'turns on replica A, then B, then A each see the latest state'({ serve }) {
    const handler = ({ ask, state = '', text }: Turn): Promise<void> =>
      ask(`${state as string}${text}`, `${state as string}${text}`);
    const [a, b] = [await serve({ handler }), await serve({ handler })];
    const id = (await a.service.sendMessage(say('1'))).task?.id;
    await b.service.sendMessage(say('2', id));
    assert.equal(textOf((await a.service.sendMessage(say('3', id))).task?.status.message?.parts), '123');
  },

  async 'one message sent to two replicas at once runs once'({ serve }) {
    let runs = 0;
    const replicas = [await serve({ handler: () => runs++ }), await serve({ handler: () => runs++ })];
    const params = say('once');
    const [first, second] = await Promise.all(replicas.map(({ service }) => service.sendMessage(params)));
    assert.equal(first?.task?.status.state, 'TASK_STATE_COMPLETED');
    assert.deepEqual([second?.task, runs], [first?.task, 1]);
  },

  async 'another replica follows and cancels a running turn'({ serve }) {
    const steps: unknown[] = [];
    const proceed = Promise.withResolvers<void>();
    const options = {
      async handler(turn: Turn) {
        await proceed.promise;
        await turn.save('saved');
        await turn.artifact({ parts: [{ text: 'chunk' }] });
        await stopped(turn);
        steps.push(await turn.save('late').catch((error: { reason: string }) => error.reason));
      },
      onCancel: ({ state }: { state: unknown }) => steps.push(state),
    };
    const [a, b] = [await serve(options), await serve(options)];
    const id = (await a.service.sendMessage(say('go', undefined, true))).task?.id ?? '';
    let last;
    for await (last of b.service.subscribeToTask({ id })) {
      proceed.resolve();
      if (last.artifactUpdate) await b.service.cancelTask({ id });
    }
    assert.equal(last?.statusUpdate?.status.state, 'TASK_STATE_CANCELED');
    await until(() => steps.length >= 2);
    assert.deepEqual(steps, ['cancel', 'saved']);
  },

  async 'a shutdown hands a turn to the next server, and is no crash'({ serve }) {
    const states: unknown[] = [];
    const options = {
      recover: 'repeat',
      limits: { turnCrashes: 1 },
      async handler(turn: Turn) {
        const before = turn.state;
        await turn.save(turn.attempt);
        states.push(before);
        if (turn.attempt < 3) await stopped(turn);
      },
    } as const;
    let server = await serve(options);
    const id = (await server.service.sendMessage(say('go', undefined, true))).task?.id ?? '';
    for (const attempts of [1, 2]) {
      await until(() => states.length === attempts);
      await server.close();
      server = await serve(options);
    }
    await until(async () => (await server.service.getTask({ id })).status.state === 'TASK_STATE_COMPLETED');
    assert.deepEqual(states, [undefined, 1, 2]);
  },
};
