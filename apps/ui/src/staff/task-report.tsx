import type { TaskReport, TaskSummary } from '@ferrule/serve';
import { useCallback, type ReactNode } from 'react';
import { Button } from 'react-bootstrap';
import { Fields } from '../fields.tsx';
import { useAction, usePolled } from '../hooks.ts';
import { Problem } from '../problem.tsx';
import { StateBadge } from '../state-badge.tsx';
import { SteadyButton } from '../steady-button.tsx';
import { Time } from '../time.tsx';
import type { Api } from './api.ts';
import { Trail } from './trail.tsx';

const ENDED = ['completed', 'failed', 'canceled', 'rejected'];

interface Props {
  api: Api;
  id: string;
  /** Shows another task, such as the one that a retry started. */
  onOpen(this: void, id: string): void;
}

function factsOf({ id, caller, input, trail, awaiting, until }: TaskReport): object {
  const [first] = trail;
  const facts = {
    task: id,
    caller: caller?.id,
    request: input ?? (first?.type === 'call' ? first.input : undefined),
    waitsFor: awaiting?.join(', '),
    sleepsUntil: until && new Date(until).toLocaleString(),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined));
}

/** One task as its operator sees it: the real error, the trail, and a retry or a cancel. */
export function TaskReportView({ api, id, onOpen }: Props): ReactNode {
  const path = `/admin/calls/${encodeURIComponent(id)}`;
  const { value: report, error, refresh } = usePolled(useCallback(() => api<TaskReport>(path), [api, path]));
  const action = useAction();
  if (!report) return <Problem text={error} />;

  const retry = (): void => action.run(async () => onOpen((await api<TaskSummary>(`${path}/retry`, {})).id));
  const cancel = (): void => action.run(() => api(`${path}/cancel`, {}).then(refresh));
  const { tool, state, updatedAt, retryOf } = report;
  return (
    <section className="d-grid gap-3" aria-label="Task">
      <h3 className="h6 mb-0">
        {tool} <StateBadge state={state} />{' '}
        <small className="fw-normal text-body-secondary">
          <Time at={updatedAt} />
        </small>
      </h3>
      <Fields value={factsOf(report)} />
      {report.error && <p className="alert alert-danger plain text-break py-2 mb-0">{report.error}</p>}
      <div className="d-flex flex-wrap gap-2">
        {state === 'failed' && (
          <SteadyButton disabled={action.busy} onClick={retry}>
            Retry
          </SteadyButton>
        )}
        {!ENDED.includes(state) && (
          <SteadyButton variant="outline-danger" disabled={action.busy} onClick={cancel}>
            Cancel task
          </SteadyButton>
        )}
        {retryOf && (
          <Button variant="link" onClick={() => onOpen(retryOf)}>
            Open the task that this retries
          </Button>
        )}
      </div>
      <Problem text={action.error ?? error} />
      <Trail entries={report.trail} />
    </section>
  );
}
