import { hash } from 'node:crypto';
import { answersPart, type Message, type TaskAnswer } from '@ferrule/a2a-protocol';
import { digestOf } from './digest.ts';

/** The same answers make the same message, so that a request that is sent again acts once. */
export function answersMessage(taskId: string, answers: Record<string, TaskAnswer>): Message {
  return { messageId: digestOf([taskId, answers], 'hex'), taskId, role: 'ROLE_USER', parts: [answersPart(answers)] };
}

/** The id that the first release stored for these answers. It depends on the order in which their keys were sent. */
export function formerMessageId(taskId: string, answers: Record<string, TaskAnswer>): string {
  return hash('sha256', JSON.stringify([taskId, answers]));
}
