// The life of one call of a function, as plain data. `rounds.ts` acts on it, and `stored-life.ts` stores it.
import type { Json } from '../data/json.ts';
import type { Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import type { Absence } from '../tool/absence.ts';

/** What the function is entered with. A round lasts from that entry to its result or its next pause. */
export type Round = {
  /** The function's own state. */
  own?: Json;
  /** What it asked last, and the answers so far. A round that runs again gets them again. */
  questions?: Question[];
  answers?: Answers;
  /** Set when it may be entered with its questions unanswered. */
  retryAfterMs?: number;
  /** Set while its server is away. */
  absence?: Absence;
  /** It does no harm twice, and has lasted long enough to make way for a sibling's question. This is not stored. */
  isSlow?: boolean;
};

export type Life = Round &
  /** The function has done nothing yet. */
  (
    | { phase: 'new' }
    /** Between rounds, or in a round that does no harm twice. Entering the function repeats nothing. */
    | { phase: 'paused' }
    /** A round has begun. Found in this phase after a crash, the call is interrupted. */
    | { phase: 'acting' }
    /** In a round, but only waiting for work that goes on without it. */
    | { phase: 'waiting' }
    /** Nobody knows whether the round took effect, and `doubt` asks. */
    | { phase: 'interrupted'; doubt: Question }
  );

export type LifeEvent =
  | { type: 'answered'; answers: Answers }
  | { type: 'began'; repeatable: boolean }
  | { type: 'saved'; own: Json; onlyWaits: boolean; repeatable: boolean }
  | { type: 'turned-slow' }
  | { type: 'paused'; own: Json; questions: Question[]; retryAfterMs?: number }
  /** The round did nothing, as its server is away. `untouched` says that no earlier one did either. */
  | { type: 'missed'; absence: Absence; untouched: boolean }
  | { type: 'cut-off'; doubt: Question }
  /** A person said to run the interrupted round again, or to try the absent server again. */
  | { type: 'retried' };

function roundOf({ own, questions, answers, retryAfterMs, absence }: Life): Round {
  return { own, questions, answers, retryAfterMs, absence };
}

function phaseAfterMiss(life: Life, untouched: boolean): 'new' | 'paused' | 'waiting' {
  if (life.phase === 'waiting') return 'waiting';
  return untouched && life.own === undefined ? 'new' : 'paused';
}

/** No silent repeat: only a person's word leads out of `interrupted`. */
export function nextLife(life: Life, event: LifeEvent): Life {
  if (life.phase === 'interrupted') return event.type === 'retried' ? { ...roundOf(life), phase: 'paused' } : life;
  switch (event.type) {
    case 'answered':
      return { ...life, answers: { ...life.answers, ...event.answers } };
    case 'began':
      if (life.phase === 'waiting') return life;
      return { ...life, phase: event.repeatable ? 'paused' : 'acting' };
    case 'saved':
      if (event.onlyWaits) return { ...life, phase: 'waiting', own: event.own };
      return { ...life, phase: event.repeatable ? 'paused' : 'acting', own: event.own };
    case 'turned-slow':
      return { ...life, isSlow: true };
    case 'paused':
      return { phase: 'paused', own: event.own, questions: event.questions, retryAfterMs: event.retryAfterMs };
    case 'missed':
      return { ...life, phase: phaseAfterMiss(life, event.untouched), absence: event.absence };
    case 'cut-off':
      return { ...life, phase: 'interrupted', doubt: event.doubt };
    case 'retried':
      return { ...life, absence: undefined };
  }
}

/** Whether its caller may stop it now, and enter it again later with nothing lost. */
export function onlyWaits({ phase, isSlow = false }: Life): boolean {
  return phase === 'waiting' || isSlow;
}

/** The function's own questions that have no answer yet. */
export function unansweredIn({ questions = [], answers }: Life): Question[] {
  return questions.filter(({ id }) => !answers?.[id]);
}
