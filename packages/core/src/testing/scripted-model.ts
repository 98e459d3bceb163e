import { FerruleError } from '../error.ts';
import type { Json } from '../data/json.ts';
import type { AssistantContent, Model, ModelReply, ModelRequest } from '../model/model.ts';

export type ScriptedCall = { name: string; input?: Json };

/** Text, one call, parallel calls, or a whole reply. */
export type ScriptedReply = string | ScriptedCall | ScriptedCall[] | ModelReply;

export type ScriptedStep = (request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel extends Model {
  /** Every request so far. */
  requests: ModelRequest[];
}

/** Counting the replies in the request, not the calls, keeps a script in step across restarts and parallel runs. */
function repliesSoFar({ messages }: ModelRequest): number {
  return messages.filter(({ role }) => role === 'assistant').length;
}

function toReply(scripted: ScriptedReply, step: number): ModelReply {
  if (typeof scripted === 'string') {
    return { message: { role: 'assistant', content: [{ type: 'text', text: scripted }] }, finishReason: 'stop' };
  }
  if ('message' in scripted) return scripted;
  const content = [scripted]
    .flat()
    .map(({ name, input = {} }, i): AssistantContent => ({ type: 'tool-call', id: `call_${step}_${i}`, name, input }));
  return { message: { role: 'assistant', content }, finishReason: 'tool-calls' };
}

/** Gives a reply after showing each of its texts as one delta. */
export function streamWhole(reply: ModelReply, { onDelta }: ModelRequest): ModelReply {
  for (const part of reply.message.content)
    if (part.type === 'text') onDelta?.({ type: 'text-delta', text: part.text });
  return reply;
}

/**
 * A model for tests. A list gives the replies of one conversation, in order; a function decides each reply from the
 * request.
 *
 * @example
 * const model = scriptedModel([{ name: 'refund', input: { order: 'A1' } }, 'It is refunded.']);
 */
export function scriptedModel(script: (ScriptedReply | ScriptedStep)[] | ScriptedStep): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    name: 'scripted',
    requests,
    async generate(request) {
      request.signal?.throwIfAborted();
      requests.push(request);
      const step = Array.isArray(script) ? script[repliesSoFar(request)] : script;
      if (step === undefined)
        throw new FerruleError('invalid-option', `The script has no reply after its ${script.length}.`);
      const scripted = typeof step === 'function' ? await step(request) : step;
      return streamWhole(toReply(scripted, request.messages.length), request);
    },
  };
}
