import { textOf, type Json, type ModelRequest, type ToolResult } from '@ferrule/core';

export type Call = { name: string; input: Json };

/** A final text, or calls to make side by side. */
export type Move = string | Call[];

/** What a rule can see: the same request that a language model would get. */
export interface Scene {
  request: string;
  /** The results of each step since the request. */
  steps: ToolResult[][];
  /** The name of the offered tool whose name or description matches. */
  tool(this: void, pattern: RegExp): string;
}

export function sceneOf({ messages, tools = [] }: ModelRequest): Scene {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  return {
    request: textOf(messages[start]!.content),
    steps: messages.slice(start).flatMap((message) => (message.role === 'tool' ? [message.content] : [])),
    tool(pattern) {
      const found =
        tools.find(({ name }) => pattern.test(name)) ?? tools.find(({ description }) => pattern.test(description));
      if (!found) throw new Error(`The stand-in needs a tool that matches ${pattern.source}.`);
      return found.name;
    },
  };
}

/** The JSON object in a text, as the stand-in's agents send each other. */
export function dataIn<Data>(text: string): Data {
  return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as Data;
}

/** The data of some results as one object, or the first error. */
export function merged<Data>(results: ToolResult[]): Data & { error?: string } {
  const parts = results.map(({ content, isError }) =>
    isError ? { error: textOf(content) } : dataIn<object>(textOf(content)),
  );
  return Object.assign({}, ...parts.toReversed()) as Data & { error?: string };
}
