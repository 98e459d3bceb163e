import { isObject, type Json, type JsonSchema } from '../data/json.ts';
import { FerruleError } from '../error.ts';
import { nowOf } from '../run/clock.ts';
import { checkValue } from '../schema/schema.ts';
import type { CallContext } from '../tool/tool.ts';
import type { Answer, Question } from './question.ts';

/** @internal */
export type Answers = Record<string, Answer>;

const ACTIONS: unknown[] = ['accept', 'decline', 'cancel'];

/** A form's untouched fields count as filled in with their defaults. */
function withDefaults(schema: JsonSchema, value: Json | undefined): Json | undefined {
  if (!isObject(schema.properties)) return value === undefined ? (schema.default as Json | undefined) : value;
  if (value !== undefined && !isObject(value)) return value;
  const defaults = Object.entries(schema.properties).flatMap(([name, field]) =>
    isObject(field) && field.default !== undefined ? [[name, field.default]] : [],
  );
  return { ...Object.fromEntries(defaults), ...value };
}

async function problemWithEdits(
  { editable = [], call, inputSchema }: Question,
  edits: unknown,
): Promise<string | undefined> {
  if (!isObject(edits)) return 'its edits must be an object of fields';
  const fixed = Object.keys(edits).find((field) => !editable.includes(field));
  if (fixed !== undefined) {
    return `${fixed} cannot be changed (${editable.length > 0 ? `only ${editable.join(', ')}` : 'no field'} can)`;
  }
  if (!inputSchema || !isObject(call?.input)) return undefined;
  const checked = await checkValue(inputSchema, { ...call.input, ...edits });
  return checked.ok ? undefined : checked.problem;
}

async function checkAnswer(question: Question, answer: Answer): Promise<Answer> {
  const refuse = (problem: string): FerruleError =>
    new FerruleError('invalid-answer', `The answer to "${question.message}" does not fit: ${problem}.`);
  if (!isObject(answer) || !ACTIONS.includes(answer.action))
    throw refuse('its action must be accept, decline or cancel');
  if (answer.action === 'decline' && typeof (answer.reason ?? '') !== 'string') throw refuse('its reason must be text');
  if (answer.action !== 'accept') return answer;

  const problem = answer.edits === undefined ? undefined : await problemWithEdits(question, answer.edits);
  if (problem) throw refuse(problem);
  if (!question.schema) return answer;
  const checked = await checkValue(question.schema, withDefaults(question.schema, answer.value));
  if (!checked.ok) throw refuse(checked.problem);
  return { ...answer, value: checked.value };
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

function hasExpired({ expiresAt }: Question, answer: Answer | undefined, context: CallContext): boolean {
  if (expiresAt === undefined || context.settings?.deliversExpiry) return false;
  return (answer?.at ? Date.parse(answer.at) : nowOf(context)) >= Date.parse(expiresAt);
}

/**
 * Like `answersTo`, for the answers that reach a call. It also keeps to each question's audience and expiry.
 * @internal
 */
export function answersFor(questions: Question[], context: CallContext): Promise<Answers> {
  const given: Answers = {};
  for (const question of questions) {
    const source = question.audience === undefined ? context.answers : (context.settings?.routedAnswers ?? {});
    if (hasExpired(question, source[question.id], context)) given[question.id] = { action: 'decline', expired: true };
    else if (Object.hasOwn(source, question.id)) given[question.id] = source[question.id]!;
  }
  return answersTo(questions, given);
}

/** The answers as they may be stored: the value of an `auth` answer can be a credential. */
export function storableAnswers(questions: Question[], answers: Answers): Answers {
  const kept = { ...answers };
  for (const { id, kind } of questions) if (kind === 'auth' && kept[id]) kept[id] = { action: kept[id].action };
  return kept;
}
