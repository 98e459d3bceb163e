// Rules in place of a model, so that the desk runs with no key. They call the same tools as a model would.
import { setTimeout as delay } from 'node:timers/promises';
import { FerruleError, textOf, type Json, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import * as about from '../descriptions.ts';
import { deskMove, shippingMove, type Move, type Results } from './rules.ts';

const WORD_MS = 15;
const OUTAGE = /\b(model is down|outage)\b/i;

/** The person's latest words, and the results of the calls since. */
function situationOf({ messages }: ModelRequest): { said: string; results: Results } {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const request = messages[start]!;
  const words = request.content.findLast((part) => part.type === 'text');
  const results = messages.slice(start).flatMap((message) => (message.role === 'tool' ? message.content : []));
  return {
    said: words?.text ?? '',
    results: new Map(results.map(({ name, content, isError = false }) => [name, { text: textOf(content), isError }])),
  };
}

async function replyWith(move: Move, { onDelta, signal }: ModelRequest): Promise<ModelReply> {
  if (typeof move !== 'string') {
    const call = { type: 'tool-call', id: crypto.randomUUID(), name: move.tool, input: move.input as Json } as const;
    return { message: { role: 'assistant', content: [call] }, finishReason: 'tool-calls' };
  }
  for (const text of move.split(/(?<=\s)/)) {
    onDelta?.({ type: 'text-delta', text });
    await delay(WORD_MS, undefined, { signal });
  }
  return { message: { role: 'assistant', content: [{ type: 'text', text: move }] }, finishReason: 'stop' };
}

export function standIn(): Model {
  // A pretended outage fails every other try, so that the operator has a task whose retry succeeds.
  let isDown = false;
  return {
    name: 'stand-in',
    async generate(request) {
      const { said, results } = situationOf(request);
      if (OUTAGE.test(said)) {
        isDown = !isDown;
        if (isDown) throw new FerruleError('unavailable', 'The stand-in model is down, as it was asked to pretend.');
        return replyWith('I am back. Sorry for the wait!', request);
      }
      const isShipping = request.tools?.some(({ name }) => name === about.track.name);
      return replyWith(isShipping ? shippingMove(said, results) : deskMove(said, results), request);
    },
  };
}
