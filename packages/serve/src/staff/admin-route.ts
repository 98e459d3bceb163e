// `server.admin` over HTTP. Its tasks are under `/admin/calls`, since `/admin/tasks` is A2A's path for a tenant of that name.
import { A2AError } from '@ferrule/a2a-protocol';
import type { Caller } from '@ferrule/a2a-server';
import type { Admin, AdminQuery } from '../admin/admin.ts';
import { rolesOf, type Roles } from '../approvers/roles.ts';
import { readJson } from '../routing/json.ts';
import { pageOf } from '../routing/paging.ts';

export interface AdminRequest {
  admin: Admin;
  roles: Roles;
  operatorRole: string;
  caller: Caller | undefined;
  /** An operator who names one is checked for it, and sees only its tasks. */
  tenant: string | undefined;
}

const QUERY_FIELDS = ['state', 'caller', 'tool', 'olderThanMs', 'tenant', 'pageSize', 'pageToken'];

function queryOf(url: URL, tenant: string | undefined): AdminQuery {
  const unknown = [...url.searchParams.keys()].find((name) => !QUERY_FIELDS.includes(name));
  if (unknown !== undefined)
    throw new A2AError(
      'INVALID_PARAMS',
      `There is no filter "${unknown}". The filters are: ${QUERY_FIELDS.join(', ')}.`,
    );
  const field = (name: string): string | undefined => url.searchParams.get(name) || undefined;
  const olderThanMs = field('olderThanMs');
  return {
    ...pageOf(url),
    state: field('state') as AdminQuery['state'],
    caller: field('caller'),
    tool: field('tool'),
    olderThanMs: olderThanMs === undefined ? undefined : Number(olderThanMs),
    tenant,
  };
}

/** One task to a line, so that neither side holds them all. */
function exported(reports: AsyncIterable<unknown>): Response {
  async function* lines(): AsyncGenerator<Uint8Array> {
    for await (const report of reports) yield Buffer.from(`${JSON.stringify(report)}\n`);
  }
  return new Response(ReadableStream.from(lines()), { headers: { 'content-type': 'application/x-ndjson' } });
}

async function onTask(
  { admin, tenant }: AdminRequest,
  request: Request,
  id: string,
  action: string,
): Promise<Response | undefined> {
  const report = await admin.get(id);
  if (tenant !== undefined && report.tenant !== tenant) throw new A2AError('TASK_NOT_FOUND', 'Task not found.');
  switch (`${request.method} ${action}`) {
    case 'GET ':
      return Response.json(report);
    case 'POST cancel':
      return Response.json(await admin.cancel(id));
    case 'POST retry':
      return Response.json(
        await admin.retry(id, { force: ((await readJson(request)) as { force?: unknown } | null)?.force === true }),
      );
    default:
      return undefined;
  }
}

/** `path` is the segments after `admin`. Gives undefined for a method that the path does not take. */
export async function handleAdmin(
  context: AdminRequest,
  request: Request,
  [collection, id, action = '']: string[],
): Promise<Response | undefined> {
  const { admin, roles, operatorRole, caller, tenant } = context;
  if (!(await rolesOf(roles, caller, tenant)).includes(operatorRole))
    throw new A2AError('PERMISSION_DENIED', `This needs the role "${operatorRole}".`);
  if (id === undefined)
    return request.method === 'GET'
      ? Response.json(await admin.list(queryOf(new URL(request.url), tenant)))
      : undefined;
  if (collection === 'calls') return onTask(context, request, id, action);
  // A mistaken filter would widen an export or a deletion to all tenants.
  if ([...new URL(request.url).searchParams].some(([name, value]) => name !== 'tenant' || value !== tenant))
    throw new A2AError('INVALID_PARAMS', "The only filter here is `tenant`, with one tenant's name.");
  if (request.method === 'GET') return exported(admin.exportCaller(id, { tenant }));
  return request.method === 'DELETE' ? Response.json(await admin.deleteCaller(id, { tenant })) : undefined;
}
