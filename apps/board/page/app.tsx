import { goTo, Problem, ThemeButton, useAction, useAddress } from '@ferrule/ui';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Alert, Button, Form } from 'react-bootstrap';
import type { Member } from '../src/model.ts';
import { request } from './api.ts';
import { SignedIn } from './signed-in.tsx';

/** The token is not in a cookie, which every other port of this machine would be sent too. */
const TOKEN_KEY = 'ferrule-board-token';

function SignIn({
  problem,
  onToken,
}: {
  problem?: string;
  onToken(this: void, token: string): Promise<void>;
}): ReactNode {
  const [token, setToken] = useState('');
  const { busy, error, run } = useAction();
  return (
    <>
      <header className="bar">
        <h1 className="brand">Ferrule board</h1>
        <ThemeButton />
      </header>
      <main className="column sign-in">
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            run(() => onToken(token.trim()));
          }}
        >
          <h2 className="h4">Sign in</h2>
          <p className="text-body-secondary">
            Paste the token that an admin gave you. On a new board, open the link that was printed when it started.
          </p>
          <Form.Group controlId="token" className="mb-3">
            <Form.Label>Token</Form.Label>
            <Form.Control type="password" required value={token} onChange={({ target }) => setToken(target.value)} />
          </Form.Group>
          <Button type="submit" disabled={busy}>
            Sign in
          </Button>
          <Problem text={error ?? problem} />
        </Form>
      </main>
    </>
  );
}

export function App(): ReactNode {
  const [token, setToken] = useState(localStorage.getItem(TOKEN_KEY));
  const [problem, setProblem] = useState<string>();
  const { token: linked } = useAddress();

  const keep = useCallback((kept: string | null, why?: string) => {
    if (kept === null) localStorage.removeItem(TOKEN_KEY);
    else localStorage.setItem(TOKEN_KEY, kept);
    setToken(kept);
    setProblem(why);
  }, []);
  /** A token replaces the present one only after the board has taken it. */
  async function signIn(given: string): Promise<void> {
    await request<{ you: Member }>(given, 'list_members');
    keep(given);
  }

  useEffect(() => {
    if (!linked) return;
    goTo({ token: '' }, 'replaceState');
    signIn(linked).catch((error: Error) => setProblem(`That sign-in link does not work. ${error.message}`));
  }, [linked]);
  useEffect(() => {
    const follow = (): void => setToken(localStorage.getItem(TOKEN_KEY));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  if (token === null) return <SignIn problem={problem} onToken={signIn} />;
  return (
    <>
      <SignedIn token={token} onToken={keep} />
      {problem && (
        <Alert variant="warning" className="floating" dismissible onClose={() => setProblem(undefined)}>
          {problem} You are still signed in as before.
        </Alert>
      )}
    </>
  );
}
