import type { Api } from '@ferrule/ui';
import { useMemo, useState } from 'react';

export interface Account {
  id: string;
  token: string;
}

/** One person's way to the server. */
export interface Session {
  id: string;
  /** Sends their token, and rejects with the server's own words for an error status. */
  fetch: typeof fetch;
  api: Api;
  signOut(this: void): void;
}

export const UNREACHABLE = 'The desk cannot be reached. This page keeps trying.';

export function connect(token?: string, onRefused?: () => void): Pick<Session, 'fetch' | 'api'> {
  const send: typeof fetch = async (url, init) => {
    const headers = new Headers(init?.headers);
    if (token) headers.set('authorization', `Bearer ${token}`);
    const response = await fetch(url, { ...init, headers }).catch((error: unknown) => {
      throw error instanceof TypeError ? new TypeError(UNREACHABLE) : error;
    });
    if (response.ok) return response;
    if (response.status === 401) onRefused?.();
    const { error } = (await response.json().catch(() => ({}))) as { error?: unknown };
    throw new Error(typeof error === 'string' ? error : `The desk answered with status ${response.status}.`);
  };
  async function api<Reply>(path: string, body?: object): Promise<Reply> {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    return (await send(`/api${path}`, body && post)).json() as Promise<Reply>;
  }
  return { fetch: send, api };
}

/** A tab keeps one sign-in for each role, so that one person can try all three. */
export function useSession(role: string): [Session | undefined, (account: Account) => void] {
  const [kept, setKept] = useState(sessionStorage.getItem(role));
  const session = useMemo(() => {
    if (!kept) return undefined;
    const { id, token } = JSON.parse(kept) as Account;
    function signOut(): void {
      sessionStorage.removeItem(role);
      setKept(null);
    }
    return { id, signOut, ...connect(token, signOut) };
  }, [kept, role]);
  function signIn(account: Account): void {
    sessionStorage.setItem(role, JSON.stringify(account));
    setKept(JSON.stringify(account));
  }
  return [session, signIn];
}
