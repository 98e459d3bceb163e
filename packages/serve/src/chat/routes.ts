// The routes of chat pages. They match exactly, after the user's routes and A2A's own.
import type { Route } from '@ferrule/a2a-server';
import { onFirstUse } from '../on-first-use.ts';
import { decoded, tenantOf } from '../routing/path.ts';
import { refusalOf } from '../routing/refusal.ts';
import { SeenEndings } from './ai-sdk/seen-endings.ts';
import type { ChatBackend } from './backend.ts';

const CHAT = /^(?:\/(?<tenant>[^/]+))??\/(?:(?<agUi>ag-ui)|chat(?:\/(?<id>[^/]+)(?<action>\/stream|\/cancel)?)?)\/?$/;

const loadAgUi = onFirstUse(() => import('./ag-ui/route.ts'));
const loadAiSdk = onFirstUse(() => import('./ai-sdk/route.ts'));

export function chatRoutes(backend: ChatBackend): (path: string) => Route | undefined {
  const seen = new SeenEndings();

  async function handle(
    named: Partial<Record<string, string>>,
    ...[request, { caller }]: Parameters<Route>
  ): Promise<Response | undefined> {
    const reader = { caller, tenant: tenantOf(backend, named.tenant, new URL(request.url)) };
    const chatCall = { backend, reader, request };
    if (named.agUi) return request.method === 'POST' ? (await loadAgUi()).runAgent(chatCall) : undefined;
    const { handleChat } = await loadAiSdk();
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
