import { createAgent } from '@ferrule/agent';
import { errorResult, FerruleError, type Json, type Model, type Tool } from '@ferrule/core';
import type { z } from 'zod';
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

/** The form comes last, since a small model that is not constrained would otherwise copy the schema. */
export function choiceRequest(facts: Json, form: Json): { message: string } {
  return {
    message: `${JSON.stringify(facts)}\nReply in this form, with keys of the options: ${JSON.stringify(form)}`,
  };
}
