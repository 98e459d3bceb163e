import { nameOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';

/** Some requests carry a note of this length, which never changes. */
export const LONG_NOTE_BYTES = 60_000;
/** A state holds the request more than once, and a snapshot repeats the state. */
const COPIES_OF_THE_NOTE = 8;
const BYTES_FOR_A_SAVE = 8000;

export function* aSaveCostsWhatChanged(ledger: Ledger): Iterable<string> {
  for (const task of ledger.tasks.all()) {
    if (task.savedBytes > COPIES_OF_THE_NOTE * LONG_NOTE_BYTES + task.saves * BYTES_FOR_A_SAVE)
      yield `${nameOf(task)} wrote ${task.savedBytes} bytes in ${task.saves} saves.`;
  }
}
