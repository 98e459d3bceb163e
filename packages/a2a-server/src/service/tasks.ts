import {
  A2AError,
  canTransition,
  type CancelTaskRequest,
  type GetTaskRequest,
  type ListTasksRequest,
  type ListTasksResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import type { Call, Core } from '../core.ts';
import { taskOf } from '../log.ts';
import type { TaskQuery } from '../store/contract.ts';
import { captureTrace } from '../trace.ts';
import { statusChange } from '../turn/events.ts';
import type { JobInput } from '../turn/turn.ts';
import { owned, ownerOf } from './scope.ts';

const DEFAULT_PAGE_SIZE = 50;

export async function getTask(core: Core, { id, tenant, historyLength }: GetTaskRequest, call: Call): Promise<Task> {
  return taskOf(owned(await core.store.load(id), ownerOf(core, call, tenant), id).events, { historyLength });
}

function readPageToken(token: string | undefined): TaskQuery['after'] {
  if (!token) return undefined;
  const match = /^(\d{1,15})\.(\d{1,15})$/.exec(Buffer.from(token, 'base64url').toString());
  if (match) return { statusTimeMs: Number(match[1]), ordinal: Number(match[2]) };
  throw new A2AError('INVALID_PARAMS', 'Invalid pageToken: pass the nextPageToken of an earlier page.', {
    metadata: { field: 'pageToken' },
  });
}

export async function listTasks(core: Core, params: ListTasksRequest, call: Call): Promise<ListTasksResponse> {
  const { pageSize = DEFAULT_PAGE_SIZE, historyLength, includeArtifacts = false, statusTimestampAfter } = params;
  const found = await core.store.list({
    owner: ownerOf(core, call, params.tenant),
    contextId: params.contextId || undefined,
    state: params.status === 'TASK_STATE_UNSPECIFIED' ? undefined : params.status,
    sinceMs: statusTimestampAfter === undefined ? undefined : Date.parse(statusTimestampAfter),
    after: readPageToken(params.pageToken),
    limit: pageSize + 1,
    outlines: !includeArtifacts,
  });
  const last = found.tasks.length > pageSize ? found.tasks[pageSize - 1] : undefined;
  return {
    tasks: found.tasks.slice(0, pageSize).map(({ events }) => taskOf(events, { historyLength, includeArtifacts })),
    nextPageToken: last ? Buffer.from(`${last.statusTimeMs}.${last.ordinal}`).toString('base64url') : '',
    pageSize,
    totalSize: found.total,
  };
}

/** The server records the cancel itself, and the moved fence stops the turn wherever it runs. */
export async function cancelTask(core: Core, { id, tenant, metadata }: CancelTaskRequest, call: Call): Promise<Task> {
  const owner = ownerOf(core, call, tenant);
  for (;;) {
    const task = owned(await core.store.get(id), owner, id);
    if (task.state === 'TASK_STATE_CANCELED') break;
    if (!canTransition(task.state, 'TASK_STATE_CANCELED')) {
      throw new A2AError('TASK_NOT_CANCELABLE', 'The task has already ended.', {
        metadata: { taskId: id, taskState: task.state },
      });
    }
    const { event, status } = statusChange(task, 'TASK_STATE_CANCELED');
    const input: JobInput = {
      caller: call.caller,
      tenant: tenant || undefined,
      metadata,
      trace: captureTrace(call.headers),
    };
    const cancel = core.options.onCancel && JSON.stringify(input);
    const write = { taskId: id, owner, fence: task.fence, events: [event], status, cancel };
    if ((await core.store.write({ ...write, turn: { type: 'end' } })).type === 'written') break;
  }
  return getTask(core, { id, tenant }, call);
}
