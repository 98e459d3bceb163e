import { toPart } from '@ferrule/a2a-protocol';
import type { Content } from '@ferrule/core';
import { Json, Problem, StateBadge } from '@ferrule/ui';
import { CheckCircleFillIcon, CircleSlashIcon, ClockIcon, SkipIcon, XCircleFillIcon } from '@primer/octicons-react';
import { useState, type ReactNode } from 'react';
import { Spinner } from 'react-bootstrap';
import type { Exchange } from '../src/exchange.ts';
import type { Spent, Step } from '../src/steps.ts';

const COST = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3 });

function Outcome({ outcome, isLive }: { outcome: string; isLive: boolean }): ReactNode {
  if (outcome === 'result') return <CheckCircleFillIcon className="text-success" aria-label="done" />;
  if (outcome === 'error') return <XCircleFillIcon className="text-danger" aria-label="failed" />;
  if (outcome === 'declined') return <CircleSlashIcon className="text-body-secondary" aria-label="declined" />;
  if (!isLive) return <SkipIcon className="text-body-secondary" aria-label="ended" />;
  if (outcome === 'running') return <Spinner size="sm" role="img" aria-label="running" />;
  return <ClockIcon className="text-warning-emphasis" aria-label="waiting" />;
}

function spentWords({ tokens, cost }: Spent): string[] {
  return [
    ...(tokens > 0 ? [`${tokens.toLocaleString()} tokens`] : []),
    ...(cost > 0 ? [`cost ${COST.format(cost)}`] : []),
  ];
}

function figures(step: Step): string {
  const { durationMs, outcome } = step;
  if (outcome === 'declined') return 'declined';
  const time = durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`;
  return [...spentWords(step), ...(outcome === 'running' ? [] : [time])].join(' · ');
}

function Result({ result }: { result: unknown }): ReactNode {
  if (!Array.isArray(result)) return null;
  return (
    <>
      <p className="empty mb-0">Result</p>
      {(result as Content[]).map(toPart).map(({ text, data }, index) =>
        text === undefined ? (
          <Json key={index} value={data} />
        ) : (
          <pre key={index} tabIndex={0}>
            {text}
          </pre>
        ),
      )}
    </>
  );
}

/** Its input and result are laid out only once it is opened, as there may be thousands. */
function StepView({ step, isLive, isParent }: { step: Step; isLive: boolean; isParent: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, input, outcome, error, result, progress } = step;
  return (
    <>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Outcome outcome={outcome} isLive={isLive} />
          <span className={`text-truncate ${isParent ? 'fw-semibold' : ''}`} title={name}>
            {name}
            {name === 'load_skill' && ` ${String((input as { name?: string } | null)?.name)}`}
          </span>
          <small>{figures(step)}</small>
        </summary>
        {isOpen && (
          <>
            <p className="empty mb-0">Input</p>
            <Json value={input} />
            <Result result={result} />
            {outcome === 'declined' && <p className="small plain">{error}</p>}
          </>
        )}
      </details>
      {outcome === 'error' && (
        <div className="small text-break">
          <Problem text={error} />
        </div>
      )}
      {outcome === 'running' && <small className="text-body-secondary">{progress}</small>}
    </>
  );
}

export function Steps({ exchange, agent }: { exchange: Exchange; agent: string }): ReactNode {
  const children = Map.groupBy(exchange.steps.values(), ({ parentId }) => parentId);
  const branch = (parentId?: string): ReactNode =>
    children.has(parentId) && (
      <ul className="tree">
        {children.get(parentId)!.map((step) => (
          <li key={step.id}>
            <StepView step={step} isLive={exchange.isOpen} isParent={children.has(step.id)} />
            {branch(step.id)}
          </li>
        ))}
      </ul>
    );
  const spent = spentWords(exchange.spent).join(' · ');
  return (
    <>
      <div className="d-flex align-items-center gap-2 mb-1">
        <strong>{agent}</strong>
        <StateBadge state={exchange.state} />
        {spent && <small className="ms-auto text-body-secondary">{spent} in all</small>}
      </div>
      {branch() || <p className="empty">No steps. An agent shows its inner steps only if it opts in.</p>}
    </>
  );
}
