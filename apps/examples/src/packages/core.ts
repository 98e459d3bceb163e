// A process dies in mid-payment. The next one asks a person, and does not pay again by itself.
import { defineTool, run, textOf, type Json } from '@ferrule/core';

let payments = 0;
let stored: Json | undefined;
const crash = new AbortController();

const pay = defineTool({
  name: 'pay',
  description: 'Pays the invoice',
  run(_input, { signal }) {
    payments++;
    crash.abort(); // The money has left, and the process stops before it can note that.
    signal.throwIfAborted();
    return 'Paid.';
  },
});

const save = async (state: Json): Promise<void> => void (stored = state);
await run(pay, {}, { id: 'invoice-7', save, signal: crash.signal }).catch(() => console.log('Stopped in mid-call.'));

const outcome = await run(
  pay,
  {},
  {
    id: 'invoice-7',
    state: stored,
    onQuestion(question) {
      console.log(`Asked: ${question.message}`);
      return { action: 'accept', value: { choice: 'already-happened' } };
    },
  },
);
if (outcome.type === 'result') console.log(textOf(outcome.content));
console.log(`Payments made: ${payments}`);
