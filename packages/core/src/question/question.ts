import { FerruleError } from '../error.ts';
import { isObject, type Json, type JsonSchema } from '../data/json.ts';
import { checkValue } from '../schema/schema.ts';
import type { Answer, Question } from '../tool/tool.ts';

/** A question with a fresh id. */
export function createQuestion(fields: Omit<Question, 'id'>): Question {
  return { ...fields, id: crypto.randomUUID() };
}

/** A form's untouched fields count as filled in with their defaults. */
function withDefaults(schema: JsonSchema, value: Json | undefined): Json | undefined {
  if (!isObject(schema.properties)) return value === undefined ? (schema.default as Json | undefined) : value;
  if (value !== undefined && !isObject(value)) return value;
  const defaults = Object.entries(schema.properties).flatMap(([name, field]) =>
    isObject(field) && field.default !== undefined ? [[name, field.default]] : [],
  );
  return { ...Object.fromEntries(defaults), ...value };
}

async function checkAnswer(question: Question, answer: Answer): Promise<Answer> {
  const refuse = (problem: string): FerruleError =>
    new FerruleError('invalid-answer', `The answer to "${question.message}" does not fit: ${problem}.`);
  if (!isObject(answer) || !['accept', 'decline', 'cancel'].includes(answer.action)) {
    throw refuse('its action must be accept, decline or cancel');
  }
  if (answer.action !== 'accept' || !question.schema) return answer;
  const checked = await checkValue(question.schema, withDefaults(question.schema, answer.value));
  if (!checked.ok) throw refuse(checked.problem);
  return { action: 'accept', value: checked.value };
}

/**
 * The answers that belong to these questions, checked and with defaults filled in. Any other id has no effect.
 * Throws `invalid-answer` when one does not fit.
 */
export async function answersTo(
  questions: Question[],
  answers: Record<string, Answer>,
): Promise<Record<string, Answer>> {
  const answered = questions.filter((question) => Object.hasOwn(answers, question.id));
  const entries = answered.map(async (question) => [question.id, await checkAnswer(question, answers[question.id]!)]);
  return Object.fromEntries(await Promise.all(entries));
}
