// Whose tasks a request may see (§13.1).
import { A2AError } from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import type { TaskRecord } from '../store/contract.ts';

export function ownerOf(core: Core, { caller }: RequestContext, tenant: string | undefined): string {
  if (tenant && core.options.tenants?.includes(tenant) === false) {
    throw new A2AError('INVALID_PARAMS', 'Invalid tenant: this agent has no such tenant.', {
      metadata: { field: 'tenant' },
    });
  }
  return caller || tenant ? JSON.stringify([caller?.id ?? null, tenant || null]) : '';
}

export function taskNotFound(taskId: string): A2AError {
  return new A2AError('TASK_NOT_FOUND', 'Task not found.', { metadata: { taskId } });
}

/** Another caller's task gives the same error as none. */
export function owned<T extends TaskRecord>(task: T | undefined, owner: string, taskId: string): T {
  if (task?.owner === owner) return task;
  throw taskNotFound(taskId);
}

/** How the owners of one caller's tasks begin, in any tenant. */
export function ownerPrefixOf(callerId: string): string {
  return `[${JSON.stringify(callerId)},`;
}

export function readOwner(owner: string): { callerId: string | undefined; tenant: string | undefined } {
  const [callerId, tenant] = (owner ? JSON.parse(owner) : []) as (string | null)[];
  return { callerId: callerId ?? undefined, tenant: tenant ?? undefined };
}
