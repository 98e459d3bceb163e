import { FerruleError, scopeOf, type CallContext } from '@ferrule/core';
import { cancelChildren, toOwedCancel, type OwedCancel } from '@ferrule/core/internal';
import { callsOf, type AgentState } from '../state.ts';
import type { Toolbox } from './toolbox.ts';

function unfinished({ steps, calls = [] }: AgentState): OwedCancel[] {
  const parts = callsOf(steps.at(-1));
  return calls.flatMap((call, index) => {
    const part = parts[index]!;
    return call.result || part.type !== 'tool-call' ? [] : [toOwedCancel(part, call)];
  });
}

/** Cancels every unfinished call, and those still owed a cancel. */
export async function cancelCalls(agent: AgentState, context: CallContext, toolbox: Toolbox): Promise<void> {
  const due = [...(agent.owed ?? []), ...unfinished(agent)];
  if (due.length === 0) return;
  const scope = scopeOf(context);
  const lists = await toolbox.survey(scope);
  await cancelChildren(due, context, ({ name, state }) =>
    toolbox.find(name, scope, lists).catch((cause: unknown) => {
      if (state === undefined) return undefined;
      throw new FerruleError('unavailable', `${name} cannot be cancelled while its source does not answer.`, {
        cause,
        retryable: true,
      });
    }),
  );
}
