import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextLife, onlyWaits } from './life.ts';
import { readLife, writeLife } from './stored-life.ts';

const question = (id, kind = 'input') => ({ id, kind, message: '', path: ['t'] });
const own = fc.nat(3);
const events = (repeatable) =>
  fc.array(
    fc.oneof(
      fc.constant({ type: 'began', repeatable }),
      fc.constant({ type: 'retried' }),
      ...(repeatable ? [fc.constant({ type: 'turned-slow' })] : []),
      fc.constant({ type: 'cut-off', doubt: question('doubt') }),
      fc.constant({ type: 'answered', answers: { q: { action: 'accept', value: 'secret' } } }),
      fc.record({ type: fc.constant('saved'), own, onlyWaits: fc.boolean(), repeatable: fc.constant(repeatable) }),
      fc.record({ type: fc.constant('paused'), own, questions: fc.constant([question('q', 'auth')]) }),
      fc.record({ type: fc.constant('missed'), absence: fc.constant({ since: 1 }), untouched: fc.boolean() }),
    ),
    { maxLength: 12 },
  );

/** Checks each step of any series of events. */
function forEachStep(repeatable, check) {
  return fc.assert(
    fc.asyncProperty(events(repeatable), async (series) => {
      let life = readLife(undefined);
      for (const event of series) {
        const before = structuredClone(life);
        const after = nextLife(life, event);
        expect(life).toEqual(before);
        check(life, event, after);
        life = after;
      }
    }),
    { seed: 15, numRuns: 300 },
  );
}

test("only a person's word leads out of an interruption", async () => {
  await forEachStep(false, (before, event, after) => {
    if (before.phase === 'interrupted') expect(after.phase).toBe(event.type === 'retried' ? 'paused' : 'interrupted');
  });
});

test('a round that may act is stored as started, until it pauses, waits or says that it did nothing', async () => {
  await forEachStep(false, (before, event, after) => {
    const mayAct =
      (event.type === 'began' && before.phase !== 'waiting') || (event.type === 'saved' && !event.onlyWaits);
    const staysStarted = before.phase === 'acting' && ['answered', 'retried', 'cut-off'].includes(event.type);
    if (mayAct || staysStarted) expect(writeLife(after).started).toBe(true);
  });
});

test('a repeatable function is never stored as acting', async () => {
  await forEachStep(true, (_before, _event, after) => expect(after.phase).not.toBe('acting'));
});

test('a round that may act never counts as waiting, and a slow repeatable one does until it pauses', async () => {
  await forEachStep(false, (_before, _event, after) => expect(onlyWaits(after)).toBe(after.phase === 'waiting'));
  await forEachStep(true, (before, { type }, after) => {
    if (before.phase === 'interrupted') return;
    if (type === 'turned-slow' || (type === 'saved' && before.isSlow)) expect(onlyWaits(after)).toBe(true);
    if (type === 'paused') expect(onlyWaits(after)).toBe(false);
  });
});

test("the phase and the function's state come back from storage, and a credential does not", async () => {
  await forEachStep(false, (_before, _event, after) => {
    const text = JSON.stringify(writeLife(after));
    const { phase, own: saved } = readLife(JSON.parse(text));
    expect([phase, saved]).toEqual([after.phase, after.own]);
    if (after.questions) expect(text).not.toContain('secret');
  });
});
