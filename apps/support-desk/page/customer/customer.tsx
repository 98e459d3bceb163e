import { Problem, StateBadge, Time, usePolled } from '@ferrule/ui';
import { HistoryIcon, PlusIcon } from '@primer/octicons-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button, Offcanvas } from 'react-bootstrap';
import type { Session } from '../session.ts';
import { Chat } from './chat.tsx';
import { loadMessages, type ChatSource, type DeskMessage, type Status } from './use-desk-chat.ts';

const LISTED = 50;

interface Conversation {
  id: string;
  title: string;
  updatedAt: string;
  status: Status;
}

interface Props {
  session: Session;
  chatId?: string;
  modelName?: string;
}

const addressOf = (chatId: string): string => `#/customer/${chatId}`;

/** Opens the stored conversation, and keeps trying while the desk is down. */
function StoredChat(props: Omit<ChatSource, 'stored'> & { modelName?: string }): ReactNode {
  const { session, id } = props;
  const [stored, setStored] = useState<DeskMessage[]>();
  const { error } = usePolled(
    useCallback(async () => stored ?? setStored(await loadMessages(session, id)), [session, id, stored]),
  );
  if (stored) return <Chat {...props} stored={stored} />;
  return (
    <div className="column">
      <Problem text={error} />
    </div>
  );
}

export function Customer({ session, chatId, modelName }: Props): ReactNode {
  const [isListOpen, setIsListOpen] = useState(false);
  const { value: list } = usePolled(
    useCallback(
      () => session.api<{ conversations: Conversation[]; nextPageToken?: string }>(`/chat?pageSize=${LISTED}`),
      [session],
    ),
  );
  const listedStatus = list?.conversations.find(({ id }) => id === chatId)?.status;
  // With no chat in the address, the tab goes back to the one that it last showed.
  useEffect(() => {
    const key = `chat of ${session.id}`;
    if (chatId) sessionStorage.setItem(key, chatId);
    else location.replace(addressOf(sessionStorage.getItem(key) ?? crypto.randomUUID()));
    setIsListOpen(false);
  }, [session, chatId]);

  return (
    <div className="customer">
      <aside>
        <Button variant="icon" className="d-md-none m-2" onClick={() => setIsListOpen(true)}>
          <HistoryIcon /> Your chats
        </Button>
        <Offcanvas responsive="md" show={isListOpen} onHide={() => setIsListOpen(false)} aria-label="Your chats">
          <Offcanvas.Header closeButton />
          <Offcanvas.Body as="nav" className="d-block" aria-label="Your chats">
            <Button
              variant="outline-secondary"
              className="w-100 mb-3"
              onClick={() => location.assign(addressOf(crypto.randomUUID()))}
            >
              <PlusIcon /> New chat
            </Button>
            {list?.conversations.map(({ id, title, updatedAt, status }) => (
              <a key={id} className="item text-decoration-none" href={addressOf(id)} aria-current={id === chatId}>
                <span className="clamp">{title}</span>
                <small className="text-body-secondary">
                  <Time at={updatedAt} /> {status !== 'completed' && <StateBadge state={status} />}
                </small>
              </a>
            ))}
            {list?.nextPageToken && <p className="empty p-2">Older chats are not listed.</p>}
          </Offcanvas.Body>
        </Offcanvas>
      </aside>
      <main>
        {chatId && (
          <StoredChat key={chatId} session={session} id={chatId} listedStatus={listedStatus} modelName={modelName} />
        )}
      </main>
    </div>
  );
}
