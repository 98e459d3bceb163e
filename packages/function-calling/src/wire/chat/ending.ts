import type { ChatCompletion } from 'openai/resources/chat/completions';
import { finishFor, lookUp, type Ending } from '../ending.ts';
import type { RawReply } from '../reply.ts';
import { relayedEnding } from '../stop-reasons.ts';

const OPENAI_ENDINGS: Record<ChatCompletion.Choice['finish_reason'], Ending> = {
  stop: 'stop',
  tool_calls: 'stop',
  function_call: 'stop',
  length: 'length',
  content_filter: 'blocked',
};

const ENDINGS: Record<string, Ending> = {
  ...OPENAI_ENDINGS,
  eos: 'stop',
  eos_token: 'stop',
  model_length: 'length',
  sensitive: 'blocked',
  error_toxic: 'blocked',
  function_call_filter: 'malformed',
  abort: 'unfinished',
  cancelled: 'unfinished',
  timeout: 'unfinished',
  network_error: 'unfinished',
  insufficient_system_resource: 'unfinished',
};

/** `native` is the vendor's own reason, which a gateway such as OpenRouter gives beside a plain `stop`. */
export function chatFinish(reason: string, native: string | undefined, hasContent: boolean): RawReply['finish'] {
  // Gemini adds its own reason after a colon.
  const word = reason.toLowerCase().replace(/:.*/s, '');
  const ending = lookUp(ENDINGS, word) ?? relayedEnding(word);
  const behind = relayedEnding(native);
  if (behind && behind !== 'stop' && (ending ?? 'stop') === 'stop') return finishFor(behind, native!);
  // Servers coin their own words for a normal end, so an unknown one fails only a reply that is also empty.
  return !ending && hasContent ? 'other' : finishFor(ending ?? 'unfinished', reason);
}
