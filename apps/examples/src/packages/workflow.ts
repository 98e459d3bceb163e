// The function runs from its top after each wait, and a step that has ended gives its stored result.
import { run, textOf } from '@ferrule/core';
import { skippingClock } from '@ferrule/core/testing';
import { defineWorkflow } from '@ferrule/workflow';

const WEEK_MS = 7 * 86_400_000;
let [entries, accounts] = [0, 0];

const trial = defineWorkflow({
  name: 'trial',
  description: 'Runs a trial of one week',
  async run(_input, flow) {
    entries++;
    const account = await flow.step('open', () => ++accounts);
    await flow.sleep('trial', WEEK_MS);
    const { action } = await flow.ask('decision', 'Keep the trial?');
    return `Account ${account} is ${action === 'accept' ? 'kept' : 'closed'}.`;
  },
});

const outcome = await run(
  trial,
  {},
  {
    clock: skippingClock(),
    onQuestion({ message }) {
      console.log(`Asked: ${message}`);
      return { action: 'accept' };
    },
  },
);
if (outcome.type === 'result') console.log(textOf(outcome.content));
console.log(`Entries: ${entries}. Accounts opened: ${accounts}`);
