// The asker chooses who answers: a question with an audience is posted to that audience, and never shown to the caller.
import type { MailOptions } from '@ferrule/a2a-server';
import type { Json, Question } from '@ferrule/core';

/** A question for an audience. `inboxId` is the id that its approvers know it by. */
export type Addressed = Question & { audience: string; inboxId: string };

/** What a posting holds. */
export type Posted = { question: Question; caller?: { id: string }; tenant?: string };

/** A question as the inbox lists it. */
export type InboxQuestion = Question & {
  taskId: string;
  /** Whose task it is. Their claims are not shown. */
  caller?: { id: string };
  askedAt: string;
};

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export function topicOf(tenant: string | undefined, audience: string): string {
  return JSON.stringify([tenant ?? null, audience]);
}

/** An id that a remote agent or a hand-written tool chose may be another task's too, so the inbox gets one of its own. */
export function address(question: Question, audience: string): Addressed {
  return { ...question, audience, inboxId: UUID.test(question.id) ? question.id : crypto.randomUUID() };
}

/** As its approvers see it. */
export function shownQuestion({ inboxId, ...question }: Addressed): Question {
  return { ...question, id: inboxId };
}

export function toPosting(
  addressed: Addressed,
  { caller, tenant }: Omit<Posted, 'question'>,
): NonNullable<MailOptions['post']>[number] {
  const content: Posted = { question: shownQuestion(addressed), caller: caller && { id: caller.id }, tenant };
  return { id: addressed.inboxId, topic: topicOf(tenant, addressed.audience), content: content as Json };
}
