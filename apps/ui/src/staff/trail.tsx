import type { TaskReport } from '@ferrule/serve';
import type { ReactNode } from 'react';
import { Fields } from '../fields.tsx';
import { describeAnswer } from '../question/outcome.ts';
import { StateBadge } from '../state-badge.tsx';
import { Time } from '../time.tsx';

type TrailEntry = TaskReport['trail'][number];
type CallEntry = Extract<TrailEntry, { type: 'call' }>;
type QuestionEntry = Extract<TrailEntry, { type: 'question' }>;

const CALL_STATES = { open: 'not ended', result: 'done', error: 'failed', declined: 'declined' };

function Call({ call: { path, input, outcome, text, startedAt } }: { call: CallEntry }): ReactNode {
  return (
    <details open={outcome === 'error'}>
      <summary>
        <strong>{path.join(' › ')}</strong> <StateBadge state={CALL_STATES[outcome]} />{' '}
        <small className="text-body-secondary">
          <Time at={startedAt} />
        </small>
      </summary>
      <Fields value={input} />
      {text && <pre tabIndex={0}>{text}</pre>}
    </details>
  );
}

function Asked({ question }: { question: QuestionEntry }): ReactNode {
  const { audience = 'caller', message, askedAt, answer } = question;
  return (
    <>
      <strong>Asked the {audience}</strong>{' '}
      <small className="text-body-secondary">
        <Time at={askedAt} />
      </small>
      <div className="plain">{message}</div>
      <div className="plain fw-semibold">
        {answer ? describeAnswer(question, answer) : 'No answer'}{' '}
        <small className="fw-normal text-body-secondary">{answer?.at && <Time at={answer.at} />}</small>
      </div>
    </>
  );
}

/** What a task asked and ran, in order. */
export function Trail({ entries }: { entries: TrailEntry[] }): ReactNode {
  if (entries.length === 0) return <p className="empty">It has asked nothing and run nothing.</p>;
  return (
    <ol className="list-group text-break" aria-label="Trail">
      {entries.map((entry) => (
        <li key={`${entry.type} ${entry.id}`} className="list-group-item">
          {entry.type === 'call' ? <Call call={entry} /> : <Asked question={entry} />}
        </li>
      ))}
    </ol>
  );
}
