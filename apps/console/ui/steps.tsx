import { Json } from '@ferrule/ui';
import { CheckCircleFillIcon, ClockIcon, SkipIcon, XCircleFillIcon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import { Spinner } from 'react-bootstrap';
import type { Exchange, Step } from '../src/exchange.ts';
import { isOpen } from './store.ts';
import { State } from './thread.tsx';

function Outcome({ outcome, isLive }: { outcome: string; isLive: boolean }): ReactNode {
  if (outcome === 'result') return <CheckCircleFillIcon className="text-success" aria-label="done" />;
  if (outcome === 'error') return <XCircleFillIcon className="text-danger" aria-label="failed" />;
  if (!isLive) return <SkipIcon className="text-body-secondary" aria-label="ended" />;
  if (outcome === 'running') return <Spinner size="sm" role="img" aria-label="running" />;
  return <ClockIcon className="text-warning-emphasis" aria-label="waiting" />;
}

function figures({ durationMs, tokens, outcome }: Step): string {
  const time = durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`;
  return [tokens > 0 && `${tokens.toLocaleString()} tokens`, outcome !== 'running' && time].filter(Boolean).join(' · ');
}

export function Steps({ exchange, agent }: { exchange: Exchange; agent: string }): ReactNode {
  const children = Map.groupBy(exchange.steps.values(), ({ parentId }) => parentId);
  const branch = (parentId?: string): ReactNode =>
    children.has(parentId) && (
      <ul className="tree">
        {children.get(parentId)!.map((step) => (
          <li key={step.id}>
            <details>
              <summary>
                <Outcome outcome={step.outcome} isLive={isOpen(exchange)} />
                <span className={`text-truncate ${children.has(step.id) ? 'fw-semibold' : ''}`} title={step.name}>
                  {step.name}
                  {step.name === 'load_skill' && ` ${String((step.input as { name?: string } | null)?.name)}`}
                </span>
                <small>{figures(step)}</small>
              </summary>
              <Json value={step.input} />
            </details>
            {step.outcome === 'running' && <small className="text-body-secondary">{step.progress}</small>}
            {branch(step.id)}
          </li>
        ))}
      </ul>
    );
  return (
    <>
      <div className="d-flex align-items-center gap-2 mb-1">
        <strong>{agent}</strong>
        <State exchange={exchange} />
        {exchange.tokens > 0 && (
          <small className="ms-auto text-body-secondary">{exchange.tokens.toLocaleString()} tokens in all</small>
        )}
      </div>
      {branch() || <p className="empty">No steps. An agent shows its inner steps only if it opts in.</p>}
    </>
  );
}
