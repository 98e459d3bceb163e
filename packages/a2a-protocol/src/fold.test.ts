import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canTransition, isTerminal, TaskFold } from './index.ts';
import { TASK_STATES } from './states.ts';

const ids = { taskId: 't', contextId: 'c' };
const chunk = fc
  .record({
    artifactId: fc.constantFrom('a', 'b', 'c'),
    text: fc.string(),
    append: fc.boolean(),
    lastChunk: fc.boolean(),
  })
  .map(({ artifactId, text, ...flags }) => ({
    artifactUpdate: { ...ids, ...flags, artifact: { artifactId, parts: [{ text }] } },
  }));
const status = fc.constantFrom(...TASK_STATES).map((state) => ({ statusUpdate: { ...ids, status: { state } } }));
const events = fc.array(fc.oneof(chunk, status), { minLength: 1 });

function fold(all, task?) {
  const folded = new TaskFold(task);
  for (const event of all) folded.apply(event);
  return folded.task!;
}

const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 1 });

test('an artifact is its last replacement and all that was appended since, also after a last chunk', () =>
  holds(fc.array(chunk, { minLength: 1 }), (chunks) => {
    const expected = {};
    for (const {
      artifactUpdate: { artifact, append },
    } of chunks) {
      expected[artifact.artifactId] = [...((append && expected[artifact.artifactId]) || []), ...artifact.parts];
    }
    expect(fold(chunks).artifacts!.map(({ artifactId, parts }) => [artifactId, parts])).toEqual(
      Object.entries(expected),
    );
  }));

test('a snapshot and the rest give the same task as all the events, and neither is changed', () =>
  holds(fc.tuple(events, events), ([before, after]) => {
    const snapshot = fold(before);
    const untouched = JSON.stringify([snapshot, before, after]);
    expect(fold(after, snapshot)).toEqual(fold([...before, ...after]));
    expect(JSON.stringify([snapshot, before, after])).toBe(untouched);
  }));

test('the first terminal state wins', () =>
  holds(fc.array(status, { minLength: 1 }), (updates) => {
    const first = updates.map(({ statusUpdate }) => statusUpdate.status.state).find(isTerminal);
    const { state } = fold(updates).status;
    expect(isTerminal(state) ? state : undefined).toBe(first);
  }));

test('a live task goes anywhere but back to the start', () => {
  expect(TASK_STATES.filter((to) => !canTransition('TASK_STATE_INPUT_REQUIRED', to))).toEqual([
    'TASK_STATE_UNSPECIFIED',
    'TASK_STATE_SUBMITTED',
  ]);
});

test("status messages enter the history, and only an ending's metadata enters the task", () => {
  const message = { messageId: 'm', role: 'ROLE_AGENT', parts: [{ text: 'hi' }] };
  const task = fold([
    { statusUpdate: { ...ids, status: { state: 'TASK_STATE_WORKING', message }, metadata: { step: 1 } } },
    { statusUpdate: { ...ids, status: { state: 'TASK_STATE_COMPLETED' }, metadata: { cost: 2 } } },
  ]);
  expect([task.history, task.metadata]).toEqual([[message], { cost: 2 }]);
});
