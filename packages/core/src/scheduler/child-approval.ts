// What a parent needs to know of its children's approvals, which are otherwise the tools' own business.
import { isObject, sameJson, type Json } from '../data/json.ts';
import type { Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import { hasBegun } from '../tool/begun.ts';
import { errorResult } from '../tool/result.ts';
import type { Pause, Result } from '../tool/tool.ts';
import type { ChildState } from './child-state.ts';
import type { Child } from './child.ts';

/** A parent may approve a call of its own tool, but not one that a sub-agent describes, or that is another's to decide. */
function isOwnApproval({ kind, path, call, audience }: Question): boolean {
  return kind === 'approval' && audience === undefined && path.length === 1 && call?.tool === path[0];
}

/** The answer to the pause, if it is an approval that the parent gives without a person. */
export async function grantedAnswers(child: Child, { questions: [question] }: Pause): Promise<Answers | undefined> {
  const isGranted = question?.call && isOwnApproval(question) && (await child.approves?.(question.call));
  return isGranted ? { [question.id]: { action: 'accept' } } : undefined;
}

/** The result of a call whose approval was refused. It needs no tool, so it can be given while that is absent. */
export function declinedResult(name: string, stored: ChildState, answers: Answers): Result | undefined {
  const [question] = stored.questions ?? [];
  const answer = question?.kind === 'approval' ? answers[question.id] : undefined;
  if (!answer || answer.action === 'accept' || hasBegun(stored.state)) return undefined;
  const text = `This call of ${name} was declined, so it did not run. Do not try it again unless the user asks.`;
  return { ...errorResult(text), declined: true };
}

/** The edit may be of a call that a wrapper carries in one field of its own input, as tool search does. */
export function withEdit(input: Json, { from, to }: NonNullable<Pause['edited']>): Json | undefined {
  if (sameJson(input, from)) return to;
  const field = isObject(input) ? Object.keys(input).find((key) => sameJson(input[key], from)) : undefined;
  return field === undefined ? undefined : { ...(input as object), [field]: to };
}
