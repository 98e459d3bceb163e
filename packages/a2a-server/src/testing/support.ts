import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SendMessageRequest } from '@ferrule/a2a-protocol';
import type { A2AServerOptions } from '../options.ts';
import { createA2AServer, type A2AServer, type ServerAbilities } from '../server.ts';
import type { StoreAbility, StoreConnection, StoreWorker, TaskStore, TaskWrite } from '../store/contract.ts';

export interface StoreCase {
  name: string;
  /** Needs an empty store, which it opens several times, side by side and in turn. Rejects if the store is wrong. */
  run(store: TaskStore): Promise<void>;
}

/** Whatever is opened through this is closed after the case. */
export interface Bench {
  /** With a worker, the connection is started. */
  open(this: void, worker?: Partial<StoreWorker>): Promise<StoreConnection>;
  serve(this: void, options: Omit<A2AServerOptions, 'card' | 'store'>): Promise<A2AServer & ServerAbilities>;
}

export type Cases = Record<string, (bench: Bench) => Promise<void>>;

const PATIENCE_MS = 20_000;
const done = async (): Promise<undefined> => undefined;

export function casesOf(cases: Cases, ability?: StoreAbility): StoreCase[] {
  return Object.entries(cases).map(([name, check]) => caseOf(name, check, ability));
}

function caseOf(name: string, check: Cases[string], ability: StoreAbility | undefined): StoreCase {
  return {
    name,
    async run(store) {
      const opened: { close(): Promise<void> }[] = [];
      try {
        if (ability) {
          const connection = await store.open({});
          await connection.close();
          assert.ok(connection.abilities?.includes(ability), `The store does not list the ability "${ability}".`);
        }
        await check({
          async open(worker) {
            const connection = await store.open({});
            opened.push(connection);
            if (worker) await connection.start({ runTurn: done, runCancel: done, runPush: done, ...worker });
            return connection;
          },
          async serve(options) {
            const server = await createA2AServer({ card: { name: 'Replica', description: '' }, store, ...options });
            opened.push(server);
            return server;
          },
        });
      } finally {
        await Promise.all(opened.map((each) => each.close()));
      }
    },
  };
}

export async function until(condition: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Still false after ${PATIENCE_MS} ms: ${String(condition)}`);
    await sleep(5);
  }
}

export function creation(taskId: string, more: Partial<TaskWrite> = {}): TaskWrite {
  const status = { state: 'TASK_STATE_SUBMITTED', timeMs: Date.now() } as const;
  return { taskId, owner: 'ann', fence: 0, create: { contextId: 'context' }, events: ['"first"'], status, ...more };
}

/** Writes under the task's present fence. */
export async function change(store: StoreConnection, taskId: string, more: Partial<TaskWrite>): Promise<void> {
  const { owner, fence } = (await store.get(taskId)) ?? assert.fail(`There is no task ${taskId}.`);
  assert.equal((await store.write({ taskId, owner, fence, events: [], ...more })).type, 'written');
}

export function say(text: string, taskId?: string, returnImmediately = false): SendMessageRequest {
  return {
    message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], taskId },
    configuration: { returnImmediately },
  };
}
