import { createQuestion, type Pause } from '@ferrule/core';
import { Failure } from '../failure.ts';
import { isObject, sleep, until } from '../util.ts';
import { pause, saveWaiting, snapshot, type Round } from './state.ts';

/** One to get in and one for a wider scope, with one to spare: then the server is just refusing. */
const MAX_SIGN_INS = 3;
const RETRY_AFTER_MS = 2000;
const SLOWEST_RETRY_MS = 15_000;
const POLL_MS = 100;
/** How long a call is held for the browser's return after the person says that they have signed in. */
const HOLD_MS = 2000;

export async function askToSignIn(round: Round): Promise<Pause> {
  const { state, server } = round;
  state.signIns = (state.signIns ?? 0) + 1;
  if (state.signIns > MAX_SIGN_INS) throw new Failure('refused', 'authentication', 'it still refuses after signing in');
  const { id, url } = await until(round.signIns.begin(round.supervisor()), round.context.signal);
  const question = createQuestion({ kind: 'auth', message: `Sign in to ${server}.`, url, path: [round.toolName] });
  state.signIn = { id, question };
  return pause(round, [question], RETRY_AFTER_MS);
}

/** A browser on another machine cannot reach the loopback callback, so its last address may come as the answer. */
function pastedAddress(value: unknown, id: string): string | undefined {
  const address = isObject(value) ? value.url : value;
  return typeof address === 'string' && URL.parse(address.trim())?.searchParams.get('state') === id
    ? address.trim()
    : undefined;
}

/** Each wake-up costs a save, so a sign-in that stays open is looked at less and less often. */
function lookAgainLater(round: Round): Pause {
  const signIn = round.state.signIn!;
  signIn.polls = (signIn.polls ?? 0) + 1;
  const delayMs = Math.min(RETRY_AFTER_MS * Math.ceil(signIn.polls / 10), SLOWEST_RETRY_MS);
  return pause(round, signIn.accepted ? [] : [signIn.question], delayMs);
}

/** Returns a pause while the sign-in is open, and nothing once the call may go on. */
export async function awaitSignIn(round: Round): Promise<Pause | undefined> {
  const { state, context, signIns } = round;
  const signIn = state.signIn!;
  const answer = context.answers[signIn.question.id];
  if (answer && answer.action !== 'accept') throw new Failure('refused', 'declined', 'the user declined to sign in');
  signIn.accepted ||= answer !== undefined;
  await saveWaiting(round);
  const pasted = pastedAddress(answer?.value, signIn.id);
  // How it went is read from the store below.
  if (pasted) await signIns.finish(pasted).catch(() => {});
  for (const holdUntil = Date.now() + (answer ? HOLD_MS : 0); ; await sleep(POLL_MS, context.signal)) {
    const progress = await signIns.progress(round.supervisor(), signIn.id);
    if (progress.state === 'failed') throw new Failure('refused', 'authentication', progress.error);
    if (progress.state === 'over') break;
    if (progress.state === 'pending' && Date.now() >= holdUntil) return lookAgainLater(round);
    if (progress.state !== 'expired') continue;
    if (signIn.accepted) break;
    return pause(round, [signIn.question]);
  }
  const waiting = { ...state };
  delete state.signIn;
  // No longer only waiting: the request goes out next.
  await context.save(snapshot(state));
  // A call that was stopped just now has sent nothing, and must not look as if it had.
  if (context.signal.aborted) await saveWaiting(round, waiting);
  context.signal.throwIfAborted();
  return undefined;
}
