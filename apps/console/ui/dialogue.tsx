// What was said and asked in one exchange. A question stays as a card, with what was decided.
import { answersPart, readAnswers, readQuestions, type Message, type TaskQuestion } from '@ferrule/a2a-protocol';
import type { Answer, Question } from '@ferrule/core';
import { describeAnswer, QuestionCard } from '@ferrule/ui';
import type { ReactNode } from 'react';
import type { Exchange } from '../src/exchange.ts';
import { call } from './backend.ts';
import { focusMessageBox } from './focus.ts';
import { Parts } from './parts.tsx';

export type Line = { key: string; message: Message } | { key: string; question: TaskQuestion; outcome?: string };

function outcomeOf(question: TaskQuestion, laterMessages: Message[]): string {
  const own = laterMessages.filter(({ role }) => role === 'ROLE_USER');
  const answer = own.map((message) => readAnswers(message)?.[question.id]).findLast(Boolean);
  if (answer) return describeAnswer(question, answer as Answer);
  const isInWords = question.kind === 'input' && own[0] !== undefined && !readAnswers(own[0]);
  return isInWords ? 'Answered in words' : 'No longer open';
}

/** Each status repeats the questions that are still open. One keeps the place where it was first asked. */
export function linesOf({ messages, task, isAsking }: Exchange): Line[] {
  const openIds = new Set(isAsking ? readQuestions(task!.status.message).map(({ id }) => id) : []);
  const lines = new Map<string, Line>();
  for (const [index, message] of messages.entries()) {
    const isOwn = message.role === 'ROLE_USER';
    const questions = isOwn ? [] : readQuestions(message);
    if (questions.length === 0 && !(isOwn && readAnswers(message)))
      lines.set(`message ${message.messageId}`, { key: message.messageId, message });
    for (const question of questions) {
      const outcome = openIds.has(question.id) ? undefined : outcomeOf(question, messages.slice(index + 1));
      lines.set(`question ${question.id}`, { key: question.id, question, outcome });
    }
  }
  return [...lines.values()];
}

export function LineView({ line, exchangeId }: { line: Line; exchangeId: string }): ReactNode {
  if ('message' in line) {
    const isOwn = line.message.role === 'ROLE_USER';
    return (
      <div className={isOwn ? 'own' : undefined}>
        <Parts parts={line.message.parts} isOwn={isOwn} />
      </div>
    );
  }
  const { question, outcome } = line;
  const onAnswer = (answer: Answer): Promise<void> =>
    call('send', { exchangeId, parts: [answersPart({ [question.id]: answer })] }).then(focusMessageBox);
  return (
    <QuestionCard
      question={question as Question}
      origin={`Asked by ${question.path.join(' › ')}`}
      outcome={outcome}
      onAnswer={onAnswer}
    />
  );
}
