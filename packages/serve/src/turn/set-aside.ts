// Questions survive: while an agent below works on one answer, a pause lacks that agent's other questions.
// An answer that was accepted for one of them is kept until the question is asked again.
import type { Answer, Question } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import type { Addressed } from '../approvers/postings.ts';

type Standing =
  /** The last turn left it out. An answer that was accepted meanwhile reaches the next turn. */
  | { state: 'withdrawn' }
  | { state: 'answered'; answer: Answer }
  /** It is asked again, and the next turn gives the answer. */
  | { state: 'due'; answer: Answer };

export type SetAside = { question: Question | Addressed } & Standing;

export function withdrawnOf(entries: SetAside[]): SetAside['question'][] {
  return entries.filter(({ state }) => state === 'withdrawn').map(({ question }) => question);
}

export function dueAnswers(entries: SetAside[]): Record<string, Answer> {
  return Object.fromEntries(entries.flatMap((each) => (each.state === 'due' ? [[each.question.id, each.answer]] : [])));
}

export function withAnswers(entries: SetAside[], answers: Record<string, Answer>): SetAside[] {
  return entries.map((entry) => {
    const answer = answers[entry.question.id];
    return entry.state === 'withdrawn' && answer ? { state: 'answered', question: entry.question, answer } : entry;
  });
}

/** One answer, one question: an agent below chooses its ids, so the id alone does not show what was answered. */
function asksTheSame(before: Question, now: Question): boolean {
  const fields = ['kind', 'message', 'call', 'schema', 'url'] as const;
  return fields.every((field) => sameJson(before[field], now[field]));
}

/** `withdrawn` are the questions that the pause leaves out, though the turn had no answer to them. */
export function afterPause(entries: SetAside[], pause: { asked: Question[]; withdrawn: Question[] }): SetAside[] {
  const kept = entries.flatMap((entry): SetAside[] => {
    if (entry.state !== 'answered') return [];
    const again = pause.asked.find(({ id }) => id === entry.question.id);
    if (!again) return [entry];
    return asksTheSame(entry.question, again) ? [{ ...entry, state: 'due' }] : [];
  });
  // The answer to an `auth` question may be a credential, which is never stored.
  const storable = pause.withdrawn.filter(({ kind }) => kind !== 'auth');
  return [...kept, ...storable.map((question): SetAside => ({ state: 'withdrawn', question }))];
}
