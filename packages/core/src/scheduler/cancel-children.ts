import { FerruleError } from '../error.ts';
import { succeedsWithin } from '../run/stop.ts';
import { hasBegun } from '../tool/begun.ts';
import { childContext } from '../tool/context.ts';
import { withText } from '../tool/result.ts';
import type { CallContext, Result, Tool } from '../tool/tool.ts';
import type { OwedCancel } from './child.ts';

/** A cancel that hangs must not keep its parent from ending. */
const CANCEL_WAIT_MS = 5000;

/**
 * Cancels these calls side by side, so one that fails keeps no other from being cancelled. `find` gives undefined for a
 * tool that is surely gone, and throws if it cannot tell.
 * @internal
 */
export async function cancelChildren(
  calls: OwedCancel[],
  context: CallContext,
  find: (call: OwedCancel) => Tool | undefined | Promise<Tool | undefined>,
): Promise<void> {
  const outcomes = await Promise.allSettled(
    calls.map(async (call) => {
      const { name, input, id, state } = call;
      const tool = await find(call);
      if (tool) return tool.cancel?.(input, childContext(context, { id, state }));
      // The next deploy may bring the tool back, or give its former name to another.
      if (hasBegun(state))
        throw new FerruleError('unavailable', `${name} cannot be cancelled, as there is no such tool now.`, {
          retryable: true,
        });
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/**
 * No state outlives a result, so what a parent leaves open is cancelled first, or else left to its caller.
 * @internal
 */
export async function afterCancelling(cancelling: Promise<void>, result: Result): Promise<Result> {
  if (await succeedsWithin(cancelling, CANCEL_WAIT_MS)) return result;
  const doubt = 'One of its calls could not be cancelled yet, and may still take effect.';
  return { ...(result.isError ? withText(result, doubt) : result), cancelPending: true };
}
