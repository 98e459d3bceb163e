import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from '@ferrule/a2a-protocol';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { basicStore, create, meteredStore, NOW, say, stopped, tempFile, until } from '../fixtures/support.ts';
import { memoryStore } from '../index.ts';
import { sqliteStore } from '../store/sqlite.ts';

const MONTH_MS = 30 * 86_400_000;
const inAMonth = () => new Date(Date.now() + MONTH_MS);
const statesOf = (events) => events.map(({ task, statusUpdate }) => (task ?? statusUpdate).status.state.slice(11));

describe.each([
  ['memory', () => memoryStore()],
  ['SQLite', () => sqliteStore(tempFile())],
])('on %s', (_, makeStore) => {
  test('a task that sleeps stays working, adds no events, and wakes as its first caller', async () => {
    const seen = [];
    const { service } = await create({
      store: makeStore(),
      handler({ woken, attempt, caller, tenant, text, state = 0, sleep, complete }) {
        seen.push([woken, attempt, caller.claims.role, tenant, text]);
        return state < 2 ? sleep(new Date(Date.now() + 5), state + 1) : complete();
      },
    });
    const caller = { id: 'ann', claims: { role: 'buyer' } };
    const events = await Array.fromAsync(service.sendStreamingMessage({ ...say('hi'), tenant: 'acme' }, { caller }));
    expect(statesOf(events)).toEqual(['SUBMITTED', 'WORKING', 'COMPLETED']);
    expect(seen).toEqual([false, true, true].map((woken) => [woken, 1, 'buyer', 'acme', 'hi']));
  });

  test('a month passes with no turn, across a restart, and counts as no crash', async () => {
    const store = meteredStore(makeStore());
    const handler = (turn) =>
      turn.woken ? turn.complete('Awake') : turn.sleep(inAMonth(), 1, { content: 'In transit' });
    const first = await create({ store, handler });
    const { id } = (await first.service.sendMessage(say('hi', {}, NOW))).task;
    const said = async ({ service }) => textOf((await service.getTask({ id })).status.message?.parts);
    await until(async () => (await said(first)) === 'In transit');
    await expect(first.service.sendMessage(say('now', { taskId: id }))).rejects.toThrow('still working');
    await first.close();

    const second = await create({ store, handler });
    const writes = store.writes.length;
    await sleep(50);
    expect(store.writes).toHaveLength(writes);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + MONTH_MS, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await until(async () => (await said(second)) === 'Awake');
  });

  test('a woken turn that sleeps again keeps the question, and one that gives a status drops it', async () => {
    const { service } = await create({
      store: makeStore(),
      async handler(turn) {
        if (!turn.woken) return turn.requireAuth('Sign in', 1, { wakeAt: new Date() });
        if (turn.state === 1) return turn.sleep(new Date(), 2, { content: 'Unseen' });
        if (turn.state === 3) return turn.complete();
        await turn.status('Signed in');
        await turn.sleep(new Date(), 3, { content: 'Seen' });
      },
    });
    const events = await Array.fromAsync(service.sendStreamingMessage(say('hi')));
    expect(statesOf(events)).toEqual(['SUBMITTED', 'WORKING', 'AUTH_REQUIRED', 'WORKING', 'WORKING', 'COMPLETED']);
    expect(JSON.stringify(events)).not.toContain('Unseen');
  });

  test('a send that waits behind a woken turn gets the outcome of its own message', async () => {
    const proceed = Promise.withResolvers();
    let isWoken = false;
    const { service } = await create({
      store: makeStore(),
      async handler(turn) {
        if (turn.queued) return turn.complete(`Took ${turn.text}`);
        if (!turn.woken) return turn.ask('First?', 1, { wakeAt: new Date() });
        await turn.status('Checking');
        await turn.save(2);
        isWoken = true;
        await proceed.promise;
        await turn.ask('Second?');
      },
    });
    const taskId = (await service.sendMessage(say('hi'))).task.id;
    await until(() => isWoken);
    const answered = service.sendMessage(say('yes', { taskId }));
    await until(async () => (await service.getTask({ id: taskId })).history.length === 4);
    proceed.resolve();
    const { history } = (await answered).task;
    expect(history.map(({ parts }) => textOf(parts))).toEqual([
      'hi',
      'First?',
      'Checking',
      'yes',
      'Second?',
      'Took yes',
    ]);
  });

  test('a woken turn can see that a message waits, and an ending says if it left one unread', async () => {
    let wakes = 0;
    const { service } = await create({
      store: makeStore(),
      async handler(turn) {
        if (turn.text === 'recall') return turn.complete(JSON.stringify((await turn.earlierStates()).at(-1).state));
        if (!turn.woken) return turn.ask('Well?', 'asked', { wakeAt: new Date() });
        if (++wakes === 1) await until(turn.hasQueued);
        await turn.complete('Done', { state: 'last', metadata: { own: 1 } });
      },
    });
    const { id: taskId, contextId } = (await service.sendMessage(say('hi'))).task;
    await until(() => wakes === 1);
    const { task } = await service.sendMessage(say('yes', { taskId }));
    expect(task.metadata).toEqual({ own: 1, 'urn:ferrule:a2a:unread-message': true });
    expect(textOf((await service.sendMessage(say('recall', { contextId }))).task.status.message.parts)).toBe('"last"');

    const { id } = (await service.sendMessage(say('hi'))).task;
    await until(async () => (await service.getTask({ id })).metadata);
    expect((await service.getTask({ id })).metadata).toEqual({ own: 1 });
  });

  test('a message that is queued survives a restart in the middle of the woken turn', async () => {
    const store = makeStore();
    const turns = [];
    async function handler(turn) {
      turns.push(`${turn.text}${turn.woken ? ', woken' : ''}`);
      if (turn.queued) return turn.complete();
      if (!turn.woken) return turn.ask('Well?', 1, { wakeAt: new Date() });
      await (turn.attempt === 1 ? stopped(turn) : turn.sleep(inAMonth()));
    }
    const first = await create({ store, handler, recover: 'repeat' });
    const taskId = (await first.service.sendMessage(say('hi'))).task.id;
    await until(() => turns.length === 2);
    await first.service.sendMessage(say('yes', { taskId }, NOW));
    await first.close();
    await create({ store, handler, recover: 'repeat' });
    await until(() => turns.length === 4);
    expect(turns).toEqual(['hi', 'hi, woken', 'hi, woken', 'yes']);
  });

  test('however messages and wake-ups race, each accepted message has one turn, and no turn is cut off', async () => {
    const delay = fc.nat(3);
    const wakes = fc.array(fc.record({ delay, ending: fc.constantFrom('sleep', 'ask', 'status') }), { minLength: 1 });
    const property = fc.asyncProperty(wakes, fc.array(delay, { minLength: 4 }), async (script, gaps) => {
      const handled = [];
      const problems = [];
      let running = 0;
      let step = 0;
      const server = await create({
        store: makeStore(),
        async handler(turn) {
          const { delay, ending } = script[step++ % script.length];
          if (++running > 1) problems.push('Two turns ran together.');
          if (!turn.woken) handled.push(turn.text);
          await sleep(delay);
          if (ending === 'status') await turn.status('Checking');
          const wakeAt = new Date();
          const ended = turn.woken && ending === 'sleep' ? turn.sleep(wakeAt) : turn.ask('Well?', 0, { wakeAt });
          await ended.catch(({ message }) => problems.push(message));
          running--;
        },
      });
      const taskId = (await server.service.sendMessage(say('first'))).task.id;
      const accepted = ['first'];
      for (const [index, gap] of gaps.entries()) {
        await sleep(gap);
        const [sent] = await Promise.allSettled([server.service.sendMessage(say(`${index}`, { taskId }, NOW))]);
        if (sent.status === 'fulfilled') accepted.push(`${index}`);
        else expect(sent.reason.reason).toBe('UNSUPPORTED_OPERATION');
      }
      await until(() => handled.length >= accepted.length);
      await server.close();
      expect([handled, problems]).toEqual([accepted, []]);
    });
    await fc.assert(property, { seed: 8, numRuns: 25 });
  });

  test('a cancel takes the place of the wake-up', async () => {
    const steps = [];
    const { service } = await create({
      store: makeStore(),
      handler: (turn) => (turn.woken ? steps.push('woken') : turn.ask('Well?', 'asked', { wakeAt: inAMonth() })),
      onCancel: ({ state }) => steps.push(state),
    });
    await service.cancelTask({ id: (await service.sendMessage(say('hi'))).task.id });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + MONTH_MS + 1 });
    onTestFinished(() => void vi.useRealTimers());
    await sleep(1100);
    expect(steps).toEqual(['asked']);
  });
});

test.each([
  ['a store without wake-ups', basicStore, new Date(), 'needs a store with wake-ups'],
  ['an invalid date', memoryStore, new Date(NaN), 'must be a valid Date'],
  ['a number', memoryStore, 5000, 'must be a valid Date'],
])('wakeAt is refused for %s', async (_, makeStore, wakeAt, problem) => {
  const handler = (turn) => turn.ask('Well?', 1, { wakeAt }).catch(({ message }) => turn.fail(message));
  const { service } = await create({ store: makeStore(), handler });
  expect(textOf((await service.sendMessage(say('hi'))).task.status.message.parts)).toContain(problem);
});

test('a wrapper that spreads a connection gets basic writes, and still reads what was stored before it', async () => {
  const inner = memoryStore();
  const large = 'x'.repeat(20_000);
  const handler = (turn) => turn.ask(`${typeof turn.sleep} ${turn.state?.length}`, (turn.state ?? '') + large);
  const plain = await create({ store: inner, handler });
  const taskId = (await plain.service.sendMessage(say(large))).task.id;
  await plain.close();
  const wrapped = await create({ store: { open: async (context) => ({ ...(await inner.open(context)) }) }, handler });
  await wrapped.service.sendMessage(say('more', { taskId }));
  const { history } = (await wrapped.service.sendMessage(say('more', { taskId }))).task;
  const expected = [large, 'function undefined', 'more', 'undefined 20000', 'more', 'undefined 40000'];
  expect(history.map(({ parts }) => textOf(parts))).toEqual(expected);
});
