import type { Answer, Json, Question } from '@ferrule/core';
import { labelOf, visible } from '../fields.tsx';

const CHOICE_LABELS = new Map([
  ['run-again', 'Run it again'],
  ['already-happened', 'It already happened'],
]);

export function choiceLabel(choice: string): string {
  return CHOICE_LABELS.get(choice) ?? labelOf(choice);
}

/** The answers to Ferrule's own questions about a call, such as an interrupted one. They are shown as buttons. */
export function choicesOf({ call, kind, schema }: Pick<Question, 'call' | 'kind' | 'schema'>): string[] | undefined {
  const { choice, ...others } = (schema?.properties ?? {}) as { choice?: { enum?: unknown } };
  const isLone = call !== undefined && kind === 'input' && Object.keys(others).length === 0;
  return isLone && Array.isArray(choice?.enum) ? choice.enum.map(String) : undefined;
}

function inWords(value: Json): string {
  const text = (field: Json): string => visible(typeof field === 'string' ? field : JSON.stringify(field));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return text(value);
  return Object.entries(value)
    .map(([name, field]) =>
      name === 'choice' && typeof field === 'string' ? choiceLabel(field) : `${labelOf(name)}: ${text(field)}`,
    )
    .join(', ');
}

/** What was decided, in one line. */
export function describeAnswer({ kind }: Pick<Question, 'kind'>, answer: Answer): string {
  const by = answer.by === undefined ? '' : ` by ${answer.by}`;
  if (answer.action === 'cancel') return `Dismissed${by}`;
  if (answer.action === 'decline') {
    if (answer.expired) return 'Expired with no answer';
    return answer.reason ? `Declined${by}: ${answer.reason}` : `Declined${by}`;
  }
  const verb = kind === 'approval' ? 'Approved' : 'Answered';
  const changes = answer.edits ? ` with changes (${inWords(answer.edits)})` : '';
  const value = answer.value === undefined ? '' : inWords(answer.value);
  return `${verb}${by}${changes}${value && `: ${value}`}`;
}
