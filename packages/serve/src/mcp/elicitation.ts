import type { TaskAnswer, TaskQuestion } from '@ferrule/a2a-protocol';
import { type JsonSchema } from '@ferrule/core';
import { inputRequired, type ElicitRequestFormParams, type InputRequest } from '@modelcontextprotocol/server';
import { describeQuestion } from '../message/questions.ts';
import { valueOfCallersText } from '../schema/callers-text.ts';
import { fieldsOf } from '../schema/fields.ts';

const FORM_KEYWORDS = [
  'type',
  'title',
  'description',
  'default',
  'enum',
  'enumNames',
  'oneOf',
  'items',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
];
const FORM_FORMATS = ['email', 'uri', 'date', 'date-time'];

/** Whether a list's items are picked from texts, with titles or without. */
function isChoices({ type, enum: plain, anyOf: titled }: JsonSchema = {}): boolean {
  if (Array.isArray(plain)) return type === 'string';
  const isTitled = (choice: JsonSchema): boolean =>
    typeof choice.const === 'string' && typeof choice.title === 'string';
  return Array.isArray(titled) && (titled as JsonSchema[]).every(isTitled);
}

/** MCP forms hold only strings, numbers, booleans and choices. */
function fitsForm({ type, items, enum: choices }: JsonSchema): boolean {
  if (type === 'array') return isChoices(items as JsonSchema | undefined);
  return type === 'string' || (choices === undefined && ['number', 'integer', 'boolean'].includes(type as string));
}

/** A field that no form can hold is typed as JSON. Either way the answer is checked against the real schema. */
function formField(given: JsonSchema): JsonSchema {
  const isChoice = Array.isArray(given.enum) && given.enum.every((choice) => typeof choice === 'string');
  const field = isChoice ? { ...given, type: 'string' } : given;
  if (!fitsForm(field)) return { type: 'string', description: `JSON that fits ${JSON.stringify(field)}` };
  return Object.fromEntries(
    Object.entries(field).filter(([key, value]) =>
      key === 'format' ? FORM_FORMATS.includes(value as string) : FORM_KEYWORDS.includes(key),
    ),
  );
}

/** A question whose answer is not an object becomes a form with one field. */
function formOf({ kind, schema }: TaskQuestion): {
  fields: Record<string, JsonSchema>;
  required: unknown;
  wrapped: boolean;
} {
  if (schema?.properties || (!schema && kind !== 'input'))
    return { fields: fieldsOf(schema), required: schema?.required ?? [], wrapped: false };
  return { fields: { answer: schema ?? { type: 'string' } }, required: ['answer'], wrapped: true };
}

export function toElicitation(question: TaskQuestion, options: { opensUrls: boolean; problem?: string }): InputRequest {
  const message = [options.problem, describeQuestion(question)].filter(Boolean).join('\n');
  if (question.url && options.opensUrls) return inputRequired.elicitUrl({ message, url: question.url });
  const { fields, required } = formOf(question);
  const properties = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, formField(field)]));
  return inputRequired.elicit({
    message,
    requestedSchema: { type: 'object', properties, required } as ElicitRequestFormParams['requestedSchema'],
  });
}

function toAnswer(question: TaskQuestion, response: unknown): TaskAnswer {
  const { action, content = {} } = response as { action: TaskAnswer['action']; content?: Record<string, unknown> };
  const { fields, wrapped } = formOf(question);
  if (action !== 'accept' || Object.keys(fields).length === 0) return { action };
  const entries = Object.entries(content).flatMap(([name, value]) => {
    const field = fields[name];
    if (typeof value !== 'string' || !field || fitsForm(field)) return [[name, value]];
    return value === '' ? [] : [[name, valueOfCallersText(value, field)]];
  });
  const value = Object.fromEntries(entries) as Record<string, unknown>;
  return { action, value: wrapped ? value.answer : value };
}

/** The responses that are for these questions, as answers. Undefined if there is none. */
export function answersIn(
  responses: Record<string, unknown>,
  questions: TaskQuestion[],
): Record<string, TaskAnswer> | undefined {
  const answered = questions.filter(({ id }) => Object.hasOwn(responses, id));
  if (answered.length === 0) return undefined;
  return Object.fromEntries(answered.map((question) => [question.id, toAnswer(question, responses[question.id])]));
}
