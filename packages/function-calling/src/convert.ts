import type { ModelReply, ModelRequest } from '@ferrule/core';
import { checkOptions, type ConversionOptions, type Provider } from './options.ts';
import { bodyOf } from './wire/format.ts';
import { FORMATS, providerNamed } from './wire/formats.ts';
import { planRequest } from './wire/plan.ts';
import { finishReply } from './wire/reply.ts';

export interface Conversion<Params> {
  /** What the vendor's SDK takes. It does not ask for a stream. */
  params: Params;
  /** Reads what the SDK returned for these params. */
  readReply(this: void, reply: unknown): Promise<ModelReply>;
  /** Reads the SDK's stream of events, and passes deltas to the request's `onDelta`. */
  readStream(this: void, events: AsyncIterable<unknown> | Iterable<unknown>): Promise<ModelReply>;
}

/**
 * An adapter's conversions with no I/O, for use with a vendor's SDK. Name the SDK's own type as `Params`.
 *
 * @example
 * const { params, readReply } = convertRequest(request, { provider: 'ollama', model: 'qwen3' });
 */
export function convertRequest<Params = Record<string, unknown>>(
  request: ModelRequest,
  options: ConversionOptions & { provider: Provider },
): Conversion<Params> {
  const { provider, ...common } = { ...options };
  checkOptions(common);
  const format = FORMATS[providerNamed(provider)];
  const plan = planRequest(request, options, format.abilities(request, options));
  const body = bodyOf(format, plan, false);
  const newReader = () => format.reader((delta) => delta.text && request.onDelta?.(delta), plan);
  return {
    params: (format.forSdk?.(body, plan) ?? body) as Params,
    async readReply(reply) {
      const reader = newReader();
      reader.whole(reply);
      return finishReply(reader.end(), plan);
    },
    async readStream(events) {
      const reader = newReader();
      for await (const event of events) reader.event(event);
      return finishReply(reader.end(), plan);
    },
  };
}
