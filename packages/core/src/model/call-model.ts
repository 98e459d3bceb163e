import { createNoopMeter, metrics, SpanKind, type Attributes, type Span } from '@opentelemetry/api';
import { FerruleError } from '../error.ts';
import { traced, type SpanStart } from '../trace.ts';
import type { Model, ModelReply, ModelRequest } from './model.ts';

/** The providers that the GenAI conventions know under another name than our adapters do. */
const PROVIDER_NAMES = new Map([
  ['gemini', 'gcp.gemini'],
  ['vertex', 'gcp.vertex_ai'],
  ['bedrock', 'aws.bedrock'],
  ['azure', 'azure.ai.openai'],
]);

/** A model's name is `provider:model`, where the second half may hold colons of its own. */
function splitName(name: string | undefined): { provider: string; model: string | undefined } {
  const [, provider, model] = /^([^:]+):(.+)$/s.exec(name ?? '') ?? [];
  return provider ? { provider: PROVIDER_NAMES.get(provider) ?? provider, model } : { provider: 'custom', model: name };
}

function replyAttributes({ usage, finishReason }: ModelReply): Attributes {
  return {
    'gen_ai.response.finish_reasons': finishReason && [finishReason],
    'gen_ai.usage.input_tokens': usage?.inputTokens,
    'gen_ai.usage.output_tokens': usage?.outputTokens,
    'gen_ai.usage.cache_read.input_tokens': usage?.cacheReadTokens,
    'gen_ai.usage.cache_write.input_tokens': usage?.cacheWriteTokens,
    'gen_ai.usage.reasoning.output_tokens': usage?.reasoningTokens,
  };
}

function requestAttributes(model: Model): Attributes {
  const names = splitName(model.name);
  return {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': names.provider,
    'gen_ai.request.model': names.model,
  };
}

function spanOf(model: Model): SpanStart {
  const name = splitName(model.name).model;
  return { name: name ? `chat ${name}` : 'chat', kind: SpanKind.CLIENT, attributes: requestAttributes(model) };
}

/** The meter is looked up each time, since an SDK may be registered after this module has loaded. */
function countTokens(model: Model, { usage }: ModelReply): void {
  const meter = metrics.getMeter('ferrule');
  if (!usage || meter === createNoopMeter()) return;
  const attributes = requestAttributes(model);
  const tokens = meter.createHistogram('gen_ai.client.token.usage', { unit: '{token}' });
  tokens.record(usage.inputTokens, { ...attributes, 'gen_ai.token.type': 'input' });
  tokens.record(usage.outputTokens, { ...attributes, 'gen_ai.token.type': 'output' });
}

/** Calls a model inside a span, and counts its tokens. */
export function callModel(model: Model, request: ModelRequest): Promise<ModelReply> {
  async function generate(span: Span): Promise<ModelReply> {
    const reply = await model.generate(request);
    if (!Array.isArray(reply?.message?.content))
      throw new FerruleError(
        'invalid-output',
        "A model must reply with { message: { role: 'assistant', content: [] } }.",
      );
    if (span.isRecording()) span.setAttributes(replyAttributes(reply));
    countTokens(model, reply);
    return reply;
  }
  return traced(() => spanOf(model), generate);
}
