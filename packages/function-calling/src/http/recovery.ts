// A provider that refuses a request with 400 has done nothing, so one that avoids the cause is safe to send.
import type { FerruleError, ModelRequest } from '@ferrule/core';
import type { ModelSupport } from '../options.ts';
import { reasonsWithTools } from '../wire/chat/request.ts';
import type { Plan } from '../wire/plan.ts';

export interface Recovery {
  /** For the log, after "Trying". */
  how: string;
  request?: ModelRequest;
  supports?: ModelSupport;
}

const STALE_REASONING =
  /(thinking|reasoning).*(signature|conversation|prefix)|signature.*thinking|encrypted[_ ]content/i;
const FORCED_CALL = /tool[_ ]?choice|forced tool/i;
const REASONING_EFFORT = /reasoning[_ .]effort|'none' is not supported/i;

/** Signed reasoning is bound to the history before it. Once that has changed, only leaving it out helps. */
function withoutReasoning(request: ModelRequest): ModelRequest | undefined {
  if (!request.messages.some(({ content }) => content.some((part) => part.type === 'reasoning'))) return undefined;
  const messages = request.messages.map((message) =>
    message.role === 'assistant'
      ? { ...message, content: message.content.filter((part) => part.type !== 'reasoning') }
      : message,
  );
  return { ...request, messages };
}

/** Each recovery removes its own cause, so none is tried twice. What the user set under `supports` stands. */
export function recoveryFrom({ status, message }: FerruleError, plan: Plan): Recovery | undefined {
  const { request, options, toolChoice } = plan;
  if (status !== 400 && status !== 422) return undefined;
  const plain = STALE_REASONING.test(message) && withoutReasoning(request);
  if (plain) return { how: 'without earlier reasoning', request: plain };

  const { forcedCalls, reasoningWithTools } = options.supports ?? {};
  const isForced = toolChoice === 'required' || typeof toolChoice === 'object';
  if (isForced && forcedCalls === undefined && FORCED_CALL.test(message)) {
    return { how: 'with the call asked for in the prompt', supports: { forcedCalls: false } };
  }
  const setsEffort = plan.provider === 'openaiCompatible' && plan.tools.length > 0;
  if (setsEffort && reasoningWithTools === undefined && REASONING_EFFORT.test(message)) {
    const reasons = !reasonsWithTools(options);
    return { how: reasons ? 'with reasoning on' : 'with reasoning off', supports: { reasoningWithTools: reasons } };
  }
  return undefined;
}
