import { TOOL_EXTENSION, type ToolExtension } from '@ferrule/a2a-protocol';
import { findTask } from './deliver.ts';
import { refused, type Link } from './link.ts';
import type { State } from './state.ts';

/** The task of a request that may or may not have arrived. A served tool also makes sure that it never starts later. */
async function taskOfLostRequest(link: Link, state: State, signal: AbortSignal): Promise<string | undefined> {
  if (!link.servedTool || !link.deduplicates) return (await findTask(link, state, signal))?.id;
  const request: ToolExtension['request'] = { withdrawn: true };
  const message = {
    messageId: state.requestId,
    role: 'ROLE_USER' as const,
    contextId: state.contextId,
    parts: [{ text: 'Withdrawn.' }],
    metadata: { [TOOL_EXTENSION]: request },
  };
  return (await link.client.send({ message, configuration: { returnImmediately: true } }, { signal })).task?.id;
}

/** Throws while the agent cannot be reached, so that an outbox tries again. */
export async function cancelRemote(link: Link, state: State, signal: AbortSignal): Promise<void> {
  const id = state.taskId ?? (await taskOfLostRequest(link, state, signal));
  try {
    if (id !== undefined) await link.client.cancelTask(id, { signal });
  } catch (error) {
    if (!refused(error, 'TASK_NOT_CANCELABLE', 'TASK_NOT_FOUND', 'UNSUPPORTED_OPERATION')) throw error;
  }
}
