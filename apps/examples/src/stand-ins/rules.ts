import { textOf, type Model, type ModelRequest, type ToolResult } from '@ferrule/core';
import { scriptedModel, type ScriptedReply } from '@ferrule/core/testing';

export interface Seen {
  system: string;
  /** The text of each user message. */
  said: string[];
  /** The results of the calls made since the last one. */
  results: ToolResult[];
}

function read({ system = '', messages }: ModelRequest): Seen {
  const latest = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
  return {
    system,
    said: messages.flatMap((message) => (message.role === 'user' ? [textOf(message.content)] : [])),
    results: latest.flatMap((message) => (message.role === 'tool' ? message.content : [])),
  };
}

/** A stand-in for a model. Like one, it knows only what is in the request. */
export function standIn(rules: (seen: Seen) => ScriptedReply): Model {
  return { ...scriptedModel((request) => rules(read(request))), name: 'stand-in' };
}
