import type { AgentCard } from '@ferrule/a2a-protocol';
import { Contained, Json, Problem, useAction } from '@ferrule/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, Tab, Tabs } from 'react-bootstrap';
import type { About } from '../src/api.ts';
import type { Exchange } from '../src/exchange.ts';
import type { ShownServer } from '../src/mcp-routes.ts';
import { call, useLoaded } from './backend.ts';
import { Protocol } from './protocol.tsx';
import { Steps } from './steps.tsx';

const REFRESH_MS = 3000;

function Servers(): ReactNode {
  const [tick, setTick] = useState(0);
  const { busy, error, run } = useAction();
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const servers = useLoaded<ShownServer[]>('mcp/servers', `${tick} ${busy}`);
  return (
    <>
      <Problem text={error} />
      {servers?.map(({ host, name, state, transport, protocolVersion, toolCount, error: fault, warnings, stderr }) => {
        const tone =
          state === 'connected' ? 'success' : state === 'failed' || state === 'skipped' ? 'danger' : 'secondary';
        return (
          <section key={`${host} ${name} ${state === 'skipped' && fault}`} className="tile">
            <div className="d-flex align-items-center gap-2">
              <strong>{name}</strong>
              <span className={`badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis`}>{state}</span>
              <Button
                variant="link"
                size="sm"
                className="ms-auto p-0"
                hidden={state === 'skipped'}
                disabled={busy}
                onClick={() => run(() => call('mcp/reconnect', { host, server: name }))}
              >
                Reconnect
              </Button>
            </div>
            <small className="text-body-secondary">
              {[transport, protocolVersion, `${toolCount} tool${toolCount === 1 ? '' : 's'}`]
                .filter(Boolean)
                .join(' · ')}
            </small>
            <Problem text={[fault, ...warnings].filter(Boolean).join('\n')} />
            {stderr && (
              <details className="small">
                <summary>Its log</summary>
                <pre>{stderr}</pre>
              </details>
            )}
          </section>
        );
      })}
    </>
  );
}

function Card({ card }: { card: AgentCard }): ReactNode {
  return (
    <section className="tile">
      <strong>{card.name}</strong> <small className="text-body-secondary">{card.version}</small>
      <p className="small mb-1">{card.description}</p>
      {card.skills.map(({ id, name, description }) => (
        <span key={id} title={description} className="badge bg-primary-subtle text-primary-emphasis me-1">
          {name}
        </span>
      ))}
      <details className="small py-1">
        <summary>JSON</summary>
        <Json value={card} />
      </details>
    </section>
  );
}

interface Props {
  about: About;
  exchange?: Exchange;
  panel: string;
  onPanel(this: void, panel: string): void;
}

export function Inspector({ about, exchange, panel, onPanel }: Props): ReactNode {
  const none = <p className="empty">Send a message to see what the agent does.</p>;
  return (
    <div className="inspector">
      <Tabs
        activeKey={panel}
        onSelect={(key) => onPanel(key!)}
        variant="underline"
        className="mb-3"
        transition={false}
        mountOnEnter
        unmountOnExit
      >
        <Tab eventKey="steps" title="Steps">
          <Contained key={exchange?.id}>
            {exchange ? <Steps exchange={exchange} agent={about.cards[0]!.name} /> : none}
          </Contained>
        </Tab>
        <Tab eventKey="servers" title="Servers">
          <Servers />
        </Tab>
        <Tab eventKey="cards" title="Cards">
          <Contained>
            {about.cards.map((card, index) => (
              <Card key={index} card={card} />
            ))}
          </Contained>
        </Tab>
        <Tab eventKey="protocol" title="Protocol">
          <Protocol spoken={about.protocol} />
        </Tab>
      </Tabs>
    </div>
  );
}
