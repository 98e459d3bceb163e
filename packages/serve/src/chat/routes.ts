// The routes of chat pages. They match exactly, after the user's routes and A2A's own.
import type { Route } from '@ferrule/a2a-server';
import { decoded, tenantOf } from '../http/path.ts';
import { refusalOf } from '../http/refusal.ts';
import { SeenEndings } from './ai-sdk/seen-endings.ts';
import type { ChatBackend } from './backend.ts';

const CHAT = /^(?:\/(?<tenant>[^/]+))??\/(?:(?<agUi>ag-ui)|chat(?:\/(?<id>[^/]+)(?<action>\/stream|\/cancel)?)?)\/?$/;

export function chatRoutes(backend: ChatBackend): (path: string) => Route | undefined {
  const seen = new SeenEndings();

  /** Each protocol is loaded when it is first used. */
  async function handle(
    named: Partial<Record<string, string>>,
    ...[request, { caller }]: Parameters<Route>
  ): Promise<Response | undefined> {
    const reader = { caller, tenant: tenantOf(backend, named.tenant, new URL(request.url)) };
    const chatCall = { backend, reader, request };
    if (named.agUi)
      return request.method === 'POST' ? (await import('./ag-ui/route.ts')).runAgent(chatCall) : undefined;
    const { handleChat } = await import('./ai-sdk/route.ts');
    return handleChat(chatCall, { id: named.id && decoded(named.id), action: named.action }, seen);
  }

  return (path) => {
    const named = CHAT.exec(path)?.groups;
    if (!named) return undefined;
    return async (request, context) =>
      (await handle(named, request, context).catch(refusalOf)) ??
      Response.json({ error: `This path does not take ${request.method}.` }, { status: 405 });
  };
}
