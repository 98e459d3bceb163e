import type { ChatResponse } from 'ollama';
import { asObject } from '../../json.ts';
import { chatFinish } from '../chat/ending.ts';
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
      return {
        parts: [
          { type: 'reasoning', text: said.reasoning, data: said.reasoning ? {} : undefined },
          { type: 'text', text: said.text },
          ...calls,
        ],
        // The reasons `load` and `unload` come with no content, and so fail.
        finish: chatFinish(done_reason || 'stop', undefined, said.text !== '' || calls.length > 0),
        usage: outputTokens === undefined ? undefined : { inputTokens, outputTokens },
      };
    },
  };
}
