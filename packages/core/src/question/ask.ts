import type { Json } from '../data/json.ts';
import { checkValue, toJsonSchema, type Schema } from '../schema/schema.ts';
import type { CallContext } from '../tool/tool.ts';
import { addressFields, type Address } from './address.ts';
import { askAgain, createQuestion, type Answer, type Question } from './question.ts';

/** A question as a function or a workflow puts it. */
export interface Asked extends Address {
  /** The question, as the person reads it. */
  message: string;
  /** What is asked for: a value, an approval, a visit to a page or a sign-in. Default `input`. */
  kind?: Question['kind'];
  /** What the answer's value must fit. */
  schema?: Schema;
  /** A page for the person to open. */
  url?: string;
}

/** @internal */
export function toQuestion(asked: Asked, name: string, context: CallContext): Question {
  const { schema, audience, expiresInMs, ...fields } = asked;
  return createQuestion({
    kind: 'input',
    ...fields,
    path: [name],
    ...(schema && { schema: toJsonSchema(schema) }),
    ...addressFields({ audience, expiresInMs }, context),
  });
}

/**
 * A question carries only JSON Schema, so an answer may fit it and still break a rule written in code, such as a
 * refinement. Gives the answer as the whole schema reads it, or the question to ask in its place.
 * @internal
 */
export async function holdToSchema(
  schema: Schema | undefined,
  question: Question,
  answer: Answer,
): Promise<{ answer: Answer } | { question: Question }> {
  if (!schema || answer.action !== 'accept') return { answer };
  const checked = await checkValue(schema, answer.value);
  return checked.ok
    ? { answer: { ...answer, value: checked.value as Json } }
    : { question: askAgain(question, checked.problem) };
}
