import { createQuestion, errorResult, type CallContext, type Pause, type Result } from '@ferrule/core';
import { cancelRemote } from './cancel.ts';
import type { Remote } from './remote.ts';
import { pause, type State } from './state.ts';

/** An error result would let a model send the request again while the first still runs. So a person decides. */
export function askAboutUnreachable({ name }: Remote, state: State, why = 'cannot be reached'): Pause {
  const fate = state.isUnsent ? 'so the request is on hold' : 'and may still be working on the request';
  const unreachable = createQuestion({
    kind: 'input',
    message: `${name} ${why}, ${fate}. Try again, or give up?`,
    path: [name],
    schema: {
      type: 'object',
      properties: { choice: { type: 'string', enum: ['try-again', 'give-up'], default: 'give-up' } },
      required: ['choice'],
    },
  });
  return pause({ ...state, unreachable }, [unreachable]);
}

export async function giveUp(remote: Remote, state: State, context: CallContext, why: string): Promise<Result> {
  if (state.isUnsent) return errorResult(`${why} This call did not run.`);
  const cancelled = await cancelRemote(remote, state, context.signal).then(
    () => true,
    () => false,
  );
  context.signal.throwIfAborted();
  const result = errorResult(
    `${why} ${cancelled ? 'Its task is cancelled.' : 'Its task could not be cancelled, and may still take effect.'} Do not send the request again.`,
  );
  return cancelled ? result : { ...result, cancelPending: true };
}
