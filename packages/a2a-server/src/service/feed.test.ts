import { setImmediate as tick } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Feed } from './feed.ts';

/** A feed on a log that the test appends to. The store gives pages of two events. */
function setUp({ call = {}, openStreams = 1 } = {}) {
  const log = [];
  const listeners = new Set();
  const store = {
    reads: 0,
    async events(_, afterSeq) {
      store.reads++;
      return log.slice(afterSeq, afterSeq + 2);
    },
    watch(_, listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const core = { store, waiters: new Set(), limits: { openStreams } };
  const notify = (notice?) => listeners.forEach((listener) => listener(notice));
  const append = (...events) => notify({ seq: log.push(...events), events });
  return { feed: new Feed(core, 't', call), core, store, log, listeners, notify, append };
}

async function readAll(feed) {
  const read = [];
  for (let events; (events = await feed.next());) read.push(...events);
  return read;
}

test('events that come with their notices cost no read', async () => {
  const { feed, store, append } = setUp();
  append('a', 'b');
  append('c');
  expect([await feed.next(), feed.seq, store.reads]).toEqual([['a', 'b', 'c'], 3, 0]);
});

test('a reader that falls far behind drops the notices, and reads the store', async () => {
  const { feed, store, log, append } = setUp();
  for (let n = 0; n < 10; n++) append(String(n).repeat(100_000));
  feed.close();
  expect(await readAll(feed)).toEqual(log);
  expect(store.reads).toBeGreaterThan(0);
});

test('each event is read once and in order, however notices are lost, merged or stripped', async () => {
  const notice = fc.constantFrom('whole', 'without events', 'merged into the next', 'maybe missed');
  const writes = fc.array(fc.record({ count: fc.integer({ min: 1, max: 4 }), notice, lingers: fc.boolean() }));
  const property = fc.asyncProperty(
    writes,
    notice.filter((kind) => !kind.startsWith('merged')),
    async (steps, last) => {
      const { feed, log, notify } = setUp();
      const reading = readAll(feed);
      for (const step of [...steps, { count: 1, notice: last, lingers: true }]) {
        const events = Array.from({ length: step.count }, (_, index) => `${log.length + index}`);
        const seq = log.push(...events);
        if (step.notice === 'whole') notify({ seq, events });
        if (step.notice === 'without events') notify({ seq });
        if (step.notice === 'maybe missed') notify();
        if (step.lingers) await tick();
      }
      feed.close();
      expect(await reading).toEqual(log);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

test('a task that is deleted under the reader is an error, not a silent end', async () => {
  const { feed } = setUp();
  feed.expect(3);
  await expect(feed.next()).rejects.toMatchObject({ reason: 'TASK_NOT_FOUND' });
});

test('an abort ends the wait with its reason, and frees the place among the open streams', async () => {
  const controller = new AbortController();
  const { feed, core, listeners } = setUp({ call: { signal: controller.signal } });
  expect(() => new Feed(core, 't', {})).toThrow('limit of 1 open streams');
  const waiting = feed.next();
  controller.abort('enough');
  await expect(waiting).rejects.toBe('enough');
  expect([core.waiters.size, listeners.size]).toEqual([0, 0]);
});
