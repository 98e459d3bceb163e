import { isObject, withoutUndefined, type Json } from '../data/json.ts';
import { readState } from '../data/state.ts';
import type { Question } from '../question/question.ts';

const FORMAT = { format: 'approval', version: 2 };

export type Approval = {
  /** The call as its caller made it. */
  call: { tool: string; input: Json };
  /** The input that the tool gets in its place: after an edit, or to hold a default that changes by the moment. */
  replacement?: Json;
  /** The input that the approver was shown, when it is not the caller's. */
  shown?: Json;
  /** What the approver changed. */
  edits?: { [field: string]: Json };
  /** The tool's own state, once it has saved. */
  inner?: Json;
} &
  /** No approval was needed so far, which is asked again on each entry. */
  ({ phase: 'waived' } | { phase: 'asking'; question: Question } | { phase: 'approved' });

type Stored = typeof FORMAT & Omit<Approval, 'phase'> & { question?: Question; waived?: boolean };

/** Undefined for the state of anything else. */
export function readApproval(state: Json | undefined): Approval | undefined {
  if (!isObject(state) || state.format !== FORMAT.format) return undefined;
  const { call, replacement, shown, edits, inner, question, waived } = readState<Stored>(state, FORMAT)!;
  const facts = { call, replacement, shown, edits, inner };
  if (question) return { ...facts, phase: 'asking', question };
  return { ...facts, phase: waived ? 'waived' : 'approved' };
}

/** It stays at version 1 while a reader of that version would miss nothing. */
export function writeApproval(approval: Approval): Json {
  const { call, replacement, shown, edits, inner } = approval;
  const question = approval.phase === 'asking' ? approval.question : undefined;
  const additions = [replacement, shown, question?.audience, question?.expiresAt, question?.editable];
  return withoutUndefined({
    format: FORMAT.format,
    version: additions.some((addition) => addition !== undefined) ? FORMAT.version : 1,
    call,
    replacement,
    shown,
    edits,
    question,
    waived: approval.phase === 'waived' || undefined,
    inner,
  });
}
