// The life of one child call in its parent's saved state, as plain data. Only `nextChild` moves it on.
import { withoutUndefined, type Json } from '../data/json.ts';
import { storableAnswers, type Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import type { Absence } from '../tool/absence.ts';

/** One open call. It is replaced, never changed in place. `phaseOf` names what its fields add up to. @internal */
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
  /** Answers that came while its tool could not be entered. */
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

export type ChildPhase =
  /** It waits for an answer. With `isTimed` the question may also settle itself, as a sign-in does. */
  | { phase: 'asking'; questions: Question[]; isTimed: boolean }
  /** It goes on once no sibling is asking. Until then it would only be told to yield again. */
  | { phase: 'yielded' }
  /** It waits for a time: its own, or that of the next try of an absent tool. */
  | { phase: 'sleeping'; dueAt: number }
  /** Nothing holds it back: it is new, at work, was cut off, or holds the answers to all of its questions. */
  | { phase: 'ready' };

type PausedMiddleware = NonNullable<ChildState['middleware']>;

export type ChildEvent =
  /** Middleware let the call through to the tool. */
  | { type: 'passed'; input: Json; middleware: PausedMiddleware }
  | { type: 'saved'; state: Json; ran: string[] | undefined }
  /** The tool gave a pause, which middleware may still turn into a result. */
  | { type: 'tool-paused'; state: Json }
  | ({ type: 'paused'; by: 'tool' | 'middleware'; questions: Question[]; middleware: PausedMiddleware } & Pick<
      ChildState,
      'dueAt' | 'awaiting' | 'editedInput' | 'ran'
    >)
  /** Answers came, and the tool cannot be entered to take them. */
  | { type: 'answers-held'; answers: Answers; now: number }
  /** Its tool could not be reached. */
  | { type: 'missed'; absence: Absence; retryAt: number }
  /** A person said to try the absent tool again. */
  | { type: 'retried' }
  | { type: 'yielded' };

/** The questions that a person can answer now. */
export function openQuestionsOf({ questions = [], absence }: ChildState): Question[] {
  return absence?.question ? [absence.question] : questions;
}

export function phaseOf(child: ChildState): ChildPhase {
  const { dueAt, retryAfterMs } = child;
  const questions = openQuestionsOf(child);
  if (questions.length > 0) return { phase: 'asking', questions, isTimed: (dueAt ?? retryAfterMs) !== undefined };
  if (child.yielded) return { phase: 'yielded' };
  return dueAt === undefined ? { phase: 'ready' } : { phase: 'sleeping', dueAt };
}

/** Whether there is a reason to enter it. Questions survive, so a call that only asks is not even entered. */
export function isDue(current: ChildPhase, answers: Answers, now: number): boolean {
  switch (current.phase) {
    case 'asking':
      return current.isTimed || current.questions.some(({ id }) => answers[id]);
    case 'yielded':
      return false;
    case 'sleeping':
      return current.dueAt <= now;
    case 'ready':
      return true;
  }
}

/** Whether its last entry saved, and was then stopped before any pause. */
export function wasCutOff({ state, questions, yielded }: ChildState): boolean {
  return state !== undefined && questions === undefined && !yielded;
}

/** A save ends the last pause. Held answers stay until the next one, as answers are delivered again after a crash. */
function afterSave(child: ChildState, { state, ran }: Extract<ChildEvent, { type: 'saved' }>): ChildState {
  const { id, heldAnswers, absence, editedInput, passedInput, middleware } = child;
  return withoutUndefined({ id, state, heldAnswers, absence, editedInput, passedInput, middleware, ran });
}

function afterPause(child: ChildState, pause: Extract<ChildEvent, { type: 'paused' }>): ChildState {
  const { questions, awaiting, dueAt, editedInput, middleware, ran } = pause;
  return withoutUndefined({
    id: child.id,
    state: child.state,
    questions,
    awaiting,
    dueAt,
    // A tool that paused has taken its answers. Behind middleware that paused, it has not seen them.
    heldAnswers: pause.by === 'middleware' ? child.heldAnswers : undefined,
    editedInput: editedInput ?? child.editedInput,
    // Edited input passes the middleware again.
    passedInput: editedInput === undefined ? child.passedInput : undefined,
    middleware: Object.keys(middleware).length > 0 ? middleware : undefined,
    ran,
  });
}

/** The questions that the answers are for are then no longer open. */
function withAnswersHeld(child: ChildState, answers: Answers, now: number): ChildState {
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

/** Once the absence has become a question, the call waits for the answer alone. */
function afterMiss(child: ChildState, { absence, retryAt }: Extract<ChildEvent, { type: 'missed' }>): ChildState {
  const dueAt = absence.question ? undefined : retryAt;
  return withoutUndefined({ ...child, absence, dueAt, retryAfterMs: undefined, yielded: undefined });
}

export function nextChild(child: ChildState, event: ChildEvent): ChildState {
  switch (event.type) {
    case 'passed':
      return { ...child, passedInput: event.input, middleware: event.middleware };
    case 'saved':
      return afterSave(child, event);
    case 'tool-paused':
      return { ...child, state: event.state };
    case 'paused':
      return afterPause(child, event);
    case 'answers-held':
      return withAnswersHeld(child, event.answers, event.now);
    case 'missed':
      return afterMiss(child, event);
    case 'retried':
      return { ...child, absence: undefined };
    case 'yielded':
      return { ...child, yielded: true };
  }
}
