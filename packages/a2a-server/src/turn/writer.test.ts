import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SavedStates } from '../state/saved-states.ts';
import { TurnWriter } from './writer.ts';

const WORKING = { state: 'TASK_STATE_WORKING', timeMs: 1 };

/** A writer over a store whose writes stay open until the test settles them. */
function setUp() {
  const calls = [];
  const store = {
    has: () => true,
    write(write) {
      const { promise, resolve, reject } = Promise.withResolvers();
      calls.push({ write, resolve, reject, succeed: () => resolve({ type: 'written', seq: 0 }) });
      return promise;
    },
  };
  const hooks = {
    onConflict: async () => writer.stop(new Error('Fenced.')),
    onError: (error) => writer.stop(error),
  };
  const writer = new TurnWriter({ store, states: new SavedStates(store) }, { id: 't', owner: 'ann', fence: 7 }, hooks);
  return { writer, calls };
}

test('what is emitted in one tick shares a write, under the fence of the turn', async () => {
  const { writer, calls } = setUp();
  void writer.addStatus({ event: 'a', status: WORKING });
  void writer.addArtifact('b');
  expect(calls).toEqual([]);
  await tick();
  expect(calls).toMatchObject([{ write: { taskId: 't', fence: 7, events: ['a', 'b'], status: WORKING } }]);
});

test('one write is under way at a time, and a commit waits for its own', async () => {
  const { writer, calls } = setUp();
  const committed = [];
  void writer.save('a').then(() => committed.push('a'));
  await tick();
  void writer.save('b').then(() => committed.push('b'));
  await tick();
  expect([calls.length, committed]).toEqual([1, []]);
  calls[0].succeed();
  await expect.poll(() => calls.length).toBe(2);
  expect([calls[1].write.state, committed]).toEqual(['"b"', ['a']]);
});

test('an ending does not wait for the event loop', () => {
  const { writer, calls } = setUp();
  void writer.addArtifact('a');
  void writer.end({ change: { event: 'end' }, turn: { type: 'end' } });
  expect(calls).toMatchObject([{ write: { events: ['a', 'end'], turn: { type: 'end' } } }]);
});

test('adding waits only once many events, or large ones, are pending', () => {
  const { writer } = setUp();
  const waits = Array.from({ length: 256 }, () => writer.addArtifact('a') !== undefined);
  expect(waits.indexOf(true)).toBe(255);
  expect(setUp().writer.addArtifact('x'.repeat(1024 * 1024))).toBeInstanceOf(Promise);
});

test('a write with large artifacts has an outline without them', async () => {
  const { writer, calls } = setUp();
  void writer.addStatus({ event: 'status', status: WORKING });
  void writer.addArtifact('x'.repeat(5000));
  await tick();
  expect(calls[0].write.outline).toEqual(['status']);
});

test.each([
  ['a conflict', (call) => call.resolve({ type: 'conflict' }), 'Fenced.'],
  ['an error', (call) => call.reject(new Error('Disk full.')), 'Disk full.'],
])('%s rejects the write under way and the next, and nothing more is written', async (_, settle, message) => {
  const { writer, calls } = setUp();
  const first = writer.save('a');
  await tick();
  const second = writer.save('b');
  settle(calls[0]);
  expect(await Promise.allSettled([first, second])).toMatchObject([{ reason: { message } }, { reason: { message } }]);
  expect(() => writer.addArtifact('c')).toThrow(message);
  await tick();
  expect(calls).toHaveLength(1);
});

test('saves that wait for one write are stored as the last of them', async () => {
  const { writer, calls } = setUp();
  for (const state of [1, 2, 3]) void writer.save(state);
  await tick();
  expect(calls).toMatchObject([{ write: { state: '3' } }]);
});

test('a pause that finds a message queued hands over to it, with all else that the write held', async () => {
  const { writer, calls } = setUp();
  void writer.addArtifact('chunk');
  const ifQueued = () => ({ event: 'progress', status: WORKING });
  const ended = writer.end({ turn: { type: 'end', wakeAtMs: 5 }, change: { event: 'question' }, ifQueued }, 'state');
  expect(calls[0].write).toMatchObject({ events: ['chunk', 'question'], ifNoneQueued: true });
  calls[0].resolve({ type: 'conflict' });
  await tick();
  expect(calls[1].write).toMatchObject({ events: ['chunk', 'progress'], state: '"state"', ifNoneQueued: undefined });
  expect(calls[1].write.turn).toEqual({ type: 'end', next: true });
  calls[1].succeed();
  await ended;
});
