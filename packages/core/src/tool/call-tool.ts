import { SpanKind, SpanStatusCode, type Span } from '@opentelemetry/api';
import { textOf } from '../data/content.ts';
import type { Json } from '../data/json.ts';
import { FerruleError, messageOf } from '../error.ts';
import { traced, type SpanStart } from '../trace.ts';
import { enterHeedingCaller } from './in-place.ts';
import { isOutcome } from './result.ts';
import type { CallContext, Pause, Result, RunEvent, Tool } from './tool.ts';

type CallStart = Extract<RunEvent, { type: 'call-start' }>;
type Ending = Omit<Extract<RunEvent, { type: 'call-end' }>, 'type' | 'durationMs'>;

/** A local agent has `subtools`, and a remote one a `card`. */
const isAnyAgent = (tool: object): boolean => 'subtools' in tool || 'card' in tool;

/** By the GenAI conventions. */
function spanOf(tool: Pick<Tool, 'name'>, context: CallContext): SpanStart {
  const isRemote = 'card' in tool;
  const isAgent = isAnyAgent(tool);
  const operation = isAgent ? 'invoke_agent' : 'execute_tool';
  const attributes = {
    'gen_ai.operation.name': operation,
    'gen_ai.tool.name': tool.name,
    'gen_ai.tool.call.id': context.id,
    ...(isAgent && { 'gen_ai.agent.name': tool.name, 'gen_ai.conversation.id': context.conversationId }),
  };
  return { name: `${operation} ${tool.name}`, attributes, kind: isRemote ? SpanKind.CLIENT : SpanKind.INTERNAL };
}

function endingOf(outcome: Result | Pause): Ending {
  if (outcome.type === 'pause') return { outcome: 'pause' };
  if (!outcome.isError) return { outcome: 'result', result: outcome.content };
  return { outcome: 'error', error: textOf(outcome.content), ...(outcome.declined && { declined: true }) };
}

export function checkOutcome(name: string, outcome: unknown): Result | Pause {
  if (isOutcome(outcome)) return outcome;
  throw new FerruleError(
    'invalid-output',
    `${name} ran, and must not be run again, but returned neither { type: 'result', content: [] } nor { type: 'pause', questions: [], state }.`,
  );
}

/** Does what `callTool` does, around any way of entering the tool. */
export function observeCall(
  tool: Pick<Tool, 'name'>,
  input: Json,
  context: CallContext,
  enter: (context: CallContext) => Promise<Result | Pause>,
): Promise<Result | Pause> {
  function emit(event: RunEvent): void {
    // Each event passes here at each level, and V8 is several times slower to spread objects of so many shapes.
    const marked: RunEvent = Object.assign({ callId: context.id }, event);
    if (marked.type === 'call-start' && marked.path?.length === 1) marked.parentId = context.id;
    marked.path = event.path ? [tool.name, ...event.path] : [tool.name];
    context.emit(marked);
  }
  async function observe(span: Span): Promise<Result | Pause> {
    const began = performance.now();
    function end(ending: Ending): void {
      span.setAttribute('ferrule.outcome', ending.outcome);
      if (ending.outcome === 'error' && !ending.declined) {
        span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttribute('error.type', 'tool_error');
      }
      const durationMs = Math.round(performance.now() - began);
      context.emit({ type: 'call-end', callId: context.id, path: [tool.name], durationMs, ...ending });
    }
    const start: CallStart = { type: 'call-start', input, callId: context.id, path: [tool.name] };
    context.emit(isAnyAgent(tool) ? { ...start, isAgent: true } : start);
    try {
      const outcome = await enter({ ...context, emit });
      end(endingOf(outcome));
      return outcome;
    } catch (exception) {
      end(
        context.signal.aborted ? { outcome: 'stopped' } : { outcome: 'error', error: messageOf(exception), exception },
      );
      throw exception;
    }
  }
  return traced(() => spanOf(tool, context), observe);
}

/** Calls a tool inside a span, between `call-start` and `call-end`, and marks its events as coming from it. */
export function callTool(tool: Tool, input: Json, context: CallContext): Promise<Result | Pause> {
  const enter = async (own: CallContext): Promise<Result | Pause> =>
    checkOutcome(tool.name, await tool.call(input, own));
  return observeCall(tool, input, context, (observed) => enterHeedingCaller(enter, observed));
}
