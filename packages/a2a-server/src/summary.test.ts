import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { taskOf } from './log.ts';
import { LogSummary } from './summary.ts';

const parts = fc.nat(99).map((data) => [{ data }]);
const message = fc.record({ messageId: fc.uuid(), parts });
const metadata = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.nat(9), { noNullPrototype: true });
const state = fc.constantFrom('TASK_STATE_WORKING', 'TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED');
const status = fc.record({ state, message }, { requiredKeys: ['state'] });
const artifact = fc.record(
  { artifactId: fc.constantFrom('x', 'y'), parts, metadata },
  { requiredKeys: ['artifactId', 'parts'] },
);
const entry = fc.oneof(
  fc.record({ message }),
  fc.record({ statusUpdate: fc.record({ status, metadata }, { requiredKeys: ['status'] }) }),
  fc.record({ artifactUpdate: fc.record({ artifact, append: fc.boolean() }) }),
);

test('a summary folds to the same task as the whole log, but for the history', async () => {
  const property = fc.property(
    message,
    fc.array(entry, { maxLength: 30 }),
    fc.boolean(),
    (first, entries, includeArtifacts) => {
      const task = { id: 't', contextId: 'c', status: { state: 'TASK_STATE_SUBMITTED' }, history: [first] };
      const log = [{ task }, ...entries].map((each) => JSON.stringify(each));
      const view = { historyLength: 0, includeArtifacts };
      expect(taskOf(new LogSummary(log).events(includeArtifacts), view)).toEqual(taskOf(log, view));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
