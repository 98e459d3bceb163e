// Questions as AG-UI interrupts, and the entries of `resume` as answers.
import type { Answer, Json, JsonSchema, Question } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import { checked } from '../content.ts';
import type { Placed, QuestionItem } from '../items.ts';
import { showsAsCall } from './messages.ts';

export interface ResumeEntry {
  interruptId: string;
  status: 'resolved' | 'cancelled';
  payload?: Json;
}

type Fields = Record<string, Json>;
type Decision = { approved: boolean; reason?: string; editedArgs?: Fields; value?: Json };

const DECISION_FIELDS = { approved: { type: 'boolean' }, reason: { type: 'string' } };

/** A misspelt `editedArgs` would approve the call as it stood, so no other field is taken. */
const DECISION: JsonSchema = {
  type: 'object',
  properties: { ...DECISION_FIELDS, editedArgs: { type: 'object' }, value: {} },
  required: ['approved'],
  additionalProperties: false,
};

function decisionSchema({ editable, inputSchema, schema }: Question): JsonSchema {
  const more = {
    ...(editable?.length && { editedArgs: inputSchema ?? { type: 'object' } }),
    ...(schema && { value: schema }),
  };
  return { type: 'object', properties: { ...DECISION_FIELDS, ...more }, required: ['approved'] };
}

export function toInterrupt(item: Placed<QuestionItem>, subagentRunId: string | undefined): object {
  const { id, kind, message, schema, expiresAt, path, call, url, editable, interrupted } = item.question;
  const toolCallId = showsAsCall(item) ? id : item.callId;
  const reasons: Partial<Record<string, string>> = {
    approval: toolCallId ? 'tool_call' : 'confirmation',
    input: 'input_required',
  };
  return {
    id,
    reason: reasons[kind] ?? `ferrule:${kind}`,
    message,
    toolCallId,
    responseSchema: kind === 'approval' ? decisionSchema(item.question) : schema,
    expiresAt,
    subagentRunId,
    metadata: { path, call, url, editable, interrupted },
  };
}

/** `editedArgs` is the whole input, and an answer names only what changed. A field that is left out counts as changed. */
function editsIn(editedArgs: Fields, { call }: Question): Fields | undefined {
  const shown = Object(call?.input) as Fields;
  const fields = new Set([...Object.keys(shown), ...Object.keys(editedArgs)]);
  const changed = [...fields].filter((field) => !sameJson(shown[field], editedArgs[field]));
  return changed.length > 0
    ? Object.fromEntries(changed.map((field) => [field, editedArgs[field] ?? null]))
    : undefined;
}

export async function answerOf(question: Question, { status, payload }: ResumeEntry, field: string): Promise<Answer> {
  if (status === 'cancelled') return { action: 'cancel' };
  if (question.kind === 'input') return { action: 'accept', value: payload };
  // The answer is stored, and the payload of a sign-in might be a credential.
  if (question.kind !== 'approval')
    return { action: (payload as Partial<Decision> | null)?.approved === false ? 'decline' : 'accept' };
  const given = typeof payload === 'boolean' ? { approved: payload } : (payload ?? {});
  const { approved, reason, editedArgs, value } = await checked<Decision>(DECISION, given, `${field}.payload`);
  return approved
    ? { action: 'accept', value, edits: editedArgs && editsIn(editedArgs, question) }
    : { action: 'decline', reason };
}
