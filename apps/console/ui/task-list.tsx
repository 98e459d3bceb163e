import { readQuestions, textOf } from '@ferrule/a2a-protocol';
import { InboxIcon, PlusIcon, TasklistIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import type { Exchange } from '../src/exchange.ts';
import { isAsking, titleOf } from './store.ts';
import { State } from './thread.tsx';

interface Props {
  exchanges: Exchange[];
  current?: Exchange;
  onPick(this: void, id: string): void;
}

function questionOf({ task }: Exchange): string {
  return (
    readQuestions(task?.status.message)[0]?.message ??
    (textOf(task?.status.message?.parts) || 'The agent needs more input.')
  );
}

export function TaskList({ exchanges, current, onPick }: Props): ReactNode {
  const latest = exchanges.toReversed();
  const asking = latest.filter(isAsking);
  return (
    <nav className="tasks">
      <Button variant="outline-secondary" className="w-100" onClick={() => onPick('')}>
        <PlusIcon /> New chat
      </Button>
      <section aria-label="Inbox">
        <h2>
          <InboxIcon /> Inbox{' '}
          {asking.length > 0 && <span className="badge rounded-pill text-bg-warning">{asking.length}</span>}
        </h2>
        {asking.length === 0 && <p className="empty">No open questions.</p>}
        {asking.map((exchange) => (
          <button key={exchange.id} className="item" onClick={() => onPick(exchange.id)}>
            <span className="clamp">{questionOf(exchange)}</span>
            <small className="d-block text-truncate text-body-secondary">{titleOf(exchange)}</small>
          </button>
        ))}
      </section>
      <section aria-label="Tasks">
        <h2>
          <TasklistIcon /> Tasks
        </h2>
        {latest.length === 0 && <p className="empty">None yet.</p>}
        {latest.map((exchange) => (
          <button
            key={exchange.id}
            className="item"
            aria-current={exchange === current}
            onClick={() => onPick(exchange.id)}
          >
            <span className="clamp">{titleOf(exchange)}</span>
            <State exchange={exchange} />{' '}
            <small className="text-body-secondary">
              {new Date(exchange.entries[0]!.at).toLocaleString([], {
                month: 'short',
                day: 'numeric',
                hour: 'numeric',
                minute: '2-digit',
              })}
            </small>
          </button>
        ))}
      </section>
    </nav>
  );
}
