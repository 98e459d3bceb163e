import { childContext, FerruleError, type CallContext } from '@ferrule/core';
import { callsOf, type AgentState, type OwedCancel } from '../state.ts';
import type { Toolbox } from './toolbox.ts';

function unfinished({ steps, calls = [] }: AgentState): OwedCancel[] {
  const parts = callsOf(steps.at(-1));
  return calls.flatMap(({ id, state, result }, index) => {
    const part = parts[index]!;
    return result || part.type !== 'tool-call' ? [] : [{ name: part.name, input: part.input, id, state }];
  });
}

/** Cancels every unfinished call, and those still owed a cancel. One that fails keeps no other from being cancelled. */
export async function cancelCalls(agent: AgentState, context: CallContext, toolbox: Toolbox): Promise<void> {
  const due = [...(agent.owed ?? []), ...unfinished(agent)];
  if (due.length === 0) return;
  const tools = await toolbox.reachable({ caller: context.caller, conversationId: context.conversationId });
  const outcomes = await Promise.allSettled(
    due.map(async ({ name, input, id, state }) => {
      const tool = tools.get(name);
      if (!tool && state !== undefined) {
        throw new FerruleError('unavailable', `${name} cannot be cancelled, as the agent has no such tool now.`, {
          retryable: true,
        });
      }
      await tool?.cancel?.(input, childContext(context, { id, state }));
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
