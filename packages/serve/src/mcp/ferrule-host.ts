// What `@ferrule/mcp-host` adds to MCP, so that it keeps the guarantees that A2A keeps. Other clients need none of it.
import { A2AError, DEDUPLICATION_EXTENSION, TOOL_EXTENSION, type AgentCard, type Message } from '@ferrule/a2a-protocol';
import { hash } from 'node:crypto';
import type { CallsContext, StartOptions } from '../call/calls.ts';

export const CALLS_EXTENSION = 'ferrule/calls';
export const CANCEL_METHOD = 'ferrule/cancel';
export const CODE_KEY = 'ferrule/code';
/** In the `_meta` of a text block. */
export const CITATIONS_KEY = 'ferrule/citations';
/** The `data` of the error for a `requestState` whose task is gone, perhaps after it acted. */
export const FORGOTTEN = 'ferrule/forgotten';
export const FORMER_NAMES_KEY = 'ferrule/formerNames';

/** Whether a call that is sent again finds its first task, also after a restart. */
export function isDurable({ capabilities }: AgentCard): boolean {
  return capabilities.extensions?.find(({ uri }) => uri === DEDUPLICATION_EXTENSION)?.params?.durable === true;
}

/** Apart from the message ids and idempotency keys of the same caller, and of a bounded length. */
function keyOf(callId: string): string {
  return `mcp-${hash('sha256', callId)}`;
}

export function startOptionsIn(meta: Record<string, unknown> = {}): StartOptions {
  const { 'ferrule/callId': callId, 'ferrule/depthLeft': depthLeft, 'ferrule/endUser': endUser } = meta;
  return {
    ...(typeof callId === 'string' && { key: keyOf(callId) }),
    ...(typeof depthLeft === 'number' && { depthLeft }),
    ...(typeof endUser === 'string' && { endUser }),
  };
}

type Owner = Pick<CallsContext, 'service' | 'caller'>;

/** The task of a call that may or may not have arrived. If it has not, it never starts. */
async function withdraw({ service, caller }: Owner, callId: string): Promise<string | undefined> {
  const message: Message = {
    messageId: keyOf(callId),
    role: 'ROLE_USER',
    parts: [{ text: 'Withdrawn.' }],
    metadata: { [TOOL_EXTENSION]: { withdrawn: true } },
  };
  const configuration = { returnImmediately: true, historyLength: 0 };
  return (await service.sendMessage({ message, configuration }, { caller })).task?.id;
}

/** A task that has ended, or is unknown, needs no cancelling. */
export async function cancelCall(owner: Owner, { callId, taskId }: Record<string, unknown>): Promise<void> {
  const id = typeof callId === 'string' ? await withdraw(owner, callId) : taskId;
  if (typeof id !== 'string') return;
  await owner.service.cancelTask({ id }, { caller: owner.caller }).catch((error: unknown) => {
    if (!(error instanceof A2AError) || !['TASK_NOT_CANCELABLE', 'TASK_NOT_FOUND'].includes(error.reason)) throw error;
  });
}
