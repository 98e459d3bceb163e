import {
  A2AError,
  type GetTaskRequest,
  type ListTasksRequest,
  type ListTasksResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import { taskOf } from '../log.ts';
import type { TaskQuery } from '../store/contract.ts';
import { LogSummary } from '../summary.ts';
import { readTask } from './read-task.ts';
import { owned, ownerOf } from './scope.ts';

const DEFAULT_PAGE_SIZE = 50;

export async function getTask(
  core: Core,
  { id, tenant, historyLength }: GetTaskRequest,
  context: RequestContext,
): Promise<Task> {
  const owner = ownerOf(core, context, tenant);
  if (historyLength === 0) return (await readTask(core, owned(await core.store.get(id), owner, id), false)).task;
  return taskOf(owned(await core.store.load(id, owner), owner, id).events, { historyLength });
}

export function pageTokenAfter({ statusTimeMs, ordinal }: NonNullable<TaskQuery['after']>): string {
  return Buffer.from(`${statusTimeMs}.${ordinal}`).toString('base64url');
}

export function readPageToken(token: string | undefined): TaskQuery['after'] {
  if (!token) return undefined;
  const match = /^(\d{1,15})\.(\d{1,15})$/.exec(Buffer.from(token, 'base64url').toString());
  if (match) return { statusTimeMs: Number(match[1]), ordinal: Number(match[2]) };
  throw new A2AError('INVALID_PARAMS', 'Invalid pageToken: pass the nextPageToken of an earlier page.', {
    metadata: { field: 'pageToken' },
  });
}

export async function listTasks(
  core: Core,
  params: ListTasksRequest,
  context: RequestContext,
): Promise<ListTasksResponse> {
  const { pageSize = DEFAULT_PAGE_SIZE, historyLength, includeArtifacts = false, statusTimestampAfter } = params;
  const found = await core.store.connection.list({
    owner: ownerOf(core, context, params.tenant),
    contextId: params.contextId || undefined,
    state: params.status === 'TASK_STATE_UNSPECIFIED' ? undefined : params.status,
    sinceMs: statusTimestampAfter === undefined ? undefined : Date.parse(statusTimestampAfter),
    after: readPageToken(params.pageToken),
    limit: pageSize + 1,
    outlines: !includeArtifacts,
  });
  const last = found.tasks.length > pageSize ? found.tasks[pageSize - 1] : undefined;
  let page = found.tasks.slice(0, pageSize);
  // A summary leaves out the messages, whose blobs then need no reading.
  if (historyLength === 0)
    page = page.map((task) => ({ ...task, events: new LogSummary(task.events).events(includeArtifacts) }));
  const tasks = await core.store.wholeTasks(page);
  return {
    tasks: tasks.map(({ events }) => taskOf(events, { historyLength, includeArtifacts })),
    nextPageToken: last ? pageTokenAfter(last) : '',
    pageSize,
    totalSize: found.total,
  };
}
