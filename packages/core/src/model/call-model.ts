import { FerruleError } from '../error.ts';
import { traced } from '../trace.ts';
import type { Model, ModelReply, ModelRequest } from './model.ts';

/** Calls a model inside a span. */
export function callModel(model: Model, request: ModelRequest): Promise<ModelReply> {
  const attributes = { 'gen_ai.operation.name': 'chat', 'gen_ai.request.model': model.name };
  return traced(model.name ? `chat ${model.name}` : 'chat', attributes, async (span) => {
    const reply = await model.generate(request);
    if (!Array.isArray(reply?.message?.content))
      throw new FerruleError(
        'invalid-output',
        "A model must reply with { message: { role: 'assistant', content: [] } }.",
      );
    span.setAttributes({
      'gen_ai.usage.input_tokens': reply.usage?.inputTokens,
      'gen_ai.usage.output_tokens': reply.usage?.outputTokens,
    });
    return reply;
  });
}
