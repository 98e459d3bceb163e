// Absent is not gone: a call whose tool cannot be reached waits, and after a stated time asks.
import type { Json } from '../data/json.ts';
import { createChoice, type Question } from '../question/question.ts';
import { nowOf } from '../run/clock.ts';
import type { CallContext } from './tool.ts';

const DEFAULT_PATIENCE_MS = 5 * 60_000;
const SHORTEST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;

/** @internal */
export type Absence = {
  /** When the tool was first missed, in milliseconds since 1970. */
  since: number;
  /** There once the wait has lasted too long. The call then waits for the answer alone. */
  question?: Question;
};

function patienceOf({ settings }: CallContext): number {
  return settings?.absentMs ?? DEFAULT_PATIENCE_MS;
}

/** The absence after one more try has failed. */
export function stillAbsent(
  since: number | undefined,
  call: { tool: string; input: Json },
  context: CallContext,
): Absence {
  const now = nowOf(context);
  if (since === undefined || now - since < patienceOf(context)) return { since: since ?? now };
  const message = `${call.tool} cannot be reached, so this call is on hold. Try again, or give up?`;
  return { since, question: createChoice({ message, path: [call.tool], call }, ['try-again', 'give-up']) };
}

/** Half of the time waited so far, which backs off with no count to store. */
export function retryDelay({ since }: Absence, context: CallContext): number {
  const waited = nowOf(context) - since;
  const delay = Math.min(Math.max(waited / 2, SHORTEST_RETRY_MS), LONGEST_RETRY_MS);
  return Math.ceil(Math.min(delay, Math.max(0, patienceOf(context) - waited)));
}
