import { TOOL_EXTENSION, type ToolExtension } from '@ferrule/a2a-protocol';
import { isRefusal } from '../error.ts';
import { findTask } from './deliver.ts';
import type { Remote } from './remote.ts';
import type { State } from './state.ts';

/** The task of a request that may or may not have arrived. A served tool also makes sure that it never starts later. */
async function taskOfLostRequest(remote: Remote, state: State, signal: AbortSignal): Promise<string | undefined> {
  if (!remote.servedTool || remote.deduplication === 'none') return (await findTask(remote, state, signal))?.id;
  const request: ToolExtension['request'] = { withdrawn: true };
  const message = {
    messageId: state.requestId,
    role: 'ROLE_USER' as const,
    contextId: state.contextId,
    parts: [{ text: 'Withdrawn.' }],
    metadata: { [TOOL_EXTENSION]: request },
  };
  const configuration = { returnImmediately: true, historyLength: 0 };
  return (await remote.client.send({ message, configuration }, { signal })).task?.id;
}

/** Throws while the agent cannot be reached, so that an outbox tries again. */
export async function cancelRemote(remote: Remote, state: State, signal: AbortSignal): Promise<void> {
  if (state.isUnsent) return;
  const id = state.taskId ?? (await taskOfLostRequest(remote, state, signal));
  try {
    if (id !== undefined) await remote.client.cancelTask(id, { signal });
  } catch (error) {
    if (!isRefusal(error, 'TASK_NOT_CANCELABLE', 'TASK_NOT_FOUND', 'UNSUPPORTED_OPERATION')) throw error;
  }
}
