import { createAgent } from '@ferrule/agent';
import { errorResult, FerruleError, type Model, type Tool } from '@ferrule/core';
import { z } from 'zod';
import { LIMITS, MODEL_OPTIONS } from '../limits.ts';

/**
 * An agent that makes one decision. It has no tools, so a server that can constrain output holds it to the schema,
 * and any other model is asked again until its reply fits.
 */
export function chooser(
  model: Model,
  { name, instructions, output }: { name: string; instructions: string; output: z.ZodType },
): Tool {
  const agent = createAgent({
    name,
    description: instructions,
    instructions,
    model,
    input: z.looseObject({}),
    output,
    limits: LIMITS,
    modelOptions: MODEL_OPTIONS,
  });
  return {
    ...agent,
    // A server shows its callers nothing of an exception, and this caller is the one who named the model.
    call: (input, context) =>
      agent.call(input, context).catch((error: unknown) => {
        if (error instanceof FerruleError) return errorResult(error.message);
        throw error;
      }),
  };
}
