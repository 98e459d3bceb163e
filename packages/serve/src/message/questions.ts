import { hash } from 'node:crypto';
import { A2AError, questionsPart, readAnswers, textOf, type Message, type Part } from '@ferrule/a2a-protocol';
import { answersTo, type Answer, type Json, type Question } from '@ferrule/core';
import { hasCode } from '@ferrule/core/internal';
import { valueOfCallersText } from '../schema/callers-text.ts';
import { fieldsOf } from '../schema/fields.ts';

const ACCEPT = /^(approved?|accept|allow|yes|ok|done)$/i;
const DECLINE = /^(decline|deny|reject|no)$/i;

const CODE_REPLY = /^(approve|decline) [a-z][a-z0-9]{4,6}$/i;

/** Short enough to type, and new with each asking. It starts with a letter and a digit, so it is no ordinary word or number. */
export function codeOf({ id }: Pick<Question, 'id'>): string {
  const [first, second, ...rest] = hash('sha256', id, 'buffer').subarray(0, 6);
  const [letters, digits] = ['ACDEFHJKMNPRTWXY', '23456789'];
  return letters[first! % 16]! + digits[second! % 8]! + rest.map((byte) => (letters + digits)[byte % 24]).join('');
}

/** Who asks what, with the exact call or address that the answer is about. */
export function describeQuestion({
  path,
  message,
  call,
  url,
}: Pick<Question, 'path' | 'message' | 'url'> & { call?: { tool: string; input: unknown } }): string {
  return [`${path.join(' > ')}: ${message}`, call && `${call.tool} ${JSON.stringify(call.input)}`, url]
    .filter(Boolean)
    .join('\n');
}

function howToAnswer(question: Question, isOnlyInput: boolean): string {
  const code = codeOf(question);
  if (question.kind === 'approval') return `Reply "approve ${code}" or "decline ${code}".`;
  if (question.kind !== 'input') return `Reply "done ${code}" when you have, or "decline ${code}".`;
  const fields = Object.entries(fieldsOf(question.schema));
  const choices = (fields.length === 1 ? fields[0]![1] : question.schema)?.enum as Json[] | undefined;
  const form =
    fields.length > 1
      ? `a JSON object with the fields ${fields.map(([name]) => name).join(', ')}`
      : choices
        ? `one of ${JSON.stringify(choices)}`
        : 'your answer';
  return `Reply with ${isOnlyInput ? form : `${code} and then ${form}`}, or "decline ${code}".`;
}

/** A task shows all of its open questions again after each answer, and a question never changes. */
const wordings = new WeakMap<Question, { text: string; isOnlyInput: boolean }>();

function wordingOf(question: Question, isOnlyInput: boolean): string {
  const known = wordings.get(question);
  if (known?.isOnlyInput === isOnlyInput) return known.text;
  const text = `${describeQuestion(question)}\n${howToAnswer(question, isOnlyInput)}`;
  wordings.set(question, { text, isOnlyInput });
  return text;
}

/** Text for any client, and data for those that know the extension. */
export function questionParts(questions: Question[]): Part[] {
  const isOnlyInput = questions.filter(({ kind }) => kind === 'input').length === 1;
  const text = questions.map((question) => wordingOf(question, isOnlyInput)).join('\n\n');
  return [{ text }, questionsPart(questions)];
}

function refusal(reason: string, open: Question[], metadata?: Record<string, string>): A2AError {
  return new A2AError('INVALID_PARAMS', `${reason} Still open:\n${questionParts(open)[0]!.text}`, { metadata });
}

/** A message with a late answer is refused whole. This names its other answers, so that a sender can send those alone. */
export function namingTimely(answers: object, open: Question[]): { timely: string } | undefined {
  const timely = open.filter((question) => Object.hasOwn(answers, question.id) && !hasExpired(question));
  return timely.length > 0 ? { timely: JSON.stringify(timely.map(({ id }) => id)) } : undefined;
}

/** For answers that a protocol brings together: one that is too late must not take the others with it. */
export async function sendTimely<Given, Sent>(
  answers: Record<string, Given>,
  send: (answers: Record<string, Given>) => Promise<Sent>,
): Promise<Sent> {
  try {
    return await send(answers);
  } catch (error) {
    if (!(error instanceof A2AError) || !error.metadata?.timely) throw error;
    const timely = JSON.parse(error.metadata.timely) as string[];
    return sendTimely(Object.fromEntries(timely.map((id) => [id, answers[id]!])), send);
  }
}

function typedAnswer(message: Message, open: Question[], closedCodes: string[]): Record<string, Answer> {
  const text = textOf(message.parts).trim();
  const words = text
    .replaceAll(/["'`.,:!]/g, ' ')
    .trim()
    .split(/\s+/, 3);
  const codes = words.slice(0, 2).map((word) => word.toUpperCase());
  const named = open.find((question) => codes.includes(codeOf(question)));
  if (!named) {
    if (codes.some((code) => closedCodes.includes(code)))
      throw refusal('That code belongs to a question that is closed.', open);
    // A mistyped code must not become the answer to another question.
    if (CODE_REPLY.test(words.join(' ')) && /\d/.test(words[1]!))
      throw refusal('No open question has that code.', open);
    const [only, ...others] = open.filter(({ kind }) => kind === 'input');
    if (!only || others.length > 0) throw refusal('The reply must name its question by the code.', open);
    const data = message.parts.find((part) => part.data !== undefined)?.data as Json | undefined;
    return {
      [only.id]: { action: 'accept', value: data === undefined ? valueOfCallersText(text, only.schema) : data },
    };
  }
  const code = codeOf(named);
  const verb = words.filter((word) => word.toUpperCase() !== code).join(' ');
  if (named.kind === 'input' && codes[0] === code) {
    const rest = text.slice(text.toUpperCase().indexOf(code) + code.length).replace(/^[\s:,]+/, '');
    return { [named.id]: { action: 'accept', ...(rest && { value: valueOfCallersText(rest, named.schema) }) } };
  }
  if (DECLINE.test(verb)) return { [named.id]: { action: 'decline' } };
  if (verb === '' || ACCEPT.test(verb)) return { [named.id]: { action: 'accept' } };
  throw refusal('That reply is neither a clear yes nor a clear no.', open);
}

/** Only the server says who answered and when, and that a question has expired. */
function asGiven(answer: Answer): Answer {
  if (typeof answer !== 'object' || answer === null) return answer;
  const { by: _by, at: _at, expired: _expired, ...given } = answer as Answer & { expired?: boolean };
  return given;
}

/** Like `answersTo`, for what a person sent. A value that does not fit is their mistake. */
export async function checkAnswers(open: Question[], answers: Record<string, Answer>): Promise<Record<string, Answer>> {
  try {
    return await answersTo(
      open,
      Object.fromEntries(Object.entries(answers).map(([id, answer]) => [id, asGiven(answer)])),
    );
  } catch (error) {
    if (!hasCode(error, 'invalid-answer')) throw error;
    throw new A2AError('INVALID_PARAMS', error.message, { metadata: { problem: error.code } });
  }
}

/** The answers that a message gives. Throws for a stale id or code, an unnamed approval, or a value that does not fit. */
export async function answersIn(
  message: Message,
  open: Question[],
  closedCodes: string[],
): Promise<Record<string, Answer>> {
  const answers =
    (readAnswers(message) as Record<string, Answer> | undefined) ?? typedAnswer(message, open, closedCodes);
  const ids = Object.keys(answers);
  const openIds = new Set(open.map(({ id }) => id));
  if (ids.length === 0) throw refusal('The message answers nothing.', open);
  if (!ids.every((id) => openIds.has(id)))
    throw refusal('That answer is for a question that is not open.', open, namingTimely(answers, open));
  return checkAnswers(open, answers);
}

/** For a message that was accepted for other questions than are open now: only the answers that name one of these. */
export async function answersStillOpen(message: Message, open: Question[]): Promise<Record<string, Answer>> {
  const given = readAnswers(message) as Record<string, Answer> | undefined;
  if (given) return checkAnswers(open, given);
  const text = textOf(message.parts).toUpperCase();
  const named = open.filter((question) => text.includes(codeOf(question)));
  return named.length > 0 ? answersIn(message, named, []) : {};
}

export function hasExpired({ expiresAt }: Question): boolean {
  return expiresAt !== undefined && Date.parse(expiresAt) <= Date.now();
}
