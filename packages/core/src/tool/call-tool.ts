import { FerruleError } from '../error.ts';
import type { Json } from '../data/json.ts';
import { isOutcome } from './result.ts';
import type { CallContext, Pause, Result, RunEvent, Tool } from './tool.ts';
import { traced } from '../trace.ts';

/** Calls a tool inside a span, between `call-start` and `call-end`, and marks its events as coming from it. */
export function callTool(tool: Tool, input: Json, context: CallContext): Promise<Result | Pause> {
  const emit = (event: RunEvent): void => {
    const startsChild = event.type === 'call-start' && event.path?.length === 1;
    context.emit({
      callId: context.id,
      ...event,
      ...(startsChild && { parentId: context.id }),
      path: [tool.name, ...(event.path ?? [])],
    });
  };
  const attributes = {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': tool.name,
    'gen_ai.tool.call.id': context.id,
  };
  return traced(`execute_tool ${tool.name}`, attributes, async (span) => {
    const began = performance.now();
    const end = (outcome: 'result' | 'error' | 'pause' | 'stopped'): void => {
      span.setAttribute('ferrule.outcome', outcome);
      emit({ type: 'call-end', outcome, durationMs: Math.round(performance.now() - began) });
    };
    emit({ type: 'call-start', input });
    try {
      const outcome = await tool.call(input, { ...context, emit });
      if (!isOutcome(outcome)) {
        throw new FerruleError(
          'invalid-output',
          `${tool.name} ran, and must not be run again, but returned neither { type: 'result', content: [] } nor { type: 'pause', questions: [], state }.`,
        );
      }
      end(outcome.type === 'result' && outcome.isError ? 'error' : outcome.type);
      return outcome;
    } catch (error) {
      end(context.signal.aborted ? 'stopped' : 'error');
      throw error;
    }
  });
}
