import { clockOf } from '../run/clock.ts';
import { DEFAULT_RETRY_MS } from './result.ts';
import type { CallContext, Pause, Result } from './tool.ts';

type Enter = (context: CallContext) => Promise<Result | Pause>;

async function waitInPlace(enter: Enter, given: CallContext): Promise<Result | Pause> {
  let context: CallContext = {
    ...given,
    waitInPlace: false,
    save: (state, how) => given.save(state, { ...how, own: false }),
    // The function is an action in flight, so it may finish while the server closes.
    settings: given.settings && { ...given.settings, closing: undefined },
  };
  for (;;) {
    const outcome = await enter(context);
    if (outcome.type === 'result') return outcome;
    const { retryAfterMs = DEFAULT_RETRY_MS, ...pause } = outcome;
    if (pause.questions.length > 0) return pause;
    await context.save(pause.state, { waiting: true });
    await clockOf(context).sleep(retryAfterMs, context.signal);
    context = { ...context, state: pause.state, answers: {} };
  }
}

/**
 * No silent repeat: a function that acts and then hands its context to a tool would act again on each wake-up of that
 * tool. So under such a function only a question leaves the call, and any other wait happens here.
 */
export function enterHeedingCaller(enter: Enter, context: CallContext): Promise<Result | Pause> {
  return context.waitInPlace ? waitInPlace(enter, context) : enter(context);
}
