import { A2AError } from '@ferrule/a2a-protocol';
import type { A2AServer, A2AServerOptions, ServerAbilities, Turn } from '@ferrule/a2a-server';
import type { Scope, Tool } from '@ferrule/core';
import { hasCode } from '@ferrule/core/internal';
import type { TurnOptions } from '../options.ts';

/** What the turns of one server share. */
export interface TurnSettings extends TurnOptions, Pick<A2AServerOptions, 'logger'> {
  tools: Tool[];
  /** Whether requests may bring tools of their page, or replace earlier ones. */
  chat: boolean;
  /** Turns that a crash cut off start again before the server is made. */
  server(this: void): Promise<A2AServer & ServerAbilities>;
}

/** The scope of a turn or a cancel hook, with the application's values built afresh. */
export async function scopeFor(
  { app }: Pick<TurnSettings, 'app'>,
  { caller, tenant, contextId }: Pick<Turn, 'caller' | 'tenant'> & { contextId: string | undefined },
  endUser: string | undefined,
): Promise<Scope> {
  const scope: Scope = {
    caller: caller as Scope['caller'],
    conversationId: contextId,
    ...(tenant && { tenant }),
    ...(endUser && { endUser }),
  };
  try {
    return app ? { ...scope, app: await app(scope) } : scope;
  } catch (error) {
    const isRefusal = hasCode(error, 'refusal') || hasCode(error, 'limit');
    throw isRefusal ? new A2AError('PERMISSION_DENIED', error.message) : error;
  }
}
