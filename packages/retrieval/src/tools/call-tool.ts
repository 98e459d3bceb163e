import {
  errorResult,
  FerruleError,
  repairInput,
  scopeOf,
  type Json,
  type Message,
  type Scope,
  type Tool,
} from '@ferrule/core';
import { parseExactJson } from '@ferrule/core/internal';
import { fateOf, hasBegun } from '@ferrule/core/internal';

export const CALL_TOOL = 'call_tool';
export const SEARCH_TOOLS = 'search_tools';

function isObject(value: unknown): value is Record<string, Json> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The call inside a call of `call_tool`. Models often write an object of no fixed shape as JSON text. */
function innerCall(outer: Json): { name: string; input: Json } | undefined {
  if (!isObject(outer)) return undefined;
  const { name, input, ...others } = outer;
  // Arguments in the wrong place must not be dropped: the tool would run with its defaults.
  if (typeof name !== 'string' || Object.keys(others).length > 0) return undefined;
  try {
    const value: unknown = typeof input === 'string' ? parseExactJson(input) : (input ?? {});
    return isObject(value) ? { name, input: value } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Has no state of its own: the tool gets the very context, and its outcome goes back untouched.
 * So does the `absent` that `find` throws, on which the agent lets the call wait.
 */
export function callByName(find: (name: string, scope: Scope) => Promise<Tool | undefined>): Tool {
  return {
    name: CALL_TOOL,
    description: `Call a tool that ${SEARCH_TOOLS} found.`,
    inputSchema: {
      type: 'object',
      properties: {
        name: { type: 'string', description: 'The name of the tool.' },
        input: { type: 'object', description: 'Its arguments, as its inputSchema asks.', additionalProperties: true },
      },
      required: ['name', 'input'],
    },
    async call(outer, context) {
      const inner = innerCall(outer);
      if (!inner)
        return errorResult(
          `Invalid arguments for ${CALL_TOOL}: give only "name", the tool's name, and "input", an object of its arguments.`,
        );
      const tool = await find(inner.name, scopeOf(context));
      if (tool) return tool.call(repairInput(inner.input, tool.inputSchema), context);
      if (context.state === undefined)
        return errorResult(`There is no tool named "${inner.name}". Find one with ${SEARCH_TOOLS}.`);
      const result = errorResult(`${inner.name} is no longer available. ${fateOf(context.state)}`);
      return { ...result, cancelPending: hasBegun(context.state) };
    },
    async cancel(outer, context) {
      const inner = innerCall(outer);
      if (!inner) return;
      const tool = await find(inner.name, scopeOf(context));
      if (!tool && hasBegun(context.state))
        throw new FerruleError('unavailable', `${inner.name} cannot be cancelled, as there is no such tool now.`, {
          retryable: true,
        });
      await tool?.cancel?.(repairInput(inner.input, tool.inputSchema), context);
    },
  };
}

/** The history as if each tool had been called directly, which is how a source knows its own calls. */
export function asDirectCalls(messages: Message[]): Message[] {
  // Providers reuse ids from one reply to the next.
  const names = new Map<string, string>();
  return messages.map((message): Message => {
    if (message.role === 'user') return message;
    if (message.role === 'tool')
      return {
        ...message,
        content: message.content.map((result) => ({ ...result, name: names.get(result.id) ?? result.name })),
      };
    names.clear();
    const content = message.content.map((part) => {
      if (part.type !== 'tool-call' || part.name !== CALL_TOOL) return part;
      const inner = innerCall(part.input);
      if (inner) names.set(part.id, inner.name);
      return { ...part, ...inner };
    });
    return { ...message, content };
  });
}
