import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDue, nextChild, openQuestionsOf, phaseOf } from './child-state.ts';

const NOW = 100;
const question = (id, kind = 'input') => ({ id, kind, message: '', path: ['t'] });
const ANSWERS = { name: { action: 'accept', value: 'Ann' }, login: { action: 'accept', value: 'secret' } };
const optional = (values) => fc.option(values, { nil: undefined });

const anyEvent = fc.oneof(
  fc.record({ type: fc.constant('passed'), input: fc.nat(3), middleware: fc.constant({}) }),
  fc.record({ type: fc.constantFrom('saved', 'tool-paused'), state: fc.nat(3) }),
  fc.record({
    type: fc.constant('paused'),
    by: fc.constantFrom('tool', 'middleware'),
    questions: fc.subarray([question('name'), question('login', 'auth'), question('other')]),
    dueAt: optional(fc.nat(2 * NOW)),
    editedInput: optional(fc.nat(3)),
    middleware: fc.constant({}),
  }),
  fc.constant({ type: 'answers-held', answers: ANSWERS, now: NOW }),
  fc.record({
    type: fc.constant('missed'),
    absence: fc.constantFrom({ since: 1 }, { since: 1, question: question('absent') }),
    retryAt: fc.nat(2 * NOW),
  }),
  fc.constantFrom({ type: 'retried' }, { type: 'yielded' }),
);

/** Checks each step of any series of events. */
function forEachStep(check) {
  const property = fc.asyncProperty(fc.array(anyEvent, { maxLength: 12 }), async (series) => {
    let child = { id: 'call' };
    for (const event of series) {
      const text = JSON.stringify(child);
      const after = nextChild(child, event);
      expect(JSON.stringify(child)).toBe(text);
      check(child, event, after);
      child = after;
    }
  });
  return fc.assert(property, { seed: 15, numRuns: 300 });
}

test("only the tool changes the tool's state, and nothing changes the id", async () => {
  await forEachStep((before, event, after) => {
    expect([after.id, after.state]).toEqual(['call', 'state' in event ? event.state : before.state]);
  });
});

test('a held answer stays until the tool itself pauses, and a credential is never held', async () => {
  await forEachStep((before, event, after) => {
    const isTaken = event.type === 'paused' && event.by === 'tool';
    if (isTaken) expect(after.heldAnswers).toBeUndefined();
    else
      expect(Object.keys(after.heldAnswers ?? {})).toEqual(
        expect.arrayContaining(Object.keys(before.heldAnswers ?? {})),
      );
    expect(JSON.stringify(after)).not.toContain('secret');
  });
});

test('holding answers closes their questions, and no other', async () => {
  await forEachStep((before, event, after) => {
    if (event.type !== 'answers-held') return;
    for (const { id } of before.questions ?? []) {
      const isOpen = after.questions.some((each) => each.id === id);
      expect(isOpen).toBe(!ANSWERS[id]);
      if (!isOpen) expect(after.heldAnswers[id].action).toBe('accept');
    }
  });
});

test('the input that the tool saw changes only by an edit, which must pass the middleware again', async () => {
  await forEachStep((before, event, after) => {
    if (event.editedInput !== undefined)
      expect([after.editedInput, after.passedInput]).toEqual([event.editedInput, undefined]);
    else
      expect([after.editedInput, after.passedInput]).toEqual([before.editedInput, event.input ?? before.passedInput]);
  });
});

test('a call that has saved since its last pause is ready, so a crash cannot leave it waiting', async () => {
  await forEachStep((_before, event, after) => {
    if (event.type === 'saved' && !after.absence?.question) expect(phaseOf(after)).toEqual({ phase: 'ready' });
  });
});

test('each call that has not yielded is due after an answer or in time, and storing it changes nothing', async () => {
  await forEachStep((_before, _event, after) => {
    const current = phaseOf(after);
    expect(phaseOf(JSON.parse(JSON.stringify(after)))).toEqual(current);
    const [asked] = openQuestionsOf(after);
    const isDueInTheEnd = asked ? isDue(current, { [asked.id]: ANSWERS.name }, 0) : isDue(current, {}, 2 * NOW);
    expect(isDueInTheEnd).toBe(current.phase !== 'yielded');
  });
});

test.each([
  ['a question', { questions: [question('name')] }, false],
  ['a question with a time, which may have settled itself', { questions: [question('name')], dueAt: NOW + 1 }, true],
  ['a later time', { questions: [], dueAt: NOW + 1 }, false],
  ['a time that has come', { questions: [], dueAt: NOW }, true],
  ['a delay of version 1', { questions: [], retryAfterMs: 5000 }, true],
])('whether a call with no answer is due when it waits for %s', (_what, fields, due) => {
  expect(isDue(phaseOf({ id: 'call', ...fields }), {}, NOW)).toBe(due);
});
