// The routes of approvers and operators. They match exactly, after the user's routes and A2A's own.
import type { Inbox, Route } from '@ferrule/a2a-server';
import type { Admin } from '../admin/admin.ts';
import type { ToolServerOptions } from '../options.ts';
import { decoded, tenantOf } from '../routing/path.ts';
import { refusalOf } from '../routing/refusal.ts';
import { handleAdmin } from './admin-route.ts';
import { answerQuestion, listQuestions } from './inbox-route.ts';

const INBOX = /^(?:\/(?<tenant>[^/]+))??\/inbox(?:\/(?<rest>[^/]+))?\/?$/;
const ADMIN = /^(?:\/(?<tenant>[^/]+))??\/admin\/(?<rest>calls(?:\/[^/]+(?:\/retry|\/cancel)?)?|callers\/[^/]+)\/?$/;

export interface Staff extends Pick<ToolServerOptions, 'roles' | 'operatorRole' | 'tenants'> {
  inbox(): Inbox;
  admin: Admin;
}

export function findStaffRoute(staff: Staff, path: string): Route | undefined {
  const { roles, operatorRole, admin } = staff;
  const inAdmin = operatorRole === undefined ? undefined : ADMIN.exec(path)?.groups;
  const named = inAdmin ?? INBOX.exec(path)?.groups;
  if (!roles || !named) return undefined;

  async function handle(...[request, { caller }]: Parameters<Route>): Promise<Response | undefined> {
    const url = new URL(request.url);
    const reader = { roles: roles!, caller, tenant: tenantOf(staff, named!.tenant, url) };
    const segments = named!.rest?.split('/').map(decoded) ?? [];
    if (inAdmin) return handleAdmin({ ...reader, admin, operatorRole: operatorRole! }, request, segments);
    const [id] = segments;
    if (id === undefined)
      return request.method === 'GET' ? listQuestions({ ...reader, inbox: staff.inbox() }, url) : undefined;
    return request.method === 'POST' ? answerQuestion({ ...reader, inbox: staff.inbox() }, id, request) : undefined;
  }

  return async (request, context) =>
    (await handle(request, context).catch(refusalOf)) ??
    Response.json(
      { error: `This path does not take ${request.method}. See ${context.baseUrl}/openapi.json.` },
      { status: 405 },
    );
}
