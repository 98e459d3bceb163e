// Whose tasks a request may see (§13.1).
import { A2AError } from '@ferrule/a2a-protocol';
import { v5 } from 'uuid';
import type { Call, Core } from '../core.ts';
import type { TaskRecord } from '../store/contract.ts';

const ALIAS_NAMESPACE = '8f0c7c0e-5d0b-4c56-9a55-3f1b6a2e7d41';

export function ownerOf(core: Core, { caller }: Call, tenant: string | undefined): string {
  if (tenant && core.options.tenants?.includes(tenant) === false) {
    throw new A2AError('INVALID_PARAMS', 'Invalid tenant: this agent has no such tenant.', {
      metadata: { field: 'tenant' },
    });
  }
  return caller || tenant ? JSON.stringify([caller?.id ?? null, tenant || null]) : '';
}

/** Another caller's task gives the same error as none. */
export function owned<T extends TaskRecord>(task: T | undefined, owner: string, taskId: string): T {
  if (task?.owner === owner) return task;
  throw new A2AError('TASK_NOT_FOUND', 'Task not found.', { metadata: { taskId } });
}

/** 0.1 clients name their own tasks. Two callers may choose one name, so the id is derived from both. */
export function aliasedTaskId(owner: string, alias: string): string {
  return v5(JSON.stringify([owner, alias]), ALIAS_NAMESPACE);
}
