import { textOf, type Artifact } from '@ferrule/a2a-protocol';
import { linkTo, Problem, StateBadge, Time, useAction } from '@ferrule/ui';
import type { ReactNode } from 'react';
import { Button, Spinner } from 'react-bootstrap';
import type { Exchange } from '../src/exchange.ts';
import { call } from './backend.ts';
import { linesOf, LineView } from './dialogue.tsx';
import { focusMessageBox } from './focus.ts';
import { joinUpdates } from './join.ts';
import { Parts } from './parts.tsx';

function ArtifactView({ artifact: { name, description, parts } }: { artifact: Artifact }): ReactNode {
  const isOnFile = parts.some(({ filename }) => filename === name);
  return (
    <div>
      {name && !isOnFile && <h3 className="h6 mb-1">{name}</h3>}
      {description && <p className="small text-body-secondary mb-1">{description}</p>}
      <Parts parts={parts} gap="" />
    </div>
  );
}

/** With no artifact, what an agent said as it worked may be its answer. Beside one it is folded away. */
function Updates({ exchange: { updates, task } }: { exchange: Exchange }): ReactNode {
  if (updates.length === 0) return null;
  const said = <Parts {...joinUpdates(updates)} />;
  if (!task?.artifacts?.length) return <div>{said}</div>;
  return (
    <details>
      <summary className="small text-body-secondary">Said while working</summary>
      {said}
    </details>
  );
}

function Waiting({ exchange: { waiting }, hasStaff }: { exchange: Exchange; hasStaff: boolean }): ReactNode {
  if (!waiting) return null;
  const { audiences, until } = waiting;
  return (
    <p className="alert alert-warning py-2 mb-0">
      {Array.isArray(audiences) ? (
        <>
          Waiting for a decision by: {audiences.join(', ')}.{' '}
          {hasStaff && <a href={linkTo({ view: 'approvals' })}>Open the approvers' questions</a>}
        </>
      ) : (
        <>
          Sleeping until <Time at={String(until)} />.
        </>
      )}
    </p>
  );
}

interface Props {
  exchange: Exchange;
  hasStaff: boolean;
  onInspect(this: void): void;
}

function Footer({ exchange, onInspect }: Omit<Props, 'hasStaff'>): ReactNode {
  const { id, state, steps, isOpen } = exchange;
  const { busy, error, run } = useAction();
  return (
    <>
      <Problem text={isOpen ? error : undefined} />
      <footer>
        {['sent', 'submitted', 'working'].includes(state) && <Spinner size="sm" aria-hidden />}
        <StateBadge state={state} />
        <Button variant="link" size="sm" onClick={onInspect}>
          {steps.size > 0 ? `${steps.size} step${steps.size === 1 ? '' : 's'}` : 'Details'}
        </Button>
        {isOpen && (
          <Button
            variant="link"
            size="sm"
            disabled={busy}
            onClick={({ detail }) => detail < 2 && run(() => call('cancel', { exchangeId: id }).then(focusMessageBox))}
          >
            Cancel task
          </Button>
        )}
      </footer>
    </>
  );
}

export function ExchangeView({ exchange, hasStaff, onInspect }: Props): ReactNode {
  const { id, task, cause, problem } = exchange;
  const lines = linesOf(exchange);
  // What the task made stands before its last word and its open questions.
  const isLast = (line: (typeof lines)[number]): boolean =>
    'message' in line
      ? line === lines.at(-1) && line.key === task?.status.message?.messageId
      : line.outcome === undefined;
  const cut = lines.findIndex(isLast);
  const views = lines.map((line) => <LineView key={line.key} line={line} exchangeId={id} />);
  const made = [
    <Updates key="updates" exchange={exchange} />,
    ...(task?.artifacts ?? []).map((artifact) => (
      <ArtifactView key={`artifact ${artifact.artifactId}`} artifact={artifact} />
    )),
  ];
  const isNews = cause !== undefined && !textOf(task?.status.message?.parts).includes(cause);
  return (
    <article id={id}>
      {views.toSpliced(cut < 0 ? views.length : cut, 0, ...made)}
      <Waiting exchange={exchange} hasStaff={hasStaff} />
      <Problem text={isNews ? `The cause: ${cause}` : problem} />
      <Footer exchange={exchange} onInspect={onInspect} />
    </article>
  );
}
