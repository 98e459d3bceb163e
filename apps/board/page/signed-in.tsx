import { Contained, Problem, ThemeButton, useAction, useAddress, usePolled } from '@ferrule/ui';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { Alert, Button } from 'react-bootstrap';
import type { Member } from '../src/model.ts';
import { createApi, may, Refused, request, type Api } from './api.ts';
import { Columns } from './columns.tsx';
import { BoardContext, type Board } from './context.ts';
import { Filters } from './filters.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { MembersDialog } from './members-dialog.tsx';
import { NewItemDialog } from './new-item-dialog.tsx';

interface Props {
  token: string;
  /** Keeps another token, or with null signs out and says why. */
  onToken(this: void, token: string | null, why?: string): void;
}

type People = { you: Member; members: Member[] };

function Workspace({
  people,
  token,
  onToken,
  onChange,
}: Props & { people: People; onChange(this: void): void }): ReactNode {
  const { item } = useAddress();
  const [dialog, setDialog] = useState<'new' | 'members'>();
  const [drafts, setDrafts] = useState<Board['drafts']>({});
  const [changes, setChanges] = useState(0);
  const action = useAction();
  const latestToken = useRef(token);
  latestToken.current = token;
  const api = useMemo((): Api => {
    const { call, change } = createApi(() => latestToken.current);
    return {
      call,
      change: (name, input) => change<never>(name, input).finally(() => setChanges((count) => count + 1)),
    };
  }, []);
  const board: Board = {
    ...api,
    ...people,
    changes,
    drafts,
    setDraft: (id, text, sent) =>
      setDrafts((before) => (sent === undefined || before[id] === sent ? { ...before, [id]: text } : before)),
    act: action.run,
  };
  const close = (): void => setDialog(undefined);

  return (
    <BoardContext value={board}>
      <header className="bar">
        <h1 className="brand">Ferrule board</h1>
        <nav className="d-flex flex-wrap align-items-center gap-2" aria-label="Board">
          <span className="text-body-secondary text-break">
            {people.you.name} · {people.you.role}
          </span>
          {may(people.you, 'worker') && <Button onClick={() => setDialog('new')}>New item</Button>}
          <Button variant="outline-secondary" onClick={() => setDialog('members')}>
            Members
          </Button>
          <Button variant="outline-secondary" onClick={() => onToken(null)}>
            Sign out
          </Button>
          <ThemeButton />
        </nav>
      </header>
      <main className="p-3">
        <Filters />
        <Columns />
      </main>
      {action.error && (
        <Alert variant="danger" className="floating" dismissible onClose={action.clearError}>
          {action.error}
        </Alert>
      )}
      <NewItemDialog isOpen={dialog === 'new'} onClose={close} />
      {dialog === 'members' && <MembersDialog onClose={close} onChange={onChange} onOwnToken={onToken} />}
      {item && (
        <Contained key={item}>
          <ItemDialog id={Number(item)} />
        </Contained>
      )}
    </BoardContext>
  );
}

export function SignedIn({ token, onToken }: Props): ReactNode {
  const latestToken = useRef(token);
  latestToken.current = token;
  // A member who replaces their own token is refused once before the new one arrives, so one refusal is not enough.
  const refusedToken = useRef<string>(undefined);
  const load = useCallback(
    () =>
      request<People>(token, 'list_members').catch((error: unknown) => {
        if (error instanceof Refused && error.status === 401) {
          if (refusedToken.current === latestToken.current) onToken(null, error.message);
          refusedToken.current = token;
        }
        throw error;
      }),
    [token, onToken],
  );
  const { value: people, error, refresh } = usePolled(load);
  if (!people) return <Problem text={error} />;
  return (
    <>
      <Workspace key={people.you.name} people={people} token={token} onToken={onToken} onChange={refresh} />
      {error && (
        <Alert variant="warning" role="status" className="floating at-top">
          {error} Trying again…
        </Alert>
      )}
    </>
  );
}
