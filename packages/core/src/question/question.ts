import type { Json, JsonSchema } from '../data/json.ts';

export type Question = {
  /** Fresh for each asking. */
  id: string;
  /** An open union. */
  kind: 'approval' | 'input' | 'url' | 'auth';
  message: string;
  /** Tool names, from the one that was called down to the one that asks. */
  path: string[];
  schema?: JsonSchema;
  url?: string;
  /** The exact call that the answer would let run. */
  call?: { tool: string; input: Json };
  /** The role that must answer. Without one, the caller does. */
  audience?: string;
  /** An ISO time, at which the question is declined with `expired`. */
  expiresAt?: string;
  /** The fields of `call.input` that an acceptance may change. */
  editable?: string[];
  /** What the input must fit after such a change. */
  inputSchema?: JsonSchema;
  /** It asks about an action that may or may not have taken effect. */
  interrupted?: boolean;
};

/** `cancel` dismisses the question; it does not cancel the run. */
export type Answer = (
  | { action: 'accept'; value?: Json; edits?: { [field: string]: Json } }
  | { action: 'decline'; reason?: string; expired?: boolean }
  | { action: 'cancel' }
) & {
  /** The id of the person who answered. Only a server sets it. */
  by?: string;
  /** The ISO time of an answer that is delivered later than it was given. */
  at?: string;
};

/**
 * A question with a fresh id.
 *
 * @example
 * const question = createQuestion({ kind: 'input', message: 'Which seat?', path: ['book'] });
 */
export function createQuestion(fields: Omit<Question, 'id'>): Question {
  return { ...fields, id: crypto.randomUUID() };
}

/** A question with one of a few answers. The last is the default, so a policy that accepts everything chooses it. */
export function createChoice(fields: Omit<Question, 'id' | 'kind' | 'schema'>, choices: string[]): Question {
  const choice = { type: 'string', enum: choices, default: choices.at(-1) };
  return createQuestion({
    kind: 'input',
    ...fields,
    schema: { type: 'object', properties: { choice }, required: ['choice'] },
  });
}

/** What was chosen in a checked answer to `createChoice`. Undefined if it was not accepted. */
export function choiceIn(answer: Answer): string | undefined {
  return answer.action === 'accept' ? (answer.value as { choice: string }).choice : undefined;
}

/** The same question under a fresh id, after an answer that could not be used. */
export function askAgain(question: Question, problem: string): Question {
  const asked = question.message.replace(/^That answer does not fit: [^\n]*\n/, '');
  return createQuestion({
    ...question,
    message: `That answer does not fit: ${problem.replaceAll('\n', ' ')}.\n${asked}`,
  });
}
