import { FerruleError, untilStopped, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import { asObject, parseJson } from '../json.ts';
import { invalidOption, type AdapterOptions, type ModelLimits } from '../options.ts';
import { withRetries } from '../retry.ts';
import { TOOL_RULES } from '../tools/rules.ts';
import { providerError } from '../wire/failure.ts';
import type { Emit } from '../wire/format.ts';
import { planRequest, type Abilities } from '../wire/plan.ts';
import { finishReply, type RawReply } from '../wire/reply.ts';
import { callOptions } from './prompt.ts';
import { reader } from './reader.ts';

/** A language model of the AI SDK, of specification v2, v3 or v4. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<{ stream: ReadableStream<unknown> }>;
}

export interface FromAiSdkOptions extends Pick<AdapterOptions, 'contextWindow' | 'logger'> {
  /** Retries, and the most tools in a request, as for an adapter. */
  limits?: Pick<ModelLimits, 'retries' | 'retryWaitMs' | 'tools'>;
}

// The SDK's errors hold the whole request, so none is kept as a cause.
function toFailure(error: unknown): FerruleError {
  if (error instanceof FerruleError) return error;
  const { statusCode: status, responseBody, responseHeaders, message, isRetryable, name } = asObject(error);
  if (typeof status === 'number' && status >= 400) {
    const body = (typeof responseBody === 'string' && parseJson(responseBody)) || message;
    return providerError(body, { status, headers: new Headers(responseHeaders as Record<string, string>) });
  }
  if (!(error instanceof Error)) return providerError(error);
  const code =
    name === 'AI_LoadAPIKeyError'
      ? 'authentication'
      : /Unsupported|InvalidPrompt|InvalidArgument/.test(error.name)
        ? 'invalid-request'
        : 'unavailable';
  return new FerruleError(code, error.message, { retryable: isRetryable === true });
}

/**
 * Makes a `Model` of any AI SDK provider's model. A request's `providerOptions` reach it as they are.
 *
 * @example
 * const model = fromAiSdk(provider('my-model'), { contextWindow: 128_000 });
 */
export function fromAiSdk(model: AiSdkModel, options: FromAiSdkOptions = {}): Model {
  if (!/^v[234]$/.test(model?.specificationVersion)) {
    throw invalidOption("fromAiSdk needs a provider's model object, of specification v2, v3 or v4.");
  }
  const name = `${model.provider}:${model.modelId}`;
  const abilities: Abilities = {
    // Signatures are good only for the provider that made them.
    provider: `aiSdk:${model.provider}`,
    // The provider is unknown, so the tightest rules for schemas apply.
    tools: TOOL_RULES.bedrock,
    accepts: (file) => !!file.base64 || URL.canParse(file.url ?? ''),
    callId: /mistral/.test(name) ? /^[a-zA-Z0-9]{9}$/ : /^[\w-]{1,40}$/,
    forcesCalls: true,
    limitsCalls: false,
    output: 'loose',
  };

  async function generate(request: ModelRequest): Promise<ModelReply> {
    const plan = planRequest(request, { model: model.modelId, limits: options.limits }, abilities);
    const { signal = new AbortController().signal } = request;

    async function wait<T>(work: () => PromiseLike<T>): Promise<T> {
      try {
        return await untilStopped(Promise.resolve(work()), signal);
      } catch (error) {
        throw toFailure(error);
      }
    }

    async function attempt(emit: Emit): Promise<RawReply> {
      const { stream } = await wait(() => model.doStream(callOptions(plan, model.specificationVersion) as never));
      const source = stream.getReader();
      const reply = reader(emit, toFailure);
      try {
        for (;;) {
          const { done, value } = await wait(() => source.read());
          if (done) return reply.end();
          reply.event(value);
        }
      } finally {
        source.cancel().catch(() => {});
      }
    }

    return finishReply(await withRetries(attempt, { ...options, request, name, hidden: [] }), plan);
  }

  return { name, contextWindow: options.contextWindow, generate };
}
