import type { Json } from '../data/json.ts';
import type { Pause } from '../tool/tool.ts';
import { openQuestionsOf, type ChildState } from './child-state.ts';

/** The pause of a parent whose children all wait: their questions, and the earliest of their times. */
export function parentPause(parent: { name: string; state: Json }, children: ChildState[], now: number): Pause {
  const questions = children
    .flatMap(openQuestionsOf)
    .map((question) => ({ ...question, path: [parent.name, ...question.path] }));
  // With no question to wait for, a child that made way for one goes on at once.
  const untimedDueAt = questions.length === 0 ? 0 : Infinity;
  const dueAt = children.reduce((first, child) => Math.min(first, child.dueAt ?? untimedDueAt), Infinity);
  const awaiting = [...new Set(children.flatMap((child) => child.awaiting ?? []))];
  return {
    type: 'pause',
    questions,
    state: parent.state,
    ...(dueAt < Infinity && { retryAfterMs: Math.max(0, dueAt - now) }),
    ...(awaiting.length > 0 && { awaiting }),
  };
}
