import { withoutUndefined, type Json } from '../data/json.ts';
import { readState } from '../data/state.ts';
import { storableAnswers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import type { Life, Round } from './life.ts';

const FORMAT = { format: 'rounds', version: 1 };

/** The stored format spells the phase as flags. With none of them set, the call is paused. */
type Stored = typeof FORMAT & Round & { untouched?: boolean; started?: boolean; waiting?: boolean; doubt?: Question };

export function readLife(state: Json | undefined): Life {
  const stored = readState<Stored>(state, FORMAT);
  if (!stored) return { phase: 'new' };
  const { own, questions, answers, retryAfterMs, absence, doubt } = stored;
  const round = { own, questions, answers, retryAfterMs, absence };
  if (doubt) return { ...round, phase: 'interrupted', doubt };
  if (stored.started) return { ...round, phase: 'acting' };
  if (stored.waiting) return { ...round, phase: 'waiting' };
  return { ...round, phase: stored.untouched ? 'new' : 'paused' };
}

export function writeLife(life: Life): Json {
  const { phase, own, questions, answers, retryAfterMs, absence } = life;
  // A function that waits has used its answers, and must not be given them again.
  if (phase === 'waiting') return withoutUndefined({ ...FORMAT, own, absence, waiting: true });
  return withoutUndefined({
    ...FORMAT,
    own,
    questions,
    answers: answers && storableAnswers(questions ?? [], answers),
    retryAfterMs,
    absence,
    untouched: phase === 'new' || undefined,
    started: phase === 'acting' || phase === 'interrupted' || undefined,
    doubt: phase === 'interrupted' ? life.doubt : undefined,
  });
}
