import type { Answer, Question } from '@ferrule/core';
import { Inbox, Problem, ThemeButton, useAction } from '@ferrule/ui';
import { SignOutIcon } from '@primer/octicons-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button, Container, Nav } from 'react-bootstrap';
import { Customer } from './customer/customer.tsx';
import { Operator } from './operator.tsx';
import { connect, useSession, type Account, type Session } from './session.ts';

const ROLES = new Map([
  ['customer', { title: 'Customer', does: 'Chat about your orders, our policy, returns and refunds.' }],
  ['manager', { title: 'Manager', does: 'Approve, lower or decline refunds over $100.' }],
  ['operator', { title: 'Operator', does: 'Settle interrupted payments, and retry what failed.' }],
]);

interface Demo {
  accounts: { id: string; role: string }[];
  modelName?: string;
}

const { api: openApi } = connect();

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function SignIn({
  role,
  demo,
  onSignIn,
}: {
  role: string;
  demo?: Demo;
  onSignIn(this: void, account: Account): void;
}): ReactNode {
  const { busy, error, run } = useAction();
  async function signIn(id: string): Promise<void> {
    onSignIn({ id, ...(await openApi<{ token: string }>(`/demo/sign-in/${id}`, {})) });
  }
  return (
    <main className="column sign-in">
      <h1 className="h3">{ROLES.get(role)!.title}</h1>
      <p className="text-body-secondary">{ROLES.get(role)!.does}</p>
      {demo?.accounts
        .filter((account) => account.role === role)
        .map(({ id }) => (
          <button key={id} className="tile item" disabled={busy} onClick={() => run(() => signIn(id))}>
            Sign in as {id}
          </button>
        ))}
      <Problem text={error} />
      <p className="empty">These demo accounts need no password. Each gets a real JWT, which the desk checks.</p>
    </main>
  );
}

/** The shop would refuse to pay it, but only after the question has closed. */
function refuseRaise({ call }: Question, answer: Answer): void {
  const { amount: asked } = call!.input as { amount: number };
  if (answer.action === 'accept' && Number(answer.edits?.amount) > asked)
    throw new Error(`The customer asked for $${asked}. You can lower that, but not raise it.`);
}

function Manager({ session }: { session: Session }): ReactNode {
  return (
    <Container as="main" className="narrow py-4">
      <h1 className="h5 mb-3">Refunds to decide</h1>
      <Inbox api={session.api} check={refuseRaise} empty="No refund waits for you. New ones appear here." />
    </Container>
  );
}

function RolePage({ role, chatId, demo }: { role: string; chatId?: string; demo?: Demo }): ReactNode {
  const [session, signIn] = useSession(role);
  return (
    <div className="desk">
      <header>
        <span className="brand">Support desk</span>
        <Nav as="nav" variant="underline" activeKey={`#/${role}`} aria-label="Views">
          {[...ROLES].map(([name, { title }]) => (
            <Nav.Link key={name} href={`#/${name}`}>
              {title}
            </Nav.Link>
          ))}
        </Nav>
        <span className="who">
          {session && (
            <Button variant="icon" title="Sign out" aria-label={`Sign out ${session.id}`} onClick={session.signOut}>
              {session.id} <SignOutIcon />
            </Button>
          )}
          <ThemeButton />
        </span>
      </header>
      {!session && <SignIn role={role} demo={demo} onSignIn={signIn} />}
      {session && role === 'customer' && <Customer session={session} chatId={chatId} modelName={demo?.modelName} />}
      {session && role === 'manager' && <Manager session={session} />}
      {session && role === 'operator' && <Operator session={session} />}
    </div>
  );
}

/** The address is `#/role`, and for a customer `#/customer/chat`. */
export function App(): ReactNode {
  const [, named = '', chatId] = useSyncExternalStore(onHashChange, () => location.hash).split('/');
  const role = ROLES.has(named) ? named : 'customer';
  const [demo, setDemo] = useState<Demo>();
  useEffect(() => void openApi<Demo>('/demo').then(setDemo), []);
  return <RolePage key={role} role={role} chatId={chatId} demo={demo} />;
}
