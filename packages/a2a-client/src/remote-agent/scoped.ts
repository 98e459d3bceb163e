// Credentials that depend on who calls. Each entry has its own session, so that none can carry another's token.
import { FerruleError, scopeOf, untilStopped, type CallContext, type Scope } from '@ferrule/core';
import type { A2AClient } from '../client.ts';
import { openSession } from '../connect.ts';
import type { ConnectOptions } from '../options.ts';
import type { Remote } from './remote.ts';

export type OfScope<T> = T | ((scope: Scope) => T | Promise<T>);

export interface ScopedCredentials {
  /**
   * Credentials. A function is called each time a call starts, goes on or is cancelled, and its value is never stored.
   */
  auth?: OfScope<ConnectOptions['auth']>;
  /** More headers for each request. A function is called as for `auth`. */
  headers?: OfScope<ConnectOptions['headers']>;
}

type Credentials = { auth: ConnectOptions['auth']; headers: ConnectOptions['headers'] };
type StoppableScope = Scope & Pick<CallContext, 'signal'>;

export interface Sessions {
  /** Runs `work` with the credentials of the context's caller. */
  use<T>(context: StoppableScope, work: (remote: Remote) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** The credentials that need no caller, with which the card is read. */
export function fixedCredentials({ auth, headers }: ScopedCredentials): Credentials {
  return {
    auth: typeof auth === 'function' ? undefined : auth,
    headers: typeof headers === 'function' ? undefined : headers,
  };
}

async function credentialsFor({ auth, headers }: ScopedCredentials, context: StoppableScope): Promise<Credentials> {
  const scope = scopeOf(context);
  try {
    return {
      auth: typeof auth === 'function' ? await auth(scope) : auth,
      headers: typeof headers === 'function' ? await headers(scope) : headers,
    };
  } catch (cause) {
    if (cause instanceof FerruleError) throw cause;
    // The model reads this message, and the application's own may quote a secret.
    throw new FerruleError('authentication', 'The credentials for the remote agent could not be obtained.', { cause });
  }
}

export function sessionsOf(remote: Remote, options: ConnectOptions, given: ScopedCredentials): Sessions {
  if (typeof given.auth !== 'function' && typeof given.headers !== 'function')
    return { use: (_context, work) => work(remote), close: () => remote.client.close() };

  // The card has been verified, and the address of its chosen interface is resolved already.
  const { card } = remote.client;
  const supportedInterfaces = [remote.session.settings.endpoint, ...card.supportedInterfaces];
  const known = { ...options, card: { ...card, supportedInterfaces }, verifyCard: undefined, signal: undefined };
  const open = new Set<A2AClient>([remote.client]);
  return {
    async use(context, work) {
      const credentials = await untilStopped(credentialsFor(given, context), context.signal);
      const own = await openSession(remote.url, { ...known, ...credentials });
      if (open.has(remote.client)) open.add(own.client);
      else await own.client.close();
      try {
        return await work({ ...remote, ...own });
      } finally {
        open.delete(own.client);
        await own.client.close();
      }
    },
    async close() {
      const clients = [...open];
      open.clear();
      await Promise.all(clients.map((client) => client.close()));
    },
  };
}
