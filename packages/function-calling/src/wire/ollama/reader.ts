import type { ChatResponse } from 'ollama';
import { asObject } from '../../json.ts';
import { unfinished } from '../ending.ts';
import { providerError } from '../failure.ts';
import type { Emit, Reader } from '../format.ts';
import { brokenStream, type RawCall } from '../reply.ts';

export function reader(emit: Emit): Reader {
  const said = { reasoning: '', text: '' };
  const calls: RawCall[] = [];
  let last: Partial<ChatResponse> | undefined;

  function say(type: keyof typeof said, text = ''): void {
    said[type] += text;
    emit({ type: `${type}-delta`, text });
  }

  function event(data: unknown): void {
    if (asObject(data).error) throw providerError(data);
    const chunk = asObject(data) as Partial<ChatResponse>;
    say('reasoning', chunk.message?.thinking);
    say('text', chunk.message?.content);
    for (const call of chunk.message?.tool_calls ?? []) {
      const id = asObject(call).id as string | undefined;
      calls.push({
        type: 'call',
        id,
        name: call.function.name,
        input: call.function.arguments,
        loose: true,
        whole: true,
      });
    }
    if (chunk.done) last = chunk;
  }

  return {
    event,
    whole: event,
    end() {
      if (!last) throw brokenStream();
      const { done_reason, prompt_eval_count: inputTokens = 0, eval_count: outputTokens } = last;
      // These say that the model was loaded or unloaded, and did not run.
      if (done_reason === 'load' || done_reason === 'unload') throw unfinished(done_reason);
      return {
        parts: [
          { type: 'reasoning', text: said.reasoning, data: said.reasoning ? {} : undefined },
          { type: 'text', text: said.text },
          ...calls,
        ],
        finish: done_reason === 'length' ? 'length' : 'stop',
        usage: outputTokens === undefined ? undefined : { inputTokens, outputTokens },
      };
    },
  };
}
