import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SaveQueue } from './save-queue.ts';

async function afterCallbacks(count) {
  for (let left = count; left > 0; left--) await Promise.resolve();
}

test('each save resolves after a write that began later, and writes never overlap', async () => {
  const action = fc.constantFrom('save', 'saveSoon', 'saveNow', 'callback', 'turn');
  const property = fc.asyncProperty(fc.array(action, { maxLength: 20 }), fc.boolean(), async (actions, isSlow) => {
    let [version, storedVersion, writing, mostAtOnce] = [0, 0, 0, 0];
    const queue = new SaveQueue(async () => {
      const seen = version;
      mostAtOnce = Math.max(mostAtOnce, ++writing);
      await (isSlow ? nextTurn() : afterCallbacks(1));
      storedVersion = seen;
      writing--;
    });
    const lags = [];
    for (const each of actions) {
      if (each === 'callback') await afterCallbacks(1);
      else if (each === 'turn') await nextTurn();
      else {
        const asked = ++version;
        lags.push(queue[each]().then(() => asked - storedVersion));
      }
    }
    expect(Math.max(0, ...(await Promise.all(lags)))).toBe(0);
    expect(mostAtOnce).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['save', 0],
  ['saveNow', 1],
])('a gathering save is shared with a later %s, which has made %i writes before the code rests', async (how, early) => {
  let writes = 0;
  const queue = new SaveQueue(async () => {
    writes++;
  });
  const gathering = queue.saveSoon();
  await afterCallbacks(20);
  const later = queue[how]();
  await afterCallbacks(20);
  expect(writes).toBe(early);
  await Promise.all([gathering, later]);
  expect(writes).toBe(1);
});

test('after a failed write, every save fails and nothing more is written', async () => {
  let writes = 0;
  const failures = [];
  async function write() {
    if (++writes === 1) throw new Error('The disk is full.');
  }
  const queue = new SaveQueue(write, ({ message }) => failures.push(message));
  for (const how of ['save', 'saveSoon', 'saveNow', 'save'])
    await expect(queue[how]()).rejects.toThrow('The disk is full.');
  expect(writes).toBe(1);
  expect(failures).toEqual(['The disk is full.']);
});
