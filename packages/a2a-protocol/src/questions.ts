// Ferrule's optional extension for questions: beside the text that any client can show, a data part that names each one.
import type { Message, Part } from './types.ts';
import { isFields } from './wire/loose.ts';

export const QUESTIONS_EXTENSION = 'urn:ferrule:a2a:questions:v1';

export type TaskQuestion = {
  id: string;
  /** An open union. */
  kind: 'approval' | 'input' | 'url' | 'auth';
  message: string;
  /** Tool names, from the agent down to the one that asks. */
  path: string[];
  schema?: Record<string, unknown>;
  url?: string;
  /** The exact call that the answer would let run. */
  call?: { tool: string; input: unknown };
  /** It asks whether to run again a call that was interrupted and may have taken effect. */
  interrupted?: boolean;
  /** The role that must answer. It means something only on the server that asks. */
  audience?: string;
  /** An ISO time, at which the question is declined. */
  expiresAt?: string;
  /** The fields of `call.input` that an acceptance may change, and what the input must then fit. */
  editable?: string[];
  inputSchema?: Record<string, unknown>;
};

export type TaskAnswer =
  | { action: 'accept'; value?: unknown; edits?: Record<string, unknown> }
  | { action: 'decline'; reason?: string }
  | { action: 'cancel' };

function isQuestion(value: unknown): value is TaskQuestion {
  if (!isFields(value)) return false;
  const { id, kind, message, path, schema, url = '', call } = value;
  return (
    Array.isArray(path) &&
    [id, kind, message, url, ...path].every((field) => typeof field === 'string') &&
    (schema === undefined || isFields(schema)) &&
    (call === undefined || (isFields(call) && typeof call.tool === 'string'))
  );
}

function field(message: Pick<Message, 'parts'> | undefined, key: string): unknown {
  for (const { data } of message?.parts ?? []) if (isFields(data) && key in data) return data[key];
  return undefined;
}

/**
 * The data part that carries a paused task's questions in its status message.
 *
 * @example
 * await turn.ask([{ text: 'Which region?' }, questionsPart(questions)]);
 */
export function questionsPart(questions: TaskQuestion[]): Part {
  return { data: { questions }, metadata: { [QUESTIONS_EXTENSION]: 'questions' } };
}

/** The questions of a status message; none when the agent does not use the extension. */
export function readQuestions(message: Pick<Message, 'parts'> | undefined): TaskQuestion[] {
  const questions = field(message, 'questions');
  return Array.isArray(questions) ? questions.filter(isQuestion) : [];
}

/**
 * Answers, by question id. Any of the open questions may be answered in one message.
 *
 * @example
 * await client.send({ taskId, parts: [answersPart({ [question.id]: { action: 'accept' } })] });
 */
export function answersPart(answers: Record<string, TaskAnswer>): Part {
  return { data: { answers }, metadata: { [QUESTIONS_EXTENSION]: 'answers' } };
}

/** The answers of a message, as sent: the receiver checks each against its question. */
export function readAnswers(message: Pick<Message, 'parts'>): Record<string, TaskAnswer> | undefined {
  const answers = field(message, 'answers');
  return isFields(answers) ? (answers as Record<string, TaskAnswer>) : undefined;
}
