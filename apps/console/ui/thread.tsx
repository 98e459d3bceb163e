import { isSettled, readQuestions, textOf, type Message } from '@ferrule/a2a-protocol';
import { Problem, useAction } from '@ferrule/ui';
import type { ReactNode } from 'react';
import { Button, Spinner } from 'react-bootstrap';
import type { Exchange } from '../src/exchange.ts';
import { call } from './backend.ts';
import { focusMessageBox } from './focus.ts';
import { Parts } from './parts.tsx';
import { Question } from './question.tsx';
import { isAsking, isOpen } from './store.ts';

const TONES: Record<string, string> = {
  completed: 'success',
  failed: 'danger',
  rejected: 'danger',
  lost: 'danger',
  working: 'primary',
  'input required': 'warning',
  'auth required': 'warning',
};

export function State({ exchange: { task, isGone, messages, problem } }: { exchange: Exchange }): ReactNode {
  const untracked = messages.length > 1 ? 'replied' : problem ? 'unknown' : 'sent';
  const name = isGone
    ? 'lost'
    : (task?.status.state.replace('TASK_STATE_', '').replace('_', ' ').toLowerCase() ?? untracked);
  const tone = TONES[name] ?? 'secondary';
  return <span className={`badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis`}>{name}</span>;
}

function Said({ message }: { message: Message }): ReactNode {
  if (message.role === 'ROLE_USER')
    return (
      <div className="own">
        <Parts parts={message.parts} isOwn />
      </div>
    );
  const questions = readQuestions(message);
  if (questions.length === 0)
    return (
      <div>
        <Parts parts={message.parts} />
      </div>
    );
  return questions.map(({ id, message: text }) => (
    <p key={id} className="asked plain">
      {text}
    </p>
  ));
}

export function ExchangeView({ exchange, onInspect }: { exchange: Exchange; onInspect(this: void): void }): ReactNode {
  const { id, task, messages, steps } = exchange;
  const { busy, error, run } = useAction();
  const questions = isAsking(exchange) ? readQuestions(task?.status.message) : [];
  const current = task && isSettled(task.status.state) ? task.status.message : undefined;
  const last = messages.find(
    ({ messageId }) => messageId === current?.messageId && messageId === messages.at(-1)?.messageId,
  );
  const isWorking = task ? isOpen(exchange) && !isAsking(exchange) : messages.length === 1 && !exchange.problem;
  return (
    <article id={id}>
      {messages.map((message) => message !== last && <Said key={message.messageId} message={message} />)}
      {task?.artifacts?.map(({ artifactId, parts }) => (
        <div key={artifactId}>
          <Parts parts={parts} gap="" />
        </div>
      ))}
      {last && questions.length === 0 && <Said message={last} />}
      {questions.map((question) => (
        <Question key={question.id} question={question} exchangeId={id} />
      ))}
      <Problem text={error ?? exchange.problem} />
      <footer>
        {isWorking && <Spinner size="sm" aria-hidden />}
        <State exchange={exchange} />
        {isWorking && <span className="text-truncate">{textOf(task?.status.message?.parts)}</span>}
        <Button variant="link" size="sm" onClick={onInspect}>
          {steps.size > 0 ? `${steps.size} step${steps.size === 1 ? '' : 's'}` : 'Details'}
        </Button>
        {isOpen(exchange) && (
          <Button
            variant="link"
            size="sm"
            disabled={busy}
            onClick={() => run(() => call('cancel', { exchangeId: id }).then(focusMessageBox))}
          >
            Cancel task
          </Button>
        )}
      </footer>
    </article>
  );
}
