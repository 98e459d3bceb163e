import { readQuestions, toContent, type Message as A2AMessage, type Task } from '@ferrule/a2a-protocol';
import { textOf, type Message } from '@ferrule/core';
import { resultOf } from '../call/view.ts';

function said(text: string): Message {
  return { role: 'assistant', content: [{ type: 'text', text }] };
}

function toMessages(message: A2AMessage): Message[] {
  if (message.role === 'ROLE_USER') return [{ role: 'user', content: message.parts.map(toContent) }];
  // Other messages of the agent only told of progress.
  const questions = readQuestions(message);
  return questions.length > 0 ? [said(questions.map((question) => question.message).join('\n'))] : [];
}

function ending(task: Task): string {
  const { state } = task.status;
  if (state === 'TASK_STATE_COMPLETED') return textOf(resultOf(task)) || '[Done.]';
  return `[This request did not finish. Its state is ${state.replace('TASK_STATE_', '').toLowerCase()}.]`;
}

/** Earlier tasks of a context as the exchanges of a conversation. */
export function historyOf(tasks: Task[]): Message[] {
  return tasks.flatMap((task) => [...(task.history ?? []).flatMap(toMessages), said(ending(task))]);
}
