import { TOOL_EXTENSION, type AgentCard, type ToolExtension } from '@ferrule/a2a-protocol';
import type { McpServerStatus } from '@ferrule/mcp-host';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, Tab, Tabs } from 'react-bootstrap';
import type { About } from '../src/api.ts';
import type { Entry, Exchange } from '../src/exchange.ts';
import type { Hosted } from '../src/mcp-routes.ts';
import { call, useAction, useLoaded } from './backend.ts';
import { Contained, Json, Problem } from './parts.tsx';
import { Steps } from './steps.tsx';

const REFRESH_MS = 3000;

/** Its JSON is laid out only once opened, as a task may have thousands of messages. */
function Raw({ value, children }: { value: unknown; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="small py-1" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{children}</summary>
      {isOpen && <Json value={value} />}
    </details>
  );
}

function Servers(): ReactNode {
  const [tick, setTick] = useState(0);
  const { busy, error, run } = useAction();
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const servers = useLoaded<Hosted<McpServerStatus>[]>('mcp/servers', `${tick} ${busy}`);
  return (
    <>
      <Problem text={error} />
      {servers?.map(({ host, name, state, transport, protocolVersion, toolCount, error: fault, warnings, stderr }) => {
        const tone = state === 'connected' ? 'success' : state === 'failed' ? 'danger' : 'secondary';
        return (
          <section key={`${host} ${name}`} className="tile">
            <div className="d-flex align-items-center gap-2">
              <strong>{name}</strong>
              <span className={`badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis`}>{state}</span>
              <Button
                variant="link"
                size="sm"
                className="ms-auto p-0"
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
      <Raw value={card}>JSON</Raw>
    </section>
  );
}

function wireOf(entry: Entry): [label: string, value: unknown] {
  if (entry.type === 'sent') return ['→ message', { message: entry.message }];
  if (entry.type === 'cancel') return ['→ cancel', { id: entry.taskId }];
  if (entry.type === 'problem') return ['← error', entry.text];
  const { task, statusUpdate } = entry.event;
  const step = (statusUpdate?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.event;
  const detail = step?.type ?? (task ?? statusUpdate)?.status.state.replace('TASK_STATE_', '').toLowerCase();
  return [`← ${[Object.keys(entry.event).join(), detail].filter(Boolean).join(' · ')}`, entry.event];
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
          <p className="empty">{about.protocol}</p>
          {exchange?.entries.map((entry) => {
            const [label, value] = wireOf(entry);
            return (
              <Raw key={entry.seq} value={value}>
                {label} <span className="float-end text-body-secondary">{new Date(entry.at).toLocaleTimeString()}</span>
              </Raw>
            );
          }) ?? none}
        </Tab>
      </Tabs>
    </div>
  );
}
