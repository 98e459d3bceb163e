import { StateBadge, Time, useAddress } from '@ferrule/ui';
import { InboxIcon, PlusIcon, PulseIcon, ShieldCheckIcon, TasklistIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import { listMore, useJournal } from './store.ts';

/** With neither, a new chat. */
export type Place = { task?: string; view?: string };

export function TaskList({ hasStaff, onGo }: { hasStaff: boolean; onGo(this: void, place: Place): void }): ReactNode {
  const { task, view } = useAddress();
  const { summaries, hasMore } = useJournal();
  const asking = summaries.filter(({ question }) => question !== undefined);
  return (
    <nav className="tasks">
      <Button variant="outline-secondary" className="w-100" onClick={() => onGo({})}>
        <PlusIcon /> New chat
      </Button>
      {hasStaff && (
        <section className="mt-2" aria-label="Staff">
          <button className="item" aria-current={view === 'approvals'} onClick={() => onGo({ view: 'approvals' })}>
            <ShieldCheckIcon /> Approvers
          </button>
          <button className="item" aria-current={view === 'operations'} onClick={() => onGo({ view: 'operations' })}>
            <PulseIcon /> Operations
          </button>
        </section>
      )}
      <section aria-label="Inbox">
        <h2>
          <InboxIcon /> Inbox{' '}
          {asking.length > 0 && <span className="badge rounded-pill text-bg-warning">{asking.length}</span>}
        </h2>
        {asking.length === 0 && <p className="empty">No open questions.</p>}
        {asking.map(({ id, title, question }) => (
          <button key={id} className="item" onClick={() => onGo({ task: id })}>
            <span className="clamp">{question}</span>
            <small className="d-block text-truncate text-body-secondary">{title}</small>
          </button>
        ))}
      </section>
      <section aria-label="Tasks">
        <h2>
          <TasklistIcon /> Tasks
        </h2>
        {summaries.length === 0 && <p className="empty">None yet.</p>}
        {summaries.map(({ id, title, state, startedAt }) => (
          <button key={id} className="item" aria-current={id === task && !view} onClick={() => onGo({ task: id })}>
            <span className="clamp">{title}</span>
            <StateBadge state={state} />{' '}
            <small className="text-body-secondary">
              <Time at={new Date(startedAt).toISOString()} />
            </small>
          </button>
        ))}
        {hasMore && (
          <Button variant="link" onClick={listMore}>
            Show more
          </Button>
        )}
      </section>
    </nav>
  );
}
