// The routes of approvers and operators. They match exactly, after the user's routes and A2A's own.
import { A2AError } from '@ferrule/a2a-protocol';
import type { Inbox, Route } from '@ferrule/a2a-server';
import { handleAdmin } from '../admin/admin-route.ts';
import type { Admin } from '../admin/admin.ts';
import { answerQuestion, listQuestions } from '../approvers/inbox-route.ts';
import type { ToolServerOptions } from '../options.ts';
import { refusalOf } from './refusal.ts';

/** As in A2A's REST binding, a tenant may stand before the path. */
const INBOX = /^(?:\/(?<tenant>[^/]+))??\/inbox(?:\/(?<rest>[^/]+))?\/?$/;
const ADMIN = /^(?:\/(?<tenant>[^/]+))??\/admin\/(?<rest>calls(?:\/[^/]+(?:\/retry|\/cancel)?)?|callers\/[^/]+)\/?$/;

export interface Staff extends Pick<ToolServerOptions, 'roles' | 'operatorRole' | 'tenants'> {
  inbox(): Inbox;
  admin: Admin;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The path is not validly percent-encoded.');
  }
}

function tenantOf({ tenants }: Staff, inPath: string | undefined, url: URL): string | undefined {
  const tenant = inPath === undefined ? url.searchParams.get('tenant') || undefined : decoded(inPath);
  if (tenant === undefined || tenants?.includes(tenant) !== false) return tenant;
  throw new A2AError('INVALID_PARAMS', 'Invalid tenant: this agent has no such tenant.');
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
