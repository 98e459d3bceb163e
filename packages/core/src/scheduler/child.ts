// What a parent keeps of each child call, and what follows from it.
import type { Json } from '../data/json.ts';
import { storableAnswers, type Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import type { Absence } from '../tool/absence.ts';
import type { CallContext, Pause, Result, Tool } from '../tool/tool.ts';

/** One open call, in its parent's saved state. It is replaced, never changed in place. @internal */
export type ChildState = {
  id: string;
  /** The tool's own state. */
  state?: Json;
  /** Present while it is paused. */
  questions?: Question[];
  /** When it may be entered unanswered, in milliseconds since 1970. */
  dueAt?: number;
  /** What version 1 of an agent's state has in place of `dueAt`. Such a call is due at once. */
  retryAfterMs?: number;
  /** As in its `Pause`. */
  awaiting?: string[];
  /** It made way for a sibling's question. */
  yielded?: boolean;
  /** Set while its tool cannot be reached. */
  absence?: Absence;
  /** Answers that came meanwhile. */
  heldAnswers?: Answers;
  /** The input in place of the caller's: after a repair by the schema, or an approver's changes. */
  editedInput?: Json;
  /** The input that middleware let through. Later entries use it, so the tool never sees it change. */
  passedInput?: Json;
  /** What each middleware that has paused is entered with, by its place in the list. */
  middleware?: Record<string, { state: Json; questions: Question[]; answers: Answers }>;
  /** The latest calls beneath it that have run, in words. */
  ran?: string[];
};

/** A call that is over for its parent, or is given up, with all that cancelling it takes. @internal */
export type OwedCancel = { name: string; input: Json; id: string; state?: Json };

/** @internal */
export interface ChildEnd {
  /** An error result if the call threw. */
  result: Result;
  thrown?: { error: unknown };
  /** There if it left work that could not be cancelled yet. The parent keeps it, and tries again at its own end. */
  owed?: OwedCancel;
}

/** A call as middleware sees it. */
export type CallRequest = { name: string; input: Json };

/** Stands around a tool call, outside its approval. */
export type ToolMiddleware = (
  call: CallRequest,
  next: (call: CallRequest) => Promise<Result | Pause>,
  context: CallContext,
) => Result | Pause | Promise<Result | Pause>;

/** One call that a parent hands to the scheduler. The scheduler saves after each `onChange` and `onEnd`. @internal */
export interface Child extends CallRequest {
  stored: ChildState;
  /** Gives a result in place of a tool that is surely gone. Throws `absent` while that cannot be told. */
  find(): Tool | Result | Promise<Tool | Result>;
  onChange(stored: ChildState): void;
  onEnd(end: ChildEnd): void;
  attachments?: CallContext['attachments'];
  middleware?: readonly ToolMiddleware[];
  /** True gives an approval without a person. */
  approves?(call: NonNullable<Question['call']>): Promise<boolean>;
}

/** The questions that a person can answer now. */
export function openQuestionsOf({ questions = [], absence }: ChildState): Question[] {
  return absence?.question ? [absence.question] : questions;
}

/** Whether its last entry saved, and was then stopped before any pause. */
export function wasCutOff({ state, questions, yielded }: ChildState): boolean {
  return state !== undefined && questions === undefined && !yielded;
}

/**
 * Why a stored child is entered, or is not.
 * - `ready`: it is new, was stopped, has an answer, or its time has come.
 * - `asking`: it waits for an answer. Questions survive, so it is not even entered.
 * - `sleeping`: it waits for its time.
 * - `yielded`: it goes on once no sibling is `asking`; until then it would only be told to yield again.
 */
export type Readiness = 'ready' | 'asking' | 'sleeping' | 'yielded';

export function readinessOf(child: ChildState, answers: Answers, now: number): Readiness {
  const questions = openQuestionsOf(child);
  if (questions.some(({ id }) => answers[id])) return 'ready';
  // A question with a time may settle itself at any moment, as a sign-in does, so every entry looks.
  if (questions.length > 0) return (child.dueAt ?? child.retryAfterMs) === undefined ? 'asking' : 'ready';
  if (child.yielded) return 'yielded';
  return (child.dueAt ?? now) > now ? 'sleeping' : 'ready';
}

/** @internal */
export function toOwedCancel(
  { name, input }: CallRequest,
  { id, state, passedInput, editedInput }: ChildState,
): OwedCancel {
  return { name, input: passedInput ?? editedInput ?? input, id, state };
}

/** Keeps the answers for a later entry. The questions that they answer are then no longer open. */
export function holdAnswers(child: ChildState, answers: Answers, now: number): ChildState {
  const { questions = [] } = child;
  const answered = questions.filter(({ id }) => answers[id]);
  if (answered.length === 0) return child;
  const at = new Date(now).toISOString();
  const given = Object.fromEntries(answered.map(({ id }) => [id, { at, ...answers[id]! }]));
  return {
    ...child,
    questions: questions.filter(({ id }) => !answers[id]),
    heldAnswers: { ...child.heldAnswers, ...storableAnswers(answered, given) },
  };
}
