// The form that accepts a question: its own schema, the fields that an approver may change, or both.
import type { Answer, Json, JsonSchema, Question } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';

type Fields = { [field: string]: Json };

export interface AcceptForm {
  schema: JsonSchema;
  initial?: Json;
  toAnswer(this: void, value: Json): Answer;
}

const FREE_TEXT: JsonSchema = { type: 'string', title: 'Your answer' };

function editForm({ editable = [], inputSchema = {}, call }: Question): AcceptForm | undefined {
  if (editable.length === 0 || !call) return undefined;
  const input = call.input as Fields;
  const properties = (inputSchema.properties ?? {}) as Fields;
  const given = editable.filter((name) => name in input);
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(editable.map((name) => [name, properties[name] ?? { type: 'string' }])),
      // An edit can replace a field and cannot remove it.
      required: given,
      $defs: inputSchema.$defs ?? {},
    },
    initial: Object.fromEntries(given.map((name) => [name, input[name]!])),
    toAnswer(value) {
      const isChanged = ([name, field]: [string, Json]): boolean => !sameJson(field, input[name]);
      const changes = Object.entries(value as Fields).filter(isChanged);
      return { action: 'accept', ...(changes.length > 0 && { edits: Object.fromEntries(changes) }) };
    },
  };
}

/** Undefined if accepting takes no more than a click. */
export function acceptFormOf(question: Question): AcceptForm | undefined {
  const schema = question.schema ?? (question.kind === 'input' ? FREE_TEXT : undefined);
  const edits = editForm(question);
  if (!schema) return edits;
  if (!edits) return { schema, toAnswer: (value) => ({ action: 'accept', value }) };
  return {
    schema: {
      type: 'object',
      properties: { edits: { ...edits.schema, title: 'Changes' }, value: { title: 'Answer', ...schema } },
      required: ['edits', 'value'],
      $defs: { ...(edits.schema.$defs as Fields), ...(schema.$defs as Fields) },
    },
    initial: { edits: edits.initial! },
    toAnswer: (both) => ({
      ...edits.toAnswer((both as Fields).edits!),
      action: 'accept',
      value: (both as Fields).value,
    }),
  };
}
