import { A2AError, isTerminal } from '@ferrule/a2a-protocol';
import { TASK_STATES } from '@ferrule/a2a-protocol/wire';
import type { OverviewFilter, TaskDetails } from '@ferrule/a2a-server';
import { checkOptionNames, type Scope, type Tool } from '@ferrule/core';
import { extensionOf, findTool } from '../message/request.ts';
import { checkedPageSize } from '../routing/paging.ts';
import { TIMEKEEPER } from '../schedule/timekeeper.ts';
import { detailsOf, ownerOf, retryTask, waitForCancelHook, type Backend } from './retry.ts';
import { adminState, reportOf, summaryOf, type AdminState, type TaskReport, type TaskSummary } from './summary.ts';

export interface AdminQuery {
  /** Only tasks in this state. By default all. */
  state?: AdminState;
  /** Only the tasks of the caller with this id. */
  caller?: string;
  /** Only this tenant's tasks. */
  tenant?: string;
  /** Only tasks of this served tool. */
  tool?: string;
  /** Only tasks whose state has not changed for this long. */
  olderThanMs?: number;
  /** The most tasks on a page. Default 50, and at most 500. */
  pageSize?: number;
  /** The `nextPageToken` of the page before. By default the first page. */
  pageToken?: string;
}

/** Every caller's tasks. It checks nobody's rights; the routes under `/admin` do. Its methods throw `A2AError`. */
export interface Admin {
  /** Newest first. With `tool` or `tenant`, a page may be short and still have a next one. */
  list(this: void, query?: AdminQuery): Promise<{ tasks: TaskSummary[]; nextPageToken: string }>;
  /** With its trail: what was asked, who answered and when, and what ran. */
  get(this: void, id: string): Promise<TaskReport>;
  /**
   * Gives a new task that goes on from a failed one's state, as the same caller. Repeating it gives the same task.
   * It is refused if the conversation has moved on, unless forced.
   */
  retry(this: void, id: string, options?: { force?: boolean }): Promise<TaskSummary>;
  cancel(this: void, id: string): Promise<TaskSummary>;
  /** Everything that is stored of one caller's tasks, in all tenants or in one. */
  exportCaller(this: void, callerId: string, options?: { tenant?: string }): AsyncIterable<TaskReport>;
  /**
   * Cancels a caller's open tasks, deletes all of them, and has the served tools forget the caller. `remaining` lists the
   * tasks whose cancel has not got through yet: call it again later.
   */
  deleteCaller(
    this: void,
    callerId: string,
    options?: { tenant?: string },
  ): Promise<{ deleted: number; remaining: string[] }>;
}

/** A filter that the store does not index looks at this many tasks for one page. */
const MAX_SCANNED = 1000;
const BATCH_SIZE = 100;

function filterOf({ state, caller, olderThanMs, pageToken }: AdminQuery): Omit<OverviewFilter, 'limit'> {
  const known = TASK_STATES.slice(1);
  const taskState = known.find((each) => state === adminState(each) || (state as string) === each);
  if (state !== undefined && !taskState)
    throw new A2AError('INVALID_PARAMS', `state must be one of: ${known.map(adminState).join(', ')}.`);
  if (olderThanMs !== undefined && !(olderThanMs >= 0 && olderThanMs <= Date.now()))
    throw new A2AError('INVALID_PARAMS', 'olderThanMs must be a number of milliseconds, 0 or more.');
  if (caller !== undefined && typeof caller !== 'string')
    throw new A2AError('INVALID_PARAMS', "caller must be a caller's id.");
  const updatedBefore = olderThanMs === undefined ? undefined : new Date(Date.now() - olderThanMs + 1);
  return { state: taskState, callerId: caller, updatedBefore, afterId: pageToken || undefined };
}

/** Each task that the store lists, with its details unless it is of another tenant, the server's own, or deleted by now. */
async function* scan(
  { overview }: Backend,
  filter: Omit<OverviewFilter, 'limit'>,
  tenant: string | undefined,
): AsyncGenerator<{ id: string; details?: TaskDetails }> {
  for (let { afterId } = filter; ;) {
    const batch = await overview.list({ ...filter, afterId, limit: BATCH_SIZE });
    for (const facts of batch) {
      const isWanted = facts.callerId !== TIMEKEEPER.id && (tenant === undefined || facts.tenant === tenant);
      yield { id: facts.id, details: isWanted ? await overview.get(facts.id) : undefined };
    }
    if (batch.length < BATCH_SIZE) return;
    afterId = batch.at(-1)!.id;
  }
}

async function list(backend: Backend, tools: Tool[], query: AdminQuery): ReturnType<Admin['list']> {
  checkOptionNames('admin.list', query, ['state', 'caller', 'tenant', 'tool', 'olderThanMs', 'pageSize', 'pageToken']);
  const pageSize = checkedPageSize(query.pageSize);
  const currentName = (name: string): string => findTool(tools, name)?.name ?? name;
  const tasks: TaskSummary[] = [];
  let scanned = 0;
  let lastId = '';
  for await (const { id, details } of scan(backend, filterOf(query), query.tenant)) {
    const summary = details && summaryOf(details, tools);
    const matches = summary && (query.tool === undefined || currentName(summary.tool) === currentName(query.tool));
    if ((matches && tasks.length === pageSize) || ++scanned > MAX_SCANNED) return { tasks, nextPageToken: lastId };
    if (matches) tasks.push(summary);
    lastId = id;
  }
  return { tasks, nextPageToken: '' };
}

async function* tasksOf(backend: Backend, callerId: string, tenant: string | undefined): AsyncGenerator<TaskDetails> {
  // With no id, the filter would match every caller.
  if (typeof callerId !== 'string' || callerId === '') throw new A2AError('INVALID_PARAMS', "A caller's id is needed.");
  for await (const { details } of scan(backend, { callerId }, tenant)) if (details) yield details;
}

/** A mistaken option would widen an export or a deletion to all tenants. */
function tenantIn(options: { tenant?: string }): string | undefined {
  const { tenant, ...others } = options;
  const isNamed = tenant === undefined || (typeof tenant === 'string' && tenant !== '');
  if (typeof options === 'object' && isNamed && Object.keys(others).length === 0) return tenant;
  throw new A2AError('INVALID_PARAMS', "The only option is `tenant`, with a tenant's name.");
}

async function cancel({ service }: Backend, details: TaskDetails): Promise<void> {
  await service.cancelTask({ id: details.id, tenant: details.tenant }, { caller: ownerOf(details) });
}

async function deleteCaller(
  backend: Backend,
  tools: Tool[],
  callerId: string,
  tenant: string | undefined,
): ReturnType<Admin['deleteCaller']> {
  const people = new Map<string, Scope>();
  const remember = (scope: Scope): unknown => people.set(JSON.stringify(scope), { ...scope, caller: { id: callerId } });
  const ids: string[] = [];
  remember({ tenant });
  for await (const details of tasksOf(backend, callerId, tenant)) {
    const [request] = details.task.history ?? [];
    remember({ tenant: details.tenant, endUser: request && extensionOf(request).endUser });
    ids.push(details.id);
    if (isTerminal(details.state)) continue;
    await cancel(backend, details).catch((error: unknown) => {
      if (!(error instanceof A2AError && error.reason === 'TASK_NOT_CANCELABLE')) throw error;
    });
  }
  // Before the tasks go, since only they tell which tenants and end users there were.
  const stillCanceling = new Set<string>();
  for (const id of ids)
    if (
      stillCanceling.size > 0 ? (await backend.overview.get(id))?.isCanceling : !(await waitForCancelHook(backend, id))
    )
      stillCanceling.add(id);
  for (const scope of people.values()) await Promise.all(tools.map(async (tool) => tool.forget?.(scope)));
  const deleted = await Promise.all(ids.map((id) => backend.overview.delete(id)));
  return { deleted: deleted.filter(Boolean).length, remaining: [...stillCanceling] };
}

export function createAdmin(backendOf: () => Backend, tools: Tool[]): Admin {
  const summary = async (id: string): Promise<TaskSummary> => summaryOf(await detailsOf(backendOf(), id), tools);
  return {
    list: async (query = {}) => list(backendOf(), tools, query),
    get: async (id) => reportOf(await detailsOf(backendOf(), id), tools, backendOf().inbox),
    retry: async (id, { force = false } = {}) => summary(await retryTask(backendOf(), id, force)),
    async cancel(id) {
      await cancel(backendOf(), await detailsOf(backendOf(), id));
      return summary(id);
    },
    async *exportCaller(callerId, options = {}) {
      for await (const details of tasksOf(backendOf(), callerId, tenantIn(options)))
        yield await reportOf(details, tools, backendOf().inbox);
    },
    deleteCaller: async (callerId, options = {}) => deleteCaller(backendOf(), tools, callerId, tenantIn(options)),
  };
}
