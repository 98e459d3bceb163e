import { Json } from '@ferrule/ui';
import { ArrowLeftIcon, ArrowRightIcon } from '@primer/octicons-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import { Form } from 'react-bootstrap';
import type { KeptMessage } from '../src/journal.ts';
import { call } from './backend.ts';

const REFRESH_MS = 1000;
const SHOWN_MESSAGES = 2000;

/** Latest first. A failure is made up for by the next round. */
function useMessages(): KeptMessage[] {
  const [messages, setMessages] = useState<KeptMessage[]>([]);
  useEffect(() => {
    let after = 0;
    let isShown = true;
    void (async () => {
      for (; isShown; await new Promise((resolve) => setTimeout(resolve, REFRESH_MS))) {
        const fresh = await call<KeptMessage[]>(`traffic?after=${after}`).catch(() => []);
        after = fresh[0]?.seq ?? after;
        if (isShown && fresh.length > 0) setMessages((earlier) => [...fresh, ...earlier].slice(0, SHOWN_MESSAGES));
      }
    })();
    return () => void (isShown = false);
  }, []);
  return messages;
}

function Body({ body }: { body: string }): ReactNode {
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    return body && <pre tabIndex={0}>{body}</pre>;
  }
  return <Json value={value} />;
}

/** It is laid out only once opened, as there may be thousands. */
const Row = memo(
  ({ message: { at, protocol, peer, direction, label, head, body, isCut } }: { message: KeptMessage }) => {
    const [isOpen, setOpen] = useState(false);
    const Arrow = direction === 'sent' ? ArrowRightIcon : ArrowLeftIcon;
    return (
      <details className="message" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Arrow aria-label={direction} className={direction === 'sent' ? 'text-primary-emphasis' : 'text-success'} />
          <span className="text-truncate" title={label}>
            {label}
          </span>
          <small className="text-truncate">
            {protocol} · {peer}
          </small>
        </summary>
        {isOpen && (
          <>
            <p className="empty mb-0">{new Date(at).toLocaleString()}</p>
            {head && <pre tabIndex={0}>{head}</pre>}
            <Body body={body} />
            {isCut && <p className="empty">The rest of this long message was not kept.</p>}
          </>
        )}
      </details>
    );
  },
);

export function Protocol({ spoken }: { spoken: string }): ReactNode {
  const [filter, setFilter] = useState('');
  const words = filter.toLowerCase().split(/\s+/);
  const shown = useMessages().filter(({ protocol, peer, label, body }) => {
    const text = `${protocol} ${peer} ${label} ${body}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      <Form.Control
        size="sm"
        type="search"
        aria-label="Filter"
        placeholder="Filter by peer, method or any text"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <p className="empty my-2">The agent speaks {spoken}. Latest first.</p>
      {shown.map((message) => (
        <Row key={message.seq} message={message} />
      ))}
    </>
  );
}
