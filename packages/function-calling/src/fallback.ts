import { checkOptionNames, FerruleError } from '@ferrule/core';
import type { AssistantContent, ErrorCode, Message, Model, ModelReply, ModelRequest } from '@ferrule/core';
import { invalidOption, type AdapterOptions } from './options.ts';

export type FallbackOptions = Pick<AdapterOptions, 'logger'>;

/** Failures of the provider. Any other is the request's fault, or a decision that another model should not undo. */
const OUTAGES = new Set<ErrorCode>(['overloaded', 'rate-limit', 'quota', 'timeout', 'unavailable', 'broken-stream']);

/** The key in `providerData` for the place in the list of the model that signed a part. The first model's have none. */
const SIGNER = 'fallback';

function signedBy(place: number, part: AssistantContent): AssistantContent {
  return place > 0 && part.providerData ? { ...part, providerData: { ...part.providerData, [SIGNER]: place } } : part;
}

/** A signature holds only for the model that made it, even among models of one provider. */
function readableBy(place: number, message: Message): Message {
  if (message.role !== 'assistant') return message;
  const content = message.content.flatMap((part): AssistantContent[] => {
    if (!part.providerData || (part.providerData[SIGNER] ?? 0) === place) return [part];
    const { providerData: _foreign, ...plain } = part;
    return part.type === 'reasoning' ? [] : [plain];
  });
  return { role: 'assistant', content };
}

/**
 * Tries each model in turn, and moves on when one is overloaded, out of quota, too slow or down. Every request starts
 * at the first. Text that a failed model has streamed is taken back with a `reset` delta.
 *
 * @example
 * const model = fallback([ollama({ model: 'qwen3', limits: { retries: 0 } }), spare]);
 */
export function fallback(models: Model[], options: FallbackOptions = {}): Model {
  if (!Array.isArray(models) || models.length === 0 || models.some((model) => typeof model?.generate !== 'function')) {
    throw invalidOption('fallback needs a list of one model or more.');
  }
  checkOptionNames('fallback', options, ['logger']);
  const list = [...models];

  async function generate(request: ModelRequest, place = 0): Promise<ModelReply> {
    const model = list[place]!;
    let hasStreamed = false;
    let isOver = false;
    const onDelta: ModelRequest['onDelta'] = (delta) => {
      if (isOver) return;
      hasStreamed = true;
      request.onDelta?.(delta);
    };
    try {
      const messages = request.messages.map((message) => readableBy(place, message));
      const reply = await model.generate({ ...request, messages, onDelta: request.onDelta && onDelta });
      const content = reply.message.content.map((part) => signedBy(place, part));
      const name = reply.model ?? model.name;
      return { ...reply, ...(name && { model: name }), message: { ...reply.message, content } };
    } catch (error) {
      isOver = true;
      request.signal?.throwIfAborted();
      if (!(error instanceof FerruleError) || !OUTAGES.has(error.code) || place === list.length - 1) throw error;
      options.logger?.warn({ model: model.name, code: error.code }, `Trying the next model after: ${error.message}`);
      if (hasStreamed) request.onDelta?.({ type: 'reset', text: '' });
      return generate(request, place + 1);
    }
  }

  return {
    name: list[0]!.name,
    // Any of them may get the history, so it must fit the smallest.
    get contextWindow() {
      const smallest = Math.min(...list.map(({ contextWindow }) => contextWindow ?? Infinity));
      return smallest === Infinity ? undefined : smallest;
    },
    generate: (request) => generate(request),
  };
}
