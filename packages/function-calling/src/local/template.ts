import { FerruleError } from '@ferrule/core';
import { TEXT_TOOL_RULES } from '../prompted/prompted-tools.ts';
import { resultText, type WireMessage } from '../wire/history.ts';
import { joinText } from '../wire/media.ts';
import { extraFields, type Abilities, type Plan } from '../wire/plan.ts';
import type { Runtime } from './runtime.ts';

export const ABILITIES: Abilities = {
  provider: 'local',
  tools: TEXT_TOOL_RULES,
  accepts: () => false,
  // Mistral's templates raise an error on any other id.
  callId: /^[a-zA-Z0-9]{9}$/,
  userFirst: true,
  forcesCalls: false,
  limitsCalls: false,
  output: 'none',
};

function toMessages(entry: WireMessage): object[] {
  if (entry.role === 'user') {
    const results = entry.results.map((result) => ({
      role: 'tool',
      name: result.call.name,
      tool_call_id: result.call.id,
      content: resultText(result),
    }));
    return entry.content.length > 0
      ? [...results, { role: 'user', content: joinText(entry.content, '\n\n') }]
      : results;
  }
  const calls = entry.content.flatMap((part) =>
    part.type === 'call'
      ? [{ id: part.id, type: 'function', function: { name: part.name, arguments: part.input } }]
      : [],
  );
  return [{ role: 'assistant', content: joinText(entry.content), ...(calls.length > 0 && { tool_calls: calls }) }];
}

/** A zero-width space inside each control token keeps it text. */
function defuse<T>(value: T, tokens: string[]): T {
  const broken = (text: string): string =>
    tokens.reduce((rest, token) => rest.replaceAll(token, () => `${token[0]}\u200b${token.slice(1)}`), text);
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => (typeof item === 'string' ? broken(item) : item)) as T;
}

/** The conversation and its tools, through the model's own chat template. */
export function renderPrompt(plan: Plan, runtime: Runtime): string {
  const offered = plan.toolChoice === 'none' ? [] : plan.tools;
  const { messages, tools } = defuse(
    {
      messages: [
        ...(plan.system ? [{ role: 'system', content: plan.system }] : []),
        ...plan.history.flatMap(toMessages),
      ],
      tools: offered.map(({ name, description, schema }) => ({
        type: 'function',
        function: { name, description, parameters: schema },
      })),
    },
    runtime.controlTokens,
  );
  // On a CPU, thinking would use up most of a reply's tokens.
  const variables = {
    enable_thinking: false,
    ...extraFields('local', plan.request, plan.options),
    ...(tools.length > 0 && { tools }),
  };
  try {
    return runtime.render(messages, variables);
  } catch (cause) {
    throw new FerruleError(
      'invalid-request',
      `The model's chat template refused the conversation: ${(cause as Error).message}`,
      { cause },
    );
  }
}
